#include "app/session/answer_fields.h"
#include "app/session/step_page.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace matchlight {
namespace {

class QuestionnairePage : public StepPage {
public:
    explicit QuestionnairePage(const PageContext& context)
        : StepPage(context), reminder_(makeLabel(QObject::tr("Answer each question to go on."), "muted")) {
        const Questionnaire& questionnaire = *context.session.questionnaire();
        QVBoxLayout* column = makeColumn();
        if (!questionnaire.title.empty()) {
            QLabel* title = makeLabel(say(questionnaire.title), "title");
            title->setWordWrap(true);
            column->addWidget(title);
        }
        for (const Item& item : questionnaire.items) {
            column->addWidget(makeCard(item));
        }
        auto* footer = new QHBoxLayout;
        footer->addWidget(reminder_);
        footer->addStretch();
        footer->addWidget(makeProceedButton(QObject::tr("Continue")));
        column->addLayout(footer);
    }

    void refresh() override {
        StepPage::refresh();
        reminder_->setVisible(!context().session.canProceed());
    }

private:
    QWidget* makeCard(const Item& item) {
        const Answers& answers = context().session.answers();
        QWidget* field = makeAnswerField(item, context().session.record().language,
                                         answers.contains(item.id) ? answers.at(item.id) : "",
                                         [this, id = item.id](const std::string& answer) {
                                             act([&](Session& session) { session.answer(id, answer); });
                                         });
        field->setAccessibleName(say(item.prompt));
        auto* card = new QFrame;
        card->setProperty("role", "card");
        auto* layout = new QVBoxLayout(card);
        layout->setContentsMargins(18, 14, 18, 14);
        layout->setSpacing(10);
        layout->addWidget(
            makeParagraph(item.required ? say(item.prompt) : QObject::tr("%1 (optional)").arg(say(item.prompt))));
        layout->addWidget(field);
        return card;
    }

    QLabel* reminder_;
};

} // namespace

StepPage* makeQuestionnairePage(const PageContext& context) {
    return new QuestionnairePage(context);
}

} // namespace matchlight
