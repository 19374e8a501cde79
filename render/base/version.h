#pragma once

#include <string_view>

namespace matchlight {

/// Changes whenever the same scene and rig would give another image.
inline constexpr std::string_view rendererVersion = "2";

} // namespace matchlight
