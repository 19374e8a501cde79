#include "core/base/files.h"
#include "render/bake/bake.h"
#include "render/bake/cache.h"
#include "render/transfer/transfer_file.h"
#include "tests/render/sets.h"
#include "tests/support/temp_folder.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <cstdlib>

namespace matchlight {
namespace {

std::string bakedBytes(int threads) {
    const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, threads);
    return tbb::task_arena(threads).execute(
        [] { return encodeTransfer(bakeTransfer(*furnishedSet().stage, 1.5f, Quality::Draft), "key"); });
}

TEST(Bake, GivesTheSameBytesForAnyThreadCount) {
    const std::string alone = bakedBytes(1);
    EXPECT_TRUE(bakedBytes(2) == alone);
    EXPECT_TRUE(bakedBytes(7) == alone);
}

TEST(Bake, ReportsRisingProgress) {
    std::vector<float> shares;
    const Progress progress{.onProgress = [&](std::string_view, float share) { shares.push_back(share); }};
    static_cast<void>(bakeTransfer(*furnishedSet().stage, 1.0f, Quality::Draft, progress));
    EXPECT_TRUE(std::ranges::is_sorted(shares, [](float later, float earlier) { return later < earlier - 1e-6f; }));
    EXPECT_FLOAT_EQ(shares.back(), 1.0f);
}

TEST(TransferFile, RefusesAnyDamage) {
    const std::string bytes = bakedBytes(2);
    EXPECT_TRUE(encodeTransfer(decodeTransfer(bytes, "key").value(), "key") == bytes);
    EXPECT_FALSE(decodeTransfer(bytes, "another key"));
    Random random(0);
    for (int trial = 0; trial < 200; ++trial) {
        std::string damaged = bytes;
        char& byte = damaged[random.below(damaged.size())];
        byte = char(byte ^ (1 << random.below(8)));
        EXPECT_FALSE(decodeTransfer(damaged, "key"));
        EXPECT_FALSE(decodeTransfer(bytes.substr(0, trial < 20 ? trial : random.below(bytes.size())), "key"));
    }
}

class Cache : public testing::Test {
public:
    Cache() { setenv("XDG_CACHE_HOME", folder_.path().c_str(), 1); }
    ~Cache() override { setenv("XDG_CACHE_HOME", usual_.c_str(), 1); }

protected:
    static bool bakes(const Scene& scene, ImageSize size = {640, 480}) {
        bool baked = false;
        EXPECT_TRUE(
            obtainTransfer(Stage(scene), size, Quality::Draft, {[&](std::string_view, float) { baked = true; }}));
        return baked;
    }

    const std::string usual_ = std::getenv("XDG_CACHE_HOME");
    const TempFolder folder_;
    Scene scene_ = furnishedSet().stage->scene();
};

TEST_F(Cache, GoesByContent) {
    EXPECT_TRUE(bakes(scene_));
    scene_.mesh = std::make_shared<const Mesh>(*scene_.mesh);
    scene_.materials[0].name = "renamed";
    EXPECT_FALSE(bakes(scene_, {1024, 768}));
    EXPECT_TRUE(bakes(scene_, {1920, 1080}));

    scene_.camera.fov += 1.0f;
    EXPECT_TRUE(bakes(scene_));
    scene_.materials[1].finish.albedo.g = 0.1f;
    EXPECT_TRUE(bakes(scene_));
    Raster<Rgba8> texels = *scene_.materials[0].albedoMap;
    texels.pixels[3].r = 0;
    scene_.materials[0].albedoMap = std::make_shared<const Raster<Rgba8>>(texels);
    EXPECT_TRUE(bakes(scene_));
    Mesh mesh = *scene_.mesh;
    mesh.positions[0].y -= 0.01f;
    scene_.mesh = std::make_shared<const Mesh>(mesh);
    EXPECT_TRUE(bakes(scene_));
}

TEST_F(Cache, BakesADamagedEntryAgain) {
    EXPECT_TRUE(bakes(scene_));
    const std::filesystem::path entry = std::filesystem::directory_iterator(folder_ / "matchlight")->path();
    const std::string sound = readFile(entry);
    replaceFile(entry, sound.substr(0, sound.size() / 2));
    EXPECT_TRUE(bakes(scene_));
    EXPECT_TRUE(readFile(entry) == sound);
}

TEST_F(Cache, KeepsNothingOfACancelledBake) {
    std::stop_source source;
    const auto stopHalfway = [&](std::string_view, float share) {
        if (share > 0.5f) {
            source.request_stop();
        }
    };
    const Stage stage(scene_);
    EXPECT_THROW(
        static_cast<void>(obtainTransfer(stage, {4, 3}, Quality::Draft, {stopHalfway, {}, source.get_token()})),
        Cancelled);
    EXPECT_FALSE(findCachedTransfer(stage, {4, 3}, Quality::Draft));
}

TEST_F(Cache, WarnsAndCarriesOnIfItCannotBeWritten) {
    folder_.write("matchlight", "a file where the folder should be");
    std::string warning;
    EXPECT_TRUE(obtainTransfer(Stage(scene_), {4, 3}, Quality::Draft,
                               {.onWarning = [&](std::string_view text) { warning = text; }}));
    EXPECT_NE(warning.find("cache"), std::string::npos);
}

} // namespace
} // namespace matchlight
