#include "render/rays/veils.h"

#include "core/base/error.h"
#include "core/scene/scene.h"

#include <limits>
#include <map>

namespace matchlight {
namespace {

/// Returns the mask's first bit.
std::uint32_t appendMask(std::vector<std::uint32_t>& words, const Raster<Rgba8>& cutout) {
    const std::size_t firstWord = words.size();
    if (firstWord * 32 + cutout.pixels.size() > std::numeric_limits<std::uint32_t>::max()) {
        throw Error("the model's cut-out textures hold more than four billion texels");
    }
    words.resize(firstWord + (cutout.pixels.size() + 31) / 32);
    for (std::size_t i = 0; i < cutout.pixels.size(); ++i) {
        words[firstWord + i / 32] |= std::uint32_t(cutout.pixels[i].a >= 128) << (i % 32);
    }
    return std::uint32_t(firstWord * 32);
}

} // namespace

Veils::Veils(const Scene& scene) : veilOfTriangle(scene.mesh->triangles.size(), kernels::noVeil) {
    std::map<Texture, std::uint32_t> firstBitOf{{nullptr, 0}};
    for (const Material& material : scene.materials) {
        if (!firstBitOf.contains(material.cutoutMap)) {
            firstBitOf[material.cutoutMap] = appendMask(maskWords, *material.cutoutMap);
        }
    }
    const Mesh& mesh = *scene.mesh;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const Material& material = scene.materials[mesh.materialOfTriangle[triangle]];
        if (material.opacity >= 1.0f && !material.cutoutMap) {
            continue;
        }
        const uvec3 corners = mesh.triangles[triangle];
        const vec2 uv = mesh.uvs[corners.x];
        const ImageSize size = material.cutoutMap ? material.cutoutMap->size : ImageSize{1, 1};
        veilOfTriangle[triangle] = std::uint32_t(veils.size());
        veils.push_back({uv, mesh.uvs[corners.y] - uv, mesh.uvs[corners.z] - uv, std::uint32_t(size.width),
                         std::uint32_t(size.height), firstBitOf[material.cutoutMap], material.opacity});
    }
}

} // namespace matchlight
