#include "app/panels/color_field.h"

#include "app/bridge/pictures.h"
#include "app/theme/colors.h"

#include <QMouseEvent>
#include <QPainter>

namespace matchlight {

ColorField::ColorField() {
    setObjectName("color");
    setAccessibleName(QObject::tr("Colour"));
    setToolTip(QObject::tr("Click or drag to choose the colour. The bottom edge is white."));
    setAccessibleDescription(QObject::tr("Left and right change the hue, up and down its strength."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setFixedHeight(64);
    input.watch(this);
}

QRectF ColorField::chart() const {
    return QRectF(rect()).adjusted(1, 5, -1, -6);
}

QColor ColorField::color() const {
    return QColor::fromHsvF(picked_.x, picked_.y, 1.0f);
}

void ColorField::display(vec3 linear) {
    // White has no hue, and red has two places, so the marker stays put while it still stands for this colour.
    if (const QColor shown = hueOf(linear); shown.rgb() != color().rgb()) {
        picked_ = {shown.hsvHueF() < 0.0f ? picked_.x : shown.hsvHueF(), shown.hsvSaturationF()};
        update();
    }
}

void ColorField::pick(vec2 hueAndSaturation) {
    picked_ = clamp(hueAndSaturation, 0.0f, 1.0f);
    update();
    onChanged(toLinear(color()));
    input.changed();
}

void ColorField::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ColorField::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - chart().bottomLeft();
    pick(vec2(offset.x() / chart().width(), -offset.y() / chart().height()));
}

void ColorField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const vec2 step(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                    int(key == Qt::Key_Up) - int(key == Qt::Key_Down));
    if (step != vec2(0.0f)) {
        pick(picked_ + step * vec2(0.01f, 0.04f));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ColorField::paintEvent(QPaintEvent* /*event*/) {
    const QRectF area = chart();
    QLinearGradient hues(area.topLeft(), area.topRight());
    for (int sixth = 0; sixth <= 6; ++sixth) {
        hues.setColorAt(sixth / 6.0, QColor::fromHsv(60 * sixth % 360, 255, 255));
    }
    QLinearGradient whitening(area.topLeft(), area.bottomLeft());
    whitening.setStops({{0.0, QColor(255, 255, 255, 0)}, {1.0, Qt::white}});

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1.0 : 0.25);
    painter.setPen(hasFocus() ? QPen(colors::accent, 1.5) : QPen(Qt::NoPen));
    for (const QBrush& layer : {QBrush(hues), QBrush(whitening)}) {
        painter.setBrush(layer);
        painter.drawRoundedRect(area, 4, 4);
    }
    painter.setPen(QPen(colors::field, 1.8));
    painter.setBrush(color());
    painter.drawEllipse(area.bottomLeft() + QPointF(picked_.x * area.width(), -picked_.y * area.height()), 5.0, 5.0);
}

} // namespace matchlight
