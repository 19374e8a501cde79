#pragma once

#include "render/frame/relighter.h"
#include "render/gl/context.h"
#include "render/transfer/transfer.h"
#include "render/view/view.h"

namespace matchlight {

/// Copies what it needs to the GPU and tries a frame. Throws an Error if memory runs out or a shader fails.
[[nodiscard]] std::unique_ptr<Relighter> makeGlRelighter(std::unique_ptr<GlContext> context, const Stage& stage,
                                                         const Transfer& transfer, const View& view);

} // namespace matchlight
