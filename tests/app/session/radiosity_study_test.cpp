#include "study/protocol/protocol_file.h"
#include "study/scoring/scorer.h"
#include "study/scoring/verify.h"
#include "study/simulation/simulation.h"
#include "tests/app/session/room_study.h"

namespace matchlight {
namespace {

using RadiosityStudy = RoomStudy;

TEST_F(RadiosityStudy, IsScoredOnceSettled) {
    Scorer scorer(renderer->images());
    const SceneView view{path / protocol.tasks[0].scene, protocol.imageSize};
    const Rig settling{{reference}, LightingMethod::Radiosity};
    const double fromDirect = scorer.measure(view, settling, {{reference}, LightingMethod::Direct}).rmse;
    EXPECT_LT(scorer.measure(view, settling, {{reference}}).rmse, 0.15 * fromDirect);
    EXPECT_GT(scorer.measure(view, {{start}, LightingMethod::Radiosity}, settling).rmse, 0.01);
    EXPECT_EQ(scorer.measure(view, settling, settling).rmse, 0.0);
}

TEST_F(RadiosityStudy, ItsSessionsAreReproduced) {
    protocol.conditions = {{"settling", LightingMethod::Radiosity}};
    for (Step& step : protocol.steps) {
        step.conditions = {"settling"};
    }
    saveProtocol(path, protocol);
    simulateParticipants(Study(path), renderer->images(), {.participants = 1});
    const Verification found = verifyLog(path, renderer->images());
    EXPECT_TRUE(found.mismatches.empty());
    EXPECT_EQ(found.rigs, 1);
    EXPECT_GT(found.rendered, 2);
}

} // namespace
} // namespace matchlight
