#pragma once

#include "core/base/progress.h"
#include "core/image/image.h"
#include "render/base/quality.h"

#include <memory>

namespace matchlight {

class Stage;
struct Transfer;

/// Null if the cache holds no sound, current entry for this scene, aspect ratio and quality.
[[nodiscard]] std::shared_ptr<const Transfer> findCachedTransfer(const Stage& stage, ImageSize size, Quality quality);

/// The cached transfer, or else a new bake, which is then cached. Throws Cancelled if asked to stop.
[[nodiscard]] std::shared_ptr<const Transfer> obtainTransfer(const Stage& stage, ImageSize size, Quality quality,
                                                             const Progress& progress = {});

/// A new bake, whatever the cache holds.
[[nodiscard]] std::shared_ptr<const Transfer> bakeAndCacheTransfer(const Stage& stage, ImageSize size, Quality quality,
                                                                   const Progress& progress = {});

} // namespace matchlight
