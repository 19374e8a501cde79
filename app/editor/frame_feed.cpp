#include "app/editor/frame_feed.h"

#include "app/bridge/pictures.h"
#include "app/viewport/gizmo_painter.h"
#include "render/probes/probe_net.h"
#include "render/transfer/transfer.h"

#include <tbb/info.h>

#include <algorithm>
#include <utility>

namespace matchlight {
namespace {

/// A move waits for the frame in hand and then for its own, so a frame may take 15 ms. Two cores manage 640x480.
std::size_t affordableLivePixels() {
    return std::size_t(640 * 480 / 2) * std::size_t(std::clamp(tbb::info::default_concurrency(), 2, 8));
}

constexpr std::size_t affordableStillPixels = std::size_t(1600) * 1200;

} // namespace

FrameFeed::FrameFeed(EditorState& state, ViewArea& views)
    : state_(state), views_(views), backend_(state.setup().backend),
      ladder_({.onProgress = [this](Quality quality, float share) { reportBake(quality, share); },
               .onRung = [this](const TransferLadder::Rung& rung) { takeRung(rung); },
               .onFailure = [this](const std::string& message) { fail(message); }}),
      live_(backend_, affordableLivePixels(),
            {.onFrame = [this](const Frame& frame) { takeLive(frame); },
             .onFailure = [this](const std::string& message) { fail(message); },
             .onWarning = explainer()}),
      still_(Backend::Cpu, affordableStillPixels,
             {.onFrame = [this](const Frame& frame) { takeStill(frame); },
              .onFailure = explainer(),
              .onWarning = explainer()}),
      difference_([this](const Difference& difference) { views_.live.setDifference(difference); }, explainer()) {
    // A new size costs a new relighter, so the image is stretched until the window has settled.
    resizeTimer_.setSingleShot(true);
    resizeTimer_.setInterval(120);
    resizeTimer_.callOnTimeout([this] {
        size_ = views_.live.imageSizeOnScreen();
        requestFrame();
    });
    views.live.onResized = [this] { resizeTimer_.start(); };
    restTimer_.setSingleShot(true);
    restTimer_.setInterval(400);
    restTimer_.callOnTimeout([this] { requestStill(); });

    state.observe([this](EditorState::Change change) { onChange(change); });
    onChange(EditorState::Change::Reference);
    bake();
}

Worker::OnFailure FrameFeed::explainer() const {
    return [&state = state_](const std::string& message) { state.explain(QString::fromStdString(message)); };
}

void FrameFeed::onChange(EditorState::Change change) {
    if (change == EditorState::Change::Scene) {
        bake();
    } else if (change == EditorState::Change::Reference) {
        const auto* picture = std::get_if<DisplayImage>(&state_.setup().reference);
        views_.reference.setAspect((picture != nullptr ? picture->size : state_.setup().size).aspect());
        if (picture != nullptr) {
            showReference(toQImage(*picture));
        }
    }
    requestFrame();
}

void FrameFeed::bake() {
    const EditorSetup& setup = state_.setup();
    nextRung_ = {};
    reportBake(setup.quality, 0.0f);
    ladder_.climb(setup.stage, setup.size, state_.authoring() ? Quality::Draft : setup.quality, setup.quality);
}

void FrameFeed::suspendBake() {
    suspended_ = ladder_.climbing();
    ladder_.abandon();
}

void FrameFeed::resumeBake() {
    if (std::exchange(suspended_, false)) {
        bake();
    }
}

void FrameFeed::reportBake(Quality quality, float shareDone) {
    const QString activity =
        quality == state_.setup().quality ? QObject::tr("Preparing the light") : QObject::tr("Preparing a preview");
    views_.live.setPlaceholder(activity, shareDone);
    onBaking(activity, shareDone);
}

void FrameFeed::takeRung(const TransferLadder::Rung& rung) {
    nextRung_ = rung;
    if (rung.last) {
        onBaking({}, 1.0f);
    }
    requestFrame();
}

void FrameFeed::fail(const std::string& message) {
    onBaking({}, 0.0f);
    views_.live.showImage({});
    views_.live.setPlaceholder(QObject::tr("The scene cannot be shown: %1").arg(QString::fromStdString(message)));
    if (state_.callbacks().onFailure) {
        state_.callbacks().onFailure(message);
    }
}

FrameRequest FrameFeed::currentRequest() const {
    const ViewSettings& view = state_.view();
    const auto* reference = std::get_if<Rig>(&state_.setup().reference);
    return {.stage = rung_.stage,
            .transfer = rung_.transfer,
            .size = size_,
            .aspect = state_.setup().size.aspect(),
            .rig = state_.shownRig(),
            .revision = state_.document().revision(),
            .reference = reference != nullptr ? std::optional(*reference) : std::nullopt,
            .shown = view.shown,
            .exposure = view.exposure,
            .readBack = view.comparison == CompareMode::Difference};
}

void FrameFeed::requestFrame() {
    if (nextRung_.transfer && (!state_.document().inGesture() || !rung_.transfer)) {
        rung_ = std::exchange(nextRung_, {});
    }
    ladder_.hold(rung_.transfer && state_.document().inGesture());
    if (rung_.transfer && size_.pixelCount() > 0) {
        live_.request(currentRequest());
        showGatherSamples();
        showProbes();
    }
}

void FrameFeed::takeLive(const Frame& frame) {
    liveSize_ = frame.size;
    show(frame);
    restTimer_.start();
}

void FrameFeed::requestStill() {
    const bool scaledUp = 4 * liveSize_.pixelCount() < 3 * std::min(size_.pixelCount(), affordableStillPixels);
    if (!state_.authoring() || !rung_.last || !live_.upToDate() || !scaledUp ||
        state_.rig().method == LightingMethod::Radiosity || state_.view().comparison == CompareMode::Difference) {
        return;
    }
    if (state_.document().inGesture()) {
        restTimer_.start();
    } else if (const FrameRequest request = currentRequest(); request != stillRequest_) {
        stillRequest_ = request;
        stillFrame_.reset();
        still_.request(request);
    } else if (stillFrame_) {
        show(*stillFrame_); // The view has come back to where it was.
    }
}

void FrameFeed::takeStill(const Frame& frame) {
    if (still_.upToDate()) {
        stillFrame_ = frame;
        requestStill();
    }
}

void FrameFeed::show(const Frame& frame) {
    backend_ = frame.backend;
    device_ = frame.device;
    if (frame.texture) {
        views_.reference.paintWithOpenGl();
    }
    if (!frame.reference.isNull()) {
        showReference(frame.reference);
    }
    views_.live.showFrame(frame);
    if (state_.view().comparison == CompareMode::Difference && !frame.image.isNull() && !frame.reference.isNull()) {
        difference_.request(frame.image, frame.reference);
    }
}

void FrameFeed::showReference(const QImage& image) {
    views_.reference.showImage(image);
    views_.live.setReference(image);
}

void FrameFeed::showProbes() {
    if (!state_.view().probes || std::exchange(sketched_, rung_.transfer) == rung_.transfer) {
        return;
    }
    std::shared_ptr<ProbeSketch> sketch;
    if (!sketched_->probes.empty()) {
        sketch = std::make_shared<ProbeSketch>();
        std::ranges::transform(sketched_->probes, std::back_inserter(sketch->positions), &kernels::Probe::position);
        sketch->edges = kernels::ProbeNet(sketched_->probes).edges();
    }
    for (GizmoView* view : std::initializer_list<GizmoView*>{&views_.live, &views_.workspace, &views_.companion}) {
        view->setProbeSketch(sketch);
    }
}

void FrameFeed::showGatherSamples() {
    if (state_.view().gatherSamples && std::exchange(sampled_, rung_.transfer) != rung_.transfer) {
        std::vector<vec3> positions(sampled_->patches.size());
        std::ranges::transform(sampled_->patches, positions.begin(), &kernels::Patch::centre);
        views_.live.setGatherSamples(std::move(positions));
    }
}

} // namespace matchlight
