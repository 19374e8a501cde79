#include "app/designer/pages.h"
#include "app/session/words.h"
#include "core/base/limits.h"

namespace matchlight {
namespace {

void fillConditionForm(Fields& fields, const Place<Condition>& condition) {
    fields.addName("conditionName", at(&Protocol::conditions), condition);
    fields.addChoice({"method", "Lighting", "The first two have the same lag. Radiosity settles over seconds."},
                     {"With global illumination", "Direct light only", "Radiosity: light that settles"},
                     at(condition, &Condition::method));
    fields.addFlag({"showError", "Feedback", "A number that falls as the image nears the reference."},
                   "Show the error to the participant", at(condition, &Condition::showError));
    addRestrictionFields(fields, at(condition, &Condition::allowed));
}

} // namespace

void addRestrictionFields(Fields& fields, const Place<Restrictions>& allowed) {
    const QString both = "A trial allows what both its task and its condition allow.";
    fields.addHeading("What may be edited");
    fields.addTicks({"types", "Light types", both}, {"Bulb (omni)", "Spot", "Area", "Sun", "Sky"},
                    at(allowed, &Restrictions::types));
    fields.addTicks({"roles", "Roles", "A key casts shadows, and a fill does not."}, {"Key", "Fill"},
                    at(allowed, &Restrictions::roles));
    fields.addTicks({"tools", "Tools", both}, {"Move", "Place", "Drag pool", "Drag shadow", "Drag highlight"},
                    at(allowed, &Restrictions::tools));
    fields.addTicks({"locked", "Locked", "These stay as the start has them."},
                    {"Type", "Role", "Position", "Aim", "Brightness", "Colour", "Cone", "Size"},
                    at(allowed, &Restrictions::locked));
    fields.addFlag({"addAndDelete", "Lights", both}, "May be added and deleted",
                   at(allowed, &Restrictions::mayAddAndDelete));
    fields.addNumber(
        {"maxLights", "At most", both}, int(fields.draft().valueAt(allowed).maxLights.value_or(0)), {0, limits::lights},
        [allowed](Protocol& protocol, int count) {
            allowed(protocol).maxLights = count > 0 ? std::optional<std::size_t>(count) : std::nullopt;
        },
        " lights", "Any number");
    fields.addFlag({"moveProps", "Props", both}, "May be moved and turned", at(allowed, &Restrictions::mayMoveProps));
}

QWidget* makeConditionsTab(StudyDraft& draft) {
    const EntryTraits<Condition> traits{
        [](const Condition& condition) { return qt(condition.id); },
        [](Protocol& protocol, int) { return Condition{unusedId(protocol.conditions, "condition")}; },
        fillConditionForm};
    return makeListEditor(draft, entryListOf({"condition", "A condition is what the study varies, such as global "
                                                           "illumination on or off. Add two or more, and tick them "
                                                           "in a block under Steps."},
                                             draft, at(&Protocol::conditions), traits));
}

} // namespace matchlight
