#include "core/base/file_search.h"

#include <QString>

#include <algorithm>
#include <span>
#include <vector>

namespace matchlight {
namespace {

namespace fs = std::filesystem;

/// macOS keeps accents apart from their letters, and Windows ignores letter case.
QString comparableName(const fs::path& name) {
    return QString::fromStdString(name.string()).normalized(QString::NormalizationForm_C).toCaseFolded();
}

std::optional<fs::path> findFolderEntry(const fs::path& folder, const fs::path& name) {
    std::error_code unreadable;
    if (fs::exists(folder / name, unreadable)) {
        return folder / name;
    }
    const QString wanted = comparableName(name);
    std::optional<fs::path> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (comparableName(entry.path().filename()) == wanted && (!found || entry.path() < *found)) {
            found = entry.path();
        }
    }
    return found;
}

std::optional<fs::path> findFileBelow(const fs::path& folder, std::span<const fs::path> steps) {
    std::optional<fs::path> place = folder;
    for (const fs::path& step : steps) {
        place = place ? findFolderEntry(*place, step) : std::nullopt;
    }
    std::error_code unreadable;
    if (!place || !fs::is_regular_file(*place, unreadable)) {
        return std::nullopt;
    }
    return fs::canonical(place->parent_path()) / place->filename();
}

} // namespace

std::optional<fs::path> findReferencedFile(const fs::path& folder, std::string_view written) {
    constexpr std::string_view padding = " \t\r\"";
    std::string withSlashes(written.substr(0, written.find_last_not_of(padding) + 1));
    withSlashes.erase(0, withSlashes.find_first_not_of(padding));
    std::ranges::replace(withSlashes, '\\', '/');
    const fs::path path(withSlashes);
    const std::vector<fs::path> steps(path.begin(), path.end());
    for (std::span rest(steps); !rest.empty(); rest = rest.subspan(1)) {
        if (auto found = findFileBelow(folder, rest)) {
            return found;
        }
    }
    return std::nullopt;
}

std::string_view fileNameIn(std::string_view written) {
    return written.substr(written.find_last_of("/\\") + 1);
}

} // namespace matchlight
