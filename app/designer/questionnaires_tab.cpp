#include "app/designer/pages.h"
#include "app/session/words.h"
#include "study/protocol/protocol_file.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QPushButton>

namespace matchlight {
namespace {

QStringList linesOf(const std::string& text) {
    QStringList lines = qt(text).split(u'\n');
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return line.trimmed(); });
    lines.removeAll(QString());
    return lines;
}

void addOptionsField(Fields& fields, const Place<std::vector<Text>>& options) {
    Text lines;
    for (const Text& option : fields.draft().valueAt(options)) {
        lines.english += option.english.empty() ? "" : option.english + '\n';
        lines.czech += option.czech.empty() ? "" : option.czech + '\n';
    }
    const auto store = [options](Protocol& protocol, const Text& typed) {
        const QStringList english = linesOf(typed.english);
        const QStringList czech = linesOf(typed.czech);
        options(protocol).clear();
        for (qsizetype index = 0; index < std::max(english.size(), czech.size()); ++index) {
            options(protocol).push_back({english.value(index).toStdString(), czech.value(index).toStdString()});
        }
    };
    fields.addText({"options", "Options", "One on each line."}, lines, store, Fields::Lines::Few);
}

void fillItemForm(Fields& fields, const Place<std::vector<Item>>& items, const Place<Item>& item) {
    const Item& shown = fields.draft().valueAt(item);
    fields.addName("questionName", items, item);
    fields.addText({"prompt", "Question"}, at(item, &Item::prompt), Fields::Lines::Few);
    if (shown.kind == ItemKind::Scale) {
        fields.addNumber({"points", "Points"}, shown.points, {2, mostScalePoints},
                         Fields::into(at(item, &Item::points)));
        fields.addText({"lowest", "Low end"}, at(item, &Item::lowest));
        fields.addText({"highest", "High end"}, at(item, &Item::highest));
    } else if (shown.kind != ItemKind::FreeText) {
        addOptionsField(fields, at(item, &Item::options));
    }
    fields.addFlag({"required", "Answer"}, "Must be given", at(item, &Item::required));
}

/// Gives the questions these words in order, and adds scales like the last where there are too few.
void pasteQuestions(std::vector<Item>& items, const QStringList& lines, std::string Text::*language) {
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (index == std::ssize(items)) {
            Item next = items.empty() ? Item{} : items.back();
            next.id = unusedId(items, "question");
            next.prompt = {};
            items.push_back(next);
        }
        items[index].prompt.*language = lines[index].toStdString();
    }
}

QWidget* makePasteButtons(StudyDraft& draft, const Place<std::vector<Item>>& items) {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (const auto& [name, language] : {std::pair("English", &Text::english), std::pair("Czech", &Text::czech)}) {
        auto* button = new QPushButton(QStringLiteral("Paste in %1…").arg(name));
        button->setObjectName(QStringLiteral("paste%1").arg(name));
        QObject::connect(button, &QPushButton::clicked, button, [&draft, items, button, language = language] {
            const QString text = QInputDialog::getMultiLineText(button->window(), "Paste questions",
                                                                "One question on each line, in their official order:");
            draft.change(
                [&](Protocol& protocol) { pasteQuestions(items(protocol), linesOf(text.toStdString()), language); },
                StudyDraft::Change::Layout);
        });
        row->addWidget(button);
    }
    row->addStretch();
    return buttons;
}

void fillQuestionnaireForm(Fields& fields, const Place<Questionnaire>& questionnaire) {
    StudyDraft& draft = fields.draft();
    const auto items = at(questionnaire, &Questionnaire::items);
    fields.addName("questionnaireName", at(&Protocol::questionnaires), questionnaire);
    fields.addText({"questionnaireTitle", "Title"}, at(questionnaire, &Questionnaire::title));
    fields.addChoice({"scoring", "Scoring", "Turns the scales, in their order, into one score."},
                     {"None", "System Usability Scale", "Raw NASA-TLX", "Single ease question"},
                     at(questionnaire, &Questionnaire::scoring));
    fields.addRow({"paste", "Wording", "An instrument's official text is not included; paste it here."},
                  makePasteButtons(draft, items));

    const EntryTraits<Item> traits{
        [](const Item& item) {
            return qt(item.prompt.empty() ? item.id : item.prompt.in(Language::English)).simplified();
        },
        [items](Protocol& protocol, int kind) {
            return Item{unusedId(items(protocol), "question"), ItemKind(kind)};
        },
        [items](Fields& form, const Place<Item>& item) { fillItemForm(form, items, item); }};
    const EntryList list{"question",
                         "Add a question. None has an answer selected in advance.",
                         {"Scale", "Choice", "Ranking", "Free text"}};
    fields.addWide(makeListEditor(draft, entryListOf(list, draft, items, traits), FormHolder::Scrolling::Parents));
}

} // namespace

QWidget* makeQuestionnairesTab(StudyDraft& draft) {
    const EntryTraits<Questionnaire> traits{[](const Questionnaire& questionnaire) { return qt(questionnaire.id); },
                                            [](Protocol& protocol, int kind) {
                                                return Questionnaire{
                                                    .id = unusedId(protocol.questionnaires, "questionnaire"),
                                                    .scoring = Scoring(kind),
                                                    .items = blankItemsFor(Scoring(kind))};
                                            },
                                            fillQuestionnaireForm};
    const EntryList list{"questionnaire",
                         "A questionnaire can be a step of its own, or follow each trial or condition of a block.",
                         {"Your own", "System Usability Scale", "Raw NASA-TLX", "Single ease question"}};
    return makeListEditor(draft, entryListOf(list, draft, at(&Protocol::questionnaires), traits));
}

} // namespace matchlight
