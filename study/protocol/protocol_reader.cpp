#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"

#include <QString>

namespace matchlight {
namespace {

Text readText(const JsonReader& json) {
    if (json.isText()) {
        return {json.as<std::string>()};
    }
    json.allowOnly({"en", "cs"});
    Text text;
    json.read("en", text.english);
    json.read("cs", text.czech);
    return text;
}

Text readText(const JsonReader& json, std::string_view field) {
    const auto found = json.find(field);
    return found ? readText(*found) : Text{};
}

template <typename Enum>
void readChoice(const JsonReader& json, std::string_view field, Names names, Enum& value) {
    if (const auto found = json.find(field)) {
        value = found->choice<Enum>(names);
    }
}

template <typename Enum>
void readChoices(const JsonReader& json, std::string_view field, Names names, std::set<Enum>& values) {
    if (const auto found = json.find(field)) {
        values.clear();
        for (const JsonReader& item : found->items()) {
            values.insert(item.choice<Enum>(names));
        }
    }
}

std::string readId(const JsonReader& json) {
    auto id = json.as<std::string>();
    if (!isValidId(id)) {
        json.fail(validIdRule);
    }
    return id;
}

/// Windows users type backslashes.
std::string readFileName(const JsonReader& json) {
    auto name = json.as<std::string>();
    std::ranges::replace(name, '\\', '/');
    return name;
}

std::string readFileName(const JsonReader& json, std::string_view field) {
    const auto found = json.find(field);
    return found ? readFileName(*found) : "";
}

template <typename Read>
auto readListWithIds(const JsonReader& json, std::string_view field, Read read) {
    std::vector<decltype(read(json))> list;
    std::set<std::string> ids;
    for (const JsonReader& item : json.itemsOf(field)) {
        const std::string& id = list.emplace_back(read(item)).id;
        if (!id.empty() && !ids.insert(id).second) {
            item["id"].fail(fmt::format("\"{}\" is used twice", id));
        }
    }
    return list;
}

template <typename Entry>
std::string readMention(const JsonReader& json, const std::vector<Entry>& known, std::string_view noun) {
    auto id = json.as<std::string>();
    if (findById(known, id) == nullptr) {
        json.fail(fmt::format("there is no {} \"{}\"", noun, id));
    }
    return id;
}

template <typename Entry>
std::vector<std::string> readMentions(const JsonReader& json, std::string_view field, const std::vector<Entry>& known,
                                      std::string_view noun, std::size_t most) {
    std::vector<std::string> ids;
    for (const JsonReader& item : json.itemsOf(field)) {
        if (ids.size() == most) {
            json[field].fail(fmt::format("may hold at most {}", most));
        }
        ids.push_back(readMention(item, known, noun));
        if (std::ranges::count(ids, ids.back()) > 1) {
            item.fail(fmt::format("\"{}\" is listed twice", ids.back()));
        }
    }
    return ids;
}

Restrictions readAllowed(const JsonReader& owner) {
    Restrictions allowed;
    if (const auto json = owner.find("allowed")) {
        json->allowOnly({"types", "roles", "tools", "locked", "max_lights", "add_and_delete", "move_props"});
        readChoices(*json, "types", lightTypeNames, allowed.types);
        readChoices(*json, "roles", lightRoleNames, allowed.roles);
        readChoices(*json, "tools", toolNames, allowed.tools);
        readChoices(*json, "locked", parameterNames, allowed.locked);
        if (const auto most = json->find("max_lights")) {
            allowed.maxLights = most->within<int>(1, limits::lights);
        }
        json->read("add_and_delete", allowed.mayAddAndDelete);
        json->read("move_props", allowed.mayMoveProps);
    }
    return allowed;
}

Task readTask(const JsonReader& json) {
    json.allowOnly({"id", "kind", "brief", "scene", "start", "reference", "distractors", "picture", "reference_method",
                    "time_limit", "exposure", "labels", "allowed"});
    Task task{.id = readId(json["id"]),
              .brief = readText(json, "brief"),
              .scene = readFileName(json, "scene"),
              .start = readFileName(json, "start"),
              .reference = readFileName(json, "reference"),
              .picture = readFileName(json, "picture"),
              .allowed = readAllowed(json)};
    readChoice(json, "kind", taskKindNames, task.kind);
    for (const JsonReader& distractor : json.itemsOf("distractors")) {
        task.distractors.push_back(readFileName(distractor));
    }
    if (const auto method = json.find("reference_method")) {
        task.referenceMethod = method->choice<LightingMethod>(lightingMethodNames);
    }
    if (const auto limit = json.find("time_limit")) {
        task.timeLimit = limit->within<int>(1, mostSeconds);
    }
    json.read("exposure", task.exposure, -30, 30);
    if (const auto labels = json.find("labels")) {
        for (const auto& [factor, level] : labels->fields()) {
            if (!isValidId(factor)) {
                level.fail(fmt::format("the label's name {}", validIdRule));
            }
            task.labels[factor] = readId(level);
        }
    }
    return task;
}

Condition readCondition(const JsonReader& json) {
    json.allowOnly({"id", "method", "allowed", "show_error"});
    Condition condition{.id = readId(json["id"]), .allowed = readAllowed(json)};
    readChoice(json, "method", lightingMethodNames, condition.method);
    json.read("show_error", condition.showError);
    return condition;
}

Item readItem(const JsonReader& json) {
    json.allowOnly({"id", "kind", "prompt", "required", "points", "lowest", "highest", "options"});
    Item item{.id = readId(json["id"]),
              .prompt = readText(json, "prompt"),
              .lowest = readText(json, "lowest"),
              .highest = readText(json, "highest")};
    readChoice(json, "kind", itemKindNames, item.kind);
    json.read("required", item.required);
    json.read("points", item.points, 2, mostScalePoints);
    for (const JsonReader& option : json.itemsOf("options")) {
        item.options.push_back(readText(option));
    }
    return item;
}

Questionnaire readQuestionnaire(const JsonReader& json) {
    json.allowOnly({"id", "title", "scoring", "items"});
    Questionnaire questionnaire{
        .id = readId(json["id"]), .title = readText(json, "title"), .items = readListWithIds(json, "items", readItem)};
    readChoice(json, "scoring", scoringNames, questionnaire.scoring);
    return questionnaire;
}

void allowFieldsOf(StepKind kind, const JsonReader& json) {
    switch (kind) {
    case StepKind::Block:
        return json.allowOnly({"kind", "id", "tasks", "conditions", "design", "after_trial", "after_condition"});
    case StepKind::Training:
        return json.allowOnly({"kind", "tasks", "conditions", "hints"});
    case StepKind::Questionnaire:
        return json.allowOnly({"kind", "questionnaire"});
    case StepKind::Break:
        return json.allowOnly({"kind", "title", "text", "seconds"});
    default:
        return json.allowOnly({"kind", "title", "text"});
    }
}

Step readStep(const JsonReader& json, const Protocol& protocol) {
    Step step{.kind = json["kind"].choice<StepKind>(stepKindNames)};
    allowFieldsOf(step.kind, json);
    const auto questionnaireIn = [&](std::string_view field) {
        const auto found = json.find(field);
        return found ? readMention(*found, protocol.questionnaires, "questionnaire") : "";
    };
    step.title = readText(json, "title");
    step.text = readText(json, "text");
    json.read("seconds", step.seconds, 0, mostSeconds);
    step.questionnaire = questionnaireIn("questionnaire");
    step.id = step.kind == StepKind::Block ? readId(json["id"]) : "";
    step.tasks = readMentions(json, "tasks", protocol.tasks, "task", mostBlockTasks);
    step.conditions = readMentions(json, "conditions", protocol.conditions, "condition", mostBlockConditions);
    readChoice(json, "design", designNames, step.design);
    step.afterTrial = questionnaireIn("after_trial");
    step.afterCondition = questionnaireIn("after_condition");
    for (const JsonReader& hint : json.itemsOf("hints")) {
        hint.allowOnly({"text", "action"});
        step.hints.push_back(
            {readText(hint["text"]), std::string(hintActionNames[hint["action"].choice<int>(hintActionNames)])});
    }
    return step;
}

ImageSize readImageSize(const JsonReader& json) {
    const std::vector<JsonReader> sides = json.items();
    if (sides.size() != 2) {
        json.fail("must be a width and a height, such as [640, 480]");
    }
    return {sides[0].within<int>(16, limits::imageSide), sides[1].within<int>(16, limits::imageSide)};
}

} // namespace

bool isValidId(std::string_view id) {
    const QString text = QString::fromUtf8(id.data(), qsizetype(id.size()));
    return !text.isEmpty() && text.size() <= 60 && text.front().isLetterOrNumber() && !text.back().isSpace() &&
           std::ranges::all_of(text, [](QChar letter) {
               return letter.isLetterOrNumber() || letter.isMark() || QStringView(u" -_.").contains(letter);
           });
}

Protocol parseProtocol(std::string_view text, std::string_view source) {
    const JsonReader json = JsonReader::parse(text, source);
    json.version(protocolVersion);
    json.allowOnly({"version", "title", "participants", "machines", "image_size", "tasks", "conditions",
                    "questionnaires", "steps"});
    Protocol protocol;
    json.read("title", protocol.title);
    json.read("participants", protocol.participants, 1, mostParticipants);
    for (const JsonReader& machine : json.itemsOf("machines")) {
        protocol.machines.push_back(readId(machine));
        if (std::ranges::count(protocol.machines, protocol.machines.back()) > 1) {
            machine.fail("is listed twice");
        }
        if (std::ssize(protocol.machines) > protocol.participants) {
            json["machines"].fail("there are more machines than participants");
        }
    }
    if (const auto size = json.find("image_size")) {
        protocol.imageSize = readImageSize(*size);
    }
    protocol.tasks = readListWithIds(json, "tasks", readTask);
    protocol.conditions = readListWithIds(json, "conditions", readCondition);
    protocol.questionnaires = readListWithIds(json, "questionnaires", readQuestionnaire);
    protocol.steps = readListWithIds(json, "steps", [&](const JsonReader& step) { return readStep(step, protocol); });
    return protocol;
}

Protocol loadProtocol(const std::filesystem::path& study) {
    const std::filesystem::path file = protocolFileOf(study);
    if (!std::filesystem::exists(file)) {
        throw Error("{}: is not a study folder: it holds no study.json", study.string());
    }
    return parseProtocol(decodeText(readFile(file, limits::jsonBytes)), file.string());
}

} // namespace matchlight
