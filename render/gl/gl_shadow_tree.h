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
        : GlShadowTree(context, tree.nodes, tree.triangles, sceneVeils.veils, sceneVeils.maskWords) {}
    GlShadowTree(const GlContext& context, const std::vector<ShadowTree<4>::Node>& allNodes,
                 const std::vector<kernels::ShadowTriangle>& allTriangles, const std::vector<kernels::Veil>& allVeils,
                 const std::vector<std::uint32_t>& allMaskWords)
        : nodes(context, allNodes), triangles(context, allTriangles), veils(context, allVeils),
          maskWords(context, allMaskWords) {}
};

} // namespace matchlight
