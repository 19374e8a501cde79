#include "study/protocol/study.h"

#include "core/base/files.h"
#include "core/rig/rig_file.h"
#include "study/protocol/protocol_file.h"

namespace matchlight {

Study::Study(const std::filesystem::path& folder) : Study(folder, loadProtocol(folder)) {}

Study::Study(std::filesystem::path folder, Protocol protocol)
    : folder_(std::move(folder)), protocol_(std::move(protocol)) {
    Protocol asExperienced = protocol_;
    asExperienced.participants = 1;
    asExperienced.machines.clear();
    std::string content = formatProtocol(asExperienced);

    for (const auto& [task, condition] : pairingsOf(protocol_)) {
        Trial trial = prepareTrial(folder_, *task, *condition, protocol_.imageSize);
        if (!sceneDigests_.contains(task->scene)) {
            sceneDigests_[task->scene] = digestOfScene(trial.view.scene);
        }
        content += sceneDigests_[task->scene] + formatRig(trial.start) + formatRig(trial.reference.value_or(Rig{}));
        for (const Rig& option : trial.options) {
            content += formatRig(option);
        }
        if (!task->picture.empty()) {
            content += digestOf(readFile(folder_ / task->picture));
        }
        trials_.emplace(std::pair(task->id, condition->id), std::move(trial));
    }
    fingerprint_ = digestOf(content);
}

const Trial& Study::trialOf(const PlannedStep& step) const {
    return trials_.at({step.task, step.condition});
}

std::vector<std::pair<const Task*, const Condition*>> pairingsOf(const Protocol& protocol) {
    static const Condition unrestricted;
    std::vector<std::pair<const Task*, const Condition*>> pairings;
    const auto add = [&](const std::string& task, const Condition* condition) {
        const std::pair pairing(findById(protocol.tasks, task), condition);
        if (std::ranges::find(pairings, pairing) == pairings.end()) {
            pairings.push_back(pairing);
        }
    };
    for (const Step& step : protocol.steps) {
        for (const std::string& task : step.tasks) {
            if (step.conditions.empty()) {
                add(task, &unrestricted);
            }
            for (const std::string& condition : step.conditions) {
                add(task, findById(protocol.conditions, condition));
            }
        }
    }
    return pairings;
}

} // namespace matchlight
