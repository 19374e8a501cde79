#include "core/rig/rig_file.h"
#include "study/results/results.h"
#include "tests/study/study_fixture.h"
#include "tests/support/errors.h"

namespace matchlight {
namespace {

using namespace std::chrono_literals;
using Sessions = StudyTest;

TEST_F(Sessions, LogEveryEditWithItsTimeAndScoreEachRest) {
    Session& run = begin();
    pass(7.0); // The scene is still loading.
    run.frameShown({});
    drag({0.5f, 0.5f, 0.0f});
    run.document()->undo();
    run.document()->redo();
    run.selectionChanged(LightId{1});
    run.viewChanged("compare", "wipe");
    pass(0.5);
    run.proceed();

    std::vector<std::pair<EventKind, Duration>> logged;
    for (const LogEvent& event : eventsOf(0)) {
        logged.emplace_back(event.kind, event.workingTime);
    }
    using enum EventKind;
    EXPECT_EQ(logged, (decltype(logged){{StepBegan, 0s},
                                        {FrameShown, 0s},
                                        {GestureBegan, 0s},
                                        {Edited, 1s},
                                        {Edited, 2s},
                                        {Edited, 3s},
                                        {GestureEnded, 3s},
                                        {Undone, 3s},
                                        {Redone, 3s},
                                        {Selected, 3s},
                                        {ViewChanged, 3s},
                                        {StepEnded, 3500ms}}));
    EXPECT_EQ(eventsOf(0).back().time, 10500ms);
    EXPECT_EQ(eventsOf(0)[5].light.value().light, omniAt(1, 0.5f, 0.5f));

    const std::vector<ScoreRecord> scores = readLog().scores(run.record().uuid, 0);
    ASSERT_EQ(scores.size(), 5);
    EXPECT_GT(scores[0].metrics.rmse, 0.1);
    EXPECT_EQ(scores[1].metrics.rmse, 0.0);
    EXPECT_EQ(scores[2].metrics.rmse, scores[0].metrics.rmse);
    EXPECT_EQ(scores[4].metrics.rmse, 0.0);
    EXPECT_EQ(run.shownError(), std::nullopt);
}

TEST_F(Sessions, RenderTheReferenceUnderTheTrialsOwnMethodUnlessAsked) {
    protocol.steps[0].conditions = {"direct"};
    protocol.tasks[1].referenceMethod = LightingMethod::Transfer;
    Session& run = begin();
    EXPECT_EQ(run.trial()->reference.value().method, LightingMethod::Direct);
    EXPECT_FALSE(run.trial()->allowed.maySwitchMethod);
    run.skip();
    EXPECT_EQ(run.trial()->reference.value().method, LightingMethod::Transfer);
    EXPECT_EQ(run.document()->rig().method, LightingMethod::Direct);
}

TEST_F(Sessions, LeavePausesAndSuspendsOutOfWorkingTime) {
    Session& run = begin();
    run.frameShown({});
    pass(2.0);
    run.setPaused(PauseCause::FocusLost, true);
    pass(10.0);
    run.setPaused(PauseCause::Experimenter, true);
    run.setPaused(PauseCause::FocusLost, false);
    pass(10.0);
    EXPECT_FALSE(run.canProceed());
    run.setPaused(PauseCause::Experimenter, false);
    time.asleep += 1h;
    pass(3.0);
    run.proceed();

    LogReader reader = readLog();
    const TrialResult trial = gatherResults(reader, {}).participants.at(0).trials.at(0);
    EXPECT_EQ(trial.step.workingTime, 5s);
    EXPECT_EQ(trial.pausedTime, 20s);
    const std::vector<LogEvent> events = eventsOf(0);
    EXPECT_EQ(std::ranges::find(events, EventKind::Suspended, &LogEvent::kind)->value, "3600.000");
}

TEST_F(Sessions, EndATrialAtItsLimitEvenInMidDrag) {
    protocol.tasks[0].timeLimit = 10;
    Session& run = begin();
    run.frameShown({});
    const std::shared_ptr<Document> document = run.document();
    document->beginGesture("move");
    document->changeLight(omniAt(1, 0.1f, 0.1f));
    pass(10.04);
    document->changeLight(omniAt(1, 0.5f, 0.5f)); // Too late to count.

    EXPECT_EQ(run.step().index, 1);
    const StepRecord step = readLog().steps(run.record().uuid).at(0);
    EXPECT_EQ(step.end, EndReason::Timeout);
    EXPECT_EQ(step.workingTime, 10s);
    EXPECT_EQ(step.trial.value().final.value().lights, std::vector{omniAt(1, 0.1f, 0.1f)});
}

TEST_F(Sessions, ResumeWithTheirLightsAndRemainingTime) {
    protocol.tasks[1].timeLimit = 60;
    begin().skip();
    session->frameShown({});
    drag({0.2f, 0.3f, 0.0f});
    session->document()->addLight(omniAt(0, 0.0f, 0.9f));
    pass(12.0);
    const Rig rig = session->document()->rig();

    Session& resumed = restart();
    pass(30.0); // Nothing is on screen yet.
    EXPECT_EQ(resumed.step().index, 1);
    EXPECT_EQ(resumed.step().interruptions, 1);
    EXPECT_EQ(resumed.document()->rig(), rig);
    EXPECT_EQ(resumed.remainingTime(), 45s);
    resumed.frameShown({});
    drag({0.5f, -0.2f, 0.0f});
    resumed.proceed();

    const std::vector<LogEvent> events = eventsOf(1);
    EXPECT_TRUE(std::ranges::is_sorted(events, {}, &LogEvent::time));
    EXPECT_EQ(events.back().time, 48s);
    EXPECT_EQ(events[events.size() - 2].revision, 7);
    EXPECT_EQ(readLog().sessions().at(0).status, SessionStatus::Completed);
    EXPECT_EQ(readLog().scores(resumed.record().uuid, 1).size(), 5);
}

TEST_F(Sessions, AreNotResumedUnderAChangedProtocol) {
    begin();
    saveRig(path / "a.rig.json", {{omniAt(1, 0.0f, 0.0f)}});
    EXPECT_TRUE(failsWith([&] { restart(); }, {"P1", "has been changed"}));
}

TEST_F(Sessions, CatchARepeatedCode) {
    playThrough("Růžička 1");
    EXPECT_TRUE(failsWith([&] { begin("  RŮŽIČKA  1 "); }, {"already used"}));
    EXPECT_TRUE(failsWith([&] { begin(" "); }, {"needs a code"}));
    EXPECT_EQ(begin("Růžička 2").record().slot, 1);
}

TEST_F(Sessions, GoNoFurtherWithoutConsent) {
    protocol.steps.insert(protocol.steps.begin(), {.kind = StepKind::Consent});
    Session& run = begin();
    run.skip();
    EXPECT_EQ(run.step().index, 0);
    run.decline();
    EXPECT_EQ(readLog().sessions().at(0).status, SessionStatus::Declined);
    EXPECT_EQ(begin("P2").record().slot, 0);
}

TEST_F(Sessions, CountAStopAtTheDebriefAsComplete) {
    protocol.steps.push_back({.kind = StepKind::Debrief});
    begin("P1").stop("felt ill");
    EXPECT_EQ(session->record().status, SessionStatus::Stopped);
    begin("P2").skip();
    session->skip();
    session->stop("left");
    EXPECT_EQ(session->record().status, SessionStatus::Completed);
}

TEST_F(Sessions, WaitForHintsAnswersAndBreaks) {
    protocol.questionnaires = {
        {.id = "q", .items = {{.id = "scale"}, {.id = "words", .kind = ItemKind::FreeText, .required = false}}}};
    protocol.steps = {
        {.kind = StepKind::Training, .tasks = {"a"}, .hints = {{{"Drag"}, "position"}, {{"Undo"}, "undo"}}},
        {.kind = StepKind::Questionnaire, .questionnaire = "q"},
        {.kind = StepKind::Break, .seconds = 30}};
    begin().frameShown({});
    session->document()->changeLight(omniAt(1, -0.6f, -0.6f, 0.9f));
    EXPECT_EQ(session->hint()->action, "position");
    drag({0.0f, 0.0f, 0.0f});
    restart().frameShown({});
    EXPECT_EQ(session->hint()->action, "undo");
    EXPECT_FALSE(session->canProceed());
    drag({0.1f, 0.0f, 0.0f});
    session->document()->undo();
    session->proceed();

    session->answer("scale", "6");
    EXPECT_FALSE(session->canProceed());
    session->answer("scale", "4");
    EXPECT_EQ(restart().answers(), (Answers{{"scale", "4"}}));
    session->proceed();

    pass(29.0);
    EXPECT_FALSE(session->canProceed());
    pass(1.0);
    session->proceed();
    EXPECT_TRUE(session->isOver());
}

TEST_F(Sessions, ShufflePredictionsByTheLoggedSeed) {
    protocol.tasks[0].kind = TaskKind::Prediction;
    protocol.tasks[0].brief = {"The lamp moves."};
    protocol.tasks[0].distractors = {"b.rig.json", "start.rig.json"};
    protocol.steps[0] = {.kind = StepKind::Block, .id = "guess", .tasks = {"a"}};
    begin().frameShown({});
    const std::vector<int> order = session->step().trial.value().optionOrder;
    EXPECT_TRUE(std::ranges::is_permutation(order, std::array{1, 2, 3}));
    EXPECT_FALSE(session->canProceed());
    restart().frameShown({});
    EXPECT_EQ(session->step().trial.value().optionOrder, order);
    session->answer("choice", "3");
    session->proceed();
    EXPECT_EQ(readLog().steps(session->record().uuid).at(0).trial.value().choice, 3);
}

TEST_F(Sessions, ShowTheErrorOnlyWhereTheConditionDoes) {
    protocol.conditions[0].showError = true;
    begin().frameShown({});
    drag({0.5f, 0.5f, 0.0f});
    session->recorder().settle();
    EXPECT_EQ(session->shownError(), 0.0);
    session->proceed();
    session->recorder().settle();
    EXPECT_EQ(session->shownError(), std::nullopt);
}

} // namespace
} // namespace matchlight
