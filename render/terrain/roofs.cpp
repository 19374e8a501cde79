#include "render/terrain/roofs.h"

#include "core/scene/props.h"
#include "core/terrain/terrain.h"
#include "render/base/parallel.h"
#include "render/rays/stage.h"

#include <cmath>

namespace matchlight {

void raiseToRoofs(TerrainTile& ground, const Scene& scene) {
    Scene standing = withPropsMerged(scene, {});
    auto mesh = std::make_shared<Mesh>(*standing.mesh);
    const auto leaveOutTerrain = [&](auto& byTriangle) {
        const auto first = byTriangle.begin() + scene.terrain->firstTriangle;
        byTriangle.erase(first, first + scene.terrain->triangleCount);
    };
    leaveOutTerrain(mesh->triangles);
    leaveOutTerrain(mesh->materialOfTriangle);
    if (mesh->triangles.empty()) {
        return;
    }
    standing.mesh = mesh;
    standing.terrain = nullptr;
    const Stage stage(std::move(standing));
    const float top = mesh->bounds.upper.y + 1.0f;
    forEachIndex(ground.heights.size.height, [&](std::size_t y) {
        for (int x = 0; x < ground.heights.size.width; ++x) {
            const vec2 point = ground.pointOf({x, y});
            if (const Hit hit = stage.cast(Ray{{point.x, top, point.y}, {0.0f, -1.0f, 0.0f}})) {
                float& height = ground.heights.at(x, int(y));
                height = std::fmax(height, top - hit.distance); // A building may stand in a gap.
            }
        }
    });
}

} // namespace matchlight
