#include "render/radiosity_relighter.h"

#include "render/backend_choice.h"
#include "render/cpu/cpu_screen.h"
#include "render/gl/gl_screen.h"
#include "render/radiosity_model.h"

#include <cmath>

namespace matchlight {
namespace {

std::unique_ptr<Screen> screenFor(const RadiosityModel& model, ImageSize size, BackendChoice backend,
                                  const Progress& progress) {
    // Radiosity knows how much light arrives but not from where, so a lobe takes the same as the base.
    const auto taps = [&](const ViewPoint& point) {
        return model.reconstruction.tapsAt(point.hit, point.position, point.faceNormal, point.normal);
    };
    View view = sampleView(*model.stage, {taps, taps}, size, progress);
    return backend.make(
        [&](auto context) { return std::make_unique<GlScreen>(std::move(context), *model.stage, view); },
        [&]() -> std::unique_ptr<Screen> { return std::make_unique<CpuScreen>(model.stage, std::move(view)); },
        progress);
}

/// One layer holds the lamps' direct light, and the other the elements' light.
class RadiosityRelighter final : public Relighter {
public:
    RadiosityRelighter(BackendChoice backend, const std::shared_ptr<const Stage>& stage, const Poses& poses,
                       ImageSize size, Quality quality, Progress progress)
        : progress_(std::move(progress)), model_(stage, poses, quality, progress_),
          solver_(model_.makeSolver(std::move(backend), progress_)),
          screen_(screenFor(model_, size, BackendChoice(solver_->shooter().backend()), progress_)) {}

    void render(const Rig& rig, const Viewing& viewing) override {
        paintDirect(rig, viewing);
        follow(rig);
        solver_->solve(progress_);
        finishFrame(viewing);
    }

    bool refine(const Rig& rig, const Viewing& viewing) override {
        // The frame that answers an edit does no shooting, so that a drag stays quick.
        if (!paintDirect(rig, viewing)) {
            follow(rig);
            solver_->step();
        }
        finishFrame(viewing);
        return solving_ == rig.lights && solver_->settled();
    }

    [[nodiscard]] const Screen& screen() const override { return *screen_; }

private:
    /// Says whether that light has changed.
    bool paintDirect(const Rig& rig, const Viewing& viewing) {
        if (painted_ == std::pair(rig.lights, viewing.directGain())) {
            return false;
        }
        const Lighting lighting(rig.lights);
        screen_->paint(
            Layer::Rest, lighting.atLeastOneLamp(),
            {.keySky = lighting.keySky, .glow = 1.0f, .fillSky = lighting.fillSky, .directGain = viewing.directGain()},
            model_.reconstruction.smoothed(solver_->light(0.0f, 0.0f)));
        painted_ = {rig.lights, viewing.directGain()};
        return true;
    }

    void follow(const Rig& rig) {
        if (solving_ != rig.lights) {
            solving_.reset();
            solver_->restart(Lighting(rig.lights), progress_);
            solving_ = rig.lights;
        }
    }

    void finishFrame(const Viewing& viewing) {
        screen_->paint(Layer::Edited, std::array{darkLamp()}, {},
                       model_.reconstruction.smoothed(solver_->light(viewing.directGain(), viewing.indirectGain())));
        screen_->compose(vec3(1.0f), std::exp2(viewing.exposure));
    }

    Progress progress_;
    RadiosityModel model_;
    std::unique_ptr<Radiosity> solver_;
    std::unique_ptr<Screen> screen_;
    std::optional<std::pair<std::vector<Light>, float>> painted_;
    std::optional<std::vector<Light>> solving_;
};

} // namespace

std::unique_ptr<Relighter> makeRadiosityRelighter(const std::shared_ptr<const Stage>& stage, const Poses& poses,
                                                  ImageSize size, Backend backend, Quality quality,
                                                  const Progress& progress) {
    return std::make_unique<RadiosityRelighter>(BackendChoice(backend), stage, poses, size, quality, progress);
}

} // namespace matchlight
