#pragma once

#include "render/gl/context.h"
#include "render/radiosity/elements.h"
#include "render/radiosity/shooter.h"

namespace matchlight {

/// Copies what it needs to the GPU. Throws an Error if memory runs out or a shader fails.
[[nodiscard]] std::unique_ptr<Shooter> makeGlShooter(std::unique_ptr<GlContext> context, const Stage& stage,
                                                     const Elements& elements);

} // namespace matchlight
