#include "render/cpu/shadow_tracer.h"
#include "tests/render/sets.h"

namespace matchlight {
namespace {

TEST(ShadowTracer, AgreesWithEmbreeOnRandomBundles) {
    Random random(0);
    const auto inCube = [&] { return vec3{random.share(), random.share(), random.share()} - 0.5f; };
    SetBuilder set;
    for (int i = 0; i < 600; ++i) {
        set.paint({.opacity = i % 3 == 0 ? 0.5f : 1.0f}).quad(4.0f * inCube(), 0.3f * inCube(), 0.3f * inCube());
    }
    const auto stage = set.seenBy({});
    const ShadowTracer tracer(*stage);

    int shadowed = 0;
    int differing = 0;
    for (int trial = 0; trial < 300; ++trial) {
        // From tight to scattered at either end, and sometimes along an axis.
        const vec3 from = 4.0f * inCube();
        const vec3 to = trial % 5 == 0 ? from + vec3(0, 3, 0) : 4.0f * inCube();
        const vec2 spread = 2.0f * vec2{float(random.below(3)), float(random.below(3))} * random.share();
        RayBundle bundle;
        for (std::size_t lane = 0; lane < RayBundle::size; ++lane) {
            bundle.origin.set(lane, from + spread.x * inCube());
            bundle.span.set(lane, to + spread.y * inCube() - bundle.origin[lane]);
            bundle.light[lane] = float(random.below(3));
        }
        const RayBundle sent = bundle;
        tracer.trace(bundle, nullptr);
        for (std::size_t lane = 0; lane < RayBundle::size; ++lane) {
            const float share =
                stage->transmittance({sent.origin[lane], normalize(sent.span[lane])}, length(sent.span[lane]));
            shadowed += int(share < 1.0f);
            differing += int(bundle.light[lane] != share * sent.light[lane]);
        }
    }
    EXPECT_GT(shadowed, 3000);
    EXPECT_LE(differing, 2); // A ray that grazes an edge may go either way.
}

} // namespace
} // namespace matchlight
