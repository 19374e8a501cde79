#pragma once

#include <string>
#include <vector>

// Assimp passes over much that people type in OBJ and MTL files, or misreads it, without a word. These rewrite each
// file into the one form that it reads rightly.

namespace matchlight {

/// Keeps only vertices, faces and materials; Assimp's time grows with the square of the number of objects. Throws an
/// Error for a vertex that cannot be read.
[[nodiscard]] std::string tidyObj(std::string text, std::string_view source);

struct TidyMtl {
    std::string text;
    std::vector<std::string> materials; ///< Their names.
    std::vector<std::string> faults;    ///< One for each line that was not understood, and is left out.
};

[[nodiscard]] TidyMtl tidyMtl(std::string text);

} // namespace matchlight
