#include "app/session/answer_fields.h"

#include "app/session/words.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace matchlight {
namespace {

/// Checkable buttons numbered from 1.
class OptionButtons : public QWidget {
public:
    OptionButtons(const Item& item, QBoxLayout::Direction direction, const QStringList& labels) {
        auto* row = new QBoxLayout(direction);
        row->setSpacing(labels.size() > 11 ? 2 : 6);
        for (int number = 1; number <= labels.size(); ++number) {
            auto* button = new QPushButton(buttonText(labels[number - 1]));
            button->setObjectName(QStringLiteral("%1.%2").arg(qt(item.id)).arg(number));
            button->setCheckable(true);
            button->setMinimumSize(24, 34);
            button->setStyleSheet(direction == QBoxLayout::TopToBottom ? "text-align: left" : "padding: 6px 0");
            group.addButton(button, number);
            row->addWidget(button);
        }
        rows->setContentsMargins({});
        rows->addLayout(row);
    }

    QButtonGroup group;
    QVBoxLayout* rows = new QVBoxLayout(this);
};

QStringList optionLabels(const Item& item, Language language) {
    QStringList labels;
    for (const Text& option : item.options) {
        labels.append(qt(option.in(language)));
    }
    return labels;
}

OptionButtons* scaleButtons(const Item& item, Language language) {
    QStringList points;
    while (points.size() < item.points) {
        points.append(QString::number(points.size() + 1));
    }
    auto* scale = new OptionButtons(item, QBoxLayout::LeftToRight, points);
    auto* ends = new QHBoxLayout;
    ends->addWidget(makeLabel(qt(item.lowest.in(language)), "muted"), 1);
    ends->addWidget(makeLabel(qt(item.highest.in(language)), "muted"));
    scale->rows->addLayout(ends);
    return scale;
}

QWidget* pickOne(OptionButtons* buttons, const std::string& answer,
                 const std::function<void(const std::string&)>& onAnswer) {
    for (const int number : numbersIn(answer)) {
        buttons->group.button(number)->setChecked(true);
    }
    QObject::connect(&buttons->group, &QButtonGroup::idToggled, buttons, [onAnswer](int number, bool checked) {
        if (checked) {
            onAnswer(answerOf({number}));
        }
    });
    return buttons;
}

/// Options are clicked in order, so that no ranking is suggested by where they stand.
QWidget* rankAll(const Item& item, const QStringList& labels, const std::string& answer,
                 const std::function<void(const std::string&)>& onAnswer) {
    auto* buttons = new OptionButtons(item, QBoxLayout::TopToBottom, labels);
    buttons->group.setExclusive(false);
    buttons->rows->insertWidget(
        0,
        makeLabel(QObject::tr("Click them in order, from first to last. Click one again to take it back."), "muted"));
    const auto show = [buttons, labels](const std::vector<int>& order) {
        for (int number = 1; number <= labels.size(); ++number) {
            const auto place = std::ranges::find(order, number);
            const QString rank = place == order.end() ? "" : QStringLiteral("%1.  ").arg(place - order.begin() + 1);
            buttons->group.button(number)->setChecked(place != order.end());
            buttons->group.button(number)->setText(rank + buttonText(labels[number - 1]));
        }
    };
    show(numbersIn(answer));
    QObject::connect(&buttons->group, &QButtonGroup::idClicked, buttons,
                     [show, onAnswer, order = numbersIn(answer)](int number) mutable {
                         if (std::erase(order, number) == 0) {
                             order.push_back(number);
                         }
                         show(order);
                         onAnswer(answerOf(order));
                     });
    return buttons;
}

QWidget* freeText(const Item& item, const std::string& answer,
                  const std::function<void(const std::string&)>& onAnswer) {
    auto* box = new QPlainTextEdit(qt(answer));
    box->setObjectName(qt(item.id));
    box->setTabChangesFocus(true);
    box->setFixedHeight(96);
    QObject::connect(box, &QPlainTextEdit::textChanged, box,
                     [box, onAnswer] { onAnswer(box->toPlainText().toStdString()); });
    return box;
}

} // namespace

QWidget* makeAnswerField(const Item& item, Language language, const std::string& answer,
                         const std::function<void(const std::string&)>& onAnswer) {
    switch (item.kind) {
    case ItemKind::Scale:
        return pickOne(scaleButtons(item, language), answer, onAnswer);
    case ItemKind::Choice:
        return pickOne(new OptionButtons(item, QBoxLayout::TopToBottom, optionLabels(item, language)), answer,
                       onAnswer);
    case ItemKind::Ranking:
        return rankAll(item, optionLabels(item, language), answer, onAnswer);
    case ItemKind::FreeText:
        break;
    }
    return freeText(item, answer, onAnswer);
}

} // namespace matchlight
