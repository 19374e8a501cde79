#pragma once

#include "resources/scenes/kit/set.h"

namespace matchlight::modelling {

[[nodiscard]] Set cornellBox();
[[nodiscard]] Set stillLife();
[[nodiscard]] Set sculpture();
[[nodiscard]] Set studio();
[[nodiscard]] Set livingRoom();
[[nodiscard]] Set courtyard();
[[nodiscard]] Set valley();

} // namespace matchlight::modelling
