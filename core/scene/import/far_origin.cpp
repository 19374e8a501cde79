#include "core/scene/import/far_origin.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/vectors.h"
#include "core/scene/import/ply.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

namespace matchlight {
namespace {

void walkVertexLines(std::string_view text, std::string_view keyword, const CoordinateVisitor& visit) {
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        const int axes = takeWord(line) == keyword ? 3 : 0;
        for (int axis = 0; axis < axes; ++axis) {
            if (!visit({axis, takeWord(line), true})) {
                return;
            }
        }
    }
}

void walkCoordinates(std::string_view bytes, const std::filesystem::path& path, const CoordinateVisitor& visit) {
    const std::string extension = extensionOf(path);
    if (extension == ".obj") {
        walkVertexLines(bytes, "v", visit);
    } else if (extension == ".stl" && bytes.starts_with("solid")) {
        walkVertexLines(bytes, "vertex", visit);
    } else if (extension == ".ply") {
        walkPly(bytes, path.string(), visit);
    }
}

/// NaN if it is no number.
double valueOf(const StoredCoordinate& stored) {
    double value = std::numeric_limits<double>::quiet_NaN();
    if (stored.asText) {
        std::string digits(stored.bytes.substr(stored.bytes.starts_with('+') ? 1 : 0));
        std::ranges::replace(digits, ',', '.'); // Assimp takes either.
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
    } else {
        std::memcpy(&value, stored.bytes.data(), sizeof value);
    }
    return value;
}

} // namespace

void Whereabouts::grow(glm::dvec3 point) {
    lower = min(lower, point);
    upper = max(upper, point);
}

bool Whereabouts::dwarfedBy(double distance) const {
    return distance > limits::sizesFromOrigin * length(upper - lower);
}

bool Whereabouts::far() const {
    return dwarfedBy(length(min(max(glm::dvec3(0.0), lower), upper)));
}

glm::dvec3 Whereabouts::newOrigin() const {
    const double step = std::pow(10.0, std::ceil(std::log10(length(upper - lower))));
    return far() && step > 0.0 ? step * round(0.5 * (lower + upper) / step) + 0.0 : glm::dvec3(0.0);
}

glm::dvec3 moveVerticesToOrigin(std::string& bytes, const std::filesystem::path& path) {
    Whereabouts whereabouts;
    glm::dvec3 vertex(0.0);
    int coordinates = 0;
    walkCoordinates(bytes, path, [&](const StoredCoordinate& stored) {
        vertex[stored.axis] = valueOf(stored);
        if (++coordinates < 3) {
            return true;
        }
        coordinates = 0;
        whereabouts.grow(vertex);
        return whereabouts.far();
    });
    const glm::dvec3 origin = whereabouts.newOrigin();
    if (origin == glm::dvec3(0.0)) {
        return origin;
    }

    std::string moved;
    const char* copiedTo = bytes.data();
    walkCoordinates(bytes, path, [&](const StoredCoordinate& stored) {
        const double value = valueOf(stored) - origin[stored.axis];
        moved.append(copiedTo, stored.bytes.data());
        moved += stored.asText ? fmt::format("{:.9f}", value)
                               : std::string(reinterpret_cast<const char*>(&value), sizeof value);
        copiedTo = stored.bytes.data() + stored.bytes.size();
        return true;
    });
    bytes = std::move(moved.append(bytes, copiedTo - bytes.data()));
    return origin;
}

} // namespace matchlight
