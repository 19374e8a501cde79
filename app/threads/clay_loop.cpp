#include "app/threads/clay_loop.h"

#include "app/bridge/pictures.h"
#include "app/theme/colors.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace matchlight {
namespace {

struct ClaySample {
    vec3 color{0.0f};
    vec3 position{0.0f};
    vec3 normal{0.0f}; ///< Zero where there is nothing.
};

ClaySample castClay(const Viewpoint& view, vec2 pixel) {
    const auto surface = view.pick(pixel);
    if (!surface) {
        return {};
    }
    const CameraAxes& axes = view.axes();
    const vec3 toLamp = normalize(0.6f * axes.up - 0.35f * axes.right - axes.forward);
    const float light = 0.2f + 0.07f * surface->normal.y + 0.4f * std::max(dot(surface->normal, toLamp), 0.0f);
    // Greyed, so that black things still show their shape and the gizmos stand out.
    return {light * mix(surface->color, vec3(0.5f), 0.2f), surface->position, surface->normal};
}

/// Darkens creases and the ground beside an edge, without which a plan would be one flat colour.
float opennessAt(const Raster<ClaySample>& samples, int x, int y, float siteScale) {
    constexpr int taps = 16;
    const ClaySample& centre = samples.at(x, y);
    const float radius = 0.012f * std::sqrt(float(samples.size.pixelCount()));
    static const auto spiral = [] {
        std::array<vec2, taps> points{};
        for (std::size_t tap = 0; tap < taps; ++tap) {
            const auto turn = float(tap);
            points[tap] = (turn + 2.0f) / taps * vec2(std::cos(2.4f * turn), std::sin(2.4f * turn));
        }
        return points;
    }();
    float covered = 0.0f;
    for (const vec2 point : spiral) {
        const ClaySample& other = samples.at(std::clamp(x + int(radius * point.x), 0, samples.size.width - 1),
                                             std::clamp(y + int(radius * point.y), 0, samples.size.height - 1));
        const vec3 offset = other.position - centre.position;
        const float rise = dot(offset, centre.normal) / (length(offset) + 0.005f * siteScale);
        covered += other.normal != vec3(0.0f) ? std::max(rise - 0.15f, 0.0f) : 0.0f;
    }
    return std::max(1.0f - 1.6f * covered / taps, 0.2f);
}

/// From 0 within the site to 1 well outside it, where a ground plane would only distract.
float remotenessOf(vec3 point, const SceneSite& site) {
    const float outside = distance(point, clamp(point, site.bounds.lower, site.bounds.upper));
    return glm::smoothstep(0.06f * site.scale, 0.4f * site.scale, outside);
}

QImage renderClay(const ClayLoop::Request& request, float sampleCount, const Progress& progress) {
    const float zoom = std::min(std::sqrt(sampleCount / float(request.size.pixelCount())), 2.0f);
    const ImageSize size{std::max(int(zoom * float(request.size.width)), 1),
                         std::max(int(zoom * float(request.size.height)), 1)};
    const Viewpoint view(request.site, request.camera, vec2(0.0f), size, request.walls);
    const auto forEachPixel = [&](const auto& visit) {
        forEachIndex(size.height, [&](std::size_t y) {
            progress.throwIfCancelled();
            for (int x = 0; x < size.width; ++x) {
                visit(x, int(y));
            }
        });
    };

    const SceneSite& site = *request.site;
    const bool cutAway = request.walls == Viewpoint::Walls::CutAway;
    const vec3 backdrop(colors::field.red(), colors::field.green(), colors::field.blue());
    Raster<ClaySample> samples(size);
    forEachPixel([&](int x, int y) { samples.at(x, y) = castClay(view, vec2(x, y) + 0.5f); });
    DisplayImage image(size, {std::uint8_t(backdrop.r), std::uint8_t(backdrop.g), std::uint8_t(backdrop.b)});
    forEachPixel([&](int x, int y) {
        if (const ClaySample& sample = samples.at(x, y); sample.normal != vec3(0.0f)) {
            // A square root is close enough to sRGB for an image that is not lit.
            const vec3 shade = 255.0f * sqrt(min(sample.color * opennessAt(samples, x, y, site.scale), 1.0f));
            const vec3 code = mix(shade, backdrop, cutAway ? remotenessOf(sample.position, site) : 0.0f);
            image.at(x, y) = {std::uint8_t(code.r), std::uint8_t(code.g), std::uint8_t(code.b)};
        }
    });
    const QImage result = toQImage(image);
    return zoom > 1.0f
               ? result.scaled(request.size.width, request.size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
               : result;
}

} // namespace

ClayLoop::ClayLoop(std::function<void(const QImage&)> onImage, Worker::OnFailure onFailure)
    : onImage_(std::move(onImage)), worker_(std::move(onFailure)) {}

void ClayLoop::request(Request request) {
    slot_.offer(std::move(request));
    startNext();
}

void ClayLoop::startNext() {
    const auto* next = slot_.begin();
    if (next == nullptr) {
        return;
    }
    worker_.replace([this, request = *next](const Worker::Link& link) {
        link.post([this, rough = renderClay(request, 6e4f, {.stop = link.stop})] {
            slot_.finish();
            onImage_(rough);
            startNext();
        });
        link.post([this, fine = renderClay(request, 1e6f, {.stop = link.stop})] { onImage_(fine); });
    });
}

} // namespace matchlight
