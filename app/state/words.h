#pragma once

#include "core/rig/restrictions.h"

#include <QString>

namespace matchlight {

// The editor's names for things, translated.

[[nodiscard]] QString nameOf(LightType type);
[[nodiscard]] QString nameOf(LightRole role);
[[nodiscard]] QString nameOf(Tool tool);

/// One sentence on what it does.
[[nodiscard]] QString helpFor(LightType type);
[[nodiscard]] QString helpFor(Tool tool);

} // namespace matchlight
