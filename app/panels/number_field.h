#pragma once

#include "app/panels/held_input.h"

#include <QWidget>

class QSlider;

namespace matchlight {

class NumberBox;

/// A slider for the usual values, beside a box for typing any that is allowed.
class NumberField : public QWidget {
public:
    struct Range {
        double least = 0.0;
        double most = 1.0;
    };
    struct Spec {
        const char* id = ""; ///< The box's object name. The slider's has "Slider" after it.
        QString name;
        QString help;
        QString suffix;
        Range range;
        int decimals = 0;
        double step = 1.0; ///< Of an arrow key.
        bool logarithmic = false;
    };

    explicit NumberField(const Spec& spec);

    [[nodiscard]] double value() const;
    void display(double value);
    void setSliderRange(Range range);
    /// Paints the slider's groove with these colours, evenly spaced.
    void setGradient(const QList<QColor>& stops);

    std::function<void(double)> onChanged;
    HeldInput input{this};

private:
    static constexpr int sliderSteps = 1000;

    [[nodiscard]] double scaled(double value) const;
    void placeSlider();
    void report();

    QSlider* slider_;
    NumberBox* box_;
    Range sliderRange_;
    bool logarithmic_;
};

} // namespace matchlight
