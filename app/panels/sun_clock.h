#pragma once

#include "app/panels/form.h"
#include "app/panels/number_field.h"
#include "core/terrain/sun_position.h"

class QDateEdit;
class QTimeEdit;

namespace matchlight {

/// A place, a date and a time of day, from which the sun's position follows. They are remembered between runs.
class SunClock : public Form {
public:
    SunClock();

    /// With the time zone that its longitude suggests.
    void moveTo(EarthPoint place);
    /// Puts the sun where the fields say.
    void apply();

    std::function<void(SkyPoint)> onChanged;
    std::function<void()> onFinished;

private:
    NumberField* addNumber(const NumberField::Spec& spec, double preset);
    void report();
    void finish();

    NumberField* latitude_;
    NumberField* longitude_;
    NumberField* zone_;
    QDateEdit* date_;
    QTimeEdit* time_;
    HeldInput calendarInput_{this};
};

} // namespace matchlight
