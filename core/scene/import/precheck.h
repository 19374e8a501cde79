#pragma once

#include <filesystem>
#include <string_view>

namespace matchlight {

/// Throws an Error for a file that Assimp must not see: one with so many faces that it would fill the memory before
/// they are counted, one nested so deep that it would fill the stack, or a damaged PLY, on which it hangs or crashes.
void precheckModel(std::string_view bytes, const std::filesystem::path& path);

} // namespace matchlight
