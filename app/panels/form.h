#pragma once

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace matchlight {

/// Rows of a label and a control, spaced alike in every panel.
class Form : public QWidget {
public:
    static constexpr int panelWidth = 324;

    Form();

    /// The label is the control's accessible name.
    void addRow(QWidget* control);
    [[nodiscard]] QComboBox* addChoice(const char* id, const QString& name, const QString& help);
    void addHeading(const QString& text);
    /// Across both columns.
    void addWide(QWidget* widget);

    void setRowState(QWidget* control, bool visible, bool enabled = true);

private:
    QGridLayout* grid_;
};

/// Lets a panel scroll when the window is short.
[[nodiscard]] QWidget* scrollable(QWidget* panel);

} // namespace matchlight
