#include "app/designer/pages.h"
#include "app/session/words.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"

namespace matchlight {
namespace {

QStringList stepTitles() {
    return {"Consent", "Instructions", "Training", "Block", "Break", "Questionnaire", "Debrief"};
}

QString stepLabel(const Step& step) {
    const QString kind = stepTitles().at(int(step.kind));
    const std::string detail = step.id + step.questionnaire + step.title.in(Language::English);
    return detail.empty() ? kind : kind + ": " + qt(detail);
}

void fillHintForm(Fields& fields, const Place<Hint>& hint) {
    const auto* const action = std::ranges::find(hintActionNames, fields.draft().valueAt(hint).action);
    fields.addText({"hintText", "Hint"}, at(hint, &Hint::text), Fields::Lines::Few);
    fields.addChoice({"hintAction", "Until they", "The next hint comes once the participant has done this."},
                     {"Change a light's type", "Change its role", "Move it", "Aim it", "Change its brightness",
                      "Change its colour", "Change its cone", "Resize it", "Select a light", "Add a light",
                      "Delete a light", "Undo", "Move or turn a prop"},
                     int(action - hintActionNames.begin()),
                     [hint](Protocol& protocol, int index) { hint(protocol).action = hintActionNames.at(index); });
}

void fillTrainingForm(Fields& fields, const Place<Step>& step) {
    StudyDraft& draft = fields.draft();
    fields.addMentions({"tasks", "Tasks", "In the order in which you tick them. Results leave them out."},
                       idsOf(draft.protocol().tasks), at(step, &Step::tasks));
    fields.addMentions({"conditions", "Conditions",
                        "With several, each participant trains in the one that a between-subjects block with the "
                        "same list gives them."},
                       idsOf(draft.protocol().conditions), at(step, &Step::conditions));
    const EntryTraits<Hint> traits{
        [](const Hint& hint) {
            return qt(hint.text.empty() ? hint.action : hint.text.in(Language::English)).simplified();
        },
        [](Protocol&, int) { return Hint{.action = "position"}; }, fillHintForm};
    const EntryList list{"hint", "Hints guide the participant through the editor, one action at a time."};
    fields.addWide(makeListEditor(draft, entryListOf(list, draft, at(step, &Step::hints), traits),
                                  FormHolder::Scrolling::Parents));
}

void fillBlockForm(Fields& fields, const Place<Step>& step) {
    const Protocol& protocol = fields.draft().protocol();
    fields.addName("blockName", at(&Protocol::steps), step);
    fields.addChoice({"design", "Design", "Orders follow Williams squares; the Study tab shows each slot's."},
                     {"Within subjects: every condition, each task once",
                      "Within subjects: every task under every condition", "Between subjects: one condition each"},
                     at(step, &Step::design));
    fields.addMentions({"conditions", "Conditions", "With none, the tasks run with global illumination."},
                       idsOf(protocol.conditions), at(step, &Step::conditions));
    fields.addMentions({"tasks", "Tasks"}, idsOf(protocol.tasks), at(step, &Step::tasks));
    fields.addMention({"afterTrial", "After each trial", "A questionnaire."}, idsOf(protocol.questionnaires),
                      at(step, &Step::afterTrial));
    fields.addMention({"afterCondition", "After each condition", "A questionnaire."}, idsOf(protocol.questionnaires),
                      at(step, &Step::afterCondition));
}

void fillStepForm(Fields& fields, const Place<Step>& step) {
    const Step& shown = fields.draft().valueAt(step);
    switch (shown.kind) {
    case StepKind::Block:
        return fillBlockForm(fields, step);
    case StepKind::Training:
        return fillTrainingForm(fields, step);
    case StepKind::Questionnaire:
        return fields.addMention({"questionnaire", "Questionnaire"}, idsOf(fields.draft().protocol().questionnaires),
                                 at(step, &Step::questionnaire));
    case StepKind::Break:
        fields.addNumber({"seconds", "At least"}, shown.seconds, {0, mostSeconds},
                         Fields::into(at(step, &Step::seconds)), " s");
        [[fallthrough]];
    default:
        fields.addText({"stepTitle", "Title"}, at(step, &Step::title));
        fields.addText({"stepText", "Text", "Markdown: an empty line starts a paragraph, and **this** is bold."},
                       at(step, &Step::text), Fields::Lines::Many);
    }
}

} // namespace

QWidget* makeStepsTab(StudyDraft& draft) {
    const EntryTraits<Step> traits{
        stepLabel,
        [](Protocol& protocol, int kind) {
            return Step{.kind = StepKind(kind),
                        .id = StepKind(kind) == StepKind::Block ? unusedId(protocol.steps, "block") : ""};
        },
        fillStepForm};
    const EntryList list{"step", "A session runs these steps from top to bottom.", stepTitles()};
    return makeListEditor(draft, entryListOf(list, draft, at(&Protocol::steps), traits));
}

} // namespace matchlight
