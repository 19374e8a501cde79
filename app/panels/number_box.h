#pragma once

#include <QDoubleSpinBox>

namespace matchlight {

/// Takes a decimal point or a decimal comma in any locale, and reports a typed number once it is complete.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(QWidget* parent = nullptr);

    /// Without a signal, and without disturbing a number that is being typed unless the value has changed.
    void display(double number);

    [[nodiscard]] QValidator::State validate(QString& text, int& position) const override;
    /// Whatever the range; the layout decides the width.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
};

} // namespace matchlight
