#pragma once

#include "core/base/progress.h"
#include "core/image/image.h"
#include "core/rig/rig.h"

namespace matchlight {

class Stage;

/// The yardstick: an unbiased image, the same for any number of threads. It honours the rig's lighting method
/// and its poses. Pixels that are not `wanted` stay black.
[[nodiscard]] Image tracePaths(const Stage& stage, const Rig& rig, ImageSize size, int samplesPerPixel,
                               const Progress& progress = {}, std::uint32_t seed = 0,
                               const std::function<bool(ivec2)>& wanted = {});

} // namespace matchlight
