// Props: how one is placed, and how it joins the view samples of the scene around it.

#include "render/kernels/surfel.glsl"

/// A prop at its pose. Its triangles and its occlusion field stay in the model's own space.
struct PlacedProp {
    vec3 position;
    uint firstFacet;
    vec3 right;       // The model's X axis.
    uint treeRoot;    // Where the GPU keeps its shadow tree.
    vec3 fieldCorner; // See OcclusionField.
    float cellSize;
    uvec3 fieldSize;
    uint firstCell;
    vec3 unused;
    float albedo; // Its mean.
    SurfelGrid surfels;
};

KERNEL Frame axesOf(PlacedProp prop) {
    return Frame(prop.right, vec3(0.0f, 1.0f, 0.0f), vec3(-prop.right.z, 0.0f, prop.right.x));
}

KERNEL vec3 pointInModel(PlacedProp prop, vec3 point) {
    return intoFrame(axesOf(prop), point - prop.position);
}

KERNEL PatchPoint placedPoint(PlacedProp prop, PatchPoint point) {
    return PatchPoint(prop.position + outOfFrame(axesOf(prop), point.position),
                      packDirection(outOfFrame(axesOf(prop), unpackDirection(point.normal))));
}

/// A prop's triangle, with all that shading it needs.
struct Facet {
    vec3 corner;
    uint firstTexel; // Of its material's finish map.
    vec3 edge1;
    uint mapSide;
    vec3 edge2;
    float brightestGlow;
    uvec3 normals; // Of its corners. These four are packed.
    uint alongU;   // For a normal map.
    uvec3 tints;
    uint alongV;
    vec2 uv;
    vec2 uvEdge1;
    vec2 uvEdge2;
    float relief; // 1 if it has a normal map, or else 0.
    float unused;
};

/// What a Material gives at one place, packed.
struct FinishTexel {
    uint albedo;
    uint specular;
    uint metal; // The part of the specular colour that a vertex colour tints.
    uint glow;  // As a share of the brightest.
    uint lean;  // The normal map's direction.
    float alpha;
};

CONSTANT uint propRaysPerPatch = 4u; // From each gather sample towards a key.

CONSTANT uint lobeTableSide = 32u;

// Each pixel sends four rays at the props, and shades what they meet as one sample or, on an outline or crease, two.
CONSTANT uint raysPerPropPixel = 4u;
CONSTANT uint samplesPerPropPixel = 2u;
CONSTANT float faintestPropShare = 0.002f;
CONSTANT uint noProp = 0xffffffffu;

/// The view's camera as a source of rays. See Projection.
KERNEL vec3 propRayDirection(Eye eye, vec3 toCorner, uint x, uint y, uint ray) {
    float side = (ray & 1u) == 0u ? 1.0f : -1.0f;
    vec2 at = vec2(float(int(x)), float(int(y))) + 0.5f +
              side * ((ray & 2u) == 0u ? vec2(0.125f, 0.375f) : vec2(0.375f, -0.125f));
    return unit(toCorner + at.x * eye.stepRight + at.y * eye.stepDown);
}

/// A ray passes through glass that is less opaque than this, so that a pixel's rays share the glass out between them.
KERNEL float leastOpacityFor(uint ray) {
    return (float(int(ray)) + 0.5f) / float(raysPerPropPixel);
}

struct PropHit {
    uint prop; // Or noProp.
    uint triangle;
    vec2 barycentric;
};

struct PixelHits {
    PropHit rays[raysPerPropPixel];
};

/// What one ray meets, or the mean of several.
struct PropSurface {
    vec3 position;
    vec3 faceNormal;
    vec3 normal;
    vec3 albedo;
    vec3 specular;
    vec3 glow;
    float alpha;
    float coverage; // Of its pixel, were nothing in front of it.
    uint prop;
};

struct PixelSurfaces {
    PropSurface samples[samplesPerPropPixel];
};

/// What a prop's view sample has instead of taps.
struct PropLighting {
    ProbeBlend blend;
    vec3 glow;
    uint prop;
};

/// The props' two samples in a pixel.
struct Cover {
    vec2 depth;
    vec2 coverage;
    vec2 share; // The coverage, less what the scene's samples hide.
};

KERNEL vec2 behindFront(Cover cover, Front front) {
    return vec2(front.depth < cover.depth.x ? 1.0f : 0.0f, front.depth < cover.depth.y ? 1.0f : 0.0f);
}

KERNEL Cover hiddenBy(Cover cover, Front front) {
    return Cover(cover.depth, cover.coverage,
                 max(cover.share - cover.coverage * behindFront(cover, front) * front.share, 0.0f));
}

/// How much of a scene's sample still shows. Together with the props' shares these fill the pixel exactly.
KERNEL float shownBeside(Cover cover, Front front) {
    return 1.0f -
           (front.depth < 0.0f ? cover.share.x + cover.share.y : dot(cover.coverage, 1.0f - behindFront(cover, front)));
}

KERNEL Backdrop backdropBeside(Cover cover, Backdrop backdrop) {
    return Backdrop(backdrop.glow * (1.0f - cover.share.x - cover.share.y),
                    backdrop.sky * (1.0f - cover.coverage.x - cover.coverage.y));
}

/// The cosine-weighted share of a surface's view that a cell of an occlusion field says is blocked. What lies wholly
/// above the horizon blocks by its vector form factor; as it grows to a half space, the first two harmonics take over.
KERNEL float blockedShare(vec4 cell, vec3 normal) {
    float formFactor = dot(vec3(cell), normal);
    return saturate(mix(formFactor, cell.w + 0.5f * formFactor, saturate(2.0f * cell.w)));
}

/// What is left of the indirect light. Some comes back off the prop, again and again, as in an integrating sphere.
KERNEL float opennessBeside(float blocked, float albedo) {
    return (1.0f - blocked) / (1.0f - albedo * blocked + tiny);
}
