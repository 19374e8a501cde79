#include "app/session/step_page.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextCursor>
#include <QTextDocument>

namespace matchlight {
namespace {

/// By way of rich text, since a label that takes Markdown itself leaves no room between paragraphs.
QLabel* makeMarkdownLabel(const QString& markdown) {
    QLabel* label = makeParagraph({}, Qt::RichText);
    label->ensurePolished();
    QTextDocument document;
    document.setDefaultFont(label->font());
    document.setMarkdown(markdown);
    QTextCursor cursor(&document);
    cursor.select(QTextCursor::Document);
    QTextBlockFormat spacing;
    spacing.setBottomMargin(12.0);
    spacing.setLineHeight(115.0, QTextBlockFormat::ProportionalHeight);
    cursor.mergeBlockFormat(spacing);
    label->setText(document.toHtml());
    return label;
}

class TextPage : public StepPage {
public:
    explicit TextPage(const PageContext& context) : StepPage(context), countdown_(makeLabel({}, "muted")) {
        const Step& step = context.session.source();
        QVBoxLayout* column = makeColumn();
        const bool isPlainBreak = step.kind == StepKind::Break && step.title.empty();
        QLabel* title = makeLabel(isPlainBreak ? QObject::tr("A short break") : say(step.title), "title");
        title->setWordWrap(true);
        column->addWidget(title);
        column->addWidget(makeMarkdownLabel(say(step.text)));

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(countdown_, 1);
        if (step.kind == StepKind::Consent) {
            auto* decline = new QPushButton(QObject::tr("I do not want to take part"));
            decline->setObjectName("decline");
            decline->setMinimumHeight(38);
            connect(decline, &QPushButton::clicked, this, [this] { act(&Session::decline); });
            buttons->addWidget(decline);
        }
        buttons->addWidget(makeProceedButton(step.kind == StepKind::Consent   ? QObject::tr("I agree to take part")
                                             : step.kind == StepKind::Debrief ? QObject::tr("Finish")
                                                                              : QObject::tr("Continue")));
        column->addSpacing(8);
        column->addLayout(buttons);
    }

    void refresh() override {
        StepPage::refresh();
        const Duration left = context().session.remainingTime().value_or(Duration{});
        countdown_->setText(left > Duration{} ? QObject::tr("You can go on in %1").arg(clockText(left, true)) : "");
    }

private:
    QLabel* countdown_;
};

} // namespace

StepPage* makeTextPage(const PageContext& context) {
    return new TextPage(context);
}

} // namespace matchlight
