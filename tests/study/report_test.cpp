#include "core/base/files.h"
#include "study/report/report.h"
#include "study/results/replay.h"
#include "study/simulation/simulation.h"
#include "study/statistics/random.h"
#include "tests/study/study_fixture.h"

#include <gmock/gmock.h>

namespace matchlight {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class Report : public StudyTest {
protected:
    std::string page(const Selection& selection) {
        close();
        LogReader reader(path);
        writeReport(reader, gatherResults(reader, selection), folder / "out", [](const Figure&) { return "<svg/>"; });
        return readFile(folder / "out/index.html");
    }
};

/// Participants differ, and their trials scatter, but neither conditions nor labels matter.
Results resultsWithoutEffects(const Protocol& protocol, SeededRandom& random) {
    Results results{.revisions = {{1, protocol}}};
    for (int slot = 0; slot < protocol.participants; ++slot) {
        ParticipantResult& participant = results.participants.emplace_back();
        participant.session.status = SessionStatus::Completed;
        const double ability = random.normal();
        for (const PlannedStep& planned : planSession(protocol, slot)) {
            const Duration time(std::llround(1e6 * (60.0 + 5.0 * ability + 10.0 * random.normal())));
            participant.trials.push_back({.step = {.planned = planned, .workingTime = time, .end = EndReason::Done},
                                          .record = {.reference = Rig{}},
                                          .task = *findById(protocol.tasks, planned.task),
                                          .finalError = ImageMetrics{0.1 + 0.01 * (ability + random.normal())}});
        }
    }
    return results;
}

bool hasFinding(const Analysis& analysis) {
    return std::ranges::any_of(analysis.blocks.at(0).measures, [](const Measure& measure) {
        return std::ranges::any_of(measure.comparisons, &Comparison::isFinding);
    });
}

Protocol labelledProtocol(Design design, std::vector<std::string> conditions) {
    Protocol protocol{.participants = 24};
    Step block{.kind = StepKind::Block, .id = "main", .conditions = std::move(conditions), .design = design};
    while (block.tasks.size() < 2 * block.conditions.size()) {
        const char* const level = block.tasks.size() % 2 == 0 ? "simple" : "complex";
        block.tasks.push_back(std::to_string(block.tasks.size()));
        protocol.tasks.push_back({.id = block.tasks.back(), .labels = {{"complexity", level}}});
    }
    protocol.steps = {block};
    return protocol;
}

TEST(Analysis, FindsAnEffectThatIsNotThereInOneStudyOfTwenty) {
    const std::array protocols{
        labelledProtocol(Design::Within, {"a", "b"}), labelledProtocol(Design::Within, {"a", "b", "c"}),
        labelledProtocol(Design::Crossed, {"a", "b"}), labelledProtocol(Design::Between, {"a", "b"})};
    SeededRandom random(2000);
    int falseFindings = 0;
    for (std::size_t table = 0; table < 2000; ++table) {
        falseFindings +=
            int(hasFinding(analyse(resultsWithoutEffects(protocols.at(table % protocols.size()), random))));
    }
    RecordProperty("falseFindings", falseFindings);
    EXPECT_GE(falseFindings, 70);
    EXPECT_LE(falseFindings, 130);
}

TEST(Analysis, PairwiseTestsOfThreeGroupsKeepFalseFindingsDown) {
    const Protocol protocol = labelledProtocol(Design::Between, {"a", "b", "c"});
    SeededRandom random(3);
    int falseFindings = 0;
    for (int table = 0; table < 1000; ++table) {
        falseFindings += int(hasFinding(analyse(resultsWithoutEffects(protocol, random))));
    }
    RecordProperty("falseFindings", falseFindings);
    EXPECT_GE(falseFindings, 30);
    EXPECT_LE(falseFindings, 65);
}

TEST(Analysis, TakesTheParticipantAsTheUnitAndNoTimeoutAsACompletion) {
    SeededRandom random(1);
    Results results = resultsWithoutEffects(labelledProtocol(Design::Within, {"a", "b"}), random);
    results.participants[0].session.status = SessionStatus::Stopped;
    for (TrialResult& trial : results.participants[1].trials) {
        trial.step.end = EndReason::Timeout;
    }
    const std::vector<Measure> measures = analyse(results).blocks.at(0).measures;
    EXPECT_EQ(measures.at(0).comparisons.at(0).result.value().degreesOfFreedom, std::vector{22.0});
    EXPECT_EQ(measures.at(1).name, "Seconds to completion");
    EXPECT_EQ(measures.at(1).comparisons.at(0).participants, 22);
}

TEST(Analysis, CountsParticipantsWhoBeatGuessing) {
    SeededRandom random(1);
    Results results = resultsWithoutEffects(labelledProtocol(Design::Within, {"a", "b"}), random);
    for (std::size_t index = 0; index < results.participants.size(); ++index) {
        for (TrialResult& trial : results.participants[index].trials) {
            trial.finalError.reset();
            trial.record = {.optionOrder = {1, 2}, .choice = index < 18 ? 1 : 2};
        }
    }
    const auto result = analyse(results).blocks.at(0).measures.at(0).comparisons.at(0).result.value();
    EXPECT_EQ(result.statistic.value, 18);
    EXPECT_DOUBLE_EQ(result.effect.value().value, 5.0 / 16.0); // Three or four heads in four tosses.
}

TEST_F(Report, FindsAPlantedDifferenceAndSaysThatItIsSimulated) {
    protocol.conditions[1].method = LightingMethod::Transfer; // Nothing else differs.
    protocol.steps[0].design = Design::Crossed;
    save();
    simulateParticipants(Study(path), blobImages(), {.participants = 16, .seed = 3, .difficulty = {{"direct", 3.0}}});
    const std::string html = page({.simulated = true});
    EXPECT_THAT(html, HasSubstr("<li><strong>main, Final error (RMSE): global − direct</strong> = -0."));
    EXPECT_THAT(html, HasSubstr("simulated data: 16 of 16"));
    EXPECT_THAT(html, Not(HasSubstr("src=\"fig")));
    EXPECT_TRUE(std::filesystem::exists(folder / "out/figures/figure-1-main.svg"));

    EXPECT_THAT(page({}), HasSubstr("No participant"));
    EXPECT_TRUE(std::filesystem::is_empty(folder / "out/figures"));
}

TEST_F(Report, GivesNoPValueForTooFewAndKeepsAnswersText) {
    protocol.title = "<b>Title";
    protocol.questionnaires = {{.id = "q", .items = {{"words", ItemKind::FreeText, {"Say <i>"}}}}};
    protocol.steps.push_back({.kind = StepKind::Questionnaire, .questionnaire = "q"});
    begin("Růžička\"><img>");
    while (session->trial() != nullptr) {
        session->frameShown({});
        drag({0.3f, 0.3f, 0.0f});
        session->proceed();
    }
    session->answer("words", "<script>alert(1)</script>");
    session->proceed();
    session->recorder().settle();

    const std::string html = page({});
    EXPECT_THAT(html, HasSubstr("too few participants"));
    EXPECT_THAT(html, HasSubstr("&lt;script&gt;alert(1)"));
    EXPECT_THAT(html, HasSubstr("Růžička&quot;&gt;&lt;img&gt;"));
    for (const char* absent : {"<script", "<b>", "<i>", "Holm p", "adjusted p"}) {
        EXPECT_EQ(html.find(absent), std::string::npos) << absent;
    }
}

TEST_F(Report, AReplayGivesTheRigOfEveryMomentAndWhatEachGestureGained) {
    begin().frameShown({});
    SeededRandom random(4);
    std::map<Duration, Rig> history{{0s, session->document()->rig()}};
    drag({0.5f, 0.5f, 0.0f});
    for (int action = 0; action < 700; ++action) {
        pass(0.25);
        Document& document = *session->document();
        const LightId last = document.rig().lights.empty() ? LightId{} : document.rig().lights.back().id;
        const std::array<std::function<void()>, 5> actions{
            [&] { document.undo(); }, [&] { document.redo(); },
            [&] { document.addLight(omniAt(0, float(random.normal()), 0.0f)); },
            [&] { last == LightId{} ? document.undo() : document.removeLight(last); },
            [&] { document.setMethod(LightingMethod(random.below(2))); }};
        actions.at(action == 0 ? 0 : random.below(actions.size()))();
        history[session->workingTime()] = document.rig();
    }
    session->stop("");
    LogReader reader = readLog();
    const TrialReplay replay(reader, session->record().uuid, 0);
    for (const auto& [moment, rig] : history) {
        ASSERT_EQ(replay.rigAt(moment), rig);
    }
    const double startError = replay.scores().front().metrics.rmse;
    EXPECT_EQ(replay.gestures().at(0).errorRemoved, startError);
    EXPECT_EQ(replay.gestures().at(1).name, "undo move");
    EXPECT_EQ(replay.gestures().at(1).errorRemoved, -startError);
    EXPECT_TRUE(std::ranges::all_of(replay.gestures(), [](const auto& gesture) { return bool(gesture.errorRemoved); }));
}

TEST_F(Report, NamesRadiosityAsARendererOnlyOnceItWasOne) {
    playThrough("P1");
    EXPECT_THAT(page({}), Not(HasSubstr("radiosity")));
    protocol.conditions[1].method = LightingMethod::Radiosity;
    playThrough("P2");
    EXPECT_THAT(page({}), HasSubstr("transfer or, where a condition says so, by radiosity"));
}

} // namespace
} // namespace matchlight
