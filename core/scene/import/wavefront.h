#pragma once

#include <string>
#include <vector>

// Assimp passes over much that people type in OBJ and MTL files, or misreads it, without a word. These rewrite each
// file into the one form that it reads rightly.

namespace matchlight {

/// Removes indents and comments after numbers, and puts keywords in lower case.
void tidyObj(std::string& text);

struct TidyMtl {
    std::string text;
    std::vector<std::string> materials; ///< Their names.
    std::vector<std::string> faults;    ///< One for each line that was not understood, and is left out.
};

[[nodiscard]] TidyMtl tidyMtl(std::string text);

} // namespace matchlight
