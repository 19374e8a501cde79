#include "app/threads/workspace_pictures.h"

#include "app/theme/colors.h"
#include "app/threads/radiosity_loop.h"
#include "core/base/parallel.h"
#include "render/radiosity_model.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace matchlight {
namespace {

struct PictureSample {
    vec3 color{0.0f};
    vec3 position{0.0f};
    vec3 normal{0.0f}; ///< Zero where there is nothing.
    std::uint32_t element = 0;
};

vec3 clayColorOf(const PickedSurface& surface, const CameraAxes& axes) {
    const vec3 toLamp = normalize(0.6f * axes.up - 0.35f * axes.right - axes.forward);
    const float light = 0.2f + 0.07f * surface.normal.y + 0.4f * std::max(dot(surface.normal, toLamp), 0.0f);
    // Greyed, so that black things still show their shape and the gizmos stand out.
    return light * mix(surface.color, vec3(0.5f), 0.2f);
}

/// Darkens creases and the ground beside an edge, without which a plan would be one flat colour.
float opennessAt(const Raster<PictureSample>& samples, int x, int y, float siteScale) {
    constexpr int taps = 16;
    const PictureSample& centre = samples.at(x, y);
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
        const PictureSample& other = samples.at(std::clamp(x + int(radius * point.x), 0, samples.size.width - 1),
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

/// The site with its props as radiosity has them, so that a hit names an element.
std::shared_ptr<const SceneSite> siteOf(const PictureRequest& request) {
    if (!request.light.snapshot) {
        return request.site;
    }
    auto site = std::make_shared<SceneSite>(*request.site);
    site->stage = request.light.snapshot->model->stage;
    site->props.clear();
    return site;
}

class PicturePainter {
public:
    explicit PicturePainter(const PictureRequest& request)
        : request_(request), snapshot_(request.light.snapshot.get()),
          view_(siteOf(request), request.camera, vec2(0.0f), request.size, request.walls),
          lighting_(snapshot_ != nullptr ? std::span(snapshot_->lights) : std::span<const Light>()),
          samples_(request.size) {}

    void sample(int x, int y) {
        const vec2 pixel = vec2(x, y) + 0.5f;
        const auto surface = view_.pick(pixel);
        if (!surface) {
            return;
        }
        PictureSample& sample =
            samples_.at(x, y) = {clayColorOf(*surface, view_.axes()), surface->position, surface->normal};
        if (snapshot_ != nullptr) {
            constexpr float clayShare = 0.02f; // An unlit room must still show where to put a light.
            const vec3 direction = view_.rayThrough(pixel).direction;
            const vec3 radiance = snapshot_->model->radianceAt(surface->hit, direction, lighting_.lamps,
                                                               snapshot_->light, kernels::evenPoint(x + 18 * y));
            sample.color = clayShare * sample.color + std::exp2(request_.light.exposure) * radiance;
            sample.element = snapshot_->model->elements->at(surface->hit, direction);
        }
    }

    [[nodiscard]] Rgba8 colorAt(int x, int y) const {
        vec3 code(colors::field.red(), colors::field.green(), colors::field.blue());
        if (const PictureSample& sample = samples_.at(x, y); sample.normal != vec3(0.0f)) {
            const vec3 color =
                snapshot_ != nullptr ? sample.color : sample.color * opennessAt(samples_, x, y, view_.site().scale);
            vec3 shade(kernels::displayByte(color.r), kernels::displayByte(color.g), kernels::displayByte(color.b));
            if (request_.light.wireframe && isOnOutline(x, y)) {
                shade = mix(shade, vec3(40.0f, 170.0f, 255.0f), 0.6f);
            }
            const bool cutAway = request_.walls == Viewpoint::Walls::CutAway;
            code = mix(shade, code, cutAway ? remotenessOf(sample.position, view_.site()) : 0.0f);
        }
        return {std::uint8_t(code.r), std::uint8_t(code.g), std::uint8_t(code.b)};
    }

    void markShotPoints(DisplayImage& image) const {
        for (const vec3 point : snapshot_->shotPoints) {
            if (const auto pixel = view_.pixelOf(point); pixel && view_.shows(*pixel, 2.0f)) {
                const ivec2 at(*pixel);
                if (distance(samples_.at(at.x, at.y).position, point) < 3.0f * view_.metresPerPixelAt(point)) {
                    image.at(at.x, at.y) = image.at(at.x + 1, at.y) = image.at(at.x, at.y + 1) =
                        image.at(at.x + 1, at.y + 1) = {255, 220, 0};
                }
            }
        }
    }

private:
    [[nodiscard]] bool isOnOutline(int x, int y) const {
        const std::uint32_t element = samples_.at(x, y).element;
        return element != samples_.at(std::max(x - 1, 0), y).element ||
               element != samples_.at(x, std::max(y - 1, 0)).element;
    }

    const PictureRequest& request_;
    const RadiositySnapshot* snapshot_;
    Viewpoint view_;
    Lighting lighting_;
    Raster<PictureSample> samples_;
};

} // namespace

DisplayImage drawPicture(const PictureRequest& request, const Progress& progress) {
    const auto forEachPixel = [&](const auto& visit) {
        forEachIndex(request.size.height, [&](std::size_t y) {
            progress.throwIfCancelled();
            for (int x = 0; x < request.size.width; ++x) {
                visit(x, int(y));
            }
        });
    };
    PicturePainter painter(request);
    DisplayImage image(request.size);
    forEachPixel([&](int x, int y) { painter.sample(x, y); });
    forEachPixel([&](int x, int y) { image.at(x, y) = painter.colorAt(x, y); });
    if (request.light.snapshot && request.light.shotPoints) {
        painter.markShotPoints(image);
    }
    return image;
}

} // namespace matchlight
