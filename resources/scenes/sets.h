#pragma once

#include "resources/scenes/kit/set.h"

namespace matchlight::modelling {

[[nodiscard]] Set cornellBox();

} // namespace matchlight::modelling
