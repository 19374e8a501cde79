#pragma once

#include "app/panels/held_input.h"
#include "core/base/vectors.h"

#include <QWidget>

namespace matchlight {

/// Picks a light's colour in place: hue across, and from white at the bottom to pure at the top. A dialog would
/// cover the image, and take the focus from a timed trial.
class ColorField : public QWidget {
public:
    ColorField();

    void display(vec3 linear);

    std::function<void(vec3 linear)> onChanged; ///< Its largest channel is 1.
    HeldInput input{this};

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF chart() const;
    [[nodiscard]] QColor color() const;
    void pick(vec2 hueAndSaturation);

    vec2 picked_{0.1f, 0.0f};
};

} // namespace matchlight
