#include "core/base/resources.h"

namespace matchlight {

std::filesystem::path resourceFolder() {
    return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "share" / "matchlight";
}

} // namespace matchlight
