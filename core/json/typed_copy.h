#pragma once

#include <filesystem>
#include <optional>

// Saving a JSON file writes only its values. These keep whatever else was typed into it.
namespace matchlight {

/// Copies the file to NAME.as-typed, or NAME.as-typed-2 and so on, and returns the copy. It overwrites no other.
std::filesystem::path keepAsTyped(const std::filesystem::path& file);

/// The same, if the file is there and holds more than plain JSON: comments, or a slip of syntax.
std::optional<std::filesystem::path> keepIfCommented(const std::filesystem::path& file);

} // namespace matchlight
