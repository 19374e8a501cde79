#include "tests/app/support/test_room.h"

#include "core/scene_file/scene_file.h"
#include "render/rays/stage.h"
#include "tests/support/temp_folder.h"

namespace matchlight {

std::string testRoomObj() {
    return "mtllib room.mtl\n"
           "v -2 0 -2\nv 2 0 -2\nv 2 0 2\nv -2 0 2\nv -2 3 -2\nv 2 3 -2\nv 2 3 2\nv -2 3 2\n"
           "v -0.2 1 -0.2\nv 0.2 1 -0.2\nv 0.2 1 0.2\nv -0.2 1 0.2\n"
           "usemtl walls\nf 1 2 3 4\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n"
           "usemtl plate\nf 9 10 11 12\n";
}

std::string testRoomMtl() {
    return "newmtl walls\nKd 0.5 0.5 0.5\nKs 0 0 0\nnewmtl plate\nKd 0.7 0.1 0.1\nKs 0 0 0\n";
}

std::shared_ptr<const Stage> testRoomStage() {
    static const auto stage = [] {
        const TempFolder folder;
        folder.write("room.mtl", testRoomMtl());
        Scene scene = loadScene(folder.write("room.obj", testRoomObj()));
        scene.camera = testRoomCamera;
        return std::make_shared<const Stage>(scene);
    }();
    return stage;
}

Light testRoomLight(LightType type) {
    return {.id = LightId{1},
            .name = "Key",
            .type = type,
            .intensity = 2.0f,
            .position = {-0.5f, 2.0f, -0.5f},
            .target = {0.9f, 0.0f, -1.0f},
            .size = {0.8f, 0.6f},
            .direction = {0.5f, -0.7f, -0.3f}};
}

} // namespace matchlight
