#include "core/json/json_reader.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/json/json.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

[[noreturn]] void failAsWrongKind(const JsonReader& reader, std::string_view expected) {
    constexpr std::size_t longestQuote = 60;
    const std::string found = formatJson(reader.json(), JsonLayout::OneLine);
    reader.fail(found.size() > longestQuote ? fmt::format("must be {}", expected)
                                            : fmt::format("must be {}, but is {}", expected, found));
}

template <typename Kind>
const Kind& heldBy(const JsonReader& reader, std::string_view expected) {
    const auto* held = std::get_if<Kind>(&reader.json().value());
    if (held == nullptr) {
        failAsWrongKind(reader, expected);
    }
    return *held;
}

const Json::Object& objectIn(const JsonReader& reader) {
    return heldBy<Json::Object>(reader, "an object in { }");
}

} // namespace

JsonReader::JsonReader(std::shared_ptr<const Json> json, std::string source, std::string place)
    : json_(std::move(json)), source_(std::move(source)), place_(std::move(place)) {}

JsonReader JsonReader::load(const std::filesystem::path& path) {
    return parse(decodeText(readFile(path, limits::jsonBytes)), path.string());
}

JsonReader JsonReader::parse(std::string_view text, std::string_view source) {
    return {std::make_shared<const Json>(parseJson(text, source)), std::string(source), {}};
}

void JsonReader::fail(std::string_view cause) const {
    throw Error("{}: {}{}{}", source_, place_, place_.empty() ? "" : ": ", cause);
}

template <>
bool JsonReader::as() const {
    return heldBy<bool>(*this, "true or false");
}

template <>
std::string JsonReader::as() const {
    return heldBy<std::string>(*this, "text in quotes");
}

template <>
double JsonReader::as() const {
    const auto* whole = std::get_if<std::int64_t>(&json_->value());
    return whole != nullptr ? double(*whole) : heldBy<double>(*this, "a number");
}

template <>
float JsonReader::as() const {
    const auto number = float(as<double>());
    if (!std::isfinite(number)) {
        fail("is too large");
    }
    return number;
}

template <>
std::int64_t JsonReader::as() const {
    const auto* real = std::get_if<double>(&json_->value());
    if (real != nullptr && *real == std::trunc(*real) && std::abs(*real) < 0x1p53) {
        return std::int64_t(*real);
    }
    return heldBy<std::int64_t>(*this, "a whole number");
}

template <>
int JsonReader::as() const {
    return int(within<std::int64_t>(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

template <>
vec2 JsonReader::as() const {
    const std::vector<JsonReader> numbers = itemsCounting(2);
    return {numbers[0].as<float>(), numbers[1].as<float>()};
}

template <>
vec3 JsonReader::as() const {
    const std::vector<JsonReader> numbers = itemsCounting(3);
    return {numbers[0].as<float>(), numbers[1].as<float>(), numbers[2].as<float>()};
}

void JsonReader::allowOnly(std::initializer_list<std::string_view> fields) const {
    for (const auto& [name, value] : objectIn(*this)) {
        if (std::ranges::find(fields, name) == fields.end()) {
            fieldReader(name, value).fail("unknown field; " + suggestionFor(name, fields));
        }
    }
}

int JsonReader::version(int newest) const {
    const auto field = find("version");
    const int number = field ? field->within<int>(1) : 1;
    if (field && number > newest) {
        field->fail(fmt::format("is {}, and this release reads up to {}; update Matchlight", number, newest));
    }
    return number;
}

JsonReader JsonReader::operator[](std::string_view field) const {
    auto found = find(field);
    if (!found) {
        fail(fmt::format("the field \"{}\" is missing", field));
    }
    return std::move(*found);
}

std::optional<JsonReader> JsonReader::find(std::string_view field) const {
    for (const auto& [name, value] : objectIn(*this)) {
        if (name == field && !std::holds_alternative<std::nullptr_t>(value.value())) {
            return fieldReader(name, value);
        }
    }
    return std::nullopt;
}

std::vector<std::pair<std::string, JsonReader>> JsonReader::fields() const {
    std::vector<std::pair<std::string, JsonReader>> readers;
    for (const auto& [name, value] : objectIn(*this)) {
        readers.emplace_back(name, fieldReader(name, value));
    }
    return readers;
}

std::vector<JsonReader> JsonReader::items(std::size_t most) const {
    const auto& array = heldBy<Json::Array>(*this, "a list in [ ]");
    if (array.size() > most) {
        fail(fmt::format("has {} items, and the limit is {}", array.size(), most));
    }
    std::vector<JsonReader> readers;
    readers.reserve(array.size());
    for (const Json& item : array) {
        readers.push_back({{json_, &item}, source_, fmt::format("{}[{}]", place_, readers.size())});
    }
    return readers;
}

std::vector<JsonReader> JsonReader::itemsOf(std::string_view field, std::size_t most) const {
    const auto list = find(field);
    return list ? list->items(most) : std::vector<JsonReader>();
}

std::vector<JsonReader> JsonReader::itemsCounting(std::size_t count) const {
    const auto* array = std::get_if<Json::Array>(&json_->value());
    if (array == nullptr || array->size() != count) {
        failAsWrongKind(*this, fmt::format("a list of {} numbers", count));
    }
    return items();
}

bool JsonReader::isText() const {
    return std::holds_alternative<std::string>(json_->value());
}

bool JsonReader::isObject() const {
    return std::holds_alternative<Json::Object>(json_->value());
}

JsonReader JsonReader::fieldReader(std::string_view field, const Json& value) const {
    return {{json_, &value}, source_, fmt::format("{}{}{}", place_, place_.empty() ? "" : ".", field)};
}

std::size_t JsonReader::indexIn(std::span<const std::string_view> names) const {
    const auto word = as<std::string>();
    const auto index = indexOfName(word, names);
    if (!index) {
        fail(fmt::format("unknown value \"{}\"; {}", word, suggestionFor(word, names)));
    }
    return *index;
}

void JsonReader::checkRange(double least, double most) const {
    if (std::holds_alternative<Json::Array>(json_->value())) {
        for (const JsonReader& item : items()) {
            item.checkRange(least, most);
        }
    } else if (as<double>() < least) {
        failAsWrongKind(*this, fmt::format("at least {}", least));
    } else if (as<double>() > most) {
        failAsWrongKind(*this, fmt::format("at most {}", most));
    }
}

} // namespace matchlight
