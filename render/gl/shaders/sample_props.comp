// Turns each slot's hits into view samples, and finds how much of them the scene hides.
// job: the number of pixels in the slots.

layout(local_size_x = 64) in;

#define PROPS_BINDING 0
#include "render/gl/shaders/props.glsl"

layout(binding = 1) readonly buffer Hits {
    PixelHits hits[];
};
layout(binding = 2) readonly buffer Facets {
    Facet facets[];
};
layout(binding = 3) readonly buffer Finishes {
    vec2 lobeTable[lobeTableSide * lobeTableSide];
    FinishTexel finishTexels[];
};
layout(binding = 4) readonly buffer Field {
    vec4 fieldCells[];
};
layout(binding = 5) readonly buffer Net {
    NetIndex netIndex;
    Tetrahedron tetrahedra[];
};
layout(binding = 6) readonly buffer Probes {
    Probe probes[];
};
layout(binding = 7) readonly buffer FirstSlots {
    uint firstSlot[];
};
layout(binding = 8) readonly buffer SampleInSlot {
    uint sampleInSlot[];
};
layout(binding = 9) readonly buffer Fronts {
    Front fronts[];
};
layout(binding = 10) writeonly buffer Samples {
    SamplePacket samples[];
};
layout(binding = 11) writeonly buffer Gloss {
    GlossPacket gloss[];
};
layout(binding = 12) writeonly buffer Lighting {
    PropLighting lighting[];
};
layout(binding = 13) writeonly buffer Covers {
    Cover covers[];
};
layout(binding = 14) writeonly buffer Blended {
    float isBlended[]; // By probe.
};

#include "render/kernels/probe_net.glsl"
#include "render/kernels/prop_occlusion.glsl"
#include "render/kernels/prop_surface.glsl"

void storeSample(uint index, uvec2 pixel, PropSurface surface, float share) {
    uint packet = index / packetSize;
    uint lane = index % packetSize;
    if (!(share > faintestPropShare)) {
        samples[packet].pixel[lane] = noPixel;
        return;
    }
    vec3 toEye = unit(parameters.eye.position - surface.position);
    samples[packet].x[lane] = surface.position.x;
    samples[packet].y[lane] = surface.position.y;
    samples[packet].z[lane] = surface.position.z;
    samples[packet].normal[lane] = packDirection(surface.normal);
    samples[packet].faceNormal[lane] = packDirection(surface.faceNormal);
    samples[packet].albedo[lane] = packTint(share * surface.albedo);
    samples[packet].pixel[lane] = packPixel(pixel.x, pixel.y, share > 0.99);
    gloss[packet].toEye[lane] = packDirection(toEye);
    gloss[packet].specular[lane] = packTint(surface.specular);
    gloss[packet].alpha[lane] = surface.alpha;
    gloss[packet].share[lane] = packTint(vec3(share));
    gloss[packet].lobeTint[lane] = packTint(share * lobeTintOf(surface, toEye));

    ProbeBlend blend = probesAt(surface.position);
    blend.weights *= opennessAt(surface.position, surface.normal, surface.prop, frame.propCount);
    for (int corner = 0; corner < 4; ++corner) {
        isBlended[blend.probes[corner]] = 1.0;
    }
    lighting[index] = PropLighting(blend, share * surface.glow, surface.prop);
}

void main() {
    uint place = THREAD_INDEX;
    if (place >= job.x) {
        return;
    }
    Eye eye = parameters.eye;
    uvec2 pixel = pixelInSlots(place);
    PixelSurfaces surfaces = surfacesOf(hits[place], eye);
    Cover cover = coverOf(surfaces, eye.position);
    if (pixel.x < eye.width && pixel.y < eye.height) {
        uint at = pixel.y * eye.width + pixel.x;
        for (uint slot = firstSlot[at]; slot < firstSlot[at + 1u]; ++slot) {
            cover = hiddenBy(cover, fronts[sampleInSlot[slot]]);
        }
    } else {
        cover.share = vec2(0.0);
    }
    covers[place] = cover;
    for (uint which = 0u; which < samplesPerPropPixel; ++which) {
        storeSample(propSampleAt(place, which), pixel, surfaces.samples[which], cover.share[which]);
    }
}
