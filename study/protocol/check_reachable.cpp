#include "study/protocol/check.h"
#include "study/protocol/light_pairing.h"
#include "study/protocol/names.h"

#include <fmt/core.h>

namespace matchlight {
namespace {

/// Why `wanted` cannot be made out of the light `given`, or as a new light if that is null.
std::vector<std::string> obstaclesToLight(const Restrictions& allowed, const Light* given, const Light& wanted) {
    std::vector<std::string> obstacles;
    const auto note = [&](const std::string& cause) {
        obstacles.push_back(fmt::format("the reference's light \"{}\" {}", wanted.name, cause));
    };
    if (!allowed.types.contains(wanted.type) && (given == nullptr || given->type != wanted.type)) {
        note(fmt::format("is of type {}, which is not allowed", nameIn(lightTypeNames, wanted.type)));
    }
    if (!allowed.roles.contains(wanted.role) && (given == nullptr || given->role != wanted.role)) {
        note(fmt::format("is a {}, which is not allowed", nameIn(lightRoleNames, wanted.role)));
    }
    for (const Parameter parameter : allowed.locked) {
        // A new light is made with its type, and with its role where only one is allowed.
        const bool comesWithNewLight = parameter == Parameter::Type || !typeHas(wanted.type, parameter) ||
                                       (parameter == Parameter::Role && allowed.roles.size() == 1);
        if (given != nullptr ? differingParameters(*given, wanted).contains(parameter) : !comesWithNewLight) {
            note(fmt::format("differs in {} from the start, but that is locked", nameIn(parameterNames, parameter)));
        }
    }
    return obstacles;
}

} // namespace

std::vector<std::string> obstaclesTo(const std::vector<Hint>& hints, const Restrictions& allowed) {
    std::vector<std::string> obstacles;
    for (const Hint& hint : hints) {
        const bool isLocked = std::ranges::any_of(
            allowed.locked, [&](Parameter parameter) { return nameIn(parameterNames, parameter) == hint.action; });
        if (isLocked || (!allowed.mayAddAndDelete && (hint.action == "add" || hint.action == "delete")) ||
            (!allowed.mayMoveProps && hint.action == "prop")) {
            obstacles.push_back(fmt::format("a training hint waits for \"{}\", which is not allowed", hint.action));
        }
    }
    return obstacles;
}

std::vector<std::string> obstaclesIn(const Trial& trial) {
    const Restrictions& allowed = trial.allowed;
    std::vector<std::string> obstacles;
    if (trial.task.kind == TaskKind::Prediction) {
        return obstacles;
    }
    const std::size_t given = trial.start.lights.size();
    const bool mayAdd = allowed.mayAddTo(0);
    if (given > allowed.maxLights.value_or(given)) {
        obstacles.push_back(fmt::format("the start has {} lights, but only {} are allowed", given, *allowed.maxLights));
    }
    if (given == 0 && !mayAdd) {
        obstacles.emplace_back("the start has no lights, and none may be added");
    }
    if (!trial.reference) {
        return obstacles;
    }

    for (const auto& [name, pose] : trial.reference->poses) {
        if (!allowed.mayMoveProps && differ(pose, trial.start.poses.at(name))) {
            obstacles.push_back(fmt::format("the reference moves the prop \"{}\", but props may not be moved", name));
        }
    }
    const std::vector<const Light*> wanted = shiningLights(*trial.reference);
    const std::size_t most = mayAdd ? allowed.maxLights.value_or(wanted.size()) : given;
    if (wanted.size() > most) {
        obstacles.push_back(
            fmt::format("the reference has {} lights, but the participant can have only {}", wanted.size(), most));
    }
    const auto obstaclesFrom = [&](const Light* start, const Light& light) {
        return mayAdd && obstaclesToLight(allowed, nullptr, light).empty() ? std::vector<std::string>{}
                                                                           : obstaclesToLight(allowed, start, light);
    };
    // Start lights go where they remove the most obstacles.
    const std::vector<LightPair> pairs =
        pairLights(trial.start, *trial.reference, [&](const Light& start, const Light& light) {
            return double(obstaclesFrom(&start, light).size()) - double(obstaclesFrom(nullptr, light).size());
        });
    for (const Light* light : wanted) {
        const auto pair = std::ranges::find(pairs, light, &LightPair::second);
        std::ranges::move(obstaclesFrom(pair == pairs.end() ? nullptr : pair->first, *light),
                          std::back_inserter(obstacles));
    }
    return obstacles;
}

} // namespace matchlight
