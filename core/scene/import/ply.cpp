#include "core/scene/import/ply.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/scene/import/mesh_builder.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace matchlight {
namespace {

class PlyWalk {
public:
    PlyWalk(std::string_view bytes, std::string source, const CoordinateVisitor& visit)
        : rest_(bytes), source_(std::move(source)), visit_(visit) {}

    void run() {
        for (std::string_view keyword = word(); keyword != "end_header"; keyword = word()) {
            readHeaderLine(keyword);
            skipLine();
        }
        skipLine();
        for (const Element& element : elements_) {
            for (std::size_t i = 0; i < element.count && goingOn_; ++i) {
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
        std::optional<int> axis; ///< Of a coordinate that is stored finer than a float.
    };

    struct Element {
        std::string_view name;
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
        const std::string_view next = takeWord(rest_);
        if (next.empty()) {
            fail("it is cut short");
        }
        return next;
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
            const Element& element = elements_.emplace_back(Element{word(), wholeNumberIn(word())});
            vertices_ = element.name == "vertex" ? element.count : vertices_;
            checkTriangleCount(element.name == "face" ? element.count : 0, source_);
        } else if (keyword == "property" && !elements_.empty()) {
            elements_.back().properties.push_back(readProperty(elements_.back().name));
        }
    }

    Property readProperty(std::string_view element) {
        const std::string_view type = word();
        if (type == "list") {
            return {sizeOfType(word()), sizeOfType(word()), word().starts_with("vertex_ind") && element == "face"};
        }
        Property property{0, sizeOfType(type)};
        const std::string_view name = word();
        const bool fine =
            format_ == "ascii" || (format_ == "binary_little_endian" && property.valueSize == sizeof(double));
        if (fine && element == "vertex" && (name == "x" || name == "y" || name == "z")) {
            property.axis = name[0] - 'x';
        }
        return property;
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
                if (property.axis) {
                    goingOn_ = visit_({*property.axis, value(property.valueSize), format_ == "ascii"}) && goingOn_;
                } else if (!property.holdsCorners) {
                    value(property.valueSize);
                } else if (wholeNumber(property.valueSize) >= vertices_) {
                    fail("a face uses a vertex that is not there");
                }
            }
        }
    }

    std::string_view rest_;
    std::string source_;
    const CoordinateVisitor& visit_;
    std::string_view format_;
    std::vector<Element> elements_;
    std::size_t vertices_ = 0;
    bool goingOn_ = true;
};

} // namespace

void walkPly(std::string_view bytes, std::string source, const CoordinateVisitor& visit) {
    PlyWalk(bytes, std::move(source), visit).run();
}

} // namespace matchlight
