#include "render/path/path_tracer.h"
#include "tests/render/sets.h"

#include <cmath>
#include <numbers>

namespace matchlight {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

const BakedSet& insideUnitSphere() {
    static const BakedSet set(
        SetBuilder().matte(0.5f).sphere(vec3(0.0f), 1.0f).seenBy({{0, 0, 0.5f}, {0, 0, -1}, {0, 1, 0}, 80.0f}),
        Quality::Standard);
    return set;
}

/// A white floor, of which the camera sees a speck at the origin.
std::shared_ptr<const Stage> floorSpeck(const Material& material = {.finish = {.albedo = vec3(1.0f)}},
                                        vec3 eye = {0, 0.5f, 0.5f}) {
    return SetBuilder()
        .paint(material)
        .quad(vec3(0.0f), {5, 0, 0}, {0, 0, 5})
        .seenBy({eye, vec3(0.0f), {0, 1, 0}, 0.1f});
}

Rig unitSquareLight(vec3 centre, vec3 forward, LightRole role) {
    return {{{.type = LightType::Area, .role = role, .position = centre, .target = centre + forward}}};
}

void expectEverywhere(const Image& image, float expected, float share) {
    for (const vec3 pixel : image.pixels) {
        ASSERT_NEAR(pixel.g, expected, share * expected);
    }
}

using ClosedForm = OnEachBackend;

TEST_P(ClosedForm, OmniInASphereGivesHalfDirectAndHalfIndirect) {
    const Rig rig{{{.intensity = halfTurn}}};
    expectEverywhere(insideUnitSphere().render(GetParam(), rig), 1.0f, 0.01f);
    expectEverywhere(insideUnitSphere().render(GetParam(), rig, Shown::IndirectOnly), 0.5f, 0.01f);
    expectEverywhere(insideUnitSphere().render(GetParam(), {rig.lights, LightingMethod::Direct}), 0.5f, 0.01f);
}

TEST_P(ClosedForm, ANarrowSpotSweptThroughASphereKeepsItsEnergy) {
    const auto relighter = insideUnitSphere().open(GetParam());
    Light spot{.type = LightType::Spot,
               .intensity = 100.0f,
               .position = {0.2f, 0.1f, 0.0f},
               .innerAngle = 7.0f,
               .outerAngle = 10.0f};
    // Smoothstep integrates to half its range.
    const float flux =
        spot.intensity * halfTurn * (2.0f - std::cos(glm::radians(7.0f)) - std::cos(glm::radians(10.0f)));
    const float irradiance = 0.5f * flux / (4.0f * halfTurn * (1.0f - 0.5f));
    for (int step = 0; step < 40; ++step) {
        const auto angle = 0.157f * float(step);
        spot.target = spot.position + vec3(std::sin(angle), 0.6f * std::sin(2.3f * angle), std::cos(angle));
        relighter->render({{spot}}, {Shown::IndirectOnly});
        EXPECT_NEAR(meanOf(relighter->radiance()) / (0.5f * irradiance / halfTurn), 1.0f, 0.02f) << "step " << step;
    }
}

TEST_P(ClosedForm, AGlowingRoomSumsItsBounces) {
    for (const float albedo : {0.3f, 0.9f}) {
        const BakedSet room(SetBuilder()
                                .paint({.finish = {.albedo = vec3(albedo), .emission = vec3(2.0f)}})
                                .box(vec3(0.0f), {1, 2, 1.5f})
                                .seenBy({}));
        EXPECT_NEAR(meanOf(room.render(GetParam(), {})) * (1.0f - albedo) / 2.0f, 1.0f, 0.01f);
    }
}

TEST_P(ClosedForm, AnAreaLightGivesItsFormFactor) {
    const BakedSet floor(floorSpeck());
    for (const LightRole role : {LightRole::Fill, LightRole::Key}) {
        EXPECT_NEAR(meanOf(floor.render(GetParam(), unitSquareLight({0, 1, 0}, {0, -1, 0}, role))), 0.2394564705f,
                    5e-5f);
        EXPECT_NEAR(meanOf(floor.render(GetParam(), unitSquareLight({0.5f, 1, 0.5f}, {0, -1, 0}, role))), 0.1385316060f,
                    5e-5f);
        EXPECT_EQ(meanOf(floor.render(GetParam(), unitSquareLight({0, 1, 0}, {0, 1, 0}, role))), 0.0f);
    }
}

TEST_P(ClosedForm, AnAreaLightIsClippedAtTheHorizon) {
    // Upright, one metre away and half sunk: twice the form factor of a square of side 0.5 with a corner on the axis.
    const float slant = std::sqrt(1.25f);
    const float expected = (std::atan(0.5f) - std::atan(0.5f / slant) / slant) / halfTurn;
    const Image image =
        BakedSet(floorSpeck()).render(GetParam(), unitSquareLight({0, 0, -1}, {0, 0, 1}, LightRole::Fill));
    EXPECT_NEAR(meanOf(image), expected, 1e-5f);
}

TEST_P(ClosedForm, ATiltedPlaneSeesItsShareOfTheSky) {
    const float tilt = glm::radians(50.0f);
    const BakedSet slope(
        SetBuilder().matte(1.0f).quad(vec3(0.0f), {5, 0, 0}, {0, 5 * std::sin(tilt), -5 * std::cos(tilt)}).seenBy({}));
    for (const LightRole role : {LightRole::Key, LightRole::Fill}) {
        EXPECT_NEAR(meanOf(slope.render(GetParam(), {{{.type = LightType::Sky, .role = role}}})),
                    (1.0f + std::cos(tilt)) / 2.0f, 0.005f);
    }
}

TEST_P(ClosedForm, AKeyIsDimmedByGlassAndAFillIsNot) {
    const BakedSet set(SetBuilder()
                           .matte(1.0f)
                           .quad(vec3(0.0f), {5, 0, 0}, {0, 0, 5})
                           .paint({.finish = {.albedo = vec3(0.0f)}, .opacity = 0.25f})
                           .quad({0.3f, 1, 0}, {2, 0, 0}, {0, 0, 2})
                           .seenBy({{0, 0.5f, 0.5f}, vec3(0.0f), {0, 1, 0}, 5.0f}));
    Light sun{.type = LightType::Sun, .intensity = halfTurn};
    expectEverywhere(set.render(GetParam(), {{sun}}), 0.75f, 1e-3f);
    sun.role = LightRole::Fill;
    expectEverywhere(set.render(GetParam(), {{sun}}), 1.0f, 1e-3f);
}

TEST_P(ClosedForm, NoLightLeaksIntoAClosedRoom) {
    const BakedSet room(SetBuilder()
                            .matte(0.8f)
                            .box(vec3(0.0f), vec3(2.0f))
                            .quad({0, -2, 0}, {9, 0, 0}, {0, 0, 9})
                            .seenBy({{0, 0, 1.9f}, vec3(0.0f), {0, 1, 0}, 100.0f}));
    const Rig outside{{{.type = LightType::Sun, .intensity = 1000.0f, .direction = {1, -1, 0.3f}},
                       {.intensity = 1000.0f, .position = {2.1f, -1.9f, 0}},
                       {.type = LightType::Sky}}};
    EXPECT_EQ(meanOf(room.render(GetParam(), outside)), 0.0f);
}

struct GlossCase {
    float alpha;
    float eyeAngle; ///< Degrees off the normal.
    float lightAngle;
    float lightAzimuth;
    float radiance;

    [[nodiscard]] static vec3 direction(float angle, float azimuth) {
        const vec2 radians = glm::radians(vec2(angle, azimuth));
        return {std::sin(radians.x) * std::cos(radians.y), std::cos(radians.x),
                std::sin(radians.x) * std::sin(radians.y)};
    }
    [[nodiscard]] std::shared_ptr<const Stage> stage() const {
        return floorSpeck({.finish = {vec3(0.0f), vec3(1.0f), alpha}}, direction(eyeAngle, 0.0f));
    }
    [[nodiscard]] Rig rig() const {
        return {{{.type = lightAngle < 0.0f ? LightType::Sky : LightType::Sun,
                  .direction = -direction(lightAngle, lightAzimuth)}}};
    }
};

// Measured with Cycles 3.4.1: a white Glossy BSDF (GGX) under a unit sun, or a unit sky where the angle is negative.
// Its masking is separable where ours is height-correlated, which parts them by up to 2%.
constexpr std::array<GlossCase, 8> cyclesGloss{{{0.1f, 30, 30, 180, 9.1735f},
                                                {0.1f, 30, 40, 180, 2.9858f},
                                                {0.3f, 45, 45, 180, 1.1971f},
                                                {0.3f, 20, 50, 120, 0.14371f},
                                                {0.6f, 50, 20, 0, 0.12139f},
                                                {0.3f, 70, 65, 180, 1.9806f},
                                                {0.3f, 45, -1, 0, 0.84447f},
                                                {0.6f, 30, -1, 0, 0.59391f}}};

TEST_P(ClosedForm, GlossAgreesWithCycles) {
    for (const GlossCase& gloss : cyclesGloss) {
        EXPECT_NEAR(meanOf(BakedSet(gloss.stage()).render(GetParam(), gloss.rig())), gloss.radiance,
                    0.02f * gloss.radiance);
    }
}

MATCHLIGHT_ON_EACH_BACKEND(ClosedForm);

TEST(PathTracer, GlossAgreesWithCycles) {
    for (const GlossCase& gloss : cyclesGloss) {
        EXPECT_NEAR(meanOf(tracePaths(*gloss.stage(), gloss.rig(), {8, 8}, 256)), gloss.radiance,
                    0.02f * gloss.radiance);
    }
}

TEST(PathTracer, MeetsTheClosedForms) {
    EXPECT_NEAR(meanOf(tracePaths(*insideUnitSphere().stage, {{{.intensity = halfTurn}}}, {16, 16}, 128)), 1.0f,
                0.005f);
    const Rig square = unitSquareLight({0, 1, 0}, {0, -1, 0}, LightRole::Key);
    EXPECT_NEAR(meanOf(tracePaths(*floorSpeck(), square, {16, 16}, 128)), 0.2394564705f, 0.001f);
    const auto room = SetBuilder()
                          .paint({.finish = {.albedo = vec3(0.6f), .emission = vec3(2.0f)}})
                          .box(vec3(0.0f), vec3(2.0f))
                          .seenBy({});
    EXPECT_NEAR(meanOf(tracePaths(*room, {}, {16, 16}, 128)), 5.0f, 0.03f);
}

} // namespace
} // namespace matchlight
