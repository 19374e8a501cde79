#include "render/props/prop_set.h"

#include "core/scene/scene.h"
#include "render/base/parallel.h"
#include "render/shading/lobe.h"

#include <algorithm>
#include <bit>

namespace matchlight::kernels {
namespace {

constexpr uint widestFinishMap = 1024; // A prop seldom fills more pixels than this.
constexpr std::size_t mostFinishTexels = 4 << 20;

/// A power of two.
uint finishMapSideOf(const Material& material) {
    uint side = 1;
    for (const Texture& map : {material.albedoMap, material.emissionMap, material.metalRoughMap, material.normalMap}) {
        side = std::max(side, map ? uint(std::max({map->size.width, map->size.height, 2})) : 1U);
    }
    return std::bit_ceil(side);
}

/// The greatest side at which all the props' maps fit.
uint affordableMapSide(const std::vector<Prop>& models) {
    for (uint limit = widestFinishMap;; limit /= 2) {
        std::size_t texels = 0;
        for (const Prop& prop : models) {
            for (const Material& material : prop.materials) {
                const std::size_t side = std::min(finishMapSideOf(material), limit);
                texels += side * side;
            }
        }
        if (texels <= mostFinishTexels || limit == 1) {
            return limit;
        }
    }
}

/// Evaluates the material once and for all, so that a GPU needs none of its textures or rules. Returns what its
/// facets have in common.
Facet appendFinishMap(std::vector<FinishTexel>& texels, const Material& material, uint side) {
    const Facet common{.firstTexel = uint(texels.size()),
                       .mapSide = side,
                       .brightestGlow = largest(material.finish.emission),
                       .relief = material.normalMap ? 1.0f : 0.0f};
    texels.resize(texels.size() + std::size_t(side) * side);
    forEachIndex(side, [&](std::size_t y) {
        for (uint x = 0; x < side; ++x) {
            const vec2 uv = (vec2(x, y) + 0.5f) / float(side);
            const Finish finish = material.finishAt(uv);
            const vec3 untinted =
                material.metallic > 0.0f ? material.finishAt(uv, vec3(0.0f)).specular : finish.specular;
            const vec3 lean = material.normalMap ? material.mappedNormalAt(uv) : vec3(0.0f);
            texels[common.firstTexel + y * side + x] = {packTint(finish.albedo),
                                                        packTint(untinted),
                                                        packTint(finish.specular - untinted),
                                                        packTint(finish.emission / (common.brightestGlow + tiny)),
                                                        packDirection(lean + vec3(0.0f, 0.0f, 1e-6f)),
                                                        clamp(finish.alpha, narrowestLobe, 1.0f)};
        }
    });
    return common;
}

Facet facetOf(const Mesh& mesh, uvec3 corners, Facet facet) {
    facet.corner = mesh.positions[corners.x];
    facet.edge1 = mesh.positions[corners.y] - facet.corner;
    facet.edge2 = mesh.positions[corners.z] - facet.corner;
    facet.uv = mesh.uvs[corners.x];
    facet.uvEdge1 = mesh.uvs[corners.y] - facet.uv;
    facet.uvEdge2 = mesh.uvs[corners.z] - facet.uv;
    const vec3 plane = cross(facet.edge1, facet.edge2);
    for (int i = 0; i < 3; ++i) {
        const vec3 normal = mesh.normals[corners[i]];
        facet.normals[i] = packDirection(normal == vec3(0.0f) ? plane : normal);
        facet.tints[i] = packTint(mesh.tints.empty() ? vec3(1.0f) : mesh.tints[corners[i]]);
    }
    const float handedness = glm::sign(facet.uvEdge1.x * facet.uvEdge2.y - facet.uvEdge1.y * facet.uvEdge2.x);
    facet.relief *= std::abs(handedness);
    if (facet.relief > 0.0f) {
        facet.alongU = packDirection(handedness * (facet.uvEdge2.y * facet.edge1 - facet.uvEdge1.y * facet.edge2));
        facet.alongV = packDirection(handedness * (facet.uvEdge1.x * facet.edge2 - facet.uvEdge2.x * facet.edge1));
    }
    return facet;
}

/// Of grey light, weighted by area.
float meanAlbedoOf(const Prop& prop) {
    const Mesh& mesh = *prop.mesh;
    glm::dvec2 sum(0.0);
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const uvec3 corners = mesh.triangles[i];
        const double area = mesh.areaOf(i);
        const Finish finish = prop.materials[mesh.materialOfTriangle[i]].finishAt(
            mesh.uvs[corners.x], mesh.tints.empty() ? vec3(1.0f) : mesh.tints[corners.x]);
        sum += area * glm::dvec2(dot(finish.albedo + finish.specular, vec3(1.0f / 3.0f)), 1.0);
    }
    return std::min(float(sum.x / sum.y), 0.95f);
}

/// See lobeTintOf.
std::vector<vec2> tabulateLobeTerms() {
    std::vector<vec2> table;
    for (uint i = 0; i < lobeTableSide * lobeTableSide; ++i) {
        const vec2 at = vec2(i % lobeTableSide, i / lobeTableSide) / float(lobeTableSide - 1);
        const vec3 albedo = lobeAlbedo({0.0f, 1.0f, 0.0f}, at.y * at.y, at.x);
        table.emplace_back(albedo.g - albedo.r, albedo.r);
    }
    return table;
}

} // namespace

PropSet::PropSet(const std::vector<Prop>& models, const OcclusionFields& fields, const SelfTransfers& own)
    : lobeTable(tabulateLobeTerms()), fieldCells(fields.cells) {
    const uint widest = affordableMapSide(models);
    for (const Prop& model : models) {
        const OcclusionField& field = fields.fields.at(props.size());
        props.push_back({.firstFacet = uint(facets.size()),
                         .fieldCorner = field.corner,
                         .cellSize = field.cellSize,
                         .fieldSize = field.size,
                         .firstCell = field.firstCell,
                         .albedo = meanAlbedoOf(model),
                         .surfels = own.grids.at(props.size())});
        std::vector<Facet> commonTo;
        commonTo.reserve(model.materials.size());
        for (const Material& material : model.materials) {
            commonTo.push_back(appendFinishMap(finishTexels, material, std::min(finishMapSideOf(material), widest)));
        }
        const Mesh& mesh = *model.mesh;
        for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
            facets.push_back(facetOf(mesh, mesh.triangles[i], commonTo[mesh.materialOfTriangle[i]]));
        }
    }
}

void PropSet::pose(const std::vector<Prop>& models, const Poses& poses) {
    for (std::size_t i = 0; i < models.size(); ++i) {
        const Pose pose = models[i].poseIn(poses);
        props[i].position = pose.position;
        props[i].right = pose.turned({1.0f, 0.0f, 0.0f});
    }
}

} // namespace matchlight::kernels
