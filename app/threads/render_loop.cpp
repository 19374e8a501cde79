#include "app/threads/render_loop.h"

#include "app/bridge/pictures.h"
#include "render/open_relighter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace matchlight {

class RenderLoop::Renderer {
public:
    Renderer(Backend backend, std::size_t maxCpuPixels)
        : backend_(backend), maxCpuPixels_(maxCpuPixels), onGpu_(backend == Backend::Gpu) {}

    Frame render(const FrameRequest& request, const Progress& progress) {
        retired_.reset();
        // Twice if Auto turns out to mean the GPU, which takes the full size, or stops meaning it.
        for (int attempt = 0; attempt < 2; ++attempt) {
            prepare(request, progress);
        }
        const Viewing viewing{request.shown, request.exposure};
        if (const ReferenceKey key{request.reference, request.shown, request.exposure}; key != referenceKey_) {
            reference_ = {};
            if (request.reference) {
                relighter_->render(*request.reference, viewing);
                reference_ = toQImage(relighter_->displayed());
                if (request.reference->method == LightingMethod::Radiosity) {
                    // A solution stands in for the next until that settles, and this one would give the answer away.
                    relighter_->render({.method = LightingMethod::Radiosity, .poses = request.reference->poses},
                                       viewing);
                }
            }
            referenceKey_ = key;
        }
        const bool settled = relighter_->refine(request.rig, viewing);
        const std::optional<unsigned> texture = relighter_->sharedTexture();
        return {.revision = request.revision,
                .size = size_,
                .image = !texture || request.readBack ? toQImage(relighter_->displayed()) : QImage(),
                .texture = texture,
                .reference = reference_,
                .settled = settled,
                .backend = relighter_->backend(),
                .device = relighter_->device()};
    }

private:
    using ReferenceKey = std::tuple<std::optional<Rig>, Shown, float>;

    [[nodiscard]] ImageSize affordable(ImageSize wanted, float aspect) const {
        if (onGpu_ || wanted.pixelCount() <= maxCpuPixels_) {
            return wanted;
        }
        const float height = std::sqrt(float(maxCpuPixels_) / aspect);
        return {int(std::lround(height * aspect)), int(std::lround(height))};
    }

    void prepare(const FrameRequest& request, const Progress& progress) {
        const ImageSize size = affordable(request.size, request.aspect);
        if (relighter_ && request.stage == stage_ && request.transfer == transfer_ && size == size_) {
            return;
        }
        if (relighter_ && onGpu_ && !retired_) {
            retired_ = std::move(relighter_); // Its texture is on screen until this frame arrives.
        }
        relighter_.reset();
        relighter_ = makeRelighter(request.stage, request.transfer, size, backend_, progress);
        onGpu_ = relighter_->backend() == Backend::Gpu;
        if (!onGpu_) {
            backend_ = Backend::Cpu; // Having fallen back once, it need not try again.
        }
        stage_ = request.stage;
        transfer_ = request.transfer;
        size_ = size;
        referenceKey_.reset();
    }

    Backend backend_;
    std::size_t maxCpuPixels_;
    bool onGpu_;
    std::shared_ptr<const Stage> stage_;
    std::shared_ptr<const Transfer> transfer_;
    ImageSize size_;
    std::unique_ptr<Relighter> relighter_;
    std::unique_ptr<Relighter> retired_;
    std::optional<ReferenceKey> referenceKey_;
    QImage reference_;
};

RenderLoop::RenderLoop(Backend backend, std::size_t maxCpuPixels, Listener listener)
    : listener_(std::move(listener)), renderer_(std::make_shared<Renderer>(backend, maxCpuPixels)),
      worker_([this](const std::string& message) {
          slot_.finish();
          listener_.onFailure(message);
      }) {
    refineTimer_.setSingleShot(true);
    refineTimer_.callOnTimeout([this] {
        slot_.repeat();
        startNext();
    });
}

RenderLoop::~RenderLoop() {
    // A relighter must be destroyed on its own thread, which this last job's capture brings about.
    worker_.enqueue([renderer = std::move(renderer_)](const Worker::Link&) {});
}

void RenderLoop::request(FrameRequest request) {
    slot_.offer(std::move(request));
    startNext();
}

void RenderLoop::startNext() {
    const auto* next = slot_.begin();
    if (next == nullptr) {
        return;
    }
    worker_.enqueue([this, renderer = renderer_, request = *next](const Worker::Link& link) {
        const auto warn = [&](std::string_view message) {
            link.post([this, text = std::string(message)] { listener_.onWarning(text); });
        };
        link.post([this, frame = renderer->render(request, {.onWarning = warn, .stop = link.stop})] {
            slot_.finish();
            if (!frame.settled) {
                // After an edit it waits for the next, since a drag must not queue behind the solver.
                refineTimer_.start(std::exchange(refining_, frame.revision) == frame.revision ? 0 : 100);
            }
            listener_.onFrame(frame);
            startNext();
        });
    });
}

} // namespace matchlight
