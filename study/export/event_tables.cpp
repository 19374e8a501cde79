#include "study/export/columns.h"
#include "study/protocol/light_pairing.h"
#include "study/protocol/names.h"

namespace matchlight {
namespace {

Table<ExportRow> tableOfEvents(std::string name, std::string description) {
    Table<ExportRow> table(std::move(name), std::move(description));
    addStepColumns(table);
    table.add("sequence", "The event's place in the session.",
              [](const ExportRow& row) { return row.event->sequence; });
    table.add("session_time_s", "Seconds since the session began, without any time for which it was cut off.",
              [](const ExportRow& row) { return secondsIn(row.event->time); });
    table.add("time_s", "Working time in the step, in seconds.",
              [](const ExportRow& row) { return secondsIn(row.event->workingTime); });
    table.add("event", "What happened, such as edited, undone or gesture_began.",
              [](const ExportRow& row) { return nameIn(eventKindNames, row.event->kind); });
    table.add("rig_revision", "Counts the edits of a trial. A frame_shown event names the one that it shows.",
              [](const ExportRow& row) { return row.event->revision; });
    return table;
}

/// A column that is empty unless the edit leaves a light to which it applies.
void addLightColumn(Table<ExportRow>& table, std::string name, std::string description,
                    std::function<Cell(const Light&)> value) {
    table.add(std::move(name), std::move(description), [value = std::move(value)](const ExportRow& row) {
        const std::optional<LightChange>& change = row.event->light;
        return change && change->light ? value(*change->light) : Cell();
    });
}

void addVectorColumns(Table<ExportRow>& table, const std::array<const char*, 3>& names, const std::string& description,
                      vec3 Light::*field, bool (*applies)(LightType)) {
    for (int axis = 0; axis < 3; ++axis) {
        addLightColumn(table, names.at(axis), description,
                       [=](const Light& light) { return Cell::when(applies(light.type), (light.*field)[axis]); });
    }
}

void addPropColumns(Table<ExportRow>& table) {
    table.add("prop", "The name of the prop that the edit moved or turned.",
              [](const ExportRow& row) { return row.event->prop ? Cell(row.event->prop->name) : Cell(); });
    const auto add = [&](std::string name, std::string description, int number) {
        table.add(std::move(name), std::move(description), [number](const ExportRow& row) {
            const std::optional<PropChange>& prop = row.event->prop;
            return prop && prop->pose ? Cell(vec4(prop->pose->position, prop->pose->turn)[number]) : Cell();
        });
    };
    for (int axis = 0; axis < 3; ++axis) {
        add(fmt::format("prop_{}", "xyz"[axis]), "The prop's position in metres; y is up.", axis);
    }
    add("prop_turn", "The prop's turn in degrees, anticlockwise from above.", 3);
}

} // namespace

Table<ExportRow> editTable() {
    auto table =
        tableOfEvents("edits", "One row for each change to a rig, with the light or prop as the change left it.");
    table.add("gesture", "What the participant was doing, such as move, aim or add.",
              [](const ExportRow& row) { return row.event->name; });
    table.add("new_method",
              "Set where the edit switched global illumination: transfer or radiosity (on), or direct (off).",
              [](const ExportRow& row) {
                  return row.event->method ? Cell(nameIn(lightingMethodNames, *row.event->method)) : Cell();
              });
    table.add("light", "The light's number, which it keeps through the trial.", [](const ExportRow& row) {
        return row.event->light ? Cell(std::uint32_t(row.event->light->id)) : Cell();
    });
    table.add("deleted", "1 if the edit removed the light.",
              [](const ExportRow& row) { return row.event->light ? Cell(!row.event->light->light) : Cell(); });
    addLightColumn(table, "light_name", "The light's name.", &Light::name);
    addLightColumn(table, "type", "omni, spot, area, sun or sky.",
                   [](const Light& light) { return nameIn(lightTypeNames, light.type); });
    addLightColumn(table, "role", "key (casts shadows) or fill.",
                   [](const Light& light) { return nameIn(lightRoleNames, light.role); });
    addLightColumn(table, "muted", "1 if the light is switched off.", &Light::muted);
    addLightColumn(table, "intensity", "As in a rig file.", &Light::intensity);
    addVectorColumns(table, {"red", "green", "blue"}, "The light's colour, in linear sRGB.", &Light::color,
                     [](LightType) { return true; });
    addVectorColumns(table, {"x", "y", "z"}, "The light's position in metres; y is up.", &Light::position,
                     [](LightType type) { return typeHas(type, Parameter::Position); });
    addVectorColumns(table, {"target_x", "target_y", "target_z"}, "The point at which a spot or area light is aimed.",
                     &Light::target, [](LightType type) { return type == LightType::Spot || type == LightType::Area; });
    addVectorColumns(table, {"direction_x", "direction_y", "direction_z"}, "The way in which the sun's light travels.",
                     &Light::direction, [](LightType type) { return type == LightType::Sun; });
    addLightColumn(table, "inner_angle", "Degrees off a spot's axis at which it begins to fade.",
                   [](const Light& light) { return Cell::when(light.type == LightType::Spot, light.innerAngle); });
    addLightColumn(table, "outer_angle", "Degrees off a spot's axis at which it ends.",
                   [](const Light& light) { return Cell::when(light.type == LightType::Spot, light.outerAngle); });
    addLightColumn(table, "width", "Of an area light, in metres.",
                   [](const Light& light) { return Cell::when(light.type == LightType::Area, light.size.x); });
    addLightColumn(table, "height", "Of an area light, in metres.",
                   [](const Light& light) { return Cell::when(light.type == LightType::Area, light.size.y); });
    addLightColumn(table, "sun_angle", "The diameter of the sun's disc, in degrees.",
                   [](const Light& light) { return Cell::when(light.type == LightType::Sun, light.angle); });
    addPropColumns(table);
    return table;
}

Table<ExportRow> eventTable() {
    auto table = tableOfEvents("events", "One row for all else that happened: gestures, frames, pauses and notes.");
    table.add("name", "The gesture, setting, item or cause.", [](const ExportRow& row) { return row.event->name; });
    table.add("detail", "The setting's value, the answer or the note.",
              [](const ExportRow& row) { return row.event->value; });
    return table;
}

} // namespace matchlight
