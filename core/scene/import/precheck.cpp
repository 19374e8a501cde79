#include "core/scene/import/precheck.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/scene/import/mesh_builder.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>
#include <vector>

namespace matchlight {
namespace {

/// Steps through a PLY file, and checks that it holds all that its header promises.
class PlyCheck {
public:
    PlyCheck(std::string_view bytes, std::string source) : rest_(bytes), source_(std::move(source)) {}

    void run() {
        for (std::string_view keyword = word(); keyword != "end_header"; keyword = word()) {
            readHeaderLine(keyword);
            skipLine();
        }
        skipLine();
        for (const Element& element : elements_) {
            for (std::size_t i = 0; i < element.count; ++i) {
                skipItem(element);
            }
        }
    }

private:
    /// Sizes in bytes. One that is not a list has no length.
    struct Property {
        std::size_t lengthSize = 0;
        std::size_t valueSize = 0;
        bool holdsCorners = false;
    };

    struct Element {
        std::size_t count = 0;
        std::vector<Property> properties;
    };

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error("{}: is a damaged PLY file: {}", source_, cause);
    }

    std::string_view take(std::size_t size) {
        if (size > rest_.size() || rest_.empty()) {
            fail("it is cut short");
        }
        return std::exchange(rest_, rest_.substr(size)).substr(0, size);
    }

    std::string_view word() {
        const auto isSpace = [](char letter) { return std::uint8_t(letter) <= ' '; };
        take(std::ranges::find_if_not(rest_, isSpace) - rest_.begin());
        return take(std::ranges::find_if(rest_, isSpace) - rest_.begin());
    }

    void skipLine() { take(std::min(rest_.find('\n'), rest_.size()) + 1); }

    std::size_t wholeNumberIn(std::string_view text) const {
        std::size_t number = 0;
        if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) {
            fail("a count or an index is not a whole number");
        }
        return number;
    }

    std::size_t sizeOfType(std::string_view type) const {
        static const std::map<std::string_view, std::size_t> sizes{
            {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
            {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
            {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
        if (!sizes.contains(type)) {
            fail("a property has an unknown type");
        }
        return sizes.at(type);
    }

    void readHeaderLine(std::string_view keyword) {
        if (keyword == "format") {
            format_ = word();
        } else if (keyword == "element") {
            const std::string_view name = word();
            elements_.push_back({wholeNumberIn(word())});
            vertices_ = name == "vertex" ? elements_.back().count : vertices_;
            checkTriangleCount(name == "face" ? elements_.back().count : 0, source_);
            listsFaces_ = name == "face";
        } else if (keyword == "property" && !elements_.empty()) {
            const std::string_view type = word();
            elements_.back().properties.push_back(
                type == "list"
                    ? Property{sizeOfType(word()), sizeOfType(word()), word().starts_with("vertex_ind") && listsFaces_}
                    : Property{0, sizeOfType(type)});
        }
    }

    std::string_view value(std::size_t size) { return format_ == "ascii" ? word() : take(size); }

    std::size_t wholeNumber(std::size_t size) {
        const std::string_view bytes = value(size);
        if (format_ == "ascii") {
            return wholeNumberIn(bytes);
        }
        std::size_t number = 0;
        for (std::size_t i = 0; i < size; ++i) {
            number = number << 8 | std::uint8_t(bytes[format_ == "binary_big_endian" ? i : size - 1 - i]);
        }
        return number;
    }

    void skipItem(const Element& element) {
        if (element.properties.empty()) {
            fail("an element has no properties");
        }
        for (const Property& property : element.properties) {
            const std::size_t length = property.lengthSize == 0 ? 1 : wholeNumber(property.lengthSize);
            if (property.holdsCorners && length == 0) {
                fail("a face has no corners");
            }
            for (std::size_t i = 0; i < length; ++i) {
                if (!property.holdsCorners) {
                    value(property.valueSize);
                } else if (wholeNumber(property.valueSize) >= vertices_) {
                    fail("a face uses a vertex that is not there");
                }
            }
        }
    }

    std::string_view rest_;
    std::string source_;
    std::string_view format_;
    std::vector<Element> elements_;
    std::size_t vertices_ = 0;
    bool listsFaces_ = false;
};

std::size_t countObjFaces(std::string_view text) {
    std::size_t faces = 0;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        faces += text.substr(end).starts_with("\nf ") ? 1 : 0;
    }
    return faces;
}

} // namespace

void precheckModel(std::string_view bytes, const std::filesystem::path& path) {
    constexpr std::size_t bytesPerStlFace = 50;
    const std::string extension = extensionOf(path);
    if (bytes.empty()) {
        throw Error("{}: is empty", path.string());
    }
    if (extension == ".obj") {
        checkTriangleCount(countObjFaces(bytes), path.string());
    } else if (extension == ".stl" && !bytes.starts_with("solid")) {
        checkTriangleCount(bytes.size() / bytesPerStlFace, path.string());
    } else if (extension == ".ply") {
        PlyCheck(bytes, path.string()).run();
    }
}

} // namespace matchlight
