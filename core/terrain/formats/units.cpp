#include "core/terrain/formats/units.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

// The keys of OGC GeoTIFF 1.1, and the EPSG codes that they hold.
constexpr std::uint16_t modelTypeKey = 1024;
constexpr std::uint16_t projectionKey = 3072;
constexpr std::uint16_t mapUnitKey = 3076;
constexpr std::uint16_t mapUnitSizeKey = 3077;
constexpr std::uint16_t heightUnitKey = 4099;
constexpr std::uint16_t projectedCode = 1;
constexpr std::uint16_t geographicCode = 2;
constexpr std::uint16_t worldMercatorCode = 3395;
constexpr std::uint16_t webMercatorCode = 3857;
constexpr std::uint16_t metreCode = 9001;
constexpr std::uint16_t footCode = 9002;
constexpr std::uint16_t surveyFootCode = 9003;
constexpr std::uint16_t kilometreCode = 9036;

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

std::optional<MapUnit> mapUnitOfLength(std::optional<double> metres, std::string_view source) {
    if (!metres) {
        return std::nullopt;
    }
    constexpr double spreadOfFeet = 1e-4; // Surveys have had several.
    if (std::abs(*metres - metresPerFoot) < spreadOfFeet) {
        return MapUnit::Foot;
    }
    if (*metres != 1.0) {
        throw Error("{}: has a map unit of {} m; warp the grid into metres, feet or degrees", source, *metres);
    }
    return MapUnit::Metre;
}

/// Well-known text names a system's own unit last, with its size in metres.
std::optional<double> lastUnitOfWellKnownText(std::string_view text) {
    const std::size_t comma = text.find(',', text.rfind("unit["));
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    text.remove_prefix(comma + 1);
    text = text.substr(0, text.find_first_of(",]"));
    return numberIn(takeWord(text));
}

std::optional<double> unitAfterKeyword(std::string_view text, std::string_view keyword) {
    while (!text.empty()) {
        if (takeWord(text) == keyword) {
            return metresPerUnitNamed(takeWord(text));
        }
    }
    return std::nullopt;
}

std::optional<double> metresPerUnitCode(std::optional<std::uint16_t> code) {
    switch (code.value_or(0)) {
    case metreCode:
        return 1.0;
    case footCode:
    case surveyFootCode:
        return metresPerFoot;
    case kilometreCode:
        return 1000.0;
    default:
        return std::nullopt;
    }
}

GridUnits unitsOfKeyCodes(const GeoKeys& keys, std::string_view source) {
    GridUnits units{.metresPerHeight = metresPerUnitCode(keys.find(heightUnitKey))};
    const auto projection = keys.find(projectionKey);
    if (keys.find(modelTypeKey) == geographicCode) {
        units.map = MapUnit::Degree;
    } else if (projection == webMercatorCode || projection == worldMercatorCode) {
        units.map = MapUnit::WebMercator;
    } else if (const auto size = keys.find(mapUnitSizeKey); size && *size < keys.numbers.size()) {
        units.map = mapUnitOfLength(keys.numbers[*size], source);
    } else {
        units.map = mapUnitOfLength(metresPerUnitCode(keys.find(mapUnitKey)), source);
    }
    return units;
}

/// GeoTIFF 1.1 leaves units to EPSG's tables. The names there mark feet, as in "Texas North (ftUS) + NAVD88 height".
GridUnits unitsOfCitation(const GeoKeys& keys) {
    const std::string_view citation = std::string_view(keys.text).substr(0, keys.text.find('|'));
    const auto inFeet = [](std::string_view name) { return mentionsAny(name, {"(ft)", "(ftUS)"}); };
    const std::size_t plus = citation.find(" + ");
    GridUnits units;
    if (keys.find(modelTypeKey) == projectedCode) {
        units.map = inFeet(citation.substr(0, plus)) ? MapUnit::Foot : MapUnit::Metre;
    }
    if (plus != std::string_view::npos && mentionsAny(citation.substr(plus), {" height"})) {
        units.metresPerHeight = inFeet(citation.substr(plus)) ? metresPerFoot : 1.0;
    }
    return units;
}

} // namespace

std::optional<double> metresPerUnitNamed(std::string_view name) {
    const std::string lower = lowerCase(name);
    if (lower == "m" || lower.starts_with("meter") || lower.starts_with("metre")) {
        return 1.0;
    }
    if (lower == "cm" || lower.starts_with("centimet")) {
        return 0.01;
    }
    return lower.starts_with("ft") || mentionsAny(lower, {"foot", "feet"}) ? std::optional(metresPerFoot)
                                                                           : std::nullopt;
}

GridUnits unitsOfProjection(std::string_view projection, std::string_view source) {
    const std::string text = lowerCase(projection);
    const std::size_t heightsAt = std::min({text.find("vertcs["), text.find("vert_cs["), text.find("vertcrs[")});
    const std::string_view map = std::string_view(text).substr(0, heightsAt);
    const bool wellKnown = mentionsAny(text, {"["});
    GridUnits units{.metresPerHeight = wellKnown ? lastUnitOfWellKnownText(std::string_view(text).substr(map.size()))
                                                 : unitAfterKeyword(text, "zunits")};
    if (mentionsAny(map,
                    {"auxiliary_sphere", "pseudo-mercator", "pseudo_mercator", "world_mercator", "world mercator"})) {
        units.map = MapUnit::WebMercator;
    } else if (mentionsAny(map, {"geog", "geodcrs"}) && !mentionsAny(map, {"projc"})) {
        units.map = MapUnit::Degree;
    } else {
        units.map = mapUnitOfLength(wellKnown ? lastUnitOfWellKnownText(map) : unitAfterKeyword(text, "units"), source);
    }
    return units;
}

GridUnits unitsOfGeoKeys(const GeoKeys& keys, std::string_view source) {
    // ArcGIS writes out any system that it has no code for, which includes the web's Mercator.
    const std::size_t writtenAt = std::min(keys.text.find("ESRI PE String"), keys.text.size());
    return unitsOfProjection(std::string_view(keys.text).substr(writtenAt), source)
        .completedBy(unitsOfKeyCodes(keys, source))
        .completedBy(unitsOfCitation(keys));
}

} // namespace matchlight
