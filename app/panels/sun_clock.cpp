#include "app/panels/sun_clock.h"

#include <QDateEdit>
#include <QHBoxLayout>
#include <QSettings>
#include <QSlider>
#include <QTimeZone>

#include <cmath>

namespace matchlight {
namespace {

constexpr int millisecondsPerMinute = 60'000;

QString clockKey(const QWidget* field) {
    return QStringLiteral("sunClock/") + field->objectName();
}

/// A slider through the day, beside the box that it drives.
QWidget* withDaySlider(QTimeEdit* time, HeldInput& input) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("timeSlider");
    slider->setAccessibleName(time->accessibleName());
    slider->setRange(0, 24 * 60 - 1);
    slider->setSingleStep(5);
    slider->setPageStep(60);
    const auto follow = [slider](QTime now) { slider->setValue(now.msecsSinceStartOfDay() / millisecondsPerMinute); };
    follow(time->time());
    QObject::connect(time, &QTimeEdit::timeChanged, slider, follow);
    QObject::connect(slider, &QSlider::valueChanged, time, [time](int minute) {
        time->setTime(QTime::fromMSecsSinceStartOfDay(minute * millisecondsPerMinute));
    });
    input.watch(slider);

    auto* both = new QWidget;
    both->setAccessibleName(time->accessibleName());
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(slider);
    row->addWidget(time);
    return both;
}

} // namespace

SunClock::SunClock()
    : latitude_(addNumber({"latitude",
                           QObject::tr("Latitude"),
                           QObject::tr("North of the equator; south is negative"),
                           QStringLiteral("°"),
                           {-90.0, 90.0},
                           2},
                          47.0)),
      longitude_(addNumber({"longitude",
                            QObject::tr("Longitude"),
                            QObject::tr("East of Greenwich; west is negative"),
                            QStringLiteral("°"),
                            {-180.0, 180.0},
                            2},
                           12.0)),
      zone_(addNumber({"zone",
                       QObject::tr("Time zone"),
                       QObject::tr("Hours ahead of UTC, with any summer time"),
                       QStringLiteral(" h"),
                       {-12.0, 14.0},
                       2},
                      1.0)),
      date_(new QDateEdit), time_(new QTimeEdit) {
    layout()->setContentsMargins({});
    date_->setObjectName("date");
    date_->setAccessibleName(QObject::tr("Date"));
    date_->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    date_->setDate(QSettings().value(clockKey(date_), QDate::currentDate()).toDate());
    time_->setObjectName("time");
    time_->setAccessibleName(QObject::tr("Time"));
    time_->setDisplayFormat(QStringLiteral("HH:mm"));
    time_->setTime(QSettings().value(clockKey(time_), QTime(15, 0)).toTime());
    time_->setFixedWidth(90);
    for (QDateTimeEdit* box : std::initializer_list<QDateTimeEdit*>{date_, time_}) {
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setKeyboardTracking(false);
        calendarInput_.watch(box);
        connect(box, &QDateTimeEdit::dateTimeChanged, this, [this] {
            report();
            calendarInput_.changed();
        });
    }
    calendarInput_.onFinished = [this] { finish(); };
    addRow(date_);
    addRow(withDaySlider(time_, calendarInput_));
}

NumberField* SunClock::addNumber(const NumberField::Spec& spec, double preset) {
    auto* field = new NumberField(spec);
    field->setObjectName(QLatin1String(spec.id) + QStringLiteral("Field"));
    field->display(QSettings().value(clockKey(field), preset).toDouble());
    field->onChanged = [this](double) { report(); };
    field->input.onFinished = [this] { finish(); };
    addRow(field);
    return field;
}

void SunClock::moveTo(EarthPoint place) {
    const double longitude = std::remainder(place.longitude, 360.0);
    if (std::abs(longitude - longitude_->value()) > 1.0) {
        zone_->display(std::round(longitude / 15.0));
    }
    latitude_->display(place.latitude);
    longitude_->display(longitude);
}

void SunClock::apply() {
    report();
    finish();
}

void SunClock::report() {
    const std::int64_t onTheClock = QDateTime(date_->date(), time_->time(), QTimeZone::utc()).toSecsSinceEpoch();
    onChanged(
        sunSeenFrom({latitude_->value(), longitude_->value()}, onTheClock - std::lround(3600.0 * zone_->value())));
}

void SunClock::finish() {
    QSettings settings;
    for (const NumberField* field : {latitude_, longitude_, zone_}) {
        settings.setValue(clockKey(field), field->value());
    }
    settings.setValue(clockKey(date_), date_->date());
    settings.setValue(clockKey(time_), time_->time());
    onFinished();
}

} // namespace matchlight
