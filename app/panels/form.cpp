#include "app/panels/form.h"

#include "app/theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace matchlight {

Form::Form() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(12, 8, 12, 12);
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(6);
    grid_->setColumnMinimumWidth(0, 80);
    grid_->setColumnStretch(1, 1);
    grid_->setAlignment(Qt::AlignTop);
}

void Form::addRow(QWidget* control) {
    QLabel* label = makeLabel(control->accessibleName(), "muted");
    label->setToolTip(control->toolTip());
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, 0);
    grid_->addWidget(control, row, 1);
}

QComboBox* Form::addChoice(const char* id, const QString& name, const QString& help) {
    auto* choice = new QComboBox;
    choice->setObjectName(QLatin1String(id));
    choice->setAccessibleName(name);
    choice->setToolTip(help);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(choice);
    return choice;
}

void Form::addHeading(const QString& text) {
    QLabel* heading = makeLabel(text, "heading");
    heading->setContentsMargins(0, 8, 0, 2);
    heading->setIndent(0);
    addWide(heading);
}

void Form::addWide(QWidget* widget) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, 2);
}

void Form::setRowState(QWidget* control, bool visible, bool enabled) {
    int row = 0;
    int unused = 0;
    grid_->getItemPosition(grid_->indexOf(control), &row, &unused, &unused, &unused);
    grid_->itemAtPosition(row, 0)->widget()->setVisible(visible);
    control->setVisible(visible);
    control->setEnabled(enabled);
}

QWidget* scrollable(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace matchlight
