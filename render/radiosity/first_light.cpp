#include "render/radiosity/first_light.h"

#include "core/base/parallel.h"
#include "render/radiosity/volley.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

using kernels::spotsPerElement;

/// A white sky as a dome of wide suns. Each point aims at its own part of their discs, so together they leave no gaps.
std::vector<LitLamp> domeOfSuns(std::uint32_t count) {
    std::vector<LitLamp> suns;
    const float cosRadius = 1.0f - 1.0f / float(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        const vec2 u = kernels::latticePoint(i, count, vec2(0.5f));
        const vec2 bearing = kernels::discPoint({1.0f - u.x * u.x, u.y});
        const Light sun{.type = LightType::Sun,
                        .direction = -vec3(bearing.x, u.x, bearing.y),
                        .angle = 2.0f * glm::degrees(std::min(std::acos(cosRadius), std::asin(u.x)))};
        suns.push_back({lampOf(sun), vec3(2.0f * kernels::pi / float(count))});
    }
    return suns;
}

/// Systematic resampling.
void drawSpots(std::span<const kernels::PatchPoint> points, const std::array<float, spotsPerElement>& lightUpTo,
               float shift, std::span<kernels::PatchPoint> spots) {
    std::size_t drawn = 0;
    for (std::size_t spot = 0; spot < spotsPerElement; ++spot) {
        const float pick = (float(spot) + shift) / spotsPerElement * lightUpTo.back();
        while (drawn + 1 < spotsPerElement && lightUpTo[drawn] <= pick) {
            ++drawn;
        }
        spots[spot] = points[drawn];
    }
}

} // namespace

FirstLight FirstLighting::shootGlow(const Progress& progress) {
    const std::vector dark(elements_.all.size(), vec3(0.0f));
    FirstLight glow{dark, dark};
    std::vector<vec3> unshot(dark.size());
    std::ranges::transform(elements_.all, unshot.begin(),
                           [](const Element& element) { return element.area * element.glow; });
    std::vector reflected = dark;
    const Stock whole(elements_, unshot);
    shooter_.placeSpots(elements_.points);
    std::uint32_t seed = 1U << 31;
    for (Stock left = whole; left.flux > 0.0; left = Stock(elements_, unshot)) {
        progress.report("Shooting glow", float(1.0 - left.demand / whole.demand));
        const Volley volley = takeVolley(elements_, unshot,
                                         {demandPerRay(elements_, whole.worth, whole), shooter_.raysPerStep(), ++seed});
        const Landed landed = volley.fire(shooter_, elements_, reflected);
        for (std::size_t i = 0; i < dark.size(); ++i) {
            reflected[i] += elements_.all[i].albedo * landed.power[i];
            glow.fromSkyAndGlow[i] += landed.power[i] / elements_.all[i].area;
        }
        glow.escapedGlow += landed.escapedFlux;
    }
    glow.spots = shooter_.spots();
    return glow;
}

FirstLight FirstLighting::under(const Lighting& lighting, const Progress& progress) {
    if (!glow_) {
        glow_ = shootGlow(progress);
    }
    const bool keySky = kernels::largest(lighting.keySky) > 0.0f;
    if (keySky && openSky_.empty()) {
        openSky_ = shooter_.lightPoints(domeOfSuns(elements_.sunsInSky), progress);
    }
    const std::vector<vec4> lampLight = lighting.lamps.empty() ? std::vector(elements_.points.size(), vec4(0.0f))
                                                               : shooter_.lightPoints(lighting.lamps, progress);

    FirstLight first = *glow_;
    forEachIndex(elements_.all.size(), [&](std::size_t element) {
        const std::size_t begin = element * spotsPerElement;
        const vec3 fillSky = lighting.fillSky * 0.5f * (1.0f + elements_.all[element].normal.y);
        vec3 lamps(0.0f);
        vec3 sky(0.0f);
        std::array<float, spotsPerElement> lightUpTo{};
        for (std::size_t spot = 0; spot < spotsPerElement; ++spot) {
            lamps += vec3(lampLight[begin + spot]) / float(spotsPerElement);
            sky += (fillSky + (keySky ? lighting.keySky * vec3(openSky_[begin + spot]) : vec3(0.0f))) /
                   float(spotsPerElement);
            lightUpTo[spot] = float(fluxOf(lamps + sky));
        }
        if (lightUpTo.back() > fluxOf(first.fromSkyAndGlow[element])) {
            drawSpots(std::span(elements_.points).subspan(begin), lightUpTo, Random(element).share(),
                      std::span(first.spots).subspan(begin));
        }
        first.fromLamps[element] = lamps;
        first.fromSkyAndGlow[element] += sky;
    });
    return first;
}

} // namespace matchlight
