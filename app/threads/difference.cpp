#include "app/threads/difference.h"

#include "app/bridge/pictures.h"
#include "core/image/color.h"

#include <algorithm>
#include <array>

namespace matchlight {
namespace {

/// Its lightness rises steadily, so that it reads the same without colour vision.
Rgba8 heatColor(float error) {
    constexpr std::array stops{vec3(0, 0, 0), vec3(70, 20, 110), vec3(190, 50, 90), vec3(250, 145, 60),
                               vec3(255, 250, 200)};
    const float place = std::clamp(error, 0.0f, 0.9999f) * float(stops.size() - 1);
    const auto below = std::size_t(place);
    const vec3 color = mix(stops[below], stops[below + 1], place - float(below));
    return {std::uint8_t(color.r), std::uint8_t(color.g), std::uint8_t(color.b)};
}

Difference differenceOf(const QImage& shown, const QImage& wanted) {
    const Image image = decodeSrgb(toDisplayImage(shown));
    const Image reference = decodeSrgb(toDisplayImage(wanted));
    DisplayImage map(image.size);
    std::ranges::transform(flipErrorMap(image, reference).pixels, map.pixels.begin(), heatColor);
    return {toQImage(map), compareImages(image, reference)};
}

} // namespace

DifferenceLoop::DifferenceLoop(std::function<void(const Difference&)> onDifference, const Worker::OnFailure& onFailure)
    : onDifference_(std::move(onDifference)), worker_([this, onFailure](const std::string& message) {
          slot_.finish();
          onFailure(message);
      }) {}

void DifferenceLoop::request(QImage image, QImage reference) {
    slot_.offer({std::move(image), std::move(reference)});
    startNext();
}

void DifferenceLoop::startNext() {
    const auto* next = slot_.begin();
    if (next == nullptr) {
        return;
    }
    worker_.enqueue([this, pair = *next](const Worker::Link& link) {
        link.post([this, difference = differenceOf(pair.first, pair.second)] {
            slot_.finish();
            onDifference_(difference);
            startNext();
        });
    });
}

} // namespace matchlight
