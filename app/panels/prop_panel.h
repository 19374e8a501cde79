#pragma once

#include "app/panels/form.h"
#include "app/state/editor_state.h"

class QPushButton;

namespace matchlight {

class NumberField;
class VectorField;

/// Chooses a prop, and shows its pose as numbers.
class PropPanel : public Form {
public:
    explicit PropPanel(EditorState& state);

private:
    /// In a trial, the scene's own place for the prop may well be the reference's.
    [[nodiscard]] Pose startingPose(std::size_t prop) const;
    void adjust(const char* gesture, const std::function<Pose(std::size_t prop)>& pose);
    void listProps();
    void refresh();

    EditorState& state_;
    QComboBox* choice_;
    VectorField* position_;
    NumberField* turn_;
    QPushButton* putBack_;
    std::optional<Gesture> gesture_;
};

} // namespace matchlight
