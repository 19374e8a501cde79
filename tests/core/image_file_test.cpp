#include "core/image/image_file.h"

#include "core/base/files.h"
#include "core/image/radiance_formats.h"
#include "tests/support/errors.h"
#include "tests/support/temp_folder.h"

#include <QCoreApplication>
#include <gmock/gmock.h>

#include <thread>

namespace matchlight {
namespace {

using namespace std::string_view_literals;

Image radianceRamp() {
    Image image({5, 3});
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        image.pixels[i] = vec3(0.1f, 1e6f, -1e-6f) * float(i);
    }
    return image;
}

TEST(ImageFile, RadianceIsKeptExactly) {
    const TempFolder folder;
    for (const char* name : {"a.pfm", "new folder/a.EXR"}) {
        saveImage(folder / name, radianceRamp());
        EXPECT_EQ(loadImage(folder / name), radianceRamp());
    }
}

TEST(ImageFile, PngIsKeptExactlyAndDecodedFromSrgb) {
    DisplayImage image({3, 2});
    image.at(2, 0) = {255, 128, 10};
    EXPECT_EQ(decodeDisplayImage(encodePng(image), "bytes"), image);
    const TempFolder folder;
    saveImage(folder / "a.png", image);
    EXPECT_LT(distance(loadImage(folder / "a.png").at(2, 0), vec3(1.0f, 0.2158605f, 0.0030353f)), 1e-6f);
}

TEST(ImageFile, PfmRowsRunUpwardsInEitherByteOrder) {
    for (const auto bytes : {"Pf\n1 2\n-1.0\n\0\0\x80\x3F\0\0\0\x40"sv, "Pf\r\n1 2\r\n1\r\n\x3F\x80\0\0\x40\0\0\0"sv}) {
        EXPECT_EQ(decodePfm(bytes, "a.pfm").pixels, std::vector({vec3(2.0f), vec3(1.0f)}));
    }
}

TEST(ImageFile, AnImageWithinTheLimitIsReadThoughItTakesOver128MiB) {
    constexpr ImageSize size{8192, 4200};
    const std::string bitmap = "P4\n8192 4200\n" + std::string(size.pixelCount() / 8, '\0');
    EXPECT_EQ(decodeDisplayImage(bitmap, "a.pbm").size, size);
}

TEST(ImageFile, BadFilesAreNamed) {
    const TempFolder folder;
    const auto refuses = [&](const char* name, std::string_view bytes, std::string_view cause) {
        return failsWith([&] { return loadImage(folder.write(name, bytes)); }, {name, cause});
    };
    EXPECT_TRUE(refuses("a.pfm", "PF\n8000 8000\n-1\nabcd", "cut short"));
    EXPECT_TRUE(refuses("a.pfm", "PF\n99999999999 1\n-1\n", "from 1 to 8192"));
    EXPECT_TRUE(refuses("a.exr", "text", "OpenEXR"));
    EXPECT_TRUE(refuses("a.png", "text", "cannot be read"));
    EXPECT_TRUE(failsWith([&] { return loadImage(folder / "none.png"); }, {"none.png", "No such file"}));
    EXPECT_TRUE(failsWith([&] { saveImage(folder / "a.jpg", radianceRamp()); }, {"a.jpg", ".pfm or .exr"}));
}

TEST(Files, AFailedWriteIsNamedAndLeavesNothingBehind) {
    const TempFolder folder;
    const auto file = folder.write("a", "old");
    EXPECT_TRUE(failsWith([&] { replaceFile(file / "b", "new"); }, {"a/b", "cannot be written"}));
    replaceFile(file, "new");
    EXPECT_EQ(readFile(file), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    EXPECT_TRUE(failsWith([&] { return readFile(file, 2); }, {"limit"}));
}

TEST(ImageFile, AWorkerThatIsTheFirstToEncodeDoesNotBecomeQtsMainThread) {
    const auto encodeAndStartQt = [] {
        std::thread([] { std::ignore = encodePng(DisplayImage({1, 1})); }).join();
        int count = 0;
        std::ignore = QCoreApplication(count, nullptr); // It complains if the main thread is another.
        std::_Exit(0);
    };
    testing::GTEST_FLAG(death_test_style) = "threadsafe"; // A fresh process.
    EXPECT_EXIT(encodeAndStartQt(), testing::ExitedWithCode(0), testing::Not(testing::HasSubstr("thread")));
}

} // namespace
} // namespace matchlight
