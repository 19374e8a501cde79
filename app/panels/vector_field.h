#pragma once

#include "app/panels/held_input.h"
#include "core/base/vectors.h"

#include <QWidget>

#include <array>

namespace matchlight {

class NumberBox;

/// A point's three coordinates, in metres.
class VectorField : public QWidget {
public:
    /// The boxes' object names are `id` with X, Y and Z after it.
    VectorField(const char* id, const QString& name);

    void display(vec3 value);

    std::function<void(vec3)> onChanged;
    HeldInput input{this};

private:
    std::array<NumberBox*, 3> boxes_{};
    vec3 value_{0.0f}; ///< Unrounded, so that typing one coordinate leaves the others exactly as they were.
};

} // namespace matchlight
