#include "core/rig/rig_file.h"
#include "study/export/export.h"
#include "study/protocol/check.h"
#include "study/results/replay.h"
#include "study/scoring/verify.h"
#include "study/simulation/simulation.h"
#include "tests/study/study_fixture.h"
#include "tests/support/csv.h"

#include <gmock/gmock.h>

namespace matchlight {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Paints each prop as a further blob, whose brightness follows its turn.
ImageSource blobsWithProps() {
    return {[](const SceneView& view) {
                return [paint = blobImages().open(view)](Rig rig) {
                    for (const auto& [name, pose] : rig.poses) {
                        rig.lights.push_back(omniAt(9, pose.position.x, pose.position.z, 0.3f + pose.turn / 900.0f));
                    }
                    return paint(rig);
                };
            },
            "blobs"};
}

/// One task, whose reference differs from its start only in where a vase stands.
class PropStudy : public StudyTest {
public:
    PropStudy() {
        folder.write("study/scenes/a.scene.json", R"({"model": "floor.obj", "props": [
            {"name": "Váza", "model": "floor.obj", "position": [-0.5, 0, 0]}]})");
        saveRig(path / "a.rig.json",
                {.lights = {omniAt(1, -0.6f, -0.6f)}, .poses = {{"Váza", {{0.5f, 0, 0.4f}, 170}}}});
        protocol.tasks.pop_back();
        protocol.tasks[0].scene = "scenes/a.scene.json";
        protocol.steps[0].tasks = {"a"};
        protocol.steps[0].conditions = {"global"};
    }

    [[nodiscard]] CsvRows exported(const std::string& table) const {
        LogReader reader(path);
        exportResults(reader, scoreAndGather(path, {.simulated = true}, blobsWithProps()), folder / "out");
        return readCsv(folder / "out/data" / ("table-" + table + "_data.csv"));
    }

    [[nodiscard]] std::string faults() const {
        save();
        std::string all;
        for (const Finding& finding : checkStudy(path, blobsWithProps())) {
            all += finding.severity == Severity::Fault ? finding.message + "\n" : "";
        }
        return all;
    }
};

TEST_F(PropStudy, AMoveIsLoggedResumedReplayedAndExported) {
    const Pose home{{-0.5f, 0, 0}};
    const Pose moved{{0.5f, 0, 0.1f}, -170};
    begin().frameShown({});
    pass(1.0);
    session->document()->poseProp("Váza", moved);
    pass(1.0);
    session->document()->undo();
    pass(1.0);
    session->document()->redo();
    restart().frameShown({});
    EXPECT_EQ(session->document()->rig().poses.at("Váza"), moved);
    session->proceed();

    LogReader reader = readLog();
    const TrialReplay replay(reader, session->record().uuid, 0);
    EXPECT_EQ(replay.rigAt(1500ms).poses.at("Váza"), moved);
    EXPECT_EQ(replay.rigAt(2500ms).poses.at("Váza"), home);
    EXPECT_EQ(replay.gestures().at(0).subject, "Váza");
    close();
    EXPECT_EQ(verifyLog(path, blobImages()).mismatches, std::vector<std::string>{});

    const CsvRows edits = exported("edits");
    ASSERT_EQ(edits.size(), 3);
    EXPECT_EQ(edits[0].at("prop"), "Váza");
    EXPECT_EQ(edits[0].at("prop_z"), "0.1");
    EXPECT_EQ(edits[0].at("prop_turn"), "-170");
    EXPECT_EQ(edits[0].at("x"), "");
    const auto trial = exported("trials").at(0);
    EXPECT_NEAR(std::stod(trial.at("prop_position_error_m")), 0.3, 1e-6);
    EXPECT_NEAR(std::stod(trial.at("prop_turn_error_deg")), 20.0, 1e-4);
}

TEST_F(PropStudy, SimulatedParticipantsMoveItOnlyWhereTheyMay) {
    protocol.conditions[1] = {.id = "fixed", .allowed = {.mayMoveProps = false}};
    protocol.steps[0].conditions = {"global", "fixed"};
    protocol.steps[0].design = Design::Crossed;
    save();
    simulateParticipants(Study(path), blobsWithProps(), {.participants = 3, .seed = 2});
    const CsvRows trials = exported("trials");
    ASSERT_EQ(trials.size(), 6);
    for (const auto& trial : trials) {
        const double off = std::stod(trial.at("prop_position_error_m"));
        EXPECT_TRUE(trial.at("condition") == "fixed" ? off > 1.07 : off < 0.3) << off;
    }
    EXPECT_EQ(verifyLog(path, blobsWithProps()).mismatches, std::vector<std::string>{});
}

TEST_F(PropStudy, TheCheckFindsAMoveThatIsForbiddenAndAPropThatIsNotThere) {
    EXPECT_EQ(faults(), "");
    protocol.tasks[0].allowed.mayMoveProps = false;
    EXPECT_THAT(faults(), HasSubstr("moves the prop \"Váza\", but props may not be moved"));
    saveRig(path / "a.rig.json", {.poses = {{"Vaza", {}}}});
    EXPECT_THAT(faults(), HasSubstr("a.rig.json: props: the scene has no prop called \"Vaza\""));
}

} // namespace
} // namespace matchlight
