#pragma once

#include "render/gl/compute.h"
#include "render/rays/shadow_tree.h"

namespace matchlight {

/// The buffers of shaders/trace.glsl.
struct GlShadowTree {
    GlBuffer nodes;
    GlBuffer triangles;
    GlBuffer veils;
    GlBuffer maskWords;

    GlShadowTree(const GlContext& context, const ShadowTree<4>& tree, const Veils& sceneVeils)
        : nodes(context, tree.nodes), triangles(context, tree.triangles), veils(context, sceneVeils.veils),
          maskWords(context, sceneVeils.maskWords) {}
};

} // namespace matchlight
