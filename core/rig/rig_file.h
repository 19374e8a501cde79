#pragma once

#include "core/rig/rig.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace matchlight {

class Json;
class JsonReader;

[[nodiscard]] Rig loadRig(const std::filesystem::path& path);
void saveRig(const std::filesystem::path& path, const Rig& rig);

/// Lossless, ids included: parsing what was formatted gives equal lights, even one that a file may not hold, such
/// as a spot on its way through its own target. `source` names the text in errors.
[[nodiscard]] std::string formatRig(const Rig& rig);
[[nodiscard]] Rig parseRig(std::string_view text, std::string_view source);

/// For a rig that stands inside another document.
[[nodiscard]] Json toJson(const Rig& rig);
[[nodiscard]] Rig readRig(const JsonReader& json);

} // namespace matchlight
