#include "render/radiosity/volley.h"

#include "render/radiosity/hemicube.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

/// Elements that wait gather more light, and so shoot less often.
constexpr double mostOfUnshot = 0.4;

struct Contender {
    double flux;
    std::uint32_t element;

    auto operator<=>(const Contender&) const = default;
};

} // namespace

Landed Volley::fire(Shooter& shooter, const Elements& elements, std::span<const vec3> held) const {
    const std::vector<uvec4> units = shooter.shoot(shots);
    std::vector<float> newShares(held.size());
    Landed landed{std::vector<vec3>(units.size() / 2)};
    glm::dvec3 escaped(0.0);
    for (std::size_t i = 0; i < landed.power.size(); ++i) {
        landed.power[i] = glm::dvec3(units[i]) * powerOfUnit;
        const double added = fluxOf(elements.all[i].albedo * landed.power[i]);
        newShares[i] = float(added / (added + fluxOf(held[i]) + 1e-300));
        escaped += glm::dvec3(units[landed.power.size() + i]);
    }
    shooter.renewSpots(newShares);
    landed.escapedFlux = fluxOf(escaped * powerOfUnit);
    return landed;
}

Stock::Stock(const Elements& elements, std::span<const vec3> power) {
    for (std::size_t i = 0; i < power.size(); ++i) {
        flux += fluxOf(power[i]);
        worth += fluxOf(power[i]) * elements.all[i].worth;
        demand += fluxOf(power[i]) * std::sqrt(elements.all[i].worth);
    }
}

double demandPerRay(const Elements& elements, double worth, const Stock& unshot) {
    const double mostBudgets = elements.indoors ? 6.0 : 1.0;
    return std::max(worth, unshot.demand / mostBudgets) / elements.rayBudget;
}

Volley takeVolley(const Elements& elements, std::span<vec3> unshot, const VolleyPlan& plan) {
    std::vector<Contender> heap;
    double total = 0.0;
    for (std::uint32_t i = 0; i < unshot.size(); ++i) {
        if (const double flux = fluxOf(unshot[i]); flux > 0.0) {
            heap.push_back({flux, i});
            total += flux;
        }
    }
    std::ranges::make_heap(heap, std::less());

    Volley volley;
    glm::dvec3 taken(0.0);
    std::uint32_t rays = 0;
    for (bool room = true; room && !heap.empty() && volley.flux < mostOfUnshot * total; heap.pop_back()) {
        std::ranges::pop_heap(heap, std::less());
        const auto [flux, element] = heap.back();
        const double wanted = flux * std::sqrt(elements.all[element].worth) / plan.demandPerRay;
        const auto [firstPixel, pixelCount] = Hemicubes::table().within(wanted);
        const double needed = std::max(std::round(wanted / pixelCount), 1.0);
        const auto count = std::uint32_t(std::min(needed, std::floor(double(plan.mostRays - rays) / pixelCount)));
        for (std::uint32_t i = 0; i < count; ++i, rays += pixelCount) {
            volley.shots.push_back({unshot[element] / float(needed), element, rays, firstPixel, pixelCount,
                                    kernels::scrambled(kernels::scrambled(plan.seed) + rays)});
            taken += volley.shots.back().units;
        }
        unshot[element] *= float(1.0 - count / needed);
        volley.flux += flux * count / needed;
        volley.worth += flux * count / needed * elements.all[element].worth;
        room = count == needed;
    }

    volley.powerOfUnit = taken / 0x1p31 + 1e-300;
    for (kernels::Shot& shot : volley.shots) {
        shot.units = glm::dvec3(shot.units) / volley.powerOfUnit;
    }
    return volley;
}

} // namespace matchlight
