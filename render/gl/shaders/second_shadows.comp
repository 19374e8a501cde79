// Few samples need the second pass, so a group pools them and gives each several threads.
// job: the number of view samples.

layout(local_size_x = 128) in;

#include "render/gl/shaders/view_shadows.glsl"

const uint threadsPerSample = 4u;
shared uint queued;
shared uint queue[gl_WorkGroupSize.x];
shared vec2 results[gl_WorkGroupSize.x * threadsPerSample];

bool isUnsure(uint index) {
    uint here = placeInShadowImage(parameters.eye, pixelOf(index));
    return (isWhole(pixelOf(index)) && onShadowEdge(shadowImage[here], fourAround(here))) ||
           (hasSoftShadows(parameters.lamp) && inPenumbra(visibility[index]));
}

void main() {
    uint local = gl_LocalInvocationIndex;
    if (local == 0u) {
        queued = 0u;
    }
    barrier();
    if (THREAD_INDEX < job.x && isUnsure(THREAD_INDEX)) {
        queue[atomicAdd(queued, 1u)] = THREAD_INDEX;
    }
    barrier();
    for (uint i = local; i < queued * threadsPerSample; i += gl_WorkGroupSize.x) {
        results[i] = traceSample(queue[i / threadsPerSample], true, i % threadsPerSample, threadsPerSample);
    }
    barrier();
    if (local < queued) {
        vec2 sums = vec2(0.0);
        for (uint i = 0u; i < threadsPerSample; ++i) {
            sums += results[local * threadsPerSample + i];
        }
        visibility[queue[local]] = sums.x / sums.y;
    }
}
