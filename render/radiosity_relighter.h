#pragma once

#include "render/frame/relighter.h"

namespace matchlight {

/// Renders every rig by radiosity, with the props fixed in these poses. It needs no bake. The progress is kept, and
/// hears of each solution.
[[nodiscard]] std::unique_ptr<Relighter> makeRadiosityRelighter(const std::shared_ptr<const Stage>& stage,
                                                                const Poses& poses, ImageSize size, Backend backend,
                                                                Quality quality, const Progress& progress = {});

} // namespace matchlight
