#include "core/base/error.h"
#include "core/base/files.h"
#include "core/image/image_file.h"
#include "core/image/metrics.h"
#include "core/scene_file/scene_source.h"
#include "study/protocol/authoring.h"
#include "study/protocol/check.h"
#include "study/protocol/protocol_file.h"
#include "study/protocol/study.h"

#include <unistd.h>

namespace matchlight {
namespace {

/// Images closer than this RMSE, about two and a half of 255 levels, look the same side by side.
constexpr double indistinguishable = 0.01;
constexpr std::uintmax_t leastFreeMegabytes = 100;
constexpr std::uintmax_t comfortableFreeMegabytes = 1000;

class StudyChecker {
public:
    StudyChecker(const std::filesystem::path& study, const ImageSource& images) : study_(study), images_(images) {}

    std::vector<Finding> run(const Progress& progress) {
        attempt([&] {
            const Protocol protocol = loadProtocol(study_);
            findings_ = checkDesign(protocol);
            checkDisk();
            auto pairings = pairingsOf(protocol);
            std::ranges::stable_sort(pairings, {}, [](const auto& pairing) { return pairing.first->scene; });
            for (std::size_t index = 0; index < pairings.size(); ++index) {
                progress.report("Checking the tasks", float(index) / float(pairings.size()));
                checkPairing(protocol, *pairings[index].first, *pairings[index].second);
            }
        });
        return findings_;
    }

private:
    void note(Severity severity, std::string message) {
        Finding finding{severity, std::move(message)};
        if (std::ranges::find(findings_, finding) == findings_.end()) {
            findings_.push_back(std::move(finding));
        }
    }

    bool attempt(const std::function<void()>& action) {
        try {
            action();
            return true;
        } catch (const std::runtime_error& error) {
            note(Severity::Fault, error.what());
            return false;
        }
    }

    void checkDisk() {
        if (access(study_.c_str(), W_OK) != 0) {
            note(Severity::Fault, fmt::format("{}: the log cannot be written there", study_.string()));
        }
        const std::uintmax_t megabytes = std::filesystem::space(study_).available / 1'000'000;
        if (megabytes < comfortableFreeMegabytes) {
            note(megabytes < leastFreeMegabytes ? Severity::Fault : Severity::Warning,
                 fmt::format("low disk space: {} MB are free for the log", megabytes));
        }
    }

    bool checkFile(const std::filesystem::path& file) {
        if (!std::filesystem::is_regular_file(file)) {
            note(Severity::Fault, fmt::format("{}: the file is missing", file.string()));
            return false;
        }
        if (!liesWithin(file, study_)) {
            note(Severity::Warning,
                 fmt::format("{}: lies outside the study folder, and will be missing from a copy", file.string()));
        }
        return true;
    }

    bool checkFilesOf(const Task& task) {
        const bool allThere = std::ranges::count_if(filesOf(task), [&](const std::string& name) {
                                  return !checkFile(study_ / name);
                              }) == 0;
        if (allThere && !task.picture.empty()) {
            const std::filesystem::path picture = study_ / task.picture;
            attempt([&] { std::ignore = decodeDisplayImage(readFile(picture), picture.string()); });
        }
        return allThere;
    }

    void openView(const SceneView& view) {
        if (view == view_) {
            return;
        }
        render_ = nullptr;
        view_ = {};
        const Model model = loadSceneSource(view.scene).placedModel();
        for (const std::string& fault : model.faults) {
            note(Severity::Fault, fault);
        }
        for (const std::filesystem::path& file : model.files) {
            checkFile(file);
        }
        render_ = images_.open(view);
        view_ = view;
    }

    [[nodiscard]] std::vector<std::string> lookalikesIn(const Trial& trial) const {
        std::vector<std::string> causes;
        if (!trial.reference) {
            return causes;
        }
        const DisplayImage reference = render_(*trial.reference);
        const auto looksLikeReference = [&](const Rig& rig) {
            return rootMeanSquareError(render_(rig), reference) < indistinguishable;
        };
        if (trial.isScored() && looksLikeReference(trial.start)) {
            causes.emplace_back("the start already matches the reference");
        }
        for (std::size_t option = 1; option < trial.options.size(); ++option) {
            if (looksLikeReference(trial.options[option])) {
                causes.push_back(fmt::format("{} looks like the right answer", trial.task.distractors[option - 1]));
            }
        }
        return causes;
    }

    void checkPairing(const Protocol& protocol, const Task& task, const Condition& condition) {
        const std::string subject = condition.id.empty()
                                        ? fmt::format("task \"{}\"", task.id)
                                        : fmt::format(R"(task "{}" under condition "{}")", task.id, condition.id);
        const auto faults = [&](const std::vector<std::string>& causes) {
            for (const std::string& cause : causes) {
                note(Severity::Fault, fmt::format("{}: {}", subject, cause));
            }
        };
        if (checkFilesOf(task)) {
            attempt([&] {
                const Trial trial = prepareTrial(study_, task, condition, protocol.imageSize);
                faults(obstaclesIn(trial));
                for (const Step& step : protocol.steps) {
                    if (std::ranges::count(step.tasks, task.id) > 0 &&
                        (condition.id.empty() ? step.conditions.empty()
                                              : std::ranges::count(step.conditions, condition.id) > 0)) {
                        Restrictions possible = trial.allowed;
                        possible.mayMoveProps = possible.mayMoveProps && !trial.start.poses.empty();
                        faults(obstaclesTo(step.hints, possible));
                    }
                }
                openView(trial.view);
                faults(lookalikesIn(trial));
            });
        }
    }

    const std::filesystem::path& study_;
    const ImageSource& images_;
    std::vector<Finding> findings_;
    SceneView view_;
    RenderRig render_;
};

} // namespace

std::vector<Finding> checkStudy(const std::filesystem::path& study, const ImageSource& images,
                                const Progress& progress) {
    return StudyChecker(study, images).run(progress);
}

} // namespace matchlight
