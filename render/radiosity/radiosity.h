#pragma once

#include "render/radiosity/energy_ledger.h"
#include "render/radiosity/first_light.h"
#include "render/radiosity/volley.h"

#include <memory>

namespace matchlight {

/// Progressive radiosity: each step shoots the light of the elements that have most, and adds what lands to the
/// accumulated and the unshot light of the others. The same steps give the same light on any number of threads.
class Radiosity {
public:
    Radiosity(std::shared_ptr<const Elements> elements, std::unique_ptr<Shooter> shooter);

    /// Starts again from the direct light.
    void restart(const Lighting& lighting, const Progress& progress = {});
    /// Does nothing once settled. Throws an Error, and ends, if the light never dies away.
    void step();
    /// Throws that Error however often it is called.
    void solve(const Progress& progress = {});

    [[nodiscard]] bool settled() const { return remaining() == 0.0f; }
    /// About the share of the bounced light that is still to come.
    [[nodiscard]] float remaining() const;
    [[nodiscard]] std::uint32_t steps() const { return steps_; }
    [[nodiscard]] const EnergyLedger& ledger() const { return ledger_; }

    /// Each element's accumulated light, as mean incident radiance, less the lamps' direct light. Until it settles, the
    /// solution before stands in for what is still to come, so that an edit does not darken the room.
    [[nodiscard]] std::vector<vec3> light(float directGain = 1.0f, float indirectGain = 1.0f) const;
    /// Leaves only what this solution has shot.
    void forgetPrevious() { previous_.assign(previous_.size(), vec3(0.0f)); }

    [[nodiscard]] const Volley& lastVolley() const { return volley_; }
    [[nodiscard]] const Shooter& shooter() const { return *shooter_; }

private:
    /// `power` arrives at the element, which keeps some to shoot.
    void land(std::size_t element, vec3 power);
    void takeStock();
    void checkThatLightDies(double fluxShot);

    std::shared_ptr<const Elements> elements_;
    std::unique_ptr<Shooter> shooter_;
    FirstLighting firstLighting_;
    std::vector<vec3> skyAndGlow_, bounced_, previous_;
    std::vector<vec3> unshot_; ///< Power.
    Volley volley_;
    EnergyLedger ledger_;
    Stock first_, now_;
    double worthShot_ = 0.0;
    double fluxAtLastFall_ = 0.0;
    double bouncesSinceFall_ = 0.0;
    std::uint32_t steps_ = 0;
    bool endless_ = false;
};

} // namespace matchlight
