#include "app/cli/compare_command.h"

#include "core/image/image_file.h"
#include "core/image/metrics.h"
#include "core/json/json.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

struct CompareOptions {
    std::filesystem::path image;
    std::filesystem::path reference;
    float pixelsPerDegree = defaultPixelsPerDegree;
    bool json = false;
};

Image loadFiniteImage(const std::filesystem::path& path) {
    Image image = loadImage(path);
    const auto bad = std::ranges::find_if(image.pixels, [](vec3 p) { return !std::isfinite(double(p.r) + p.g + p.b); });
    if (bad != image.pixels.end()) {
        const auto index = bad - image.pixels.begin();
        throw Error("{}: the pixel at ({}, {}) is not a finite number", path.string(), index % image.size.width,
                    index / image.size.width);
    }
    return image;
}

void runCompare(const CompareOptions& options) {
    const Image image = loadFiniteImage(options.image);
    const ImageMetrics metrics = compareImages(image, loadFiniteImage(options.reference), options.pixelsPerDegree);
    const Json::Object fields{{"rmse", metrics.rmse},
                              {"relmse", metrics.relMse},
                              {"ssim", metrics.ssim},
                              {"ciede2000", metrics.ciede2000},
                              {"flip", metrics.flip}};
    if (options.json) {
        fmt::print("{}", formatJson(fields));
        return;
    }
    for (const auto& [name, value] : fields) {
        fmt::print("{:<10} {:.6f}\n", name, std::get<double>(value.value()));
    }
}

} // namespace

void addCompareCommand(Command& program) {
    Command compare = program.subcommand("compare", "Measure how far an image is from a reference");
    auto& options = compare.keep<CompareOptions>();
    compare.option("IMAGE", options.image, "A .png, .pfm or .exr file").required();
    compare.option("REFERENCE", options.reference, "An image of the same size").required();
    compare.option("--ppd N", options.pixelsPerDegree, "Pixels per degree of view, for FLIP (default 67.02)")
        .within(1, 1000);
    compare.flag("--json", options.json, "Print a JSON object");
    compare.onRun([&options] { runCompare(options); });
}

} // namespace matchlight
