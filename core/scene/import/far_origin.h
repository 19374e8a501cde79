#pragma once

#include <glm/vec3.hpp>

#include <filesystem>
#include <functional>
#include <limits>
#include <string>

// Surveys and site plans lie hundreds of kilometres from their origin, where floats are too coarse to hold a shape.
// Such a model gets a new origin before anything is rounded.

namespace matchlight {

/// One coordinate of a vertex, where it lies in its file.
struct StoredCoordinate {
    int axis;
    std::string_view bytes;
    bool asText; ///< Or else as a double.
};

/// Returns whether to go on.
using CoordinateVisitor = std::function<bool(const StoredCoordinate&)>;

/// Bounds in double precision.
struct Whereabouts {
    glm::dvec3 lower{std::numeric_limits<double>::infinity()};
    glm::dvec3 upper{-std::numeric_limits<double>::infinity()};

    void grow(glm::dvec3 point);
    /// Whether floats this large would spoil a shape of this size.
    [[nodiscard]] bool dwarfedBy(double distance) const;
    /// Once false of some points, it stays so as more are added.
    [[nodiscard]] bool far() const;
    /// Zero unless far. It is a round number, so that a model keeps its origin when it is edited.
    [[nodiscard]] glm::dvec3 newOrigin() const;
};

/// Rewrites a far OBJ, PLY or text STL about a new origin, and returns that. Any other file stays, and gives zero.
[[nodiscard]] glm::dvec3 moveVerticesToOrigin(std::string& bytes, const std::filesystem::path& path);

} // namespace matchlight
