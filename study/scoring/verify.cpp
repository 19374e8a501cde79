#include "study/scoring/verify.h"

#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "study/log/schema.h"
#include "study/scoring/scorer.h"

#include <fmt/ranges.h>

#include <span>

namespace matchlight {
namespace {

/// On another kind of processor radiosity's rays round differently, and from there on its noise is another.
enum class Agreement : std::uint8_t { Exact, WithinNoise };

bool metricsAgree(const ImageMetrics& first, const ImageMetrics& second, Agreement agreement) {
    constexpr std::array fields{&ImageMetrics::rmse, &ImageMetrics::relMse, &ImageMetrics::ssim,
                                &ImageMetrics::ciede2000, &ImageMetrics::flip};
    return std::ranges::all_of(fields, [&](auto field) {
        const double noise = 0.01 + 0.03 * first.*field + (field == &ImageMetrics::ciede2000 ? 0.1 : 0.0);
        return std::abs(first.*field - second.*field) <= (agreement == Agreement::Exact ? 0.001 : noise);
    });
}

class Verifier {
public:
    Verifier(const std::filesystem::path& study, const ImageSource& images)
        : log_(study), scenes_(study), scorer_(images) {}

    Verification run(const Progress& progress) {
        std::vector<std::pair<const SessionRecord*, StepRecord>> trials;
        const std::vector<SessionRecord> sessions = log_.sessions();
        for (const SessionRecord& session : sessions) {
            for (StepRecord& step : log_.steps(session.uuid)) {
                if (step.trial) {
                    trials.emplace_back(&session, std::move(step));
                }
            }
        }
        // Task by task, so that each scene is opened once.
        std::ranges::stable_sort(trials, {}, [](const auto& trial) { return trial.second.planned.task; });
        for (std::size_t index = 0; index < trials.size(); ++index) {
            progress.report("Verifying", float(index) / float(trials.size()));
            const auto& [session, step] = trials[index];
            try {
                verifyTrial(*session, step, step.trial.value_or(TrialRecord{}));
            } catch (const Error& error) {
                result_.mismatches.push_back(fmt::format("participant {}, step {}, task \"{}\": {}",
                                                         session->participant, step.index, step.planned.task,
                                                         error.what()));
            }
        }
        result_.notes.assign(notes_.begin(), notes_.end());
        return result_;
    }

private:
    void verifyTrial(const SessionRecord& session, const StepRecord& step, const TrialRecord& trial) {
        const std::vector<ScoreRecord> scores = log_.scores(session.uuid, step.index);
        const std::optional<SceneView> view = scenes_.viewOf(log_.revisionOf(session).protocol, step);
        Rig rig = trial.start;
        auto score = scores.begin();
        log_.forEachEvent(session.uuid, step.index, [&](const LogEvent& event) {
            applyEvent(rig, event);
            if (score == scores.end() || score->sequence != event.sequence) {
                return;
            }
            if (view && trial.reference && score->renderer == scorer_.rendererVersion()) {
                const bool noisy =
                    rig.method == LightingMethod::Radiosity || trial.reference->method == LightingMethod::Radiosity;
                requireScore(*score, scorer_.measure(*view, rig, *trial.reference),
                             noisy ? Agreement::WithinNoise : Agreement::Exact);
                ++result_.rendered;
            } else if (event.kind == EventKind::StepEnded) {
                verifyStoredImages(session, step, *score);
            }
            ++score;
        });
        if (score != scores.end()) {
            throw Error("the event that was scored at {:.2f} s is missing", secondsIn(score->workingTime));
        }
        if (trial.final) {
            // As text, which leaves out nothing that the stored rig holds.
            if (formatRig(rig) != formatRig(*trial.final) || rig.method != trial.final->method) {
                throw Error("its edits do not lead to its stored final rig");
            }
            ++result_.rigs;
        }
    }

    void verifyStoredImages(const SessionRecord& session, const StepRecord& step, const ScoreRecord& score) {
        const auto stored = [&](ImageRole role) {
            return decodeDisplayImage(log_.png(session.uuid, step.index, role).value_or(""), "its stored image");
        };
        requireScore(score, compareImages(stored(ImageRole::Final), stored(ImageRole::Reference)));
        ++result_.fromStoredImages;
        notes_.insert(score.renderer == scorer_.rendererVersion()
                          ? fmt::format("the scene of task \"{}\" has changed, so its stored images were rescored",
                                        step.planned.task)
                          : fmt::format("scores come from renderer version {} and this is {}, so their stored images "
                                        "were rescored",
                                        score.renderer, scorer_.rendererVersion()));
    }

    static void requireScore(const ScoreRecord& stored, const ImageMetrics& found,
                             Agreement agreement = Agreement::Exact) {
        if (!metricsAgree(stored.metrics, found, agreement)) {
            throw Error("its score at {:.2f} s is not reproduced (stored: {}; found: {})",
                        secondsIn(stored.workingTime), describeMetrics(stored.metrics), describeMetrics(found));
        }
    }

    LogReader log_;
    SceneFinder scenes_;
    Scorer scorer_;
    Verification result_;
    std::set<std::string> notes_;
};

} // namespace

std::string Verification::summary() const {
    std::string text;
    for (const std::string& note : notes) {
        text += fmt::format("Note: {}.\n", note);
    }
    return text + fmt::format("Reproduced: {} final rigs, {} scores by rendering, {} from stored images.", rigs,
                              rendered, fromStoredImages);
}

void Verification::requireNoMismatch() const {
    if (!mismatches.empty()) {
        const auto listed = std::span(mismatches).first(std::min<std::size_t>(mismatches.size(), 20));
        throw Error("trials that are not reproduced: {}\n{}", mismatches.size(), fmt::join(listed, "\n"));
    }
}

Verification verifyLog(const std::filesystem::path& study, const ImageSource& images, const Progress& progress) {
    requireIntactLog(LogReader(study).database(), logFileOf(study));
    return Verifier(study, images).run(progress);
}

} // namespace matchlight
