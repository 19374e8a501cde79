#include "study/scoring/scorer.h"

#include "core/image/image_file.h"
#include "study/log/store.h"
#include "study/protocol/study.h"

namespace matchlight {

std::string describeMetrics(const ImageMetrics& metrics) {
    return fmt::format("RMSE {:.4f}, relative MSE {:.4f}, SSIM {:.4f}, CIEDE2000 {:.4f}, FLIP {:.4f}", metrics.rmse,
                       metrics.relMse, metrics.ssim, metrics.ciede2000, metrics.flip);
}

bool RestDetector::isMoment(const LogEvent& event) {
    changed_ = changed_ || event.changesRig();
    switch (event.kind) {
    case EventKind::StepBegan:
    case EventKind::StepEnded:
        return true;
    case EventKind::GestureCancelled: // Back at a rig that has been scored.
        changed_ = false;
        return false;
    case EventKind::GestureEnded:
    case EventKind::Undone:
    case EventKind::Redone:
    case EventKind::Interrupted:
        return std::exchange(changed_, false);
    default:
        return false;
    }
}

const DisplayImage& Scorer::refresh(Rendered& rendered, const SceneView& view, const Rig& rig) {
    if (!render_ || view != view_) {
        render_ = nullptr; // One scene in memory at a time.
        live_ = reference_ = {};
        render_ = images_.open(view);
        view_ = view;
    }
    if (rendered.rig != rig) {
        rendered = {rig, render_(rig)};
        metrics_.reset();
    }
    return rendered.image;
}

const DisplayImage& Scorer::imageOf(const SceneView& view, const Rig& rig) {
    return refresh(live_, view, rig);
}

ImageMetrics Scorer::measure(const SceneView& view, const Rig& rig, const Rig& reference) {
    refresh(reference_, view, reference);
    refresh(live_, view, rig);
    if (!metrics_) {
        metrics_ = compareImages(live_.image, reference_.image);
    }
    return *metrics_;
}

std::optional<ImageMetrics> Scorer::record(const Moment& moment, LogWriter& log) {
    const LogEvent& event = moment.event;
    std::optional<ScoreRecord> score;
    std::map<ImageRole, std::string> pngs;
    if (moment.reference) {
        score = {event.sequence, event.step, event.workingTime, images_.version,
                 measure(moment.view, moment.rig, *moment.reference)};
    }
    if (event.kind == EventKind::StepEnded) {
        pngs[ImageRole::Final] = encodePng(imageOf(moment.view, moment.rig));
        if (moment.reference) {
            pngs[ImageRole::Reference] = encodePng(reference_.image);
        }
    }
    log.post([session = moment.session, step = event.step, score, pngs = std::move(pngs)](Database& database) {
        if (score) {
            storeScore(database, session, *score);
        }
        for (const auto& [role, png] : pngs) {
            storeImage(database, session, step, role, png);
        }
    });
    return score ? std::optional(score->metrics) : std::nullopt;
}

std::optional<SceneView> SceneFinder::viewOf(const Protocol& protocol, const StepRecord& step) {
    const Task* const task = findById(protocol.tasks, step.planned.task);
    if (task == nullptr || !step.trial) {
        return std::nullopt;
    }
    if (!digests_.contains(task->scene)) {
        try {
            digests_[task->scene] = digestOfScene(study_ / task->scene);
        } catch (const Error&) {
            digests_[task->scene] = "";
        }
    }
    if (digests_[task->scene] != step.trial->sceneDigest) {
        return std::nullopt;
    }
    return SceneView{study_ / task->scene, protocol.imageSize, task->exposure};
}

void scoreMissing(const std::filesystem::path& study, const std::vector<SessionRecord>& sessions, Scorer& scorer,
                  const std::function<LogWriter&()>& log, const Progress& progress) {
    LogReader reader(study);
    SceneFinder scenes(study);
    for (std::size_t index = 0; index < sessions.size(); ++index) {
        const SessionRecord& session = sessions[index];
        for (const StepRecord& step : reader.steps(session.uuid)) {
            if (!step.trial || !step.trial->optionOrder.empty()) {
                continue;
            }
            std::set<std::int64_t> scored;
            for (const ScoreRecord& score : reader.scores(session.uuid, step.index)) {
                scored.insert(score.sequence);
            }
            const bool hasImage = reader.hasImage(session.uuid, step.index, ImageRole::Final);
            Rig rig = step.trial->start;
            RestDetector rests;
            bool sceneChanged = false;
            reader.forEachEvent(session.uuid, step.index, [&](const LogEvent& event) {
                applyEvent(rig, event);
                const bool lacksScore = step.trial->reference && !scored.contains(event.sequence);
                if (!rests.isMoment(event) || !(lacksScore || (event.kind == EventKind::StepEnded && !hasImage))) {
                    return;
                }
                progress.report("Scoring", float(index) / float(sessions.size()));
                if (const auto view = scenes.viewOf(reader.revisionOf(session).protocol, step)) {
                    scorer.record({session.uuid, event, *view, rig, step.trial->reference}, log());
                } else {
                    sceneChanged = true;
                }
            });
            if (sceneChanged) {
                progress.warn(fmt::format("participant {}, task \"{}\": some scores are missing, and its scene has "
                                          "changed since",
                                          session.participant, step.planned.task));
            }
        }
    }
}

} // namespace matchlight
