#include "render/frame/method_switch.h"

#include <utility>

namespace matchlight {
namespace {

class MethodSwitch final : public Relighter {
public:
    MethodSwitch(std::unique_ptr<Relighter> transfer, RadiosityFactory makeRadiosity)
        : transfer_(std::move(transfer)), makeRadiosity_(std::move(makeRadiosity)) {}

    void render(const Rig& rig, const Viewing& viewing) override { choose(rig).render(rig, viewing); }

    bool refine(const Rig& rig, const Viewing& viewing) override {
        // Moving a prop means new elements, which cannot keep up with a drag. It shows direct light until it rests.
        const bool dragged = std::exchange(lastPoses_, rig.poses) != rig.poses;
        if (rig.method == LightingMethod::Radiosity && radiosity_ && rig.poses != radiosityPoses_ && dragged) {
            Rig direct = rig;
            direct.method = LightingMethod::Direct;
            render(direct, viewing);
            return false;
        }
        return choose(rig).refine(rig, viewing);
    }

    [[nodiscard]] const Screen& screen() const override { return chosen_->screen(); }

private:
    Relighter& choose(const Rig& rig) {
        chosen_ = transfer_.get();
        if (rig.method == LightingMethod::Radiosity) {
            if (!radiosity_ || rig.poses != radiosityPoses_) {
                radiosity_ = makeRadiosity_(rig.poses);
                radiosityPoses_ = rig.poses;
            }
            chosen_ = radiosity_.get();
        }
        return *chosen_;
    }

    std::unique_ptr<Relighter> transfer_;
    RadiosityFactory makeRadiosity_;
    std::unique_ptr<Relighter> radiosity_;
    Poses radiosityPoses_;
    Poses lastPoses_;
    Relighter* chosen_ = transfer_.get();
};

} // namespace

std::unique_ptr<Relighter> switchByMethod(std::unique_ptr<Relighter> transfer, RadiosityFactory radiosity) {
    return std::make_unique<MethodSwitch>(std::move(transfer), std::move(radiosity));
}

} // namespace matchlight
