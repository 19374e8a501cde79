#include "render/radiosity/radiosity.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr double negligibleShare = 0.001;

[[noreturn]] void refuseEndlessLight() {
    throw Error("the light never dies away: it is shut in by surfaces that reflect nearly all of it; give them an "
                "albedo below 0.98");
}

} // namespace

Radiosity::Radiosity(std::shared_ptr<const Elements> elements, std::unique_ptr<Shooter> shooter)
    : elements_(std::move(elements)), shooter_(std::move(shooter)), firstLighting_(*elements_, *shooter_),
      skyAndGlow_(elements_->all.size(), vec3(0.0f)), bounced_(skyAndGlow_), previous_(skyAndGlow_) {}

void Radiosity::restart(const Lighting& lighting, const Progress& progress) {
    previous_ = light(0.0f, 1.0f);
    bounced_ = unshot_ = std::vector(previous_.size(), vec3(0.0f));
    first_ = now_ = {};
    volley_ = {};

    FirstLight first = firstLighting_.under(lighting, progress);
    shooter_->placeSpots(std::move(first.spots));
    skyAndGlow_ = std::move(first.fromSkyAndGlow);
    ledger_ = {.putIn = first.escapedGlow, .escaped = first.escapedGlow};
    for (std::size_t i = 0; i < unshot_.size(); ++i) {
        const vec3 landing = elements_->all[i].area * (first.fromLamps[i] + skyAndGlow_[i]);
        ledger_.putIn += fluxOf(landing);
        land(i, landing);
    }
    takeStock();
    first_ = now_;
    fluxAtLastFall_ = now_.flux;
    worthShot_ = bouncesSinceFall_ = 0.0;
    steps_ = 0;
    endless_ = false;
}

void Radiosity::step() {
    if (settled()) {
        return;
    }
    // Later bounces are dimmer, but may be all that lights a far corner, so their rays thin out more slowly than they.
    const double rate = demandPerRay(*elements_, worthShot_ + now_.worth, now_) * std::sqrt(now_.worth / first_.worth);
    volley_ = takeVolley(*elements_, unshot_, {rate, shooter_->raysPerStep(), steps_++});
    const Landed landed = volley_.fire(*shooter_, *elements_, unshot_);
    for (std::size_t i = 0; i < unshot_.size(); ++i) {
        bounced_[i] += landed.power[i] / elements_->all[i].area;
        land(i, landed.power[i]);
    }
    ledger_.escaped += landed.escapedFlux;
    worthShot_ += volley_.worth;
    takeStock();
    checkThatLightDies(volley_.flux);
}

void Radiosity::solve(const Progress& progress) {
    if (endless_) {
        refuseEndlessLight();
    }
    while (!settled()) {
        progress.report("Shooting light", 1.0f - std::sqrt(remaining()));
        step();
    }
}

float Radiosity::remaining() const {
    const double share = now_.worth > 0.0 ? std::max(now_.worth / first_.worth, now_.flux / first_.flux) : 0.0;
    return share > negligibleShare ? float(std::min(share, 1.0)) : 0.0f;
}

std::vector<vec3> Radiosity::light(float directGain, float indirectGain) const {
    const float toCome = remaining();
    std::vector<vec3> light(bounced_.size());
    for (std::size_t i = 0; i < light.size(); ++i) {
        light[i] = directGain * skyAndGlow_[i] + indirectGain * (bounced_[i] + toCome * previous_[i]);
    }
    return light;
}

void Radiosity::land(std::size_t element, vec3 power) {
    const vec3 albedo = elements_->all[element].albedo;
    unshot_[element] += albedo * power;
    ledger_.absorbed += fluxOf((1.0f - albedo) * power);
}

void Radiosity::takeStock() {
    now_ = Stock(*elements_, unshot_);
    ledger_.unshot = now_.flux;
}

// Losing less than a tenth in eight bounces means a closed space with an albedo above 0.987.
void Radiosity::checkThatLightDies(double fluxShot) {
    bouncesSinceFall_ += fluxShot / now_.flux;
    if (now_.flux < 0.9 * fluxAtLastFall_) {
        fluxAtLastFall_ = now_.flux;
        bouncesSinceFall_ = 0.0;
    } else if (bouncesSinceFall_ > 8.0) {
        now_ = {};
        endless_ = true;
        refuseEndlessLight();
    }
}

} // namespace matchlight
