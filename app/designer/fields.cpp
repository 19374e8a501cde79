#include "app/designer/fields.h"

#include "app/session/words.h"
#include "app/theme/widgets.h"
#include "core/base/error.h"
#include "study/protocol/protocol_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QWheelEvent>

namespace matchlight {
namespace {

/// Scrolling a form must not change the value that happens to pass under the pointer.
template <typename Control>
class Unscrolled : public Control {
public:
    Unscrolled() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QWidget* makeTextBox(const std::string& value, const QString& language, Fields::Lines lines,
                     const std::function<void(QWidget*, const QString&)>& onEdit) {
    if (lines == Fields::Lines::One) {
        auto* line = new QLineEdit(qt(value));
        line->setPlaceholderText(language);
        line->setCursorPosition(0);
        QObject::connect(line, &QLineEdit::textEdited, line, [=] { onEdit(line, line->text()); });
        return line;
    }
    auto* box = new QPlainTextEdit(qt(value));
    box->setPlaceholderText(language);
    box->setTabChangesFocus(true);
    box->setFixedHeight(lines == Fields::Lines::Few ? 76 : 260);
    QObject::connect(box, &QPlainTextEdit::textChanged, box, [=] { onEdit(box, box->toPlainText()); });
    return box;
}

} // namespace

Fields::Fields(StudyDraft& draft) : draft_(draft), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(12, 4, 12, 12);
    rows_->setHorizontalSpacing(14);
    rows_->setVerticalSpacing(8);
}

void Fields::addRow(const Caption& caption, QWidget* control) {
    QLabel* label = makeLabel(caption.label, "muted");
    label->setToolTip(caption.help);
    control->setObjectName(caption.name);
    control->setAccessibleName(caption.label);
    control->setToolTip(caption.help);
    rows_->addRow(label, control);
}

void Fields::addHeading(const QString& text) {
    QLabel* heading = makeLabel(text, "heading");
    heading->setContentsMargins(0, 10, 0, 0);
    heading->setIndent(0);
    addWide(heading);
}

void Fields::addWide(QWidget* widget) {
    rows_->addRow(widget);
}

void Fields::addLine(const Caption& caption, const std::string& value, Store<std::string> store) {
    auto* line = new QLineEdit(qt(value));
    addRow(caption, line);
    connect(line, &QLineEdit::editingFinished, this, [this, line, store = std::move(store), stored = value]() mutable {
        const std::string typed = line->text().trimmed().toStdString();
        try {
            if (typed != stored) {
                draft_.change([&](Protocol& protocol) { store(protocol, typed); });
                stored = typed;
            }
        } catch (const Error& error) {
            line->setText(qt(stored));
            showProblem(window(), "That cannot be used", qt(error.what()));
        }
    });
}

void Fields::addText(const Caption& caption, const Text& value, Store<Text> store, Lines lines) {
    auto* pair = new QWidget;
    pair->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    const auto typed = std::make_shared<Text>(value);
    for (const auto& [language, part] : {std::pair("English", &Text::english), std::pair("Czech", &Text::czech)}) {
        QWidget* box = makeTextBox(
            value.*part, language, lines, [this, typed, store, part = part](QWidget* source, const QString& text) {
                (*typed).*part = text.toStdString();
                draft_.change([&](Protocol& protocol) { store(protocol, *typed); }, Change::Value, source);
            });
        box->setObjectName(QStringLiteral("%1.%2").arg(caption.name, language));
        box->setAccessibleName(QStringLiteral("%1 in %2").arg(caption.label, language));
        row->addWidget(box);
    }
    addRow(caption, pair);
}

void Fields::addText(const Caption& caption, const Place<Text>& place, Lines lines) {
    addText(caption, draft_.valueAt(place), into(place), lines);
}

void Fields::addNumber(const Caption& caption, int value, std::pair<int, int> range, Store<int> store,
                       const QString& suffix, const QString& lowest) {
    auto* box = new Unscrolled<QSpinBox>;
    box->setRange(range.first, range.second);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setSpecialValueText(lowest);
    box->setKeyboardTracking(false);
    box->setMaximumWidth(160);
    connect(box, &QSpinBox::valueChanged, this, [this, box, store = std::move(store)](int number) {
        draft_.change([&](Protocol& protocol) { store(protocol, number); }, Change::Value, box);
    });
    addRow(caption, box);
}

void Fields::addChoice(const Caption& caption, const QStringList& options, int chosen, Store<int> store) {
    auto* choice = new Unscrolled<QComboBox>;
    choice->addItems(options);
    choice->setCurrentIndex(chosen);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(choice, &QComboBox::activated, this, [this, store = std::move(store)](int index) {
        draft_.change([&](Protocol& protocol) { store(protocol, index); }, Change::Layout);
    });
    addRow(caption, choice);
}

void Fields::addTicks(const Caption& caption, const QStringList& options, const std::function<bool(int)>& isTicked,
                      const std::function<void(Protocol&, int, bool)>& store) {
    constexpr int columns = 5;
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    for (int index = 0; index < options.size(); ++index) {
        auto* box = new QCheckBox(buttonText(options[index]));
        box->setObjectName(QStringLiteral("%1.%2").arg(caption.name, options[index]));
        box->setChecked(isTicked(index));
        connect(box, &QCheckBox::toggled, this, [this, store, index](bool ticked) {
            draft_.change([&](Protocol& protocol) { store(protocol, index, ticked); });
        });
        grid->addWidget(box, index / columns, index % columns, 1, options.size() == 1 ? columns : 1);
    }
    if (options.empty()) {
        grid->addWidget(makeLabel("There are none yet.", "muted"));
    }
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    addRow(caption, group);
}

void Fields::addFlag(const Caption& caption, const QString& text, const Place<bool>& place) {
    addTicks(
        caption, {text}, [&](int) { return draft_.valueAt(place); },
        [place](Protocol& protocol, int, bool ticked) { place(protocol) = ticked; });
}

void Fields::addMention(const Caption& caption, const std::vector<std::string>& ids, const Place<std::string>& place) {
    QStringList options{"None"};
    std::ranges::transform(ids, std::back_inserter(options), qt);
    const auto chosen = std::ranges::find(ids, draft_.valueAt(place));
    addChoice(caption, options, chosen == ids.end() ? 0 : int(chosen - ids.begin()) + 1,
              [=](Protocol& protocol, int index) { place(protocol) = index == 0 ? "" : ids[index - 1]; });
}

void Fields::addMentions(const Caption& caption, const std::vector<std::string>& ids,
                         const Place<std::vector<std::string>>& place) {
    QStringList options;
    std::ranges::transform(ids, std::back_inserter(options), qt);
    addTicks(
        caption, options, [&](int index) { return std::ranges::count(draft_.valueAt(place), ids[index]) > 0; },
        [=](Protocol& protocol, int index, bool ticked) {
            std::erase(place(protocol), ids[index]);
            if (ticked) {
                place(protocol).push_back(ids[index]);
            }
        });
}

void Fields::requireNewId(const std::string& id, bool isTaken) {
    if (!isValidId(id)) {
        throw Error("\"{}\": a name {}.", id, validIdRule);
    }
    if (isTaken) {
        throw Error("The name \"{}\" is taken.", id);
    }
}

} // namespace matchlight
