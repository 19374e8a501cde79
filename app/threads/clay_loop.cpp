#include "app/threads/clay_loop.h"

#include "app/bridge/pictures.h"
#include "app/threads/radiosity_loop.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

QImage drawWithSamples(PictureRequest request, float sampleCount, const Progress& progress) {
    const ImageSize onScreen = request.size;
    const float zoom = std::min(std::sqrt(sampleCount / float(onScreen.pixelCount())), 2.0f);
    request.size = {std::max(int(zoom * float(onScreen.width)), 1), std::max(int(zoom * float(onScreen.height)), 1)};
    const QImage result = toQImage(drawPicture(request, progress));
    return zoom > 1.0f ? result.scaled(onScreen.width, onScreen.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       : result;
}

} // namespace

ClayLoop::ClayLoop(std::function<void(const QImage&)> onImage, Worker::OnFailure onFailure)
    : onImage_(std::move(onImage)), worker_(std::move(onFailure)) {}

void ClayLoop::request(PictureRequest request) {
    slot_.offer(std::move(request));
    startNext();
}

void ClayLoop::startNext() {
    const auto* next = slot_.begin();
    if (next == nullptr) {
        return;
    }
    worker_.replace([this, request = *next](const Worker::Link& link) {
        link.post([this, rough = drawWithSamples(request, 6e4f, {.stop = link.stop})] {
            slot_.finish();
            onImage_(rough);
            startNext();
        });
        if (!request.light.snapshot || request.light.snapshot->last) {
            link.post([this, fine = drawWithSamples(request, 1e6f, {.stop = link.stop})] { onImage_(fine); });
        }
    });
}

} // namespace matchlight
