// multiply.comp for the probes' matrix, of which only the probes that some sample blends are wanted.

#include "render/kernels/probe.glsl"

layout(binding = 6) readonly buffer Blended {
    float isBlended[];
};

#define BLOCK_IS_UNWANTED (isBlended[GROUP_INDEX / blocksPerProbe] == 0.0)
#include "render/gl/shaders/multiply.comp"
