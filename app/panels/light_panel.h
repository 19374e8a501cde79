#pragma once

#include "app/panels/form.h"
#include "app/state/editor_state.h"

class QLabel;

namespace matchlight {

class HeldInput;
struct LightNumber;
struct SkyPoint;

/// The selected light's settings.
class LightPanel : public Form {
public:
    explicit LightPanel(EditorState& state);

private:
    struct Row {
        QWidget* control = nullptr;
        Parameter parameter{};
        std::function<bool(const Light&)> applies;
        std::function<void(const Light&)> display;
    };

    void addType();
    void addRole();
    void addNumber(const LightNumber& number);
    void addColor();
    void addSkyDial();
    void addSunClock();
    void addPoint(const char* id, const QString& name, Parameter parameter, vec3 Light::*point);
    void aimSun(SkyPoint point);
    void endGestureWith(HeldInput& input);

    /// Changes the selected light, as part of the adjustment in progress.
    void adjust(const char* gesture, const std::function<void(Light&)>& change);
    void finishAdjusting();
    void refresh();

    EditorState& state_;
    QLabel* nothingSelected_;
    std::vector<Row> rows_;
    std::optional<Gesture> gesture_;
};

} // namespace matchlight
