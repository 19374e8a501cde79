#pragma once

#include <filesystem>
#include <vector>

namespace matchlight {

/// Scenes, models and studies, newest first.
[[nodiscard]] std::vector<std::filesystem::path> recentFiles();
/// Where a file dialog starts.
[[nodiscard]] std::filesystem::path recentFolder();

// These two write in the background, since the settings file is synced to the disk.
void rememberRecentFile(const std::filesystem::path& file);
void rememberRecentFolder(const std::filesystem::path& folder);

} // namespace matchlight
