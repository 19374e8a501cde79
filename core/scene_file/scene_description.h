#pragma once

#include "core/rig/pose.h"
#include "core/scene/camera.h"
#include "core/terrain/terrain_description.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace matchlight {

enum class LengthUnit : std::uint8_t { Metre, Centimetre, Millimetre, Inch, Foot };

enum class UpAxis : std::uint8_t { Y, Z };

/// Each value that is present replaces the model's own.
struct MaterialOverride {
    std::optional<vec3> color;      ///< Finish::albedo, which a texture still multiplies.
    std::optional<float> specular;  ///< Finish::specular, as a grey: 0 is matte, and paint is about 0.04.
    std::optional<float> roughness; ///< The square root of Finish::alpha: 0 is a mirror.

    bool operator==(const MaterialOverride&) const = default;
};

/// A further model, in metres with +Y up, that stands in the scene.
struct PropDescription {
    std::string name;
    std::filesystem::path model;
    Pose pose;

    bool operator==(const PropDescription&) const = default;
};

/// What a scene file says. Paths are absolute here, and relative in the file.
struct SceneDescription {
    std::filesystem::path model;
    LengthUnit units = LengthUnit::Metre; ///< Of the model. Everything else is in metres with +Y up.
    UpAxis upAxis = UpAxis::Y;
    std::optional<Camera> camera; ///< Without one, the model's first camera or a fitted one.
    std::map<std::string, MaterialOverride> materials;
    std::vector<PropDescription> props;
    TerrainDescription terrain;

    /// Rigs know a prop by its name, so a second "Chair" becomes "Chair 2".
    void addProp(PropDescription prop);

    bool operator==(const SceneDescription&) const = default;
};

/// Reads a scene file. Any other file is taken to be a model, and is described with the defaults.
[[nodiscard]] SceneDescription loadSceneDescription(const std::filesystem::path& path);
void saveSceneDescription(const std::filesystem::path& path, const SceneDescription& description);

/// Whether the name ends in .json.
[[nodiscard]] bool isSceneFile(const std::filesystem::path& path);

} // namespace matchlight
