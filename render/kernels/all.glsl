// Each group builds on those before it.

#include "render/kernels/basics.glsl"

#include "render/kernels/lamp.glsl"
#include "render/kernels/material.glsl"
#include "render/kernels/packing.glsl"
#include "render/kernels/tone_map.glsl"

#include "render/kernels/rectangle.glsl"
#include "render/kernels/shadow.glsl"

#include "render/kernels/direct.glsl"
#include "render/kernels/gather.glsl"
#include "render/kernels/view.glsl"

#include "render/kernels/radiosity.glsl"
#include "render/kernels/view_shadow.glsl"
