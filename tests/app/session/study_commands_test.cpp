#include "app/bridge/paths.h"
#include "study/protocol/protocol_file.h"
#include "study/simulation/simulation.h"
#include "tests/app/session/room_study.h"
#include "tests/support/csv.h"

namespace matchlight {
namespace {

using StudyCommands = RoomStudy;

testing::AssertionResult endsWith(const ProgramRun& run, int exitCode, std::string_view phrase) {
    if (run.exitCode == exitCode && run.output.find(phrase) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "exit " << run.exitCode << ": " << run.output;
}

TEST_F(StudyCommands, NewCopiesTheDemoAndNeverOverwrites) {
    EXPECT_TRUE(endsWith(runStudy("new"), 1, "already exists"));
    path = folder / "fresh";
    EXPECT_TRUE(endsWith(runStudy("new"), 0, "study.json"));
    EXPECT_NO_THROW(Study{path});
}

TEST_F(StudyCommands, NameWhatIsWrong) {
    EXPECT_TRUE(endsWith(runStudy("run"), 1, "display"));
    EXPECT_TRUE(endsWith(runStudy("export", {"--out", "x", "--include", "real"}), 2, "pilot, simulated or excluded"));
    EXPECT_TRUE(endsWith(runStudy("simulate", {"--participants", "0"}), 2, "--participants"));
    std::filesystem::remove(path / protocol.tasks[0].start);
    EXPECT_TRUE(endsWith(runStudy("check", {"--backend", "cpu"}), 1, "lamp-start.rig.json: the file is missing"));
    EXPECT_TRUE(endsWith(runStudy("simulate"), 1, "lamp-start.rig.json"));
    folder.write("study/study.json", R"({"stepz": []})");
    EXPECT_TRUE(endsWith(runStudy("check", {"--backend", "cpu"}), 1, "steps"));
    path = folder / "nowhere";
    EXPECT_TRUE(endsWith(runStudy("verify"), 1, "not a study folder"));
}

TEST_F(StudyCommands, ExcludeEraseBackUpAndMerge) {
    simulateParticipants(Study(path), renderer->images(), {.participants = 3});
    const QString copy = toQString(folder / "copy.sqlite");
    EXPECT_EQ(runStudy("backup", {copy}).exitCode, 0);
    EXPECT_TRUE(endsWith(runStudy("backup", {copy}), 1, "already exists"));
    EXPECT_TRUE(endsWith(runStudy("exclude", {"sim001", "--reason", "fell asleep"}), 0, "SIM001"));
    EXPECT_TRUE(endsWith(runStudy("erase", {"SIM002"}), 2, "--yes"));
    EXPECT_TRUE(endsWith(runStudy("erase", {"SIM002", "--yes"}), 0, "erased"));
    EXPECT_TRUE(endsWith(runStudy("merge", {copy}), 0, "added: 0"));
    EXPECT_TRUE(endsWith(runStudy("sessions"), 0, "fell asleep"));

    EXPECT_TRUE(endsWith(runStudy("export", {"--out", toQString(folder / "out"), "--include", "simulated"}), 0,
                         "simulated data"));
    EXPECT_EQ(readCsv(folder / "out/data/table-participants_data.csv").size(), 2);
    const CsvRows trials = readCsv(folder / "out/data/table-trials_data.csv");
    ASSERT_EQ(trials.size(), 1);
    EXPECT_EQ(trials[0].at("participant"), "SIM003");
}

} // namespace
} // namespace matchlight
