#include "app/session/study_renderer.h"

#include "core/scene_file/scene_file.h"
#include "render/bake/cache.h"
#include "render/open_relighter.h"
#include "render/rays/stage.h"
#include "study/protocol/study.h"

#include <fmt/core.h>

namespace matchlight {
namespace {

constexpr std::size_t mostOpenScenes = 6;
/// Below 20 frames a second a drag visibly lags the pointer.
constexpr double slowestFrameMilliseconds = 50.0;

} // namespace

StudyRenderer::OpenScene& StudyRenderer::open(const std::filesystem::path& scene) {
    if (const auto kept = std::ranges::find(scenes_, scene, &OpenScene::file); kept != scenes_.end()) {
        scenes_.splice(scenes_.begin(), scenes_, kept);
    } else {
        scenes_.push_front({scene, std::make_shared<const Stage>(loadScene(scene))});
        scenes_.resize(std::min(scenes_.size(), mostOpenScenes));
    }
    return scenes_.front();
}

std::shared_ptr<const Stage> StudyRenderer::stageOf(const std::filesystem::path& scene) {
    const std::scoped_lock lock(mutex_);
    return open(scene).stage;
}

std::unique_ptr<Relighter> StudyRenderer::relighterOf(const SceneView& view, Backend backend,
                                                      const Progress& progress) {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const Stage> stage = open(view.scene).stage;
    std::shared_ptr<const Transfer> transfer = open(view.scene).transfers[view.size.aspect()];
    lock.unlock(); // The scorer runs at idle priority, and must not keep a trial waiting while it reads.
    if (!transfer) {
        transfer = obtainTransfer(*stage, view.size, quality_, progress);
        lock.lock();
        open(view.scene).transfers[view.size.aspect()] = transfer;
        lock.unlock();
    }
    return makeRelighter(stage, transfer, view.size, backend, progress);
}

ImageSource StudyRenderer::images(const Progress& progress) {
    const auto openView = [self = shared_from_this(), progress](const SceneView& view) {
        return [relighter = std::shared_ptr(self->relighterOf(view, Backend::Cpu, progress)),
                exposure = view.exposure](const Rig& rig) {
            relighter->render(rig, {.exposure = exposure});
            return relighter->displayed();
        };
    };
    return {openView, std::string(rendererVersion)};
}

double StudyRenderer::frameMilliseconds(const Trial& trial, const Progress& progress, const Clock& clock) {
    const int scale = std::max(640 / trial.view.size.width, 1);
    const ImageSize size{scale * trial.view.size.width, scale * trial.view.size.height};
    const std::unique_ptr<Relighter> relighter = relighterOf({trial.view.scene, size}, backend_, progress);
    Rig rig = trial.reference.value_or(trial.start);
    rig.method = trial.start.method;
    std::array<double, 7> times{};
    for (double& time : times) {
        if (!rig.lights.empty()) {
            rig.lights.front().position.x += 0.01f;
            rig.lights.front().direction.x += 0.01f;
        }
        const auto start = clock().awake;
        relighter->refine(rig, {});
        time = std::chrono::duration<double, std::milli>(clock().awake - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::vector<Finding> StudyRenderer::check(const std::filesystem::path& study, const Progress& progress,
                                          const Clock& clock) {
    std::vector<Finding> findings = checkStudy(study, images(progress), progress);
    if (hasFault(findings)) {
        return findings;
    }
    const Study opened(study);
    std::set<std::string> timed;
    std::pair<double, std::string> slowest;
    for (const auto& [task, condition] : pairingsOf(opened.protocol())) {
        progress.throwIfCancelled();
        if (task->kind != TaskKind::Prediction && timed.insert(task->scene).second) {
            const Trial& trial = opened.trialOf({.condition = condition->id, .task = task->id});
            slowest = std::max(slowest, {frameMilliseconds(trial, progress, clock), task->id});
        }
    }
    if (slowest.first > slowestFrameMilliseconds) {
        findings.push_back({Severity::Warning, fmt::format("slow machine: a frame of task \"{}\" takes {:.0f} ms, and "
                                                           "dragging lags above {:.0f}; close other programs",
                                                           slowest.second, slowest.first, slowestFrameMilliseconds)});
    }
    return findings;
}

} // namespace matchlight
