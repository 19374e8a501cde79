#include "tests/support/temp_folder.h"

#include "core/base/files.h"

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace matchlight {

TempFolder::TempFolder() {
    std::string name = std::filesystem::canonical(std::filesystem::temp_directory_path()) / "matchlight světlo XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), name);
    }
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    replaceFile(path_ / name, bytes);
    return path_ / name;
}

} // namespace matchlight
