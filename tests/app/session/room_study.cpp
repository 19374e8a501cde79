#include "tests/app/session/room_study.h"

#include "app/bridge/paths.h"
#include "core/base/files.h"
#include "core/scene_file/scene_source.h"
#include "study/protocol/authoring.h"
#include "study/protocol/protocol_file.h"
#include "tests/app/support/test_room.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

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

// QProcess starts a program in a way that derails the thread sanitizer.
ProgramRun RoomStudy::runStudy(const QString& command, const QStringList& arguments) const {
    std::vector<std::string> words{"env", "-uDISPLAY", "-uWAYLAND_DISPLAY", "-uQT_QPA_PLATFORM", MATCHLIGHT_PROGRAM};
    for (const QString& word : QStringList{"study", command, toQString(path)} + arguments) {
        words.push_back(word.toStdString());
    }
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    const TempFolder streams;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams.write("err", "").c_str(), O_WRONLY, 0);
    pid_t program = 0;
    int status = -1;
    if (posix_spawnp(&program, argv[0], &actions, nullptr, argv.data(), environ) == 0) {
        waitpid(program, &status, 0);
    }
    posix_spawn_file_actions_destroy(&actions);
    EXPECT_TRUE(WIFEXITED(status));
    return {WEXITSTATUS(status), readFile(streams / "out") + readFile(streams / "err")};
}

void clickOn(QWidget& parent, const QString& name) {
    QWidget* const control = shown(parent, name);
    ASSERT_TRUE(driving::eventually([&] { return control->isEnabled(); })) << name.toStdString();
    driving::click(control, {8, control->height() / 2});
}

} // namespace matchlight
