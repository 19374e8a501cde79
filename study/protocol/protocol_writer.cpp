#include "core/base/error.h"
#include "core/base/files.h"
#include "core/json/json.h"
#include "core/json/typed_copy.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"

namespace matchlight {
namespace {

Json textJson(const Text& text) {
    return text.czech.empty() ? Json(text.english) : Json(Json::Object{{"en", text.english}, {"cs", text.czech}});
}

/// An object that leaves out whatever has its default value, so that the file stays short.
class SparseObject {
public:
    void add(const char* field, Json value) { fields_.emplace_back(field, std::move(value)); }
    void addIf(bool wanted, const char* field, Json value) {
        if (wanted) {
            add(field, std::move(value));
        }
    }
    void addAny(const char* field, const std::string& text) { addIf(!text.empty(), field, text); }
    void addAny(const char* field, const Text& text) { addIf(!text.empty(), field, textJson(text)); }
    void addAny(const char* field, const std::vector<std::string>& texts) { addAny(field, texts, std::identity()); }
    template <typename Entry, typename Convert>
    void addAny(const char* field, const std::vector<Entry>& list, Convert convert) {
        addIf(!list.empty(), field, Json::arrayOf(list, convert));
    }
    template <typename Enum>
    void addChoices(const char* field, Names names, const std::set<Enum>& values, const std::set<Enum>& preset) {
        addIf(values != preset, field, Json::arrayOf(values, [&](Enum value) { return nameIn(names, value); }));
    }

    [[nodiscard]] bool empty() const { return fields_.empty(); }
    [[nodiscard]] Json json() const { return fields_; }

private:
    Json::Object fields_;
};

void addAllowed(SparseObject& owner, const Restrictions& allowed) {
    const Restrictions all;
    SparseObject object;
    object.addChoices("types", lightTypeNames, allowed.types, all.types);
    object.addChoices("roles", lightRoleNames, allowed.roles, all.roles);
    object.addChoices("tools", toolNames, allowed.tools, all.tools);
    object.addChoices("locked", parameterNames, allowed.locked, all.locked);
    object.addIf(allowed.maxLights.has_value(), "max_lights", allowed.maxLights.value_or(0));
    object.addIf(!allowed.mayAddAndDelete, "add_and_delete", false);
    object.addIf(!allowed.mayMoveProps, "move_props", false);
    owner.addIf(!object.empty(), "allowed", object.json());
}

Json taskJson(const Task& task) {
    SparseObject object;
    object.add("id", task.id);
    object.add("kind", nameIn(taskKindNames, task.kind));
    object.addAny("brief", task.brief);
    object.addAny("scene", task.scene);
    object.addAny("start", task.start);
    object.addAny("reference", task.reference);
    object.addAny("distractors", task.distractors);
    object.addAny("picture", task.picture);
    if (task.referenceMethod) {
        object.add("reference_method", nameIn(lightingMethodNames, *task.referenceMethod));
    }
    object.addIf(task.timeLimit.has_value(), "time_limit", task.timeLimit.value_or(0));
    object.addIf(task.exposure != 0.0f, "exposure", task.exposure);
    object.addIf(!task.labels.empty(), "labels", Json::Object(task.labels.begin(), task.labels.end()));
    addAllowed(object, task.allowed);
    return object.json();
}

Json conditionJson(const Condition& condition) {
    SparseObject object;
    object.add("id", condition.id);
    object.add("method", nameIn(lightingMethodNames, condition.method));
    addAllowed(object, condition.allowed);
    object.addIf(condition.showError, "show_error", true);
    return object.json();
}

Json itemJson(const Item& item) {
    SparseObject object;
    object.add("id", item.id);
    object.add("kind", nameIn(itemKindNames, item.kind));
    object.addAny("prompt", item.prompt);
    object.addIf(!item.required, "required", false);
    if (item.kind == ItemKind::Scale) {
        object.add("points", item.points);
        object.addAny("lowest", item.lowest);
        object.addAny("highest", item.highest);
    } else if (item.kind != ItemKind::FreeText) {
        object.addAny("options", item.options, textJson);
    }
    return object.json();
}

Json questionnaireJson(const Questionnaire& questionnaire) {
    SparseObject object;
    object.add("id", questionnaire.id);
    object.addAny("title", questionnaire.title);
    object.addIf(questionnaire.scoring != Scoring::None, "scoring", nameIn(scoringNames, questionnaire.scoring));
    object.addAny("items", questionnaire.items, itemJson);
    return object.json();
}

Json stepJson(const Step& step) {
    SparseObject object;
    object.add("kind", nameIn(stepKindNames, step.kind));
    switch (step.kind) {
    case StepKind::Block:
        object.add("id", step.id);
        object.add("design", nameIn(designNames, step.design));
        object.addAny("conditions", step.conditions);
        object.addAny("tasks", step.tasks);
        object.addAny("after_trial", step.afterTrial);
        object.addAny("after_condition", step.afterCondition);
        break;
    case StepKind::Training:
        object.addAny("conditions", step.conditions);
        object.addAny("tasks", step.tasks);
        object.addAny("hints", step.hints, [](const Hint& hint) {
            return Json::Object{{"action", hint.action}, {"text", textJson(hint.text)}};
        });
        break;
    case StepKind::Questionnaire:
        object.addAny("questionnaire", step.questionnaire);
        break;
    default:
        object.addAny("title", step.title);
        object.addAny("text", step.text);
        object.addIf(step.kind == StepKind::Break, "seconds", step.seconds);
    }
    return object.json();
}

std::optional<std::filesystem::path> keepTypingIn(const std::filesystem::path& study) {
    const std::filesystem::path file = protocolFileOf(study);
    if (!std::filesystem::exists(file)) {
        return std::nullopt;
    }
    try {
        std::ignore = loadProtocol(study);
    } catch (const Error&) {
        return keepAsTyped(file);
    }
    return keepIfCommented(file);
}

} // namespace

std::string formatProtocol(const Protocol& protocol) {
    SparseObject object;
    object.add("version", protocolVersion);
    object.add("title", protocol.title);
    object.add("participants", protocol.participants);
    object.addAny("machines", protocol.machines);
    object.add("image_size", Json::Array{protocol.imageSize.width, protocol.imageSize.height});
    object.addAny("steps", protocol.steps, stepJson);
    object.addAny("conditions", protocol.conditions, conditionJson);
    object.addAny("tasks", protocol.tasks, taskJson);
    object.addAny("questionnaires", protocol.questionnaires, questionnaireJson);
    return formatJson(object.json());
}

std::optional<std::filesystem::path> saveProtocol(const std::filesystem::path& study, const Protocol& protocol) {
    const std::string text = formatProtocol(protocol);
    std::ignore = parseProtocol(text, protocolFileOf(study).string());
    std::optional<std::filesystem::path> kept = keepTypingIn(study);
    replaceFile(protocolFileOf(study), text);
    return kept;
}

} // namespace matchlight
