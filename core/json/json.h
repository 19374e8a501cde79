#pragma once

#include "core/base/vectors.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace matchlight {

/// A JSON value. Objects keep their order, so that a saved file reads as it was built:
///
///     Json::Object light{{"name", "Key"}, {"position", vec3(0, 2, 0)}};
///     light.emplace_back("muted", true);
class Json {
public:
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;
    using Value = std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Array, Object>;

    Json() = default;
    Json(bool flag) : value_(flag) {}
    Json(std::integral auto number) : value_(std::int64_t(number)) {}
    Json(double number) : value_(number) {}
    Json(float number); ///< Is written with the fewest digits that read back as the same float.
    Json(const char* text) : value_(std::string(text)) {}
    Json(std::string_view text) : value_(std::string(text)) {}
    Json(std::string text) : value_(std::move(text)) {}
    Json(vec2 vector);
    Json(vec3 vector);
    Json(Array items) : value_(std::move(items)) {}
    Json(Object fields) : value_(std::move(fields)) {}

    /// An array of what `convert` gives for each item.
    template <typename Range, typename Convert>
    [[nodiscard]] static Json arrayOf(const Range& items, Convert convert) {
        Array array;
        for (const auto& item : items) {
            array.emplace_back(convert(item));
        }
        return array;
    }

    [[nodiscard]] const Value& value() const { return value_; }

private:
    Value value_;
};

enum class JsonLayout : std::uint8_t {
    Readable, ///< For files: indented, with whatever fits kept on one line, and a final line break.
    OneLine,
};

[[nodiscard]] std::string formatJson(const Json& json, JsonLayout layout = JsonLayout::Readable);

/// Takes a byte-order mark and comments, and refuses a repeated field. `source` names the text in errors.
[[nodiscard]] Json parseJson(std::string_view text, std::string_view source);

} // namespace matchlight
