#pragma once

#include "core/rig/light.h"
#include "core/rig/pose.h"
#include "core/scene/built_in_scenes.h"
#include "core/scene/camera.h"
#include "core/terrain/terrain_description.h"
#include "core/terrain/tiles.h"
#include "resources/scenes/kit/shape.h"

namespace matchlight::modelling {

/// What an exterior stands on.
struct Land {
    TerrainTile ground; ///< Its height at the origin is zero.
    Texture cover;
    std::optional<CloudDescription> clouds;
};

struct SetProp {
    std::string name;
    Shape shape; ///< Standing on the origin.
    Pose pose;
};

/// One built-in scene.
struct Set {
    Shape shape;
    Camera camera; ///< Composed for 4:3.
    std::array<std::vector<Light>, builtInRigs.size()> rigs;
    std::optional<Land> land;
    std::vector<SetProp> props;
};

/// Writes the model, its materials and textures, the scene file and the rigs.
void writeSet(const Set& set, const BuiltInScene& scene);

inline const vec3 candleLight(1.0f, 0.6f, 0.28f);
inline const vec3 warmLight(1.0f, 0.83f, 0.62f);
inline const vec3 whiteLight(1.0f, 0.96f, 0.9f);
inline const vec3 coolLight(0.6f, 0.75f, 1.0f);

struct Glow {
    vec3 color;
    float intensity;
};

[[nodiscard]] Light omni(std::string name, Glow glow, vec3 position);
[[nodiscard]] Light spot(std::string name, Glow glow, vec3 position, vec3 target, float innerAngle, float outerAngle);
[[nodiscard]] Light area(std::string name, Glow glow, vec3 position, vec3 target, vec2 size);
[[nodiscard]] Light sun(Glow glow, vec3 direction);
[[nodiscard]] Light sky(Glow glow);
[[nodiscard]] Light asFill(Light light);

} // namespace matchlight::modelling
