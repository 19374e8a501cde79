#include "app/panels/light_numbers.h"

#include "app/tools/light_traits.h"
#include "app/tools/temperature.h"
#include "core/terrain/sun_position.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

LightNumber brightnessNumber() {
    return {{"brightness",
             QObject::tr("Brightness"),
             QObject::tr("Each stop up doubles the light"),
             QObject::tr(" stops"),
             {-30.0, 40.0},
             2,
             0.1},
            "brightness",
            Parameter::Intensity,
            std::nullopt,
            [](const Light& light) { return std::log2(std::max(double(light.intensity), 1e-12)); },
            [](Light& light, float stops) { light.intensity = std::exp2(stops); },
            [](const Light& light, const SceneSite& site) {
                const double moderate = std::round(std::log2(moderateIntensity(light, site)));
                return NumberField::Range{moderate - 6.0, moderate + 6.0};
            }};
}

LightNumber temperatureNumber() {
    return {{"temperature",
             QObject::tr("Temperature"),
             QObject::tr("From a candle's orange through white to sky blue"),
             QStringLiteral(" K"),
             {warmestKelvin, coolestKelvin},
             0,
             100.0,
             true},
            "color",
            Parameter::Color,
            std::nullopt,
            [](const Light& light) { return 10.0 * std::round(temperatureOfColor(light.color) / 10.0); },
            [](Light& light, float kelvin) { recolor(light, colorOfTemperature(kelvin)); }};
}

std::vector<LightNumber> spotNumbers() {
    return {
        {{"cone", QObject::tr("Cone"), QObject::tr("The beam's full width"), QStringLiteral("°"), {2.0, 180.0}, 1},
         "cone",
         Parameter::Cone,
         LightType::Spot,
         [](const Light& spot) { return 2.0 * spot.outerAngle; },
         [](Light& spot, float degrees) { spot = withCone(spot, 0.5f * degrees); }},
        {{"softness",
          QObject::tr("Softness"),
          QObject::tr("How much of the beam fades out towards its edge"),
          QStringLiteral(" %"),
          {0.0, 100.0}},
         "softness",
         Parameter::Cone,
         LightType::Spot,
         [](const Light& spot) { return 100.0 - 100.0 * spot.innerAngle / std::max(spot.outerAngle, 1e-3f); },
         [](Light& spot, float percent) { spot.innerAngle = spot.outerAngle * (1.0f - percent / 100.0f); }},
    };
}

template <int Side>
LightNumber areaNumber(const char* id, const QString& name) {
    return {{id,
             name,
             QObject::tr("A larger panel gives more light and softer shadows"),
             QStringLiteral(" m"),
             {0.001, 10000.0},
             3,
             0.05,
             true},
            "size",
            Parameter::Size,
            LightType::Area,
            [](const Light& area) { return double(area.size[Side]); },
            [](Light& area, float metres) { area.size[Side] = metres; },
            [](const Light&, const SceneSite& site) {
                return NumberField::Range{0.01 * site.scale, 1.5 * site.scale};
            }};
}

double azimuthOfSun(const Light& sun) {
    return skyPointAlong(-sun.direction).azimuth;
}

double elevationOfSun(const Light& sun) {
    return skyPointAlong(-sun.direction).elevation;
}

void placeSun(Light& sun, double azimuth, double elevation) {
    sun.direction = -directionOf({float(azimuth), float(elevation)});
}

std::vector<LightNumber> sunNumbers() {
    const QString degrees = QStringLiteral("°");
    return {
        {{"azimuth",
          QObject::tr("Bearing"),
          QObject::tr("Where the sun stands, clockwise from north"),
          degrees,
          {0.0, 360.0},
          1},
         "aim",
         Parameter::Aim,
         LightType::Sun,
         azimuthOfSun,
         [](Light& sun, float azimuth) { placeSun(sun, azimuth, elevationOfSun(sun)); }},
        {{"elevation",
          QObject::tr("Elevation"),
          QObject::tr("How high the sun stands above the horizon"),
          degrees,
          {-90.0, 90.0},
          1},
         "aim",
         Parameter::Aim,
         LightType::Sun,
         elevationOfSun,
         [](Light& sun, float elevation) { placeSun(sun, azimuthOfSun(sun), elevation); },
         [](const Light&, const SceneSite&) {
             return NumberField::Range{0.0, 90.0};
         }},
        {{"disc",
          QObject::tr("Size"),
          QObject::tr("A larger sun gives softer shadows. The real one is 0.5° across."),
          degrees,
          {0.0, 20.0},
          1,
          0.5},
         "size",
         Parameter::Size,
         LightType::Sun,
         [](const Light& sun) { return double(sun.angle); },
         [](Light& sun, float angle) { sun.angle = angle; }},
    };
}

} // namespace

std::vector<LightNumber> lightNumbers() {
    std::vector numbers{brightnessNumber(), temperatureNumber(), areaNumber<0>("width", QObject::tr("Width")),
                        areaNumber<1>("height", QObject::tr("Height"))};
    std::ranges::copy(spotNumbers(), std::back_inserter(numbers));
    std::ranges::copy(sunNumbers(), std::back_inserter(numbers));
    return numbers;
}

void recolor(Light& light, vec3 hue) {
    const float peak = std::max({light.color.r, light.color.g, light.color.b});
    light.color = hue * (peak > 0.0f ? peak : 1.0f);
}

} // namespace matchlight
