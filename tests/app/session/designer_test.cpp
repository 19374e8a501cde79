#include "app/designer/launch.h"
#include "app/session/picture_button.h"
#include "app/session/session_window.h"
#include "core/base/files.h"
#include "core/rig/rig_file.h"
#include "core/scene_file/scene_source.h"
#include "study/log/schema.h"
#include "study/protocol/authoring.h"
#include "study/protocol/protocol_file.h"
#include "tests/app/session/room_study.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

namespace matchlight {
namespace {

using driving::enter;
using driving::eventually;

class Designer : public RoomStudy {
public:
    void open(const DesignerHooks& hooks = {.quality = Quality::Draft}) {
        window = openStudyDesigner(path, hooks);
        driving::present(*window);
    }
    void TearDown() override { delete window; }

    /// Forms are made anew after a choice, once the event loop has had a turn.
    static void settle() { QTest::qWait(10); }

    void showTab(int index) const {
        auto* const tabs = shown<QTabBar>(*window);
        driving::click(tabs, tabs->tabRect(index).center());
    }
    void pick(const QString& button, const QString& entry) const {
        const QList<QAction*> actions = shown<QPushButton>(*window, button)->menu()->actions();
        const auto action = std::ranges::find_if(actions, [&](QAction* any) { return any->text().contains(entry); });
        ASSERT_NE(action, actions.end()) << entry.toStdString();
        (*action)->trigger();
        settle();
    }
    void chooseNext(const QString& choice) const {
        QTest::keyClick(shown(*window, choice), Qt::Key_Down);
        settle();
    }
    void selectRow(const QString& name, int row) const {
        auto* const list = shown<QListWidget>(*window, name);
        driving::click(list->viewport(), list->visualItemRect(list->item(row)).center());
    }
    Protocol closeAndLoad() {
        EXPECT_TRUE(window->close());
        return loadProtocol(path);
    }

    QPointer<QWidget> window;
};

TEST_F(Designer, BuildsATwoTaskStudyWithoutJson) {
    path = folder / "new study";
    open();
    for (const auto& [name, rig] : {std::pair("one", "one-light"), std::pair("two", "two-lights")}) {
        pick("taskAdd", "Matching");
        enter(shown(*window, "taskName"), name);
        pick("sceneMenu", "Built in: Cornell");
        ASSERT_TRUE(eventually([&] { return shown<QPushButton>(*window, "sceneMenu")->text().contains("cornell"); }));
        pick("referenceMenu", rig);
        enter(shown(*window, "timeLimit"), "90");
        enter(shown(*window, "labels"), "complexity: simple");
    }
    clickOn(*window, "locked.Type");
    showTab(1);
    for (const char* name : {"global", "direct"}) {
        clickOn(*window, "conditionAdd");
        settle();
        enter(shown(*window, "conditionName"), name);
    }
    chooseNext("method");
    showTab(2);
    pick("questionnaireAdd", "Single ease");
    QTest::keyClicks(shown(*window, "prompt.English"), "Was it easy?");
    showTab(3);
    selectRow("stepList", 2);
    clickOn(*window, "conditions.global");
    clickOn(*window, "conditions.direct");
    chooseNext("afterTrial");
    showTab(4);
    enter(shown(*window, "machines"), "A, B");
    const Protocol built = closeAndLoad();

    EXPECT_FALSE(hasFault(checkStudy(path, renderer->images())));
    EXPECT_EQ(built.steps.at(2), (Step{.kind = StepKind::Block,
                                       .id = "main",
                                       .tasks = {"one", "two"},
                                       .conditions = {"global", "direct"},
                                       .afterTrial = "questionnaire-1"}));
    EXPECT_EQ(built.tasks.at(1), (Task{.id = "two",
                                       .scene = "scenes/cornell-box/cornell-box.scene.json",
                                       .reference = "scenes/cornell-box/two-lights.rig.json",
                                       .timeLimit = 90,
                                       .labels = {{"complexity", "simple"}},
                                       .allowed = {.locked = {Parameter::Type}}}));
    EXPECT_EQ(built.conditions.at(1).method, LightingMethod::Direct);
    EXPECT_EQ(built.questionnaires.at(0).items.at(0).prompt.english, "Was it easy?");
    EXPECT_EQ(built.machines, (std::vector<std::string>{"A", "B"}));
}

TEST_F(Designer, RemovingATaskTakesItOutOfItsBlockUntilUndone) {
    open();
    clickOn(*window, "task.delete");
    EXPECT_TRUE(eventually([&] { return loadProtocol(path).steps.at(0).tasks.empty(); }));
    clickOn(*window, "undo");
    EXPECT_EQ(closeAndLoad(), protocol);
}

TEST_F(Designer, KeepsTypedCommentsAndSaysWhere) {
    const std::string typed = "// Agreed with the ethics board.\n" + formatProtocol(protocol);
    replaceFile(protocolFileOf(path), typed);
    open();
    enter(shown(*window, "timeLimit"), "90");
    ASSERT_TRUE(eventually([&] { return shown<QLabel>(*window, "status")->text().contains("study.json.as-typed"); }));
    EXPECT_EQ(closeAndLoad().tasks.at(0).timeLimit, 90);
    EXPECT_EQ(readFile(path / "study.json.as-typed"), typed);
}

TEST_F(Designer, FollowsRigsAndTasksThatTheWorkstationSaves) {
    std::filesystem::path opened;
    open({[&](const auto&, const std::filesystem::path& rig, float) { opened = rig; }, Quality::Draft});
    const auto picture = [&](const char* name) { return shown<PictureButton>(*window, name)->picture(); };
    EXPECT_NE(picture("Reference"), picture("Start"));
    clickOn(*window, "referenceEdit");
    settle();
    EXPECT_NE(picture("Reference"), picture("Start"));
    saveRig(opened, {{start}});
    EXPECT_TRUE(eventually([&] { return picture("Reference") == picture("Start"); }));

    saveTaskRig(path, "second", loadSceneSource(path / protocol.tasks[0].scene), {{reference}});
    EXPECT_TRUE(eventually([&] { return shown<QListWidget>(*window, "taskList")->count() == 2; }));
}

TEST_F(Designer, TriesATaskAsAParticipantAndStoresNothing) {
    open();
    bool wasFinished = false;
    QTimer::singleShot(0, window, [&] {
        auto* const trial = dynamic_cast<SessionWindow*>(QApplication::activeModalWidget());
        ASSERT_NE(trial, nullptr);
        clickOn(*trial, "proceed");
        wasFinished = trial->session().isOver();
    });
    window->findChild<QPushButton*>("try")->click();
    EXPECT_TRUE(wasFinished);
    EXPECT_FALSE(std::filesystem::exists(logFileOf(path)));
}

} // namespace
} // namespace matchlight
