#include "app/session/step_page.h"

#include "app/panels/form.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace matchlight {

StepPage::StepPage(PageContext context) : context_(std::move(context)), step_(context_.session.step().index) {}

void StepPage::refresh() {
    // Not at once, or the second half of a double click would end this step too.
    constexpr std::chrono::milliseconds doubleClick{500};
    proceed_->setEnabled(context_.session.canProceed() && context_.session.workingTime() >= doubleClick);
}

void StepPage::act(const std::function<void(Session&)>& action) {
    if (!context_.session.isOver() && context_.session.step().index == step_) {
        action(context_.session);
        context_.onChange();
    }
}

void StepPage::failToRender(const std::string& message) {
    act([&](Session& session) { session.setPaused(PauseCause::RenderingFailed, true, message); });
}

QPushButton* StepPage::makeProceedButton(const QString& text) {
    proceed_ = new QPushButton(text);
    proceed_->setObjectName("proceed");
    proceed_->setProperty("primary", true);
    proceed_->setMinimumSize(140, 38);
    connect(proceed_, &QPushButton::clicked, this, [this] { act(&Session::proceed); });
    return proceed_;
}

QVBoxLayout* StepPage::makeColumn() {
    auto* column = new QWidget;
    column->setMaximumWidth(820);
    auto* content = new QVBoxLayout(column);
    content->setContentsMargins(24, 32, 24, 32);
    content->setSpacing(16);

    auto* sheet = new QWidget;
    auto* centred = new QGridLayout(sheet);
    centred->addWidget(column, 1, 1);
    centred->setRowStretch(0, 2);
    centred->setRowStretch(2, 3);
    centred->setColumnStretch(0, 1);
    centred->setColumnStretch(1, 100);
    centred->setColumnStretch(2, 1);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(scrollable(sheet));
    return content;
}

QLabel* makeParagraph(const QString& text, Qt::TextFormat format) {
    QLabel* label = makeLabel({});
    label->setTextFormat(format);
    label->setText(text);
    label->setWordWrap(true);
    label->setStyleSheet("font-size: 16px");
    return label;
}

QString clockText(Duration time, bool runsDown) {
    using std::chrono::seconds;
    const qint64 whole = (runsDown ? std::chrono::ceil<seconds>(time) : std::chrono::floor<seconds>(time)).count();
    return QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar(u'0'));
}

} // namespace matchlight
