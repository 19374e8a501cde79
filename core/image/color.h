#pragma once

#include "core/image/image.h"

#include <array>

namespace matchlight {

[[nodiscard]] float encodeSrgb(float linear);
[[nodiscard]] float decodeSrgb(float encoded);

/// decodeSrgb for each 8-bit code.
[[nodiscard]] const std::array<float, 256>& srgbDecodingTable();

[[nodiscard]] Image decodeSrgb(const DisplayImage& image);

} // namespace matchlight
