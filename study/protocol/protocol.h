#pragma once

#include "core/image/image.h"
#include "core/rig/restrictions.h"
#include "core/rig/rig.h"
#include "study/protocol/questionnaire.h"

#include <algorithm>

namespace matchlight {

enum class TaskKind : std::uint8_t {
    Matching,   ///< Make the live image look like the reference.
    Open,       ///< Light the scene after a brief or a picture.
    Prediction, ///< Pick, among renders, the result of a change to a light.
    FreeChoice, ///< Matching if there is a reference, otherwise open; global illumination may be switched.
};

/// Files are named relative to the study's folder, and an empty name means none.
struct Task {
    std::string id;
    TaskKind kind = TaskKind::Matching;
    Text brief;
    std::string scene;
    std::string start;                             ///< A rig. Without one the trial starts in the dark.
    std::string reference;                         ///< A rig. In a prediction, the lights after the change.
    std::vector<std::string> distractors;          ///< Prediction. The rigs of the wrong answers.
    std::string picture;                           ///< Shown where there is no reference.
    std::optional<LightingMethod> referenceMethod; ///< If empty, the trial's own, so that a match is reachable.
    std::optional<int> timeLimit;                  ///< Seconds of working time.
    float exposure = 0.0f;                         ///< Stops.
    std::map<std::string, std::string> labels;     ///< Factor and level, such as complexity: simple.
    Restrictions allowed;

    bool operator==(const Task&) const = default;
};

/// The names of all the files that a task has.
[[nodiscard]] inline std::vector<std::string> filesOf(const Task& task) {
    std::vector<std::string> names{task.scene, task.start, task.reference, task.picture};
    names.insert(names.end(), task.distractors.begin(), task.distractors.end());
    std::erase(names, "");
    return names;
}

struct Condition {
    std::string id;
    LightingMethod method = LightingMethod::Transfer;
    Restrictions allowed;
    bool showError = false;

    bool operator==(const Condition&) const = default;
};

enum class StepKind : std::uint8_t { Consent, Instructions, Training, Block, Break, Questionnaire, Debrief };

/// How a block's conditions and tasks are dealt to participants.
enum class Design : std::uint8_t {
    Within,  ///< Everyone meets every condition, and each task once.
    Crossed, ///< Everyone meets every task under every condition.
    Between, ///< Everyone meets one condition, with all the tasks.
};

/// One thing to try during training. It is shown until the participant has done it.
struct Hint {
    Text text;
    std::string action; ///< "select", "add", "delete", "undo", or the name of a parameter to change.

    bool operator==(const Hint&) const = default;
};

/// Each kind uses some of the fields, and the rest are not stored.
struct Step {
    StepKind kind = StepKind::Instructions;
    Text title;                          ///< Consent, instructions, break, debrief.
    Text text;                           ///< The same. Markdown.
    int seconds = 0;                     ///< Break. Its least length.
    std::string questionnaire;           ///< Questionnaire.
    std::string id;                      ///< Block.
    std::vector<std::string> tasks;      ///< Block, training.
    std::vector<std::string> conditions; ///< Block, training. With none, nothing is restricted.
    Design design = Design::Within;      ///< Block.
    std::string afterTrial;              ///< Block. A questionnaire that follows each trial.
    std::string afterCondition;          ///< Block. One that follows the last trial of each condition.
    std::vector<Hint> hints;             ///< Training.

    bool operator==(const Step&) const = default;
};

/// What a study asks of its participants.
struct Protocol {
    std::string title;
    int participants = 32;             ///< How many are planned.
    std::vector<std::string> machines; ///< The slots are dealt to these in advance.
    ImageSize imageSize{640, 480};     ///< Of scored and stored images, whatever the window.
    std::vector<Task> tasks;
    std::vector<Condition> conditions;
    std::vector<Questionnaire> questionnaires;
    std::vector<Step> steps;

    bool operator==(const Protocol&) const = default;
};

/// The task, condition or questionnaire with this id, or null.
template <typename List>
[[nodiscard]] auto* findById(List& list, std::string_view id) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return entry.id == id; });
    return found == list.end() ? nullptr : &*found;
}

} // namespace matchlight
