#pragma once

#include "render/radiosity/elements.h"
#include "render/radiosity/fragments.h"

namespace matchlight {

[[nodiscard]] Exposure exposureOf(const Stage& stage, const Cutter& cutter, const Fragments& fragments, Random random);

} // namespace matchlight
