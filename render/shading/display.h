#pragma once

#include "core/image/image.h"

namespace matchlight {

/// What a relighter would display for this radiance. `exposure` is in stops.
[[nodiscard]] DisplayImage toneMapped(const Image& radiance, float exposure = 0.0f);

} // namespace matchlight
