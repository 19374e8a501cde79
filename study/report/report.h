#pragma once

#include "study/report/figure.h"

namespace matchlight {

/// Gives the text of an SVG file.
using DrawFigure = std::function<std::string(const Figure&)>;

/// Writes index.html, which needs no other file, and each figure again as figures/figure-N-BLOCK.svg.
void writeReport(LogReader& log, const Results& results, const std::filesystem::path& folder, const DrawFigure& draw,
                 const Progress& progress = {});

} // namespace matchlight
