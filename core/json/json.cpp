#include "core/json/json.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace matchlight {
namespace {

/// Builds a Json from the parser's events.
class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonBuilder(std::string_view text, std::string_view source) : text_(text), source_(source) {}

    [[nodiscard]] Json takeRoot() { return std::move(open_.front().items.front()); }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_unsigned(std::uint64_t number) override {
        return add(std::in_range<std::int64_t>(number) ? Json(number) : Json(double(number)));
    }
    bool number_float(double number, const std::string& /*text*/) override { return add(number); }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return descend(); }
    bool start_array(std::size_t /*size*/) override { return descend(); }

    bool key(std::string& name) override {
        Container& object = open_.back();
        object.fields.emplace_back(name, Json());
        object.awaitsValue = true;
        if (!object.names.insert(name).second) {
            throw Error("{}: {}is given twice", source_, place());
        }
        return true;
    }

    bool end_object() override { return add(ascend().fields); }
    bool end_array() override { return add(ascend().items); }

    bool parse_error(std::size_t offset, const std::string& token, const nlohmann::json::exception& fault) override {
        const std::string_view before = text_.substr(0, offset - 1);
        throw Error("{}: {}is not valid JSON at line {}: {}", source_, place(), std::ranges::count(before, '\n') + 1,
                    explain(fault.what(), token));
    }

private:
    struct Container {
        Json::Array items;
        Json::Object fields;
        std::set<std::string> names;
        bool awaitsValue = false;
    };

    /// Leaves out the library's error code and position.
    static std::string_view explain(std::string_view message, std::string_view token) {
        if (token.ends_with('N') || token.ends_with("na") || token.ends_with('I')) {
            return "expected a value; a number must be finite, so NaN and Infinity are not allowed";
        }
        const std::size_t dash = message.find(" - ");
        return message.substr(dash == std::string_view::npos ? message.find(' ') + 1 : dash + 3);
    }

    /// Such as "lights[2].color: ".
    [[nodiscard]] std::string place() const {
        std::string path;
        for (std::size_t depth = 1; depth < open_.size(); ++depth) {
            const Container& container = open_[depth];
            if (container.awaitsValue) {
                path += (path.empty() ? "" : ".") + container.fields.back().first;
            } else if (depth + 1 < open_.size()) {
                path += fmt::format("[{}]", container.items.size());
            }
        }
        return path.empty() ? path : path + ": ";
    }

    bool add(Json value) {
        Container& container = open_.back();
        (container.awaitsValue ? container.fields.back().second : container.items.emplace_back()) = std::move(value);
        container.awaitsValue = false;
        return true;
    }

    bool descend() {
        if (open_.size() > limits::jsonDepth) {
            throw Error("{}: is nested deeper than the limit of {} levels", source_, limits::jsonDepth);
        }
        open_.emplace_back();
        return true;
    }

    Container ascend() {
        Container closed = std::move(open_.back());
        open_.pop_back();
        return closed;
    }

    std::string_view text_;
    std::string_view source_;
    std::vector<Container> open_{1};
};

std::string quotedJson(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Formats each kind of value, and breaks a container into lines only if it is too wide for one.
struct JsonFormatter {
    static constexpr std::size_t widestLine = 100;

    JsonLayout layout{};
    std::size_t depth = 0;

    std::string operator()(std::nullptr_t) const { return "null"; }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(std::int64_t number) const { return fmt::to_string(number); }
    std::string operator()(double number) const { return std::isfinite(number) ? fmt::to_string(number) : "null"; }
    std::string operator()(const std::string& text) const { return quotedJson(text); }

    std::string operator()(const Json::Array& items) const {
        std::vector<std::string> parts;
        parts.reserve(items.size());
        for (const Json& item : items) {
            parts.push_back(nested(item));
        }
        return enclose('[', parts, ']');
    }

    std::string operator()(const Json::Object& fields) const {
        std::vector<std::string> parts;
        parts.reserve(fields.size());
        for (const auto& [name, value] : fields) {
            parts.push_back(quotedJson(name) + ": " + nested(value));
        }
        return enclose('{', parts, '}');
    }

    [[nodiscard]] std::string nested(const Json& json) const {
        return std::visit(JsonFormatter{layout, depth + 1}, json.value());
    }

    [[nodiscard]] std::string enclose(char opening, const std::vector<std::string>& parts, char closing) const {
        std::string line = fmt::format("{}{}{}", opening, fmt::join(parts, ", "), closing);
        if (layout == JsonLayout::OneLine || (depth > 0 && line.size() + 2 * depth <= widestLine)) {
            return line;
        }
        const std::string margin(2 * depth, ' ');
        return fmt::format("{1}\n{0}  {2}\n{0}{3}", margin, opening, fmt::join(parts, ",\n  " + margin), closing);
    }
};

double shortestDecimalOf(float number) {
    const std::string digits = fmt::to_string(number);
    double decimal = 0.0;
    std::from_chars(digits.data(), digits.data() + digits.size(), decimal);
    // Rounding twice, to a double and then to a float, can land on the neighbour.
    return float(decimal) == number ? decimal : double(number);
}

} // namespace

Json::Json(float number) : value_(shortestDecimalOf(number)) {}
Json::Json(vec2 vector) : value_(Array{vector.x, vector.y}) {}
Json::Json(vec3 vector) : value_(Array{vector.x, vector.y, vector.z}) {}

std::string formatJson(const Json& json, JsonLayout layout) {
    return std::visit(JsonFormatter{layout}, json.value()) + (layout == JsonLayout::Readable ? "\n" : "");
}

Json parseJson(std::string_view text, std::string_view source) {
    if (text.empty()) {
        throw Error("{}: is empty", source);
    }
    JsonBuilder builder(text, source);
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return builder.takeRoot();
}

} // namespace matchlight
