#include "app/bridge/paths.h"
#include "app/bridge/pictures.h"
#include "app/editor/light_editor.h"
#include "app/session/picture_button.h"
#include "app/session/session_window.h"
#include "app/session/start_dialog.h"
#include "core/rig/rig_file.h"
#include "core/scene_file/scene_description.h"
#include "study/log/schema.h"
#include "study/protocol/authoring.h"
#include "study/protocol/protocol_file.h"
#include "study/results/results.h"
#include "study/scoring/verify.h"
#include "tests/app/session/room_study.h"
#include "tests/support/csv.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTest>

namespace matchlight {
namespace {

using namespace std::chrono_literals;
using driving::eventually;
using driving::must;

class ParticipantWindow : public RoomStudy {
public:
    Session& open(Language language = Language::English) {
        saveProtocol(path, protocol);
        const Study study(path);
        window.emplace(study, enrol(study, {}, {.participant = "P1", .language = language}), renderer,
                       [this] { return ClockReading{readSystemClock().awake + skipped}; });
        window->resize(800, 520);
        driving::present(*window);
        return window->session();
    }

    LightEditor& awaitEditor() {
        auto& editor = *shown<LightEditor>(*window);
        Session& session = window->session();
        EXPECT_TRUE(eventually(
            [&] { return editor.shownRevision() == session.document()->revision() && session.workingTime() > 0s; }));
        return editor;
    }

    /// Drags the first light's marker by a share of the way to a point of the scene.
    void dragLight(vec3 towards, double share = 1.0) {
        const LightEditor& editor = awaitEditor();
        const QPoint from = must(editor.handlePosition(window->session().document()->rig().lights[0].id, Handle::Body));
        driving::drag(editor.liveView(), from, from + (must(editor.positionOf(towards)) - from) * share);
    }

    void followHints() {
        const LightEditor& editor = awaitEditor();
        dragLight({0.0f, 1.0f, 0.0f}, 0.5);
        driving::enter(shown(*window, "brightness"), "1");
        driving::enter(shown(*window, "temperature"), "3000");
        driving::named<QAction>(awaitEditor(), "addLight.omni")->trigger();
        editor.liveView()->setFocus();
        driving::hit(Qt::Key_Z, Qt::ControlModifier);
    }

    void answer(const Questionnaire& questionnaire) {
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
            EXPECT_FALSE(button->isVisible() && button->isChecked()) << "an answer is selected in advance";
        }
        for (const Item& item : questionnaire.items) {
            if (item.kind == ItemKind::FreeText) {
                QTest::keyClicks(shown(*window, qt(item.id)), "=fine");
                continue;
            }
            for (std::size_t number = item.kind == ItemKind::Ranking ? item.options.size() : 1; number > 0; --number) {
                clickOn(*window, qt(fmt::format("{}.{}", item.id, number)));
            }
        }
    }

    void closeWhenSettled() {
        window->session().recorder().settle();
        clickOn(*window, "close");
        EXPECT_FALSE(window->isVisible());
        window.reset();
    }

    Duration skipped{};
    std::optional<SessionWindow> window;
};

TEST_F(ParticipantWindow, ATrialByMouseEndsUpInTheTablesWithAFallingError) {
    Session& session = open();
    for (const double share : {0.4, 0.6, 1.0}) {
        dragLight(reference.position, share);
    }
    const Light dragged = session.document()->rig().lights.at(0);
    clickOn(*window, "proceed");
    closeWhenSettled();

    const ProgramRun exported = runStudy("export", {"--out", toQString(folder / "out")});
    ASSERT_EQ(exported.exitCode, 0) << exported.output;
    const auto column = [&](const std::string& table, const std::string& name) {
        std::vector<float> values;
        for (const auto& row : readCsv(folder / "out/data" / ("table-" + table + "_data.csv"))) {
            values.push_back(std::stof(row.at(name)));
        }
        return values;
    };
    const std::vector<float> xs = column("edits", "x");
    ASSERT_GE(xs.size(), 9);
    EXPECT_TRUE(std::ranges::is_sorted(xs));
    EXPECT_EQ(xs.back(), dragged.position.x);
    EXPECT_NEAR(xs.back(), reference.position.x, 0.05f);
    EXPECT_TRUE(std::ranges::is_sorted(column("edits", "time_s")));

    const std::vector<float> errors = column("errors", "rmse");
    ASSERT_EQ(errors.size(), 5);
    EXPECT_TRUE(errors[0] > errors[1] && errors[1] > errors[2] && errors[2] > errors[3]);
    EXPECT_LT(column("trials", "relative_error").at(0), 0.1f);
    EXPECT_EQ(column("trials", "gestures").at(0), 3);
    EXPECT_EQ(readCsv(folder / "out/data/table-participants_data.csv").at(0).at("backend"), "cpu");
}

TEST_F(ParticipantWindow, PlaysTheDemoStudyInCzechFromConsentToDebrief) {
    path = folder / "demo";
    createDemoStudy(path);
    protocol = loadProtocol(path);
    protocol.imageSize = {64, 48};
    saveProtocol(path, protocol);
    for (const Finding& finding : checkStudy(path, renderer->images())) {
        EXPECT_NE(finding.message.find("disk space"), std::string::npos) << finding.message;
    }

    Session& session = open(Language::Czech);
    EXPECT_EQ(shown<QAbstractButton>(*window, "proceed")->text(), "Souhlasím s účastí");
    while (!session.isOver()) {
        const int step = session.step().index;
        if (session.hint() != nullptr) {
            followHints();
            ASSERT_EQ(session.hint(), nullptr);
        } else if (session.document()) {
            driving::named<QAction>(awaitEditor(), "addLight.omni")->trigger();
        } else if (session.trial() != nullptr) {
            clickOn(*window, "option.2");
        } else if (session.questionnaire() != nullptr) {
            answer(*session.questionnaire());
        } else {
            skipped += session.remainingTime().value_or(0s);
        }
        ASSERT_TRUE(eventually([&] { return session.canProceed(); }));
        skipped += 1s;
        clickOn(*window, "proceed");
        ASSERT_EQ(session.step().index, session.isOver() ? step : step + 1);
    }
    closeWhenSettled();

    LogReader log(path);
    const ParticipantResult result = gatherResults(log, {}).participants.at(0);
    EXPECT_EQ(result.session.status, SessionStatus::Completed);
    EXPECT_EQ(result.trials.size(), protocol.tasks.size());
    for (const TrialResult& trial : result.trials) {
        EXPECT_EQ(trial.step.end, EndReason::Done);
        EXPECT_EQ(trial.finalError.has_value(), trial.task.kind == TaskKind::Matching);
        EXPECT_EQ(trial.record.choice,
                  trial.record.optionOrder.empty() ? std::nullopt : std::optional(trial.record.optionOrder[1]));
    }
    EXPECT_EQ(result.questionnaires.back().answers, (Answers{{"hardest", "4 3 2 1"}, {"comments", "=fine"}}));
    EXPECT_EQ(verifyLog(path, renderer->images()).mismatches, std::vector<std::string>{});
}

TEST_F(ParticipantWindow, APredictionMarksAPropThatMoves) {
    Task& task = protocol.tasks[0];
    SceneDescription scene = loadSceneDescription(path / task.scene);
    scene.addProp({"Sail", folder.write("sail.obj", "v 0 0 0\nv 0.4 0 0\nv 0 0.6 0\nf 1 2 3\n"), {{-1, 0, -1}}});
    saveSceneDescription(path / task.scene, scene);
    task.kind = TaskKind::Prediction;
    task.brief = {"The sail moves."};
    task.distractors = {task.start};
    saveRig(path / task.reference, {.lights = {start}, .poses = {{"Sail", {{1, 0, -1}}}}});

    const Trial& trial = *open().trial();
    const QImage before = shown<PictureButton>(*window)->picture();
    const RenderRig render = renderer->images().open({trial.view.scene, {before.width(), before.height()}});
    const QImage unmarked = toQImage(render(trial.start));
    EXPECT_TRUE(before != unmarked);
    const QRect upperPart(0, 0, before.width(), before.height() / 3);
    EXPECT_TRUE(before.copy(upperPart) == unmarked.copy(upperPart));
}

TEST_F(ParticipantWindow, ClosingCallsTheExperimenterWhoCanNoteAndSkip) {
    protocol.steps.push_back({.kind = StepKind::Instructions, .text = {"Next"}});
    Session& session = open();
    const LightEditor& editor = awaitEditor();
    EXPECT_FALSE(window->close());
    EXPECT_FALSE(editor.isVisible());
    const Duration worked = session.workingTime();
    driving::enter(shown(*window, "note"), "Asked about the mouse");
    EXPECT_EQ(session.workingTime(), worked);
    clickOn(*window, "carryOn");
    EXPECT_TRUE(editor.isVisible());

    driving::hit(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    clickOn(*window, "skip");
    clickOn(*window, "leave");
    EXPECT_FALSE(window->isVisible());
    window.reset();

    LogReader log(path);
    EXPECT_EQ(log.sessions().at(0).status, SessionStatus::Open);
    EXPECT_EQ(log.steps(log.sessions().at(0).uuid).at(0).end, EndReason::Skipped);
    EXPECT_EQ(log.database().find<std::string>("SELECT value FROM events WHERE kind = 'note'"),
              "Asked about the mouse");
}

TEST_F(ParticipantWindow, HidesTheTrialWhileTheFocusIsElsewhereAndEndsItOnTime) {
    protocol.tasks[0].timeLimit = 600;
    Session& session = open();
    const LightEditor& editor = awaitEditor();
    Q_EMIT qApp->applicationStateChanged(Qt::ApplicationInactive);
    EXPECT_FALSE(editor.isVisible());
    skipped += 1h;
    Q_EMIT qApp->applicationStateChanged(Qt::ApplicationActive);
    EXPECT_TRUE(editor.isVisible());
    EXPECT_GT(session.remainingTime(), 0s);

    skipped += 600s;
    EXPECT_TRUE(eventually([&] { return session.isOver(); }));
    EXPECT_EQ(session.step().end, EndReason::Timeout);
}

TEST_F(ParticipantWindow, PausesWhenASceneCannotBeReadAndTriesAgain) {
    protocol.steps.insert(protocol.steps.begin(), {.kind = StepKind::Instructions, .text = {"Ready?"}});
    Session& session = open();
    std::filesystem::rename(path / "scenes", folder / "away");
    clickOn(*window, "proceed");
    EXPECT_TRUE(shown<QLabel>(*window, "pauseMessage")->text().contains("room.scene.json"));
    std::filesystem::rename(folder / "away", path / "scenes");
    driving::hit(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    clickOn(*window, "carryOn");
    EXPECT_EQ(session.workingTime(), 0s);
    awaitEditor();
    EXPECT_TRUE(session.canProceed());
}

TEST_F(ParticipantWindow, TheStartDialogCatchesARepeatedCodeAndOffersToResume) {
    open();
    dragLight(reference.position);
    const Rig left = window->session().document()->rig();
    window.reset();
    protocol.machines = {"A", "B"};
    saveProtocol(path, protocol);
    QSettings().clear();

    StartDialog dialog(path, {.participant = "p1"}, renderer);
    driving::present(dialog);
    const auto* const verdict = shown<QLabel>(dialog, "verdict");
    ASSERT_TRUE(eventually([&] { return verdict->text().contains("already used"); }));
    QTest::keyClicks(shown(dialog, "participant"), "7");
    EXPECT_TRUE(verdict->text().contains("A or B"));
    EXPECT_FALSE(shown(dialog, "start")->isEnabled());
    shown<QComboBox>(dialog, "machine")->setCurrentIndex(1);
    EXPECT_EQ(verdict->text(), "Slot 16.");

    QTest::keyClick(shown(dialog, "session"), Qt::Key_Down);
    clickOn(dialog, "start");
    const std::unique_ptr<SessionWindow> resumed = dialog.takeWindow();
    ASSERT_NE(resumed, nullptr);
    EXPECT_EQ(resumed->session().document()->rig(), left);
    EXPECT_EQ(resumed->session().step().interruptions, 1);
}

TEST_F(ParticipantWindow, AResumedTrialSwitchesBackToItsConditionsMethod) {
    protocol.tasks[0].kind = TaskKind::FreeChoice;
    protocol.conditions = {{"settling", LightingMethod::Radiosity}};
    protocol.steps[0].conditions = {"settling"};
    open().document()->setMethod(LightingMethod::Direct);
    window.reset();

    window.emplace(Study(path), LogReader(path).sessions().at(0), renderer);
    driving::present(*window);
    ASSERT_EQ(window->session().document()->rig().method, LightingMethod::Direct);
    driving::named<QAction>(awaitEditor(), "bounce")->trigger();
    EXPECT_EQ(window->session().document()->rig().method, LightingMethod::Radiosity);
}

TEST_F(ParticipantWindow, TheCheckWarnsOfASlowMachine) {
    const auto warningWithFramesOf = [&](Duration frame) {
        const Clock clock = [&] { return ClockReading{skipped += frame}; };
        for (const Finding& finding : renderer->check(path, {}, clock)) {
            if (finding.severity == Severity::Warning && finding.message.starts_with("slow machine")) {
                return finding.message;
            }
        }
        return std::string();
    };
    EXPECT_EQ(warningWithFramesOf(49ms), "");
    EXPECT_NE(warningWithFramesOf(51ms).find("a frame of task \"lamp\" takes 51 ms"), std::string::npos);
}

TEST_F(ParticipantWindow, TheStartDialogStartsNothingWithAFault) {
    std::filesystem::remove(path / protocol.tasks[0].reference);
    StartDialog dialog(path, {.participant = "P1"}, renderer);
    driving::present(dialog);
    const auto* const findings = shown<QListWidget>(dialog, "findings");
    ASSERT_TRUE(eventually([&] { return findings->count() > 0; }));
    EXPECT_TRUE(findings->item(0)->text().contains("lamp-reference.rig.json: the file is missing"));
    EXPECT_FALSE(shown(dialog, "start")->isEnabled());
    EXPECT_FALSE(std::filesystem::exists(logFileOf(path)));
}

} // namespace
} // namespace matchlight
