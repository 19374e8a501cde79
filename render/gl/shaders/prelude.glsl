// Comes before every shader.

#define KERNEL
#define CONSTANT_KERNEL
#define CONSTANT const

#include "render/kernels/all.glsl"

#include "render/gl/shaders/parameters.glsl"

layout(std430) buffer;

layout(std140, binding = 0) uniform ParameterBlock {
    Parameters parameters;
};

/// Each shader says what its four numbers mean.
uniform uvec4 job;

#define GROUP_INDEX (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x)
#define THREAD_INDEX (GROUP_INDEX * gl_WorkGroupSize.x + gl_LocalInvocationIndex)
