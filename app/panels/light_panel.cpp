#include "app/panels/light_panel.h"

#include "app/bridge/pictures.h"
#include "app/panels/color_field.h"
#include "app/panels/light_numbers.h"
#include "app/panels/sky_dial.h"
#include "app/panels/sun_clock.h"
#include "app/panels/vector_field.h"
#include "app/state/words.h"
#include "app/theme/icons.h"
#include "app/theme/widgets.h"
#include "app/tools/light_traits.h"
#include "app/tools/temperature.h"
#include "core/terrain/terrain.h"
#include "render/rays/stage.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <cmath>

namespace matchlight {
namespace {

bool anyLight(const Light& /*light*/) {
    return true;
}

bool isSun(const Light& light) {
    return light.type == LightType::Sun;
}

/// A light of the start rig may have a value that is not on offer, which then shows greyed.
template <typename Enum>
void displayChoice(QComboBox* choice, Enum value) {
    choice->setPlaceholderText(nameOf(value));
    choice->setCurrentIndex(choice->findData(int(value)));
}

QList<QColor> temperatureGradient() {
    QList<QColor> stops;
    for (int step = 0; step <= 8; ++step) {
        stops << toQColor(
            colorOfTemperature(warmestKelvin * std::pow(coolestKelvin / warmestKelvin, float(step) / 8.0f)));
    }
    return stops;
}

} // namespace

LightPanel::LightPanel(EditorState& state)
    : state_(state), nothingSelected_(makeLabel(QObject::tr("Select a light to change it."), "muted")) {
    nothingSelected_->setAlignment(Qt::AlignCenter);
    nothingSelected_->setMinimumHeight(60);
    addWide(nothingSelected_);
    addType();
    addRole();
    addSkyDial();
    if (state.authoring()) {
        addSunClock();
    }
    for (const LightNumber& number : lightNumbers()) {
        if (number.parameter == Parameter::Color) {
            addColor();
        }
        addNumber(number);
    }
    // Typing a position is moving by another name.
    if (state.restrictions().tools.contains(Tool::Move)) {
        addPoint("position", QObject::tr("Position"), Parameter::Position, &Light::position);
        addPoint("target", QObject::tr("Aimed at"), Parameter::Aim, &Light::target);
    }
    state.observe([this](EditorState::Change) { refresh(); });
    refresh();
}

void LightPanel::addType() {
    QComboBox* choice = addChoice("type", QObject::tr("Type"), QObject::tr("What kind of light this is"));
    for (const LightType type : state_.restrictions().types) {
        choice->addItem(icon(lightTypeNames[std::size_t(type)]), nameOf(type), int(type));
        choice->setItemData(choice->count() - 1, helpFor(type), Qt::ToolTipRole);
    }
    connect(choice, &QComboBox::activated, this, [this, choice] {
        const auto type = LightType(choice->currentData().toInt());
        adjust("type",
               [&](Light& light) { light = light.type == type ? light : withType(light, type, *state_.site()); });
        finishAdjusting();
    });
    rows_.push_back(
        {choice, Parameter::Type, anyLight, [choice](const Light& light) { displayChoice(choice, light.type); }});
}

void LightPanel::addRole() {
    QComboBox* choice = addChoice("role", QObject::tr("Role"),
                                  QObject::tr("A key light casts shadows. A fill light shines through everything."));
    for (const LightRole role : state_.restrictions().roles) {
        choice->addItem(nameOf(role), int(role));
    }
    connect(choice, &QComboBox::activated, this, [this, choice] {
        adjust("role", [choice](Light& light) { light.role = LightRole(choice->currentData().toInt()); });
        finishAdjusting();
    });
    rows_.push_back(
        {choice, Parameter::Role, anyLight, [choice](const Light& light) { displayChoice(choice, light.role); }});
}

void LightPanel::addNumber(const LightNumber& number) {
    auto* field = new NumberField(number.field);
    if (number.parameter == Parameter::Color) {
        field->setGradient(temperatureGradient());
    }
    field->onChanged = [this, number](double value) {
        adjust(number.gesture, [&](Light& light) { number.write(light, float(value)); });
    };
    endGestureWith(field->input);
    addRow(field);
    rows_.push_back({field, number.parameter,
                     [only = number.onlyFor](const Light& light) { return !only || light.type == only; },
                     [this, field, number](const Light& light) {
                         if (number.usual != nullptr) {
                             field->setSliderRange(number.usual(light, *state_.site()));
                         }
                         field->display(number.read(light));
                     }});
}

void LightPanel::addColor() {
    auto* field = new ColorField;
    field->onChanged = [this](vec3 hue) { adjust("color", [hue](Light& light) { recolor(light, hue); }); };
    endGestureWith(field->input);
    addRow(field);
    rows_.push_back({field, Parameter::Color, anyLight, [field](const Light& light) { field->display(light.color); }});
}

void LightPanel::addSkyDial() {
    auto* dial = new SkyDial;
    dial->onChanged = [this](SkyPoint point) { aimSun(point); };
    endGestureWith(dial->input);
    addRow(dial);
    rows_.push_back({dial, Parameter::Aim, isSun,
                     [this, dial](const Light& sun) { dial->display(skyPointAlong(-sun.direction), state_.site()); }});
}

void LightPanel::addSunClock() {
    auto* open = new QPushButton(QObject::tr("Set by place and time"));
    open->setObjectName("byClock");
    open->setCheckable(true);
    addRow(open);
    auto* clock = new SunClock;
    clock->onChanged = [this](SkyPoint point) { aimSun(point); };
    clock->onFinished = [this] { finishAdjusting(); };
    addWide(clock);
    connect(open, &QPushButton::toggled, this, [this, clock](bool shown) {
        const auto& terrain = state_.site()->stage->scene().terrain;
        if (shown && terrain && terrain->place) {
            clock->moveTo(*terrain->place);
        }
        shown ? clock->apply() : refresh();
    });
    rows_.push_back({open, Parameter::Aim, isSun, [](const Light&) {}});
    rows_.push_back({clock, Parameter::Aim, [open](const Light& light) { return isSun(light) && open->isChecked(); },
                     [](const Light&) {}});
}

void LightPanel::aimSun(SkyPoint point) {
    adjust("aim", [point](Light& sun) { sun.direction = -directionOf(point); });
}

void LightPanel::addPoint(const char* id, const QString& name, Parameter parameter, vec3 Light::*point) {
    const bool aims = parameter == Parameter::Aim;
    auto* field = new VectorField(id, name);
    field->onChanged = [this, aims, point](vec3 value) {
        adjust(aims ? "aim" : "move", [&](Light& light) { light.*point = value; });
    };
    endGestureWith(field->input);
    addRow(field);
    rows_.push_back({field, parameter, aims ? hasTarget : hasPosition,
                     [field, point](const Light& light) { field->display(light.*point); }});
}

void LightPanel::endGestureWith(HeldInput& input) {
    input.onFinished = [this] { finishAdjusting(); };
}

void LightPanel::adjust(const char* gesture, const std::function<void(Light&)>& change) {
    if (const Light* selected = state_.selectedLight()) {
        Light light = *selected;
        change(light);
        if (!gesture_) {
            gesture_.emplace(state_, gesture);
        }
        gesture_->change(light);
    }
}

void LightPanel::finishAdjusting() {
    gesture_.reset();
    refresh();
}

void LightPanel::refresh() {
    const Light* light = state_.selectedLight();
    nothingSelected_->setVisible(light == nullptr && !state_.rig().lights.empty());
    for (const Row& row : rows_) {
        const bool applies = light != nullptr && row.applies(*light);
        setRowState(row.control, applies, state_.restrictions().mayChange(row.parameter));
        if (applies) {
            row.display(*light);
        }
    }
}

} // namespace matchlight
