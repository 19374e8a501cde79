#pragma once

#include "core/base/limits.h"
#include "core/base/vectors.h"

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace matchlight {

class Json;

/// A value in a JSON document that knows where it stands, so that every fault is an Error of the form
/// "room.rig.json: lights[2].intensity: must be at least 0, but is -1". Copies are cheap and keep the document alive.
class JsonReader {
public:
    [[nodiscard]] static JsonReader load(const std::filesystem::path& path);
    [[nodiscard]] static JsonReader parse(std::string_view text, std::string_view source);

    /// Call this first on each object. It refuses any other field, and names the nearest right one.
    void allowOnly(std::initializer_list<std::string_view> fields) const;
    /// The "version" field, or 1 without it. Refuses a file from a later release; call it before allowOnly.
    int version(int newest) const;

    [[nodiscard]] JsonReader operator[](std::string_view field) const;          ///< The field must be there.
    [[nodiscard]] std::optional<JsonReader> find(std::string_view field) const; ///< A null counts as absent.
    [[nodiscard]] std::vector<std::pair<std::string, JsonReader>> fields() const;
    [[nodiscard]] std::vector<JsonReader> items(std::size_t most = limits::jsonListItems) const;
    /// None if the field is absent.
    [[nodiscard]] std::vector<JsonReader> itemsOf(std::string_view field,
                                                  std::size_t most = limits::jsonListItems) const;
    [[nodiscard]] std::vector<JsonReader> itemsCounting(std::size_t count) const; ///< Exactly so many numbers.

    [[nodiscard]] bool isText() const;
    [[nodiscard]] bool isObject() const;

    /// One of bool, int, std::int64_t, float, double, std::string, vec2 and vec3.
    template <typename T>
    [[nodiscard]] T as() const;

    /// A number, or each component of a vector, within inclusive limits.
    template <typename T>
    [[nodiscard]] T within(double least, double most = std::numeric_limits<double>::infinity()) const {
        T value = as<T>();
        checkRange(least, most);
        return value;
    }

    /// The enumerator whose place in `names` holds this text, in any letter case.
    template <typename Enum>
    [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
        return Enum(indexIn(names));
    }

    /// Overwrites `value` if the field is there.
    template <typename T>
    void read(std::string_view field, T& value) const {
        if (const auto found = find(field)) {
            value = found->as<T>();
        }
    }

    template <typename T>
    void read(std::string_view field, T& value, double least,
              double most = std::numeric_limits<double>::infinity()) const {
        if (const auto found = find(field)) {
            value = found->within<T>(least, most);
        }
    }

    [[nodiscard]] const Json& json() const { return *json_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    JsonReader(std::shared_ptr<const Json> json, std::string source, std::string place);

    [[nodiscard]] JsonReader fieldReader(std::string_view field, const Json& value) const;
    [[nodiscard]] std::size_t indexIn(std::span<const std::string_view> names) const;
    void checkRange(double least, double most) const;

    std::shared_ptr<const Json> json_;
    std::string source_;
    std::string place_; ///< Such as "lights[2].color".
};

template <>
bool JsonReader::as() const;
template <>
int JsonReader::as() const;
template <>
std::int64_t JsonReader::as() const;
template <>
float JsonReader::as() const;
template <>
double JsonReader::as() const;
template <>
std::string JsonReader::as() const;
template <>
vec2 JsonReader::as() const;
template <>
vec3 JsonReader::as() const;

} // namespace matchlight
