#include "study/simulation/light_search.h"

#include "core/image/metrics.h"
#include "core/rig/bounce_switch.h"
#include "study/protocol/light_pairing.h"
#include "study/protocol/names.h"

#include <fmt/core.h>

namespace matchlight {
namespace {

/// Part of the way from one state of a light to another. What has no in-between changes at once.
Light blendLights(const Light& from, Light to, float share) {
    to.position = mix(from.position, to.position, share);
    to.target = mix(from.target, to.target, share);
    to.color = mix(from.color, to.color, share);
    to.intensity = glm::mix(from.intensity, to.intensity, share);
    return to;
}

} // namespace

LightSearch::LightSearch(const Trial& trial, Document& document, RenderRig look, std::function<bool(double)> wait,
                         SeededRandom& random, double clumsiness)
    : trial_(trial), document_(document), look_(std::move(look)), wait_(std::move(wait)), random_(random),
      clumsiness_(float(clumsiness)), goal_(trial.reference.value_or(trial.start)) {
    if (!trial.reference) {
        for (std::size_t extra = goal_.lights.empty() ? 1 : random_.below(3); extra > 0; --extra) {
            Light light = goal_.lights.empty() ? Light{.name = "Light", .position = {0, 1, 0}} : goal_.lights.front();
            light.id = LightId(1000 + extra);
            light.role = random_.uniform() < 0.5 ? LightRole::Key : LightRole::Fill;
            light.intensity *= 0.4f;
            goal_.lights.push_back(light);
        }
        for (Light& light : goal_.lights) {
            light.position += jitter(0.2f * distance(light.position, light.target));
            light.color = clamp(light.color + jitter(0.2f), 0.05f, 1.0f);
        }
    }
    goalImage_ = look_(goal_);
    error_ = apparentError();
}

double LightSearch::apparentError() {
    return rootMeanSquareError(look_(document_.rig()), goalImage_) * std::exp(0.05 * clumsiness_ * random_.normal());
}

vec3 LightSearch::jitter(float size) {
    return size * vec3{float(random_.normal()), float(random_.normal()), float(random_.normal())};
}

bool LightSearch::mayAdd() const {
    return trial_.allowed.mayAddTo(document_.rig().lights.size());
}

Light LightSearch::newLight(const Light& model) {
    const Restrictions& allowed = trial_.allowed;
    Light light = model;
    light.name = fmt::format("Light {}", document_.rig().lights.size() + 1);
    light.type = allowed.types.contains(model.type) ? model.type : *allowed.types.begin();
    light.role = allowed.roles.contains(model.role) ? model.role : *allowed.roles.begin();
    light.color = vec3(1.0f);
    light.intensity *= 0.5f;
    light.position += jitter(0.1f * clumsiness_ * distance(model.position, model.target));
    return light;
}

float LightSearch::guessedShare() {
    return float(0.85 + 0.25f * clumsiness_ * random_.normal());
}

vec3 LightSearch::towards(vec3 from, vec3 to, float share) {
    return mix(from, to, share) + jitter(0.25f * clumsiness_ * distance(from, to));
}

Light LightSearch::guess(Light light, const Light& goal, Parameter parameter) {
    const float share = guessedShare();
    switch (parameter) {
    case Parameter::Type:
        light.type = trial_.allowed.types.contains(goal.type) ? goal.type : light.type;
        break;
    case Parameter::Role:
        light.role = trial_.allowed.roles.contains(goal.role) ? goal.role : light.role;
        break;
    case Parameter::Position:
        light.position = towards(light.position, goal.position, share);
        break;
    case Parameter::Aim:
        light.target = towards(light.target, goal.target, share);
        light.direction = towards(light.direction, goal.direction, share);
        break;
    case Parameter::Intensity:
        light.intensity = std::max(glm::mix(light.intensity, goal.intensity, share), 0.5f * goal.intensity);
        break;
    case Parameter::Color:
        light.color = clamp(towards(light.color, goal.color, share), 0.0f, 1.0f);
        break;
    case Parameter::Cone:
        light.outerAngle = std::clamp(glm::mix(light.outerAngle, goal.outerAngle, share), 2.0f, 89.0f);
        light.innerAngle = std::min(goal.innerAngle, light.outerAngle);
        break;
    case Parameter::Size:
        light.size = max(mix(light.size, goal.size, share), 0.01f);
        light.angle = goal.angle;
        break;
    }
    return light;
}

bool LightSearch::drag(std::string gesture, const std::function<void(float)>& step) {
    constexpr int samples = 8;
    document_.beginGesture(std::move(gesture));
    for (int sample = 1; sample <= samples; ++sample) {
        step(float(sample) / samples);
        if (!wait_(0.12)) {
            return false;
        }
    }
    document_.endGesture();
    return true;
}

bool LightSearch::drag(const Light& from, const Light& to, Parameter parameter) {
    return drag(parameter == Parameter::Position ? "move" : std::string(nameIn(parameterNames, parameter)),
                [&](float share) { document_.changeLight(blendLights(from, to, share)); });
}

std::vector<std::string> LightSearch::misplacedProps() const {
    std::vector<std::string> names;
    for (const auto& [name, wanted] : goal_.poses) {
        if (trial_.allowed.mayMoveProps && differ(document_.rig().poses.at(name), wanted)) {
            names.push_back(name);
        }
    }
    return names;
}

bool LightSearch::dragProp(const std::string& name) {
    const Pose from = document_.rig().poses.at(name);
    const Pose goal = goal_.poses.at(name);
    const bool turns = !differ({from.position, goal.turn}, goal) ||
                       (differ({goal.position, from.turn}, goal) && random_.uniform() < 0.3);
    Pose to = from;
    if (turns) {
        to.turn += guessedShare() * degreesBetween(from.turn, goal.turn);
    } else {
        to.position = towards(from.position, goal.position, guessedShare());
        to.position.y = goal.position.y; // The editor keeps a prop on whatever it stands on.
    }
    return drag(turns ? "turn prop" : "move prop", [&](float share) {
        const float turn = degreesBetween(0.0f, glm::mix(from.turn, to.turn, share));
        document_.poseProp(name, Pose{mix(from.position, to.position, share), turn});
    });
}

bool LightSearch::tryGesture() {
    if (!wait_(1.5 + 3.0 * random_.uniform())) {
        return false;
    }
    const Rig rig = document_.rig();
    const std::vector<LightPair> pairs = pairLights(rig, goal_, lightDissimilarity);
    for (const Light* wanted : shiningLights(goal_)) {
        if (mayAdd() && std::ranges::count(pairs, wanted, &LightPair::second) == 0) {
            document_.addLight(newLight(*wanted));
            error_ = apparentError();
            return true;
        }
    }

    std::vector<std::pair<LightPair, Parameter>> choices;
    for (const LightPair& pair : pairs) {
        for (const Parameter parameter : differingParameters(*pair.first, *pair.second)) {
            // A light in the wrong place is what people notice first.
            const std::size_t weight = parameter == Parameter::Position ? 2 : 1;
            choices.insert(choices.end(), trial_.allowed.mayChange(parameter) ? weight : 0, {pair, parameter});
        }
    }
    const std::vector<std::string> props = misplacedProps();
    if (trial_.allowed.maySwitchMethod && random_.uniform() < 0.25) {
        document_.setMethod(rig.method == LightingMethod::Direct ? bouncingMethodOf(trial_.start)
                                                                 : LightingMethod::Direct);
    } else if (!props.empty() && (choices.empty() || random_.uniform() < 0.4)) {
        if (!dragProp(props[random_.below(props.size())])) {
            return false;
        }
    } else if (!choices.empty()) {
        const auto& [pair, parameter] = choices[random_.below(choices.size())];
        if (!drag(*pair.first, guess(*pair.first, *pair.second, parameter), parameter)) {
            return false;
        }
    }
    if (document_.rig() == rig) {
        return true;
    }
    if (const double error = apparentError(); error <= error_) {
        error_ = error;
    } else if (wait_(1.0)) {
        document_.undo();
    } else {
        return false;
    }
    return true;
}

void LightSearch::practise(std::string_view action) {
    const std::vector<Light>& lights = document_.rig().lights;
    if (action == "prop" && !document_.rig().poses.empty()) {
        const auto [name, pose] = *document_.rig().poses.begin();
        document_.poseProp(name, Pose{pose.position, degreesBetween(0.0f, pose.turn + 15.0f)});
    } else if (action == "add" || lights.empty()) {
        document_.addLight(newLight(goal_.lights.empty() ? Light{} : goal_.lights.back()));
    } else if (action == "delete") {
        document_.removeLight(lights.back().id);
    } else if (action == "undo") {
        document_.undo();
    } else if (const auto* const name = std::ranges::find(parameterNames, action); name != parameterNames.end()) {
        const auto parameter = Parameter(name - parameterNames.begin());
        const auto able = std::ranges::find_if(lights, [&](const Light& any) { return typeHas(any.type, parameter); });
        const Light light = able != lights.end() ? *able : lights.back();
        const Light other{.type = light.type == LightType::Omni ? LightType::Spot : LightType::Omni,
                          .role = light.role == LightRole::Key ? LightRole::Fill : LightRole::Key,
                          .color = 0.8f * light.color,
                          .intensity = 1.3f * light.intensity,
                          .position = light.position + jitter(0.05f),
                          .target = light.target + jitter(0.05f),
                          .outerAngle = 1.2f * light.outerAngle,
                          .size = 1.2f * light.size,
                          .direction = light.direction + jitter(0.05f),
                          .angle = light.angle + 1.0f};
        document_.changeLight(guess(light, other, parameter));
    }
    error_ = apparentError();
}

} // namespace matchlight
