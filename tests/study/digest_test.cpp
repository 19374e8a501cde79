#include "study/protocol/digest.h"

#include "tests/support/temp_folder.h"

#include <gtest/gtest.h>

#include <thread>

namespace matchlight {
namespace {

TEST(Digest, IsSha256) {
    EXPECT_EQ(digestOf("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Digest, OfASceneFollowsEveryChangeToItsFiles) {
    const TempFolder folder;
    const auto model = folder.write("a.obj", "mtllib a.mtl\nusemtl A\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const auto material = folder.write("a.mtl", "newmtl A\nKd 1 0 0\n");
    const auto written = std::filesystem::last_write_time(material);
    std::this_thread::sleep_for(std::chrono::milliseconds(2100)); // Only older files are remembered.
    const std::string red = digestOfScene(model);
    EXPECT_EQ(digestOfScene(model), red);

    std::filesystem::last_write_time(folder.write("a.mtl", "newmtl A\nKd 0 1 0\n"), written);
    EXPECT_NE(digestOfScene(model), red);
    folder.write("a.mtl", "newmtl A\nKd 1 0 0\n");
    EXPECT_EQ(digestOfScene(model), red);
}

} // namespace
} // namespace matchlight
