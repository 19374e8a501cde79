#include "core/base/files.h"
#include "core/image/image_file.h"
#include "study/export/export.h"
#include "study/log/curation.h"
#include "study/log/schema.h"
#include "study/scoring/verify.h"
#include "study/simulation/simulation.h"
#include "tests/study/study_fixture.h"
#include "tests/support/csv.h"

#include <gmock/gmock.h>

#include <clocale>

namespace matchlight {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Export : public StudyTest {
public:
    void exportTo(const fs::path& target, const Selection& selection = {}) {
        const Results results = scoreAndGather(path, selection, blobImages());
        LogReader reader(path);
        exportResults(reader, results, target);
    }
    [[nodiscard]] CsvRows table(const std::string& name) const {
        return readCsv(out / "data" / ("table-" + name + "_data.csv"));
    }
    /// The XML of the workbook's sheet, counting from 1.
    [[nodiscard]] std::string sheet(int number) const {
        const std::string unzip = fmt::format("cd '{}' && cmake -E tar xf results.xlsx", out.string());
        EXPECT_EQ(std::system(unzip.c_str()), 0);
        return readFile(out / fmt::format("xl/worksheets/sheet{}.xml", number));
    }

    fs::path out = folder / "out";
};

TEST_F(Export, TablesHoldTheEditsTheErrorsAndTheTrial) {
    protocol.tasks[0].labels = protocol.tasks[1].labels = {{"complexity", "simple"}};
    protocol.tasks[1].timeLimit = 5;
    begin("Růžička").frameShown({});
    drag({0.5f, 0.2f, 0.0f});
    Light light = omniAt(1, 0.5f, 0.2f, 1.2f);
    light.role = LightRole::Fill;
    session->document()->changeLight(light);
    session->proceed();
    session->frameShown({});
    pass(6.0);
    session->recorder().settle();
    exportTo(out);

    const CsvRows edits = table("edits");
    ASSERT_EQ(edits.size(), 4);
    EXPECT_EQ(edits[0].at("participant"), "Růžička");
    EXPECT_EQ(edits[1].at("time_s"), "2");
    EXPECT_EQ(edits[0].at("y"), "-0.4");
    EXPECT_EQ(edits[2].at("y"), "0.2");
    EXPECT_EQ(edits[2].at("target_x"), "");

    const CsvRows trials = table("trials");
    const auto& done = trials.at(0);
    EXPECT_EQ(done.at("label_complexity"), "simple");
    EXPECT_EQ(done.at("completion_time_s"), "3");
    EXPECT_EQ(done.at("time_to_threshold_s"), "3");
    EXPECT_EQ(done.at("global_illumination_s"), "3");
    EXPECT_NEAR(std::stod(done.at("position_error_m")), 0.3, 1e-6);
    EXPECT_NEAR(std::stod(done.at("brightness_error_stops")), 1.0, 1e-6);
    EXPECT_EQ(done.at("fill_lights") + done.at("key_lights") + done.at("omni_lights"), "101");
    EXPECT_EQ(trials.at(1).at("end_reason"), "timeout");
    EXPECT_EQ(trials.at(1).at("completion_time_s"), "");
    EXPECT_EQ(trials.at(1).at("relative_error"), "1");

    const std::string files = (out / "materials/matchlight" / done.at("files")).string();
    EXPECT_NEAR(compareImages(loadImage(files + "-final.png"), loadImage(files + "-reference.png")).rmse,
                std::stod(done.at("final_rmse")), 1e-6);
    EXPECT_EQ(table("errors").at(3).at("rmse"), done.at("final_rmse"));
}

TEST_F(Export, TheCodebookDescribesEveryColumn) {
    playThrough("P1");
    exportTo(out);
    std::map<std::string, std::string> headers;
    for (const auto& row : readCsv(out / "codebook.csv")) {
        EXPECT_NE(row.at("description"), "");
        if (!row.at("column").empty()) {
            headers[row.at("table")] += row.at("column") + ",";
        }
    }
    EXPECT_EQ(headers.size(), 7);
    for (auto& [name, header] : headers) {
        header.back() = '\n';
        EXPECT_TRUE(readFile(out / "data" / ("table-" + name + "_data.csv")).starts_with(header)) << name;
    }
}

TEST_F(Export, TheWorkbookHoldsEditsAndEventsOrSaysWhereTheyAre) {
    playThrough("P1");
    exportTo(out);
    const std::array<std::pair<int, std::string>, 2> sheets{{{6, "edits"}, {7, "events"}}};
    for (const auto& [number, name] : sheets) {
        EXPECT_THAT(sheet(number), HasSubstr(fmt::format("<row r=\"{}\"", table(name).size() + 1)));
        EXPECT_THAT(sheet(number), HasSubstr("rig_revision"));
    }

    LogReader(path).database().execute(
        "WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 200000) "
        "INSERT INTO events (session, step, sequence, time_us, working_us, kind, name, value) "
        "SELECT session, 1, 1000 + n, 0, 0, 'frame_shown', '', '' FROM sessions, counted");
    exportTo(out);
    for (const auto& [number, name] : sheets) {
        EXPECT_THAT(sheet(number), HasSubstr(fmt::format("This table is in data/table-{}_data.csv", name)));
    }
}

TEST_F(Export, AnswersStayText) {
    const std::vector<std::string> typed{"=1+1", "-2", "+x", "@a", "a \"b\", c\nd", "<script>'); DROP TABLE answers"};
    Questionnaire asked{.id = "q", .items = {{.id = "rank", .kind = ItemKind::Ranking, .options = {{"x"}, {"y"}}}}};
    for (std::size_t index = 0; index < typed.size(); ++index) {
        asked.items.push_back({.id = std::to_string(index), .kind = ItemKind::FreeText});
    }
    protocol.questionnaires = {asked};
    protocol.steps = {{.kind = StepKind::Questionnaire, .questionnaire = "q"}};
    begin("=P1").answer("rank", "2 1");
    for (std::size_t index = 0; index < typed.size(); ++index) {
        session->answer(std::to_string(index), typed[index]);
    }
    close();
    exportTo(out);

    const CsvRows responses = table("responses");
    EXPECT_EQ(responses.at(0).at("participant"), "'=P1");
    EXPECT_EQ(responses.at(0).at("option") + responses.at(0).at("value"), "y1");
    for (std::size_t index = 0; index < typed.size(); ++index) {
        EXPECT_EQ(responses.at(index + 2).at("text"), (index < 4 ? "'" : "") + typed[index]);
    }
}

TEST_F(Export, IsByteIdenticalUnderADecimalCommaLocale) {
    playThrough("Růžička");
    exportTo(out);
    const std::string build = fmt::format("localedef -i cs_CZ -f UTF-8 '{}'", (folder / "cs_CZ.UTF-8").string());
    ASSERT_EQ(std::system(build.c_str()), 0);
    setenv("LOCPATH", folder.path().c_str(), 1);
    ASSERT_NE(std::setlocale(LC_ALL, "cs_CZ.UTF-8"), nullptr);
    unsetenv("LOCPATH");
    exportTo(folder / "czech");
    std::ignore = std::setlocale(LC_ALL, "C");

    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(out)) {
        if (entry.is_regular_file()) {
            EXPECT_TRUE(readFile(entry) == readFile(folder / "czech" / entry.path().lexically_relative(out))) << entry;
        }
    }
}

TEST_F(Export, ReplacesAnEarlierOneAndLeavesOtherFiles) {
    const std::string uuid = playThrough("P1");
    exportTo(out);
    folder.write("out/materials/my notes.txt", "mine");
    eraseSession(path, uuid);
    exportTo(out);
    EXPECT_TRUE(fs::is_empty(out / "materials/matchlight"));
    EXPECT_EQ(readFile(out / "materials/my notes.txt"), "mine");
    EXPECT_TRUE(table("participants").empty());
}

TEST_F(Export, ScoresWhatACrashLeftUnscored) {
    playThrough("P1");
    exportTo(out);
    const CsvRows before = table("errors");
    LogReader(path).database().execute("DELETE FROM scores WHERE sequence > 3; DELETE FROM trial_images");
    exportTo(out);
    EXPECT_EQ(table("errors"), before);
    EXPECT_TRUE(fs::exists(out / "materials/matchlight" / (table("trials").at(1).at("files") + "-final.png")));
}

TEST_F(Export, SimulatedParticipantsImproveRepeatablyAndAreLeftOut) {
    protocol.conditions[1].allowed.locked = {Parameter::Color};
    playThrough("Pilot", SessionKind::Pilot);
    for (int run = 0; run < 2; ++run) {
        simulateParticipants(Study(path), blobImages(), {.participants = 2, .seed = 9});
    }
    exportTo(out);
    EXPECT_TRUE(table("participants").empty());
    exportTo(out, {.simulated = true});

    const CsvRows participants = table("participants");
    ASSERT_EQ(participants.size(), 4);
    EXPECT_EQ(participants[0].at("seed"), participants[2].at("seed"));
    for (const auto& trial : table("trials")) {
        EXPECT_EQ(trial.at("session_kind"), "simulated");
        EXPECT_LT(std::stod(trial.at("relative_error")), 0.5);
    }
    EXPECT_EQ(verifyLog(path, blobImages()).mismatches, std::vector<std::string>{});
}

} // namespace
} // namespace matchlight
