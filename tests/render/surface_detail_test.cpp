#include "tests/render/sets.h"

#include <numbers>

namespace matchlight {
namespace {

/// It gives a white surface that faces it a radiance of 1.
Rig unitSunFrom(vec3 towards) {
    return {{{.type = LightType::Sun, .intensity = std::numbers::pi_v<float>, .direction = -normalize(towards)}},
            LightingMethod::Direct};
}

/// A floor on which +u runs east, and +v north.
std::shared_ptr<const Stage> detailedFloor(const Material& material, float eyeHeight) {
    return SetBuilder()
        .paint(material)
        .quad(vec3(0.0f), {1, 0, 0}, {0, 0, -1})
        .seenBy({{0, eyeHeight, 0}, vec3(0.0f), {0, 0, -1}, 0.1f});
}

TEST(SurfaceDetail, ANormalMapLeansAlongTheTexturesAxes) {
    const Material material{.finish = {vec3(1.0f)},
                            .normalMap = std::make_shared<DisplayImage>(ImageSize{1, 1}, Rgba8{204, 153, 255})};
    const vec3 leaning = normalize(vec3(0.6f, 1.0f, -0.2f));
    const vec3 sun = normalize(vec3(1, 2, -1));
    for (const float side : {1.0f, -1.0f}) {
        const Image image = BakedSet(detailedFloor(material, side)).render(Backend::Cpu, unitSunFrom(side * sun));
        EXPECT_NEAR(meanOf(image), dot(leaning, sun), 0.005f) << side;
    }
}

TEST(SurfaceDetail, VertexColoursBlendAcrossATriangle) {
    Scene scene = detailedFloor({.finish = {vec3(0.5f)}}, 1.0f)->scene();
    Mesh mesh = *scene.mesh;
    mesh.tints = {{1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, 1}};
    scene.mesh = std::make_shared<const Mesh>(mesh);
    const Image image = BakedSet(std::make_shared<const Stage>(scene)).render(Backend::Cpu, unitSunFrom({0, 1, 0}));
    EXPECT_LT(distance(image.at(32, 24), vec3(0.25f, 0.0f, 0.25f)), 0.005f);
}

} // namespace
} // namespace matchlight
