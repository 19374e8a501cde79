#include "app/tools/light_traits.h"
#include "app/tools/temperature.h"
#include "app/tools/viewpoint.h"
#include "tests/app/support/driving.h"
#include "tests/app/support/test_room.h"

#include <random>

namespace matchlight {
namespace {

TEST(Temperature, FollowsThePlanckianLocus) {
    EXPECT_TRUE(driving::within(colorOfTemperature(neutralKelvin), vec3(1.0f), 1e-6f));
    // Illuminant A, a black body at 2856 K, is (1.845, 0.826, 0.233) in linear sRGB. One at 6500 K is (1, 0.94, 0.99).
    EXPECT_TRUE(
        driving::within(colorOfTemperature(2856.0f), vec3(1.845f, 0.826f / 0.94f, 0.233f / 0.99f) / 1.845f, 0.01f));
}

TEST(Temperature, IsRecoveredFromItsColour) {
    for (int kelvin = int(warmestKelvin); kelvin <= int(coolestKelvin); kelvin += 100) {
        EXPECT_NEAR(temperatureOfColor(0.4f * colorOfTemperature(float(kelvin))), float(kelvin), 4.0f);
    }
}

TEST(SceneSite, OpensTheRoomFromEveryDirection) {
    const auto site = std::make_shared<const SceneSite>(testRoomStage());
    EXPECT_EQ(site->walls.size(), 6U);
    std::mt19937 random(3);
    std::normal_distribution<float> normal;
    const vec3 middle(0.0f, 2.0f, 0.0f);
    for (int trial = 0; trial < 50; ++trial) {
        const vec3 way = normalize(vec3{normal(random), std::abs(normal(random)), normal(random)});
        const Camera outside{middle + 15.0f * way, middle};
        EXPECT_TRUE(Viewpoint(site, outside, vec2(0.0f), {64, 48}).hides(middle));
        EXPECT_FALSE(Viewpoint(site, outside, vec2(0.0f), {64, 48}, Viewpoint::Walls::CutAway).hides(middle));
    }
}

TEST(LightTraits, ChangingTypeAndBackLosesNothing) {
    const SceneSite site(testRoomStage());
    const Light spot = testRoomLight(LightType::Spot);
    for (const LightType type : Restrictions().types) {
        Light back = withType(withType(spot, type, site), LightType::Spot, site);
        EXPECT_NEAR(back.intensity, spot.intensity, 1e-5f);
        back.intensity = spot.intensity;
        EXPECT_EQ(back, spot);
    }
}

} // namespace
} // namespace matchlight
