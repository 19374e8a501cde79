// The share of a key's light that the props let through to a few points of each gather sample.
// job: the number of rays, and of points in each patch.

layout(local_size_x = 64) in;

#include "render/gl/shaders/trace.glsl"

layout(binding = 4) readonly buffer Points {
    PatchPoint points[];
};
layout(binding = 5) writeonly buffer PastProps {
    float pastProps[];
};

#define PROPS_BINDING 6
#include "render/gl/shaders/prop_occluders.glsl"

void main() {
    uint ray = THREAD_INDEX;
    if (ray < job.x) {
        uint point = ray / propRaysPerPatch * job.y + ray % propRaysPerPatch;
        vec3 origin = points[point].position;
        pastProps[ray] =
            lightAlong(origin, spanToLampPoint(parameters.lamp, origin, parameters.eye.reach, evenPoint(point)));
    }
}
