// A lamp's direct light on the gather samples. Patches want from 0 to 16 points lit, so a group pools its points.
// job: the number of patches, and of points in each.

layout(local_size_x = 128) in;

#include "render/gl/shaders/terrain.glsl"
#include "render/gl/shaders/trace.glsl"

layout(binding = 4) readonly buffer Patches {
    Patch patches[];
};
layout(binding = 5) readonly buffer Points {
    PatchPoint points[];
};
layout(binding = 6) buffer Direct {
    vec4 direct[];
};

const uint patchesPerGroup = gl_WorkGroupSize.x / threadsPerPatch;
shared uint queued;
shared uvec2 queue[patchesPerGroup * 16u]; // A point, and how many of its patch are lit.
shared float results[patchesPerGroup * 16u];

float lightAt(uint point, uint count) {
    Lamp lamp = parameters.lamp;
    vec3 position = points[point].position;
    float share = 1.0 / float(count);
    float blur = blurForArea(areaOf(patches[point / job.y]) * share);
    float light =
        share * matteDirect(lamp, lamp.shape == areaLamp, position, unpackDirection(points[point].normal), blur);
    if (light > 0.0 && parameters.shadowRoot != 0u) {
        light *= sunlightAt(position, 0.0);
    }
    if (light > 0.0 && lamp.castsShadows != 0u) {
        light *= transmittance(position, spanToLampPoint(lamp, position, parameters.eye.reach, evenPoint(point)),
                               parameters.shadowRoot);
    }
    return light;
}

void main() {
    uint index = GROUP_INDEX * patchesPerGroup + gl_LocalInvocationIndex;
    bool owner = gl_LocalInvocationIndex < patchesPerGroup && index < job.x;
    if (gl_LocalInvocationIndex == 0u) {
        queued = 0u;
    }
    barrier();
    uint count = owner ? pointsToLight(parameters.lamp, patches[index], job.y, job.x) : 0u;
    uint slot = atomicAdd(queued, count);
    for (uint i = 0u; i < count; ++i) {
        queue[slot + i] = uvec2(index * job.y + i, count);
    }
    barrier();
    for (uint i = gl_LocalInvocationIndex; i < queued; i += gl_WorkGroupSize.x) {
        results[i] = lightAt(queue[i].x, queue[i].y);
    }
    barrier();
    if (owner) {
        float light = 0.0;
        for (uint i = 0u; i < count; ++i) {
            light += results[slot + i];
        }
        direct[index] = (parameters.first != 0u ? vec4(0.0) : direct[index]) + vec4(light * parameters.strength, 0.0);
    }
}
