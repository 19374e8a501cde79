#include "app/panels/vector_field.h"

#include "app/panels/number_box.h"
#include "core/base/limits.h"

#include <QHBoxLayout>

namespace matchlight {

VectorField::VectorField(const char* id, const QString& name) {
    setAccessibleName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter = QLatin1Char("XYZ"[axis]);
        auto* box = boxes_[std::size_t(axis)] = new NumberBox;
        box->setObjectName(QLatin1String(id) + letter);
        box->setAccessibleName(name + QLatin1Char(' ') + letter);
        box->setToolTip(QObject::tr("%1, in metres. Y is up.").arg(box->accessibleName()));
        box->setRange(-limits::coordinate, limits::coordinate);
        box->setDecimals(3);
        box->setSingleStep(0.05);
        input.watch(box);
        row->addWidget(box, 1);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, axis](double coordinate) {
            value_[axis] = float(coordinate);
            onChanged(value_);
            input.changed();
        });
    }
}

void VectorField::display(vec3 value) {
    value_ = value;
    for (int axis = 0; axis < 3; ++axis) {
        boxes_[std::size_t(axis)]->display(value[axis]);
    }
}

} // namespace matchlight
