#pragma once

#include "core/json/json.h"
#include "core/json/json_reader.h"
#include "core/terrain/terrain_description.h"

#include <functional>

namespace matchlight {

// A scene file's "terrain". The functions turn its paths as the rest of the file does.

[[nodiscard]] TerrainDescription readTerrain(const JsonReader& json, bool modelIsGrid,
                                             const std::function<std::filesystem::path(const JsonReader&)>& readPath);
[[nodiscard]] Json terrainToJson(const TerrainDescription& terrain,
                                 const std::function<std::string(const std::filesystem::path&)>& writePath);

} // namespace matchlight
