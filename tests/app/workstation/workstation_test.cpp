#include "app/bridge/paths.h"
#include "app/editor/light_editor.h"
#include "app/state/editor_state.h"
#include "app/viewport/framing_view.h"
#include "app/workstation/recent_files.h"
#include "app/workstation/workstation.h"
#include "core/base/files.h"
#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "render/rays/stage.h"
#include "study/protocol/protocol_file.h"
#include "tests/app/support/driving.h"
#include "tests/app/support/test_room.h"
#include "tests/support/temp_folder.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTabWidget>
#include <QThreadPool>

namespace matchlight {
namespace {

using driving::eventually;
using driving::named;

class WorkstationWindow : public testing::Test {
public:
    void SetUp() override {
        qputenv("XDG_DATA_HOME", (folder / "data").c_str()); // Where unsaved work is kept.
        folder.write("room.mtl", testRoomMtl());
        folder.write("room.obj", testRoomObj());
        saveSceneDescription(folder / "room.scene.json", {.model = folder / "room.obj", .camera = testRoomCamera});
        saveRig(folder / "room.rig.json", {{testRoomLight(LightType::Omni)}});
        launch();
    }

    void TearDown() override {
        quitWithoutAsking();
        qputenv("XDG_DATA_HOME", dataHome);
    }

    void launch() {
        window = std::make_unique<Workstation>(Backend::Cpu, Quality::Draft);
        window->resize(900, 560);
        driving::present(*window);
    }

    void quitWithoutAsking() {
        window.reset();
        QThreadPool::globalInstance()->waitForDone();
    }

    void settle() const {
        QApplication::processEvents();
        ASSERT_TRUE(eventually([this] { return !window->tasks().busy(); }));
    }

    void open(const char* name) const {
        window->open(folder / name);
        settle();
    }

    template <typename Dialog>
    static Dialog* awaitDialog() {
        Dialog* dialog = nullptr;
        if (!eventually(
                [&] { return (dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) != nullptr; })) {
            throw std::logic_error("no dialog opened");
        }
        return dialog;
    }

    /// Returns what the message said.
    QString answer(const QString& reply) const { // NOLINT(*-nodiscard)
        const auto* box = awaitDialog<QMessageBox>();
        QString text = box->text();
        for (QAbstractButton* button : box->buttons()) {
            if (button->text().remove(QLatin1Char('&')) == reply) {
                button->click();
            }
        }
        settle();
        return text;
    }

    void chooseFile(const char* name) const {
        auto* dialog = awaitDialog<QFileDialog>();
        driving::present(*dialog);
        dialog->setDirectory(toQString(folder.path()));
        driving::enter(named(*dialog, "fileNameEdit"), name);
        settle();
    }

    void trigger(const char* action) const { named<QAction>(*window, action)->trigger(); }
    [[nodiscard]] const std::vector<Light>& lights() const { return window->project()->document().rig().lights; }
    [[nodiscard]] const Scene& shownScene() const { return window->editor()->state().setup().stage->scene(); }

    const QByteArray dataHome = qgetenv("XDG_DATA_HOME");
    TempFolder folder;
    std::unique_ptr<Workstation> window;
};

TEST_F(WorkstationWindow, APropIsAddedMovedSavedAndRemoved) {
    folder.write("cone.obj", "v 5 1 5\nv 5.4 1 5\nv 5.2 1 5.4\nv 5.2 1.6 5.2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
    open("room.scene.json");
    trigger("addProp");
    chooseFile("cone.obj");
    settle();
    ASSERT_EQ(shownScene().props.size(), 1);
    const float foot = shownScene().props[0].home.position.y + 1.0f;
    EXPECT_NEAR(std::min(std::abs(foot), std::abs(foot - 1.0f)), 0.0f, 1e-3f) << "it stands on the floor or the plate";
    window->project()->document().poseProp("cone", Pose{{-5.0f, -1.0f, -6.0f}, 20.0f});
    trigger("save");
    settle();
    EXPECT_EQ(loadSceneDescription(folder / "room.scene.json").props.at(0).name, "cone");
    EXPECT_EQ(loadRig(folder / "room.rig.json").poses.at("cone").turn, 20.0f);

    auto* materials = named<QComboBox>(*window, "material");
    materials->setCurrentIndex(materials->count() - 1);
    EXPECT_TRUE(materials->currentText().startsWith("cone/"));
    window->editor()->state().selectProp(0);
    trigger("removeProp");
    settle();
    EXPECT_TRUE(shownScene().props.empty());
    trigger("undo");
    settle();
    EXPECT_EQ(window->editor()->state().site()->props.at(0).pose.turn, 20.0f);
    EXPECT_FALSE(window->project()->modified());
}

TEST_F(WorkstationWindow, AnAddedPropsMissingMaterialsAreNamed) {
    open("room.scene.json");
    window->addProp(folder.write("bare.obj", "mtllib gone.mtl\nusemtl A\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    EXPECT_TRUE(awaitDialog<QMessageBox>()->text().contains("gone.mtl"));
}

TEST_F(WorkstationWindow, OpensADroppedModelLightsItAndSavesATasksReference) {
    std::filesystem::remove(folder / "room.rig.json");
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(toQString(folder / "room.obj"))});
    QDragEnterEvent arrival({9, 9}, Qt::CopyAction, &dropped, {}, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, {}, {});
    QApplication::sendEvent(window.get(), &arrival);
    QApplication::sendEvent(window.get(), &drop);
    settle();
    ASSERT_NE(window->project(), nullptr);
    EXPECT_TRUE(eventually([this] { return !recentFiles().empty() && recentFiles().front() == folder / "room.obj"; }));

    ASSERT_TRUE(named(*window, "framingView")->hasFocus()) << "a model without a camera asks for one";
    named<QAbstractButton>(*window, "standInside")->click();
    driving::enter(named(*window, "fov"), "62,5");
    driving::hit(Qt::Key_Return, Qt::ControlModifier);
    settle();
    EXPECT_EQ(shownScene().camera.fov, 62.5f);
    EXPECT_LT(length(shownScene().camera.position * vec3(1, 0, 1)), 2.0f);

    driving::hit(Qt::Key_2, Qt::ControlModifier);
    driving::hit(Qt::Key_T, Qt::ControlModifier);
    auto* dialog = awaitDialog<QDialog>();
    named<QLineEdit>(*dialog, "studyFolder")->setText(toQString(folder / "study"));
    driving::enter(named<QComboBox>(*dialog, "task"), "corner");
    settle();
    ASSERT_EQ(taskIdsOf(folder / "study"), std::vector<std::string>{"corner"});
    const Task task = loadProtocol(folder / "study").tasks.at(0);
    EXPECT_EQ(loadRig(folder / "study" / task.reference).lights, lights());
    EXPECT_EQ(loadSceneDescription(folder / "study" / task.scene).camera, shownScene().camera);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(WorkstationWindow, FramingFollowsMouseAndKeysAndCanBeCancelled) {
    open("room.scene.json");
    driving::hit(Qt::Key_K, Qt::ControlModifier);
    auto* view = static_cast<FramingView*>(named(*window, "framingView"));
    const auto heading = [view] { return normalize(view->camera().target - view->camera().position); };
    const vec3 ahead = heading();
    driving::hit(Qt::Key_W);
    driving::scroll(view, view->imageRect().center(), 1);
    const vec3 walked = view->camera().position;
    EXPECT_TRUE(driving::within(normalize(walked - testRoomCamera.position), ahead, 0.01f));
    driving::drag(view, {200, 200}, {300, 200}, Qt::RightButton);
    EXPECT_EQ(view->camera().position, walked);
    EXPECT_GT(heading().x, 0.1f);
    driving::drag(view, {200, 300}, {300, 300});
    EXPECT_LT(view->camera().position.x, walked.x - 0.1f);

    driving::hit(Qt::Key_Delete);
    driving::hit(Qt::Key_Escape);
    settle();
    EXPECT_TRUE(window->editor()->isVisible());
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(WorkstationWindow, AModelsCamerasAndLightsArriveWithIt) {
    // One triangle, whose nine floats are (0, 0, 0), (1, 0, 0) and (0, 1, 0).
    folder.write("lit.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1, 2]}], "scene": 0,
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point"}]}},
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.1}}],
        "nodes": [{"mesh": 0}, {"name": "Eye", "camera": 0, "translation": [0, 0, 3]},
                  {"name": "Lamp", "translation": [1, 1, 1], "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36,
                     "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})");
    open("lit.gltf");
    ASSERT_NE(window->project(), nullptr);
    EXPECT_FALSE(window->isFraming());
    EXPECT_EQ(shownScene().camera.position, vec3(0.0f, 0.0f, 3.0f));
    EXPECT_EQ(lights().at(0).position, vec3(1.0f));
}

TEST_F(WorkstationWindow, BadFilesAreNamedInADialogAndTheOpenWorkStays) {
    open("room.scene.json");
    trigger("addLight.spot");
    const std::vector<Light> before = lights();
    for (const auto& [name, bytes, cause] : {std::tuple{"empty.obj", "", "empty.obj"},
                                             {"cut.scene.json", R"({"model": "room.obj", )", "cut.scene.json"},
                                             {"lost.scene.json", R"({"model": "gone.obj"})", "gone.obj"},
                                             {"dark.rig.json", R"({"lihgts": []})", "lihgts"},
                                             {"notes/<b>.txt", "hello", "&lt;b&gt;.txt"}}) {
        folder.write(name, bytes);
        open(name);
        EXPECT_TRUE(answer("Close").contains(cause)) << name;
        EXPECT_EQ(lights(), before);
    }
    open("notes");
    EXPECT_TRUE(answer("Close").contains("not a study"));
}

TEST_F(WorkstationWindow, AsksBeforeLosingWork) {
    open("room.scene.json");
    const std::string sceneFile = readFile(folder / "room.scene.json");
    trigger("addLight.spot");
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_FALSE(window->close());
    answer("Cancel");
    EXPECT_EQ(lights().size(), 2U);

    open("room.scene.json");
    answer("Don't save");
    EXPECT_EQ(lights().size(), 1U);

    trigger("addLight.sun");
    window->close();
    answer("Save");
    EXPECT_FALSE(window->isVisible());
    EXPECT_EQ(loadRig(folder / "room.rig.json").lights.at(1).type, LightType::Sun);
    EXPECT_EQ(readFile(folder / "room.scene.json"), sceneFile);
}

TEST_F(WorkstationWindow, AFailedSaveKeepsTheWindowOpen) {
    open("room.scene.json");
    trigger("addLight.spot");
    std::filesystem::remove(folder / "room.rig.json");
    folder.write("room.rig.json/in the way", "");
    window->close();
    answer("Save");
    EXPECT_TRUE(answer("Close").contains("room.rig.json"));
    EXPECT_TRUE(window->isVisible() && window->isWindowModified());
}

TEST_F(WorkstationWindow, SavesAndLoadsRigsAndConfirmsEveryFileThatItReplaces) {
    open("room.scene.json");
    trigger("addLight.area");
    trigger("saveRig");
    chooseFile("other");
    EXPECT_EQ(loadRig(folder / "other.rig.json").lights, lights());
    trigger("loadRig");
    chooseFile("room.rig.json");
    EXPECT_EQ(lights().size(), 1U);
    EXPECT_FALSE(window->isWindowModified());

    trigger("saveAs");
    chooseFile("other");
    EXPECT_TRUE(answer("Cancel").contains("other.rig.json"));
    EXPECT_FALSE(exists(folder / "other.scene.json"));
}

TEST_F(WorkstationWindow, UnitsAxisAndMaterialsReachTheSceneAndItsFile) {
    open("room.scene.json");
    named<QTabWidget>(*window)->setCurrentIndex(1);
    driving::click(window->editor()->liveView(), driving::must(window->editor()->positionOf({0.0f, 1.0f, 0.0f})));
    EXPECT_EQ(named<QComboBox>(*window, "material")->currentText(), "plate");
    driving::enter(named(*window, "gloss"), "40");
    for (const char* choice : {"units", "upAxis"}) {
        named(*window, choice)->setFocus();
        driving::hit(Qt::Key_Down);
    }
    settle();
    EXPECT_TRUE(driving::within(shownScene().mesh->bounds.lower, {-0.02f, -0.02f, -0.03f}, 1e-6f));
    EXPECT_TRUE(driving::within(lights()[0].position, {-0.005f, -0.005f, -0.02f}, 1e-6f));

    trigger("save");
    settle();
    const SceneDescription saved = loadSceneDescription(folder / "room.scene.json");
    EXPECT_EQ(std::tuple(saved.units, saved.upAxis), std::tuple(LengthUnit::Centimetre, UpAxis::Z));
    EXPECT_EQ(saved.materials.at("plate").specular, 0.4f);
}

TEST_F(WorkstationWindow, SceneChangesAreUndoneInTurnWithTheLights) {
    open("room.scene.json");
    const ProjectContents opened = window->project()->contents();
    const vec3 corner = shownScene().mesh->bounds.lower;
    named<QTabWidget>(*window)->setCurrentIndex(1);
    driving::enter(named(*window, "gloss"), "40");
    named(*window, "units")->setFocus();
    driving::hit(Qt::Key_Down);
    const ProjectContents changed = window->project()->contents();

    trigger("undo");
    settle();
    EXPECT_EQ(lights(), opened.rig.lights);
    EXPECT_EQ(shownScene().mesh->bounds.lower, corner);
    EXPECT_EQ(named<QComboBox>(*window, "units")->currentText(), "Metres");
    EXPECT_TRUE(window->isWindowModified());
    trigger("undo");
    EXPECT_TRUE(window->project()->contents() == opened);
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_FALSE(named<QAction>(*window, "undo")->isEnabled());

    trigger("redo");
    trigger("redo");
    settle();
    EXPECT_TRUE(window->project()->contents() == changed);
    EXPECT_TRUE(driving::within(shownScene().mesh->bounds.lower, 0.01f * corner, 1e-6f));
}

TEST_F(WorkstationWindow, ExportsDisplayedAndLinearImages) {
    open("room.scene.json");
    for (const char* name : {"figure", "figure.pfm"}) {
        trigger("export.640");
        chooseFile(name);
    }
    const Image displayed = loadImage(folder / "figure.png");
    EXPECT_EQ(displayed.size, (ImageSize{640, 480}));
    EXPECT_GT(displayed.at(100, 400).g, 0.01f);
    EXPECT_TRUE(driving::within(displayed.at(100, 400), loadImage(folder / "figure.pfm").at(100, 400), 0.005f));
}

TEST_F(WorkstationWindow, RecoversWorkThatWasNeverSaved) {
    open("room.scene.json");
    trigger("addLight.spot");
    const std::vector<Light> unsaved = lights();
    ASSERT_TRUE(eventually([this] {
        return QDirIterator(toQString(folder / "data"), {"work.scene.json"}, QDir::Files, QDirIterator::Subdirectories)
            .hasNext();
    }));
    EXPECT_EQ(RecoveryCopy::findAbandoned({}), nullptr) << "a running window's copy is not on offer";
    quitWithoutAsking();

    launch();
    window->offerRecovery();
    answer("Recover");
    EXPECT_EQ(lights(), unsaved);
    EXPECT_TRUE(window->isWindowModified());
    trigger("save");
    settle();
    EXPECT_EQ(loadRig(folder / "room.rig.json").lights, unsaved);
    window->close();
    quitWithoutAsking();
    EXPECT_EQ(RecoveryCopy::findAbandoned({}), nullptr);
}

} // namespace
} // namespace matchlight
