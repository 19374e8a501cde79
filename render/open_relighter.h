#pragma once

#include "render/frame/relighter.h"

namespace matchlight {

/// Takes the scene's transfer from the cache, or bakes and caches it. One transfer serves every size of an aspect
/// ratio. The GPU needs an OpenGlPlatform.
[[nodiscard]] std::unique_ptr<Relighter> openRelighter(const std::shared_ptr<const Stage>& stage, ImageSize size,
                                                       Backend backend, Quality quality = Quality::Standard,
                                                       const Progress& progress = {});

/// The same with a transfer in hand, which must have been baked for this stage and about this aspect ratio.
[[nodiscard]] std::unique_ptr<Relighter> makeRelighter(const std::shared_ptr<const Stage>& stage,
                                                       const std::shared_ptr<const Transfer>& transfer, ImageSize size,
                                                       Backend backend, const Progress& progress = {});

} // namespace matchlight
