#include "app/panels/number_field.h"

#include "app/panels/number_box.h"

#include <QHBoxLayout>
#include <QSlider>

#include <algorithm>
#include <cmath>

namespace matchlight {

NumberField::NumberField(const Spec& spec)
    : slider_(new QSlider(Qt::Horizontal)), box_(new NumberBox), sliderRange_(spec.range),
      logarithmic_(spec.logarithmic) {
    setToolTip(spec.help);
    setAccessibleName(spec.name);
    box_->setObjectName(QLatin1String(spec.id));
    box_->setDecimals(spec.decimals);
    box_->setRange(spec.range.least, spec.range.most);
    box_->setSingleStep(spec.step);
    box_->setSuffix(spec.suffix);
    box_->setFixedWidth(90);
    slider_->setObjectName(box_->objectName() + QStringLiteral("Slider"));
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 80);
    slider_->setPageStep(sliderSteps / 10);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (QWidget* control : std::initializer_list<QWidget*>{slider_, box_}) {
        control->setAccessibleName(spec.name);
        control->setAccessibleDescription(spec.help);
        input.watch(control);
        row->addWidget(control);
    }

    connect(slider_, &QSlider::valueChanged, this, [this](int place) {
        const double value =
            std::lerp(scaled(sliderRange_.least), scaled(sliderRange_.most), double(place) / sliderSteps);
        box_->display(logarithmic_ ? std::exp(value) : value);
        report();
    });
    connect(box_, &QDoubleSpinBox::valueChanged, this, [this] {
        placeSlider();
        report();
    });
}

double NumberField::scaled(double value) const {
    return logarithmic_ ? std::log(value) : value;
}

void NumberField::placeSlider() {
    const double least = scaled(sliderRange_.least);
    const double share = (scaled(box_->value()) - least) / (scaled(sliderRange_.most) - least);
    if (!slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(int(std::lround(std::clamp(share, 0.0, 1.0) * sliderSteps)));
    }
}

void NumberField::report() {
    if (onChanged) {
        onChanged(box_->value());
    }
    input.changed();
}

double NumberField::value() const {
    return box_->value();
}

void NumberField::display(double value) {
    box_->display(value);
    placeSlider();
}

void NumberField::setSliderRange(Range range) {
    sliderRange_ = range;
    placeSlider();
}

void NumberField::setGradient(const QList<QColor>& stops) {
    QString gradient = QStringLiteral("x1: 0, y1: 0, x2: 1, y2: 0");
    for (qsizetype index = 0; index < stops.size(); ++index) {
        gradient +=
            QStringLiteral(", stop: %1 %2").arg(double(index) / double(stops.size() - 1)).arg(stops[index].name());
    }
    slider_->setStyleSheet(
        QStringLiteral("QSlider::groove:horizontal { height: 4px; background: qlineargradient(%1); }").arg(gradient));
}

} // namespace matchlight
