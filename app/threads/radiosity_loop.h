#pragma once

#include "app/threads/worker.h"
#include "core/rig/rig.h"
#include "render/base/backend.h"
#include "render/base/quality.h"
#include "render/radiosity/energy_ledger.h"

#include <limits>
#include <optional>

namespace matchlight {

class Stage;
struct RadiosityModel;

/// A solution as it stood after some step.
struct RadiositySnapshot {
    std::shared_ptr<const Stage> stage; ///< As it was ordered.
    std::shared_ptr<const RadiosityModel> model;
    std::vector<Light> lights;
    std::vector<vec4> light; ///< See Reconstruction::smoothed.
    EnergyLedger ledger;
    std::vector<float> unshot;    ///< At the start and after each step, as a share of the first.
    std::optional<vec3> shooter;  ///< The strongest of the last step.
    std::vector<vec3> shotPoints; ///< Some of those that have landed since the snapshot before.
    bool settled = false;
    bool last = false; ///< Of its order.
};

/// Solves radiosity in the background, and reports several times a second.
class RadiosityLoop {
public:
    static constexpr std::uint32_t allSteps = std::numeric_limits<std::uint32_t>::max();

    struct Order {
        std::shared_ptr<const Stage> stage;
        Rig rig;
        std::uint32_t untilStep = allSteps;
        std::uint32_t attempt = 0; ///< Another number starts again from the dark.

        bool operator==(const Order&) const = default;
    };
    using OnSnapshot = std::function<void(std::shared_ptr<const RadiositySnapshot>)>;

    RadiosityLoop(Backend backend, Quality quality, OnSnapshot onSnapshot, Worker::OnFailure onFailure);
    ~RadiosityLoop();
    RadiosityLoop(const RadiosityLoop&) = delete;
    RadiosityLoop& operator=(const RadiosityLoop&) = delete;

    /// Carries on from where it is, if only the step to stop at has changed.
    void order(Order order);
    void halt() { worker_.cancel(); }

private:
    class Solver;

    OnSnapshot onSnapshot_;
    std::shared_ptr<Solver> solver_; ///< Touched only by the worker.
    Worker worker_;
};

} // namespace matchlight
