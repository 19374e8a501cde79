#pragma once

#include <filesystem>

namespace matchlight {

/// Holds the built-in scenes and the demo study. It is ../share/matchlight from the running program, in the build
/// tree and once installed.
[[nodiscard]] std::filesystem::path resourceFolder();

} // namespace matchlight
