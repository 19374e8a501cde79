#include "app/panels/number_box.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace matchlight {

NumberBox::NumberBox(QWidget* parent) : QDoubleSpinBox(parent) {
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setCorrectionMode(CorrectToNearestValue);
    setFocusPolicy(Qt::StrongFocus);
}

void NumberBox::display(double number) {
    if (textFromValue(number) != textFromValue(value())) {
        const QSignalBlocker quiet(this);
        setValue(number);
    }
}

QValidator::State NumberBox::validate(QString& text, int& position) const {
    const QString point = locale().decimalPoint();
    text.replace(QLatin1Char(','), point).replace(QLatin1Char('.'), point);
    return QDoubleSpinBox::validate(text, position);
}

QSize NumberBox::sizeHint() const {
    return {56, QDoubleSpinBox::sizeHint().height()};
}

bool NumberBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // Once a number has been entered, undo belongs to the document and not to the text.
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) && !lineEdit()->isModified()) {
            return false;
        }
        if (key->key() == Qt::Key_Escape && lineEdit()->isModified()) {
            setValue(value());
            lineEdit()->setModified(false);
            event->accept();
            return true;
        }
    }
    const bool handled = QDoubleSpinBox::event(event);
    if (event->type() == QEvent::KeyPress && cleanText() == textFromValue(value())) {
        lineEdit()->setModified(false);
    }
    return handled;
}

} // namespace matchlight
