#pragma once

#include "core/rig/rig.h"
#include "render/frame/relighter.h"
#include "render/rays/stage.h"

#include <gtest/gtest.h>

#include <memory>

namespace matchlight {

/// Puts a small scene together.
class SetBuilder {
public:
    SetBuilder& paint(Material material);
    SetBuilder& matte(float albedo) { return paint({.finish = {.albedo = vec3(albedo)}}); }
    /// With half-edges `a` and `b`, in the last paint.
    SetBuilder& quad(vec3 centre, vec3 a, vec3 b);
    SetBuilder& box(vec3 centre, vec3 halfSize);
    SetBuilder& sphere(vec3 centre, float radius);

    [[nodiscard]] std::shared_ptr<const Stage> seenBy(const Camera& camera) const;

private:
    Mesh mesh_;
    std::vector<Material> materials_;
};

/// A stage with its transfer, baked afresh.
struct BakedSet {
    static constexpr ImageSize size{64, 48};

    std::shared_ptr<const Stage> stage;
    std::shared_ptr<const Transfer> transfer;

    explicit BakedSet(std::shared_ptr<const Stage> set, Quality quality = Quality::Draft);

    [[nodiscard]] std::unique_ptr<Relighter> open(Backend backend, ImageSize imageSize = size) const;
    [[nodiscard]] Image render(Backend backend, const Rig& rig, Shown shown = Shown::AllLight) const;
};

/// A room with a window, a glossy block, a mirror, a glowing panel and a cut-out screen.
[[nodiscard]] const BakedSet& furnishedSet();
/// One to four lights of any type and role, inside that room.
[[nodiscard]] Rig randomRig(Random& random);

[[nodiscard]] float meanOf(const Image& image);

/// A suite that runs on both back ends.
class OnEachBackend : public testing::TestWithParam<Backend> {};

} // namespace matchlight

#define MATCHLIGHT_ON_EACH_BACKEND(Suite)                                                                              \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::Values(Backend::Cpu, Backend::Gpu),                                   \
                             [](const auto& each) { return each.param == Backend::Cpu ? "Cpu" : "Gpu"; })
