// The share of a key's light that the scene, or else the props, let through to each point of the props' surfels.
// job: the number of those points.

layout(local_size_x = 64) in;

#include "render/gl/shaders/terrain.glsl"
#include "render/gl/shaders/trace.glsl"

layout(binding = 4) readonly buffer Points {
    PatchPoint points[];
};
layout(binding = 5) writeonly buffer Visibility {
    float visibility[];
};

#ifdef PROPS_OCCLUDE
#include "render/gl/shaders/prop_occluders.glsl"
#else
float lightAlong(vec3 origin, vec3 span) {
    return transmittance(origin, span, parameters.shadowRoot) *
           (parameters.shadowRoot != 0u ? sunlightAt(origin, 0.0) : 1.0);
}
#endif

void main() {
    uint index = THREAD_INDEX;
    if (index < job.x) {
        PatchPoint point = points[index];
        vec3 span = spanToLampPoint(parameters.lamp, point.position, parameters.eye.reach, evenPoint(index));
        bool faces = mayLight(parameters.lamp, point.position, unpackDirection(point.normal));
        visibility[index] = faces ? lightAlong(point.position, span) : 0.0;
    }
}
