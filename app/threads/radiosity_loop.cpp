#include "app/threads/radiosity_loop.h"

#include "render/backend_choice.h"
#include "render/radiosity_model.h"

#include <chrono>

namespace matchlight {

class RadiosityLoop::Solver {
public:
    Solver(Backend backend, Quality quality) : backend_(backend), quality_(quality) {}

    void run(const Order& order, const Progress& progress, const std::function<void(RadiositySnapshot)>& report) {
        using Clock = std::chrono::steady_clock;
        takeUp(order, progress);
        for (Clock::time_point due; !radiosity_->settled() && radiosity_->steps() < order.untilStep;) {
            progress.throwIfCancelled();
            if (Clock::now() >= due) {
                report(snapshot(false));
                due = Clock::now() + std::chrono::milliseconds(250);
            }
            radiosity_->step();
            unshot_.push_back(radiosity_->ledger().unshot);
        }
        report(snapshot(true));
    }

private:
    void takeUp(const Order& order, const Progress& progress) {
        if (!radiosity_ || order.stage != stage_ || order.rig.poses != model_->poses) {
            radiosity_.reset();
            started_.reset();
            model_ = std::make_shared<const RadiosityModel>(order.stage, order.rig.poses, quality_, progress);
            radiosity_ = model_->makeSolver(BackendChoice(backend_), progress);
            stage_ = order.stage;
        }
        if (started_ != order.rig.lights || order.attempt != attempt_) {
            started_.reset();
            radiosity_->restart(Lighting(order.rig.lights), progress);
            started_ = order.rig.lights;
            attempt_ = order.attempt;
            unshot_ = {radiosity_->ledger().unshot};
            spots_ = radiosity_->shooter().spots();
        }
        if (order.untilStep != allSteps) {
            radiosity_->forgetPrevious();
        }
    }

    RadiositySnapshot snapshot(bool last) {
        RadiositySnapshot taken{.stage = stage_,
                                .model = model_,
                                .lights = started_.value_or(std::vector<Light>()),
                                .light = model_->reconstruction.smoothed(radiosity_->light()),
                                .ledger = radiosity_->ledger(),
                                .shotPoints = movedSpots(),
                                .settled = radiosity_->settled(),
                                .last = last};
        for (const double flux : unshot_) {
            taken.unshot.push_back(flux > 0.0 ? float(flux / unshot_.front()) : 0.0f);
        }
        if (const std::vector<kernels::Shot>& shots = radiosity_->lastVolley().shots; !shots.empty()) {
            taken.shooter = model_->elements->all[shots.front().element].centre;
        }
        return taken;
    }

    std::vector<vec3> movedSpots() {
        constexpr std::size_t mostShown = 20'000;
        const std::vector<kernels::PatchPoint> before = std::exchange(spots_, radiosity_->shooter().spots());
        std::vector<vec3> moved;
        for (std::size_t i = 0; i < spots_.size(); i += spots_.size() / mostShown + 1) {
            if (spots_[i].position != before[i].position) {
                moved.push_back(spots_[i].position);
            }
        }
        return moved;
    }

    Backend backend_;
    Quality quality_;
    std::shared_ptr<const Stage> stage_;
    std::shared_ptr<const RadiosityModel> model_;
    std::unique_ptr<Radiosity> radiosity_;
    std::optional<std::vector<Light>> started_;
    std::uint32_t attempt_ = 0;
    std::vector<double> unshot_;
    std::vector<kernels::PatchPoint> spots_;
};

RadiosityLoop::RadiosityLoop(Backend backend, Quality quality, OnSnapshot onSnapshot, Worker::OnFailure onFailure)
    : onSnapshot_(std::move(onSnapshot)), solver_(std::make_shared<Solver>(backend, quality)),
      worker_(std::move(onFailure)) {}

RadiosityLoop::~RadiosityLoop() {
    // A shooter must be destroyed on its own thread, which this last job's capture brings about.
    worker_.enqueue([solver = std::move(solver_)](const Worker::Link&) {});
}

void RadiosityLoop::order(Order order) {
    worker_.replace([this, solver = solver_, order = std::move(order)](const Worker::Link& link) {
        solver->run(order, {.stop = link.stop}, [&](RadiositySnapshot snapshot) {
            link.post([this, shared = std::make_shared<const RadiositySnapshot>(std::move(snapshot))] {
                onSnapshot_(shared);
            });
        });
    });
}

} // namespace matchlight
