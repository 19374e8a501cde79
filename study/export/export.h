#pragma once

#include "study/protocol/trial.h"
#include "study/results/results.h"

namespace matchlight {

/// Scores what the selected sessions lack and gathers their results. While a session is running, the log cannot be
/// added to, so any missing scores are only warned of.
[[nodiscard]] Results scoreAndGather(const std::filesystem::path& study, const Selection& selection,
                                     const ImageSource& images, const Progress& progress = {});

/// Writes a Psych-DS data set: the tables as CSV, a codebook, a workbook, and the final images and rigs. It replaces
/// an earlier export whole, so that nothing erased since stays behind, and touches no other file in the folder.
void exportResults(LogReader& log, const Results& results, const std::filesystem::path& folder,
                   const Progress& progress = {});

} // namespace matchlight
