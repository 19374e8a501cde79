#include "app/cli/program.h"
#include "core/base/files.h"
#include "core/image/image_file.h"
#include "core/json/json_reader.h"
#include "core/scene/built_in_scenes.h"
#include "render/path/deviation.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

#include <array>

namespace matchlight {
namespace {

struct CommandOutcome {
    int exitCode = 0;
    std::string output;
    std::string errors;
};

CommandOutcome captureCommand(const std::vector<std::string>& arguments,
                              const std::function<void(Command&)>& declare = addCommands) {
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int exitCode = runCommandLine(arguments, declare);
    return {exitCode, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
}

void declareEchoCommand(Command& program) {
    static constexpr std::array<std::string_view, 2> fruitNames{"apple", "pear"};
    struct Options {
        std::vector<std::string> words;
        ImageSize size;
        int count = 1;
        int fruit = 0;
    };
    Command echo = program.subcommand("group", "").subcommand("echo", "");
    auto& options = echo.keep<Options>();
    echo.option("WORDS", options.words, "").required();
    echo.option("--size WxH", options.size, "");
    echo.option("--count N", options.count, "").within(1, 9);
    echo.choice("--fruit", options.fruit, fruitNames, "");
    echo.onRun([&options] {
        fmt::print("{} {} {} {}", options.words.back(), options.size.height, options.count, options.fruit);
    });
}

TEST(CommandLine, ArgumentsReachTheAction) {
    const CommandOutcome outcome = captureCommand(
        {"group", "echo", "a", "b c", "--size", "64x48", "--count=3", "--fruit", "Pear"}, declareEchoCommand);
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_EQ(outcome.output, "b c 48 3 1");
}

TEST(CommandLine, AWrongCallExitsWithTwoAndNamesTheArgument) {
    for (const std::string option :
         {"--size=64", "--size=0x1", "--size=9000x1", "--count=1.5", "--count=10", "--fruit=plum", "--colour=red"}) {
        const CommandOutcome outcome = captureCommand({"group", "echo", "a", option}, declareEchoCommand);
        EXPECT_EQ(outcome.exitCode, 2) << option;
        EXPECT_THAT(outcome.errors, testing::HasSubstr(option.substr(0, option.find('='))));
        EXPECT_THAT(outcome.errors, testing::HasSubstr("matchlight group echo --help"));
    }
    EXPECT_EQ(captureCommand({"group"}, declareEchoCommand).exitCode, 2);
    EXPECT_EQ(captureCommand({"group", "echo"}, declareEchoCommand).exitCode, 2);
}

TEST(CommandLine, HelpGoesToStandardOutput) {
    const CommandOutcome outcome = captureCommand({"compare", "--help"});
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_THAT(outcome.output, testing::HasSubstr("--ppd"));
}

TEST(CompareCommand, PrintsEveryMetricAsJson) {
    const TempFolder folder;
    saveImage(folder / "image.pfm", Image({16, 16}, vec3(1.0f)));
    saveImage(folder / "reference.png", DisplayImage({16, 16}));
    const CommandOutcome outcome =
        captureCommand({"compare", folder / "image.pfm", folder / "reference.png", "--json"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.errors;
    const auto json = JsonReader::parse(outcome.output, "output");
    EXPECT_NEAR(json["rmse"].as<double>(), 1.0, 1e-6);
    EXPECT_NEAR(json["relmse"].as<double>(), 100.0, 1e-6);
    EXPECT_NEAR(json["ssim"].as<double>(), 1e-4, 1e-6);
    EXPECT_NEAR(json["ciede2000"].as<double>(), 100.0, 1e-3);
    EXPECT_NEAR(json["flip"].as<double>(), 0.967345, 2e-4);
}

TEST(CompareCommand, AFailureExitsWithOneAndNamesTheFile) {
    const TempFolder folder;
    saveImage(folder / "bad.pfm", Image({1, 1}, vec3(std::numeric_limits<float>::quiet_NaN())));
    for (const char* name : {"bad.pfm", "none.pfm"}) {
        const CommandOutcome outcome = captureCommand({"compare", folder / name, folder / name});
        EXPECT_EQ(outcome.exitCode, 1);
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors, testing::HasSubstr(name));
    }
}

std::vector<std::string> draftShot(const std::string& command, std::initializer_list<std::string> more) {
    const BuiltInScene& box = builtInScenes[0];
    std::vector<std::string> arguments{command,        box.sceneFile(),   "--rig",        box.rigFile("two-lights"),
                                       "--size=64x48", "--quality=draft", "--backend=cpu"};
    arguments.insert(arguments.end(), more);
    return arguments;
}

TEST(CommandLine, BenchEndsOnTheImageThatRenderGives) {
    const TempFolder folder;
    ASSERT_EQ(captureCommand(draftShot("render", {"--out", folder / "render.pfm"})).exitCode, 0);
    const CommandOutcome bench = captureCommand(draftShot("bench", {"--json", "--out", folder / "bench.exr"}));
    for (const char* field : {"backend", "device", "bake_s", "move_ms", "recolor_ms", "p50", "p99", "peak_mb"}) {
        EXPECT_THAT(bench.output, testing::HasSubstr(fmt::format("\"{}\":", field)));
    }
    EXPECT_LT(deviationOf(loadImage(folder / "bench.exr"), loadImage(folder / "render.pfm")).error, 1e-3f);
}

TEST(CommandLine, AccuracyReportsAnErrorAndSavesADifference) {
    const TempFolder folder;
    const CommandOutcome outcome = captureCommand(draftShot("accuracy", {"--out", folder / "difference.png"}));
    EXPECT_THAT(outcome.output, testing::ContainsRegex("^Error [0-4]\\.[0-9]+%, bias"));
    EXPECT_EQ(loadImage(folder / "difference.png").size, (ImageSize{16, 12}));
}

TEST(CommandLine, APropIsTimedMeasuredAndMustBeInTheScene) {
    const TempFolder folder;
    const BuiltInScene& studio = *std::ranges::find(builtInScenes, "studio", &BuiltInScene::name);
    const auto shot = [&](const char* command, const std::filesystem::path& rig, const char* flag) {
        return captureCommand(
            {command, studio.sceneFile(), "--rig", rig, "--size=96x72", "--quality=draft", "--backend=cpu", flag});
    };
    const auto rig = studio.rigFile("one-light");
    EXPECT_THAT(shot("bench", rig, "--json").output, testing::HasSubstr("\"prop_ms\": {"));
    EXPECT_THAT(shot("accuracy", rig, "--props").output, testing::ContainsRegex("^Error 1?[0-9]\\."));
    const auto misspelt =
        folder.write("a.rig.json", R"({"lights": [], "props": [{"name": "Jugs", "position": [0, 0, 0]}]})");
    EXPECT_THAT(shot("accuracy", misspelt, "--json").errors, testing::HasSubstr("no prop called \"Jugs\""));
}

TEST(CommandLine, RenderRefusesAnUnknownImageTypeBeforeItBakes) {
    const CommandOutcome outcome = captureCommand(draftShot("render", {"--out", "frame.gif"}));
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_THAT(outcome.errors,
                testing::AllOf(testing::HasSubstr("frame.gif"), testing::Not(testing::HasSubstr("Baking"))));
}

TEST(CommandLine, TerrainMapsAGridInItsOwnPlace) {
    const TempFolder folder;
    const std::string header = "ncols 5\nnrows 1\nxllcorner 500.5\nyllcorner -20\ncellsize 10\nNODATA_value -9999\n";
    const std::string grid = folder.write("wall.asc", header + "0 0 0 25 -9999");
    const std::string out = folder / "map.asc";
    const auto map = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"terrain", grid, "--backend=cpu", "--out", out});
        const CommandOutcome outcome = captureCommand(arguments);
        return outcome.exitCode == 0 ? readFile(out) : fmt::format("{} {}", outcome.exitCode, outcome.errors);
    };
    EXPECT_EQ(map({"--sun", "90,45"}), header + "1 0 0 1 -9999\n");
    EXPECT_EQ(map({"--sun", "90,45", "--height-scale", "0.5"}), header + "1 1 0 1 -9999\n");
    EXPECT_EQ(map({"--time", "2026-03-20T12:00+06:00", "--place", "0,90"}), header + "1 1 1 1 -9999\n");
    EXPECT_EQ(map({"--time", "2026-03-20T12:00-06:00", "--place", "0,90"}), header + "0 0 0 0 -9999\n");
    EXPECT_THAT(map({"--sky-view", "--height-scale", "1e-6"}), testing::EndsWith("\n1 1 1 1 -9999\n"));
    EXPECT_THAT(map({"--sun", "90,91"}), testing::ContainsRegex("^2 .*elevation"));
    EXPECT_THAT(map({"--time", "2026-03-20T07:00Z"}), testing::ContainsRegex("^2 .*--place"));
    EXPECT_EQ(captureCommand({"terrain", grid, "--sky-view", "--out", grid}).exitCode, 2);
}

} // namespace
} // namespace matchlight
