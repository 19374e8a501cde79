#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <vector>

namespace matchlight {

struct MergeCounts {
    int added = 0;
    int advanced = 0; ///< Sessions that the other log had followed further.
    int erased = 0;

    [[nodiscard]] std::string summary() const;
};

/// Adds the other logs' sessions, ratings, exclusions and erasures to the study's. Repeating a merge or changing
/// its order gives the same data. The others may be in use. If any is refused, the study's log stays as it was.
MergeCounts mergeLogs(const std::filesystem::path& study, const std::vector<std::filesystem::path>& others,
                      const Progress& progress = {});

} // namespace matchlight
