#include "render/props/occlusion_field.h"

#include "core/scene/props.h"
#include "render/base/parallel.h"
#include "render/rays/stage.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr std::uint32_t raysPerCell = 4 * raysPerPacket;
constexpr std::size_t fieldsAtFullSize = 4; ///< More props than this share their cells out.

/// How far a prop's occlusion matters: the side of a square as large as its mean outline.
float occlusionReachOf(const Mesh& mesh) {
    double area = 0.0;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        area += mesh.areaOf(triangle);
    }
    const float diagonal = mesh.bounds.diagonal();
    return std::clamp(float(std::sqrt(area / 4.0)), 0.1f * diagonal, 0.6f * diagonal);
}

/// Spreads rays evenly over the cone that holds the prop, which from close by is every direction.
vec4 occlusionAt(const Stage& prop, vec3 point) {
    const Bounds& box = prop.scene().mesh->bounds;
    const vec3 toCentre = box.centre() - point;
    const float sineSquared = kernels::square(0.5f * box.diagonal()) / (dot(toCentre, toCentre) + kernels::tiny);
    const float drop = sineSquared < 1.0f ? 1.0f - std::sqrt(1.0f - sineSquared) : 2.0f; // One minus the cosine.
    const kernels::Frame frame = kernels::frameAround(sineSquared < 1.0f ? kernels::unit(toCentre) : vec3(0, 1, 0));
    vec4 sum(0.0f);
    for (std::uint32_t i = 0; i < raysPerCell; ++i) {
        const vec2 u = kernels::latticePoint(i, raysPerCell, vec2(0.5f));
        const float cosine = 1.0f - drop * u.x;
        const vec3 direction =
            kernels::outOfFrame(frame, vec3(kernels::discPoint({1.0f - cosine * cosine, u.y}), cosine));
        sum += (1.0f - prop.transmittance({point, direction})) * vec4(2.0f * direction, 0.5f);
    }
    return sum * (drop / raysPerCell);
}

} // namespace

OcclusionFields bakeOcclusionFields(const std::vector<Prop>& props, std::uint32_t cellsEach, const Phase& phase) {
    const float cellCount = float(cellsEach) * std::min(float(fieldsAtFullSize) / float(props.size()), 1.0f);
    OcclusionFields baked;
    for (const Prop& prop : props) {
        const Stage stage(sceneOf(prop));
        const Bounds& box = prop.mesh->bounds;
        const float reach = occlusionReachOf(*prop.mesh);
        const vec3 extent = box.upper - box.lower + 2.0f * reach;
        const float cellSize = std::cbrt(extent.x * extent.y * extent.z / cellCount);
        const uvec3 size = uvec3(ceil(extent / cellSize)) + 1U;
        const OcclusionField field{box.centre() - 0.5f * cellSize * vec3(size - 1U), cellSize, size,
                                   std::uint32_t(baked.cells.size())};
        baked.fields.push_back(field);
        baked.cells.resize(field.firstCell + std::size_t(size.x) * size.y * size.z, vec4(0.0f));
        phase.progress.throwIfCancelled();
        forEachIndex(std::size_t(size.y) * size.z, [&](std::size_t row) {
            for (std::uint32_t x = 0; x < size.x; ++x) {
                const vec3 point = field.corner + cellSize * vec3(x, row % size.y, row / size.y);
                const float outside = distance(point, clamp(point, box.lower, box.upper));
                if (const float fade = 1.0f - glm::smoothstep(0.3f * reach, reach, outside); fade > 0.0f) {
                    baked.cells[field.firstCell + row * size.x + x] = fade * occlusionAt(stage, point);
                }
            }
        });
    }
    return baked;
}

} // namespace matchlight
