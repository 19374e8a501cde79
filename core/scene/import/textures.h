#pragma once

#include "core/base/progress.h"
#include "core/scene/import/model_files.h"
#include "core/scene/material.h"

#include <set>

struct aiScene;

namespace matchlight {

/// Decodes each named texture, embedded or not. One that cannot be read is null, and is noted as missing.
[[nodiscard]] std::map<std::string, Texture> importTextures(const aiScene& scene, const std::set<std::string>& names,
                                                            ModelFiles& files, const Progress& progress);

[[nodiscard]] bool hasTransparency(const Raster<Rgba8>& texture);

/// A normal map is mostly blue, and a height map is grey. Files use one slot for both.
[[nodiscard]] bool looksLikeNormalMap(const Raster<Rgba8>& texture);

/// A Material::cutoutMap that is solid where the texture's channel reaches the threshold, or null if that is
/// everywhere.
[[nodiscard]] Texture cutoutFrom(const Texture& texture, std::uint8_t Rgba8::*channel, float threshold);

} // namespace matchlight
