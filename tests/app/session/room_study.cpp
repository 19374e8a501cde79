#include "tests/app/session/room_study.h"

#include "app/bridge/paths.h"
#include "core/scene_file/scene_source.h"
#include "study/protocol/authoring.h"
#include "study/protocol/protocol_file.h"
#include "tests/app/support/test_room.h"

#include <QProcess>

namespace matchlight {

RoomStudy::RoomStudy() : start(testRoomLight(LightType::Omni)), reference(start) {
    folder.write("room.mtl", testRoomMtl());
    SceneSource scene = loadSceneSource(folder.write("room.obj", testRoomObj()));
    scene.description.camera = testRoomCamera;
    start.position = {-0.7f, 1.8f, 0.0f};
    reference.position = {0.7f, 1.8f, 0.0f};
    saveTaskRig(path, "lamp", scene, {{reference}});
    saveTaskRig(path, "lamp", scene, {{start}}, RigUse::Start);

    protocol = loadProtocol(path);
    protocol.imageSize = {64, 48};
    std::erase_if(protocol.steps, [](const Step& step) { return step.kind != StepKind::Block; });
    saveProtocol(path, protocol);
}

ProgramRun RoomStudy::runStudy(const QString& command, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(variable);
    }
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(MATCHLIGHT_PROGRAM, QStringList{"study", command, toQString(path)} + arguments);
    EXPECT_TRUE(program.waitForFinished(-1));
    EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
    return {program.exitCode(), (program.readAllStandardOutput() + program.readAllStandardError()).toStdString()};
}

void clickOn(QWidget& parent, const QString& name) {
    QWidget* const control = shown(parent, name);
    ASSERT_TRUE(driving::eventually([&] { return control->isEnabled(); })) << name.toStdString();
    driving::click(control, {8, control->height() / 2});
}

} // namespace matchlight
