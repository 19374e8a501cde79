#include "study/protocol/trial.h"

#include "core/base/error.h"
#include "core/rig/rig_file.h"
#include "core/scene/props.h"
#include "core/scene_file/scene_description.h"

namespace matchlight {
namespace {

template <typename Enum>
void keepShared(std::set<Enum>& values, const std::set<Enum>& others) {
    std::erase_if(values, [&](Enum value) { return !others.contains(value); });
}

Restrictions allowedByBoth(Restrictions first, const Restrictions& second) {
    keepShared(first.types, second.types);
    keepShared(first.roles, second.roles);
    keepShared(first.tools, second.tools);
    first.locked.insert(second.locked.begin(), second.locked.end());
    if (second.maxLights) {
        first.maxLights = std::min(*second.maxLights, first.maxLights.value_or(*second.maxLights));
    }
    first.mayAddAndDelete = first.mayAddAndDelete && second.mayAddAndDelete;
    first.mayMoveProps = first.mayMoveProps && second.mayMoveProps;
    return first;
}

void requireParts(const Task& task) {
    const auto require = [&](bool present, std::string_view part) {
        if (!present) {
            throw Error("task \"{}\": it needs {}", task.id, part);
        }
    };
    require(!task.scene.empty(), "a scene");
    if (task.kind == TaskKind::Prediction) {
        require(!task.start.empty(), "a start rig, the lights before the change");
        require(!task.reference.empty(), "a reference rig, the lights after the change");
        require(!task.distractors.empty(), "at least one wrong answer");
        require(!task.brief.empty(), "a brief that describes the change");
    } else if (task.kind == TaskKind::Matching) {
        require(!task.reference.empty(), "a reference rig");
    } else if (task.kind == TaskKind::Open || task.reference.empty()) {
        require(!task.brief.empty() || !task.picture.empty(), "a brief or a picture");
    }
}

} // namespace

Trial prepareTrial(const std::filesystem::path& study, const Task& task, const Condition& condition, ImageSize size) {
    requireParts(task);
    Poses homes;
    for (const PropDescription& prop : loadSceneDescription(study / task.scene).props) {
        homes[prop.name] = prop.pose;
    }
    const auto rigIn = [&](const std::string& file, LightingMethod method) {
        Rig rig = file.empty() ? Rig{} : loadRig(study / file);
        rig.method = method;
        rig.poses = completePoses(rig.poses, homes, (study / file).string()); // So that the log stands alone.
        return rig;
    };
    Trial trial{.task = task,
                .view = {study / task.scene, size, task.exposure},
                .allowed = allowedByBoth(task.allowed, condition.allowed),
                .start = rigIn(task.start, condition.method)};
    trial.allowed.maySwitchMethod = task.kind == TaskKind::FreeChoice;
    const LightingMethod referenceMethod = task.referenceMethod.value_or(condition.method);
    if (!task.reference.empty() && task.kind != TaskKind::Open) {
        trial.reference = rigIn(task.reference, referenceMethod);
    }
    if (task.kind == TaskKind::Prediction) {
        trial.options.push_back(rigIn(task.reference, referenceMethod));
        for (const std::string& distractor : task.distractors) {
            trial.options.push_back(rigIn(distractor, referenceMethod));
        }
    }
    trial.showError = condition.showError && trial.isScored();
    return trial;
}

} // namespace matchlight
