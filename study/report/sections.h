#pragma once

#include "study/report/analysis.h"
#include "study/report/html.h"

// The parts of the report that need no figure.
namespace matchlight {

[[nodiscard]] Html findingsSection(const Analysis& analysis);
[[nodiscard]] Html methodsSection(const Results& results, const Analysis& analysis);
/// Choices, rankings and free text, and whatever was asked outside the blocks.
[[nodiscard]] Html answersSection(const Analysis& analysis);
[[nodiscard]] Html contactSheets(LogReader& log, const Analysis& analysis, const Progress& progress);

[[nodiscard]] Html descriptivesTable(const BlockAnalysis& block, const Measure& measure);
[[nodiscard]] Html testsTable(const Measure& measure);
/// How the trials ended, their final errors, and the lights used by type and role.
[[nodiscard]] Html outcomesTable(const BlockAnalysis& block);
[[nodiscard]] Html balanceTables(const BlockAnalysis& block);

/// Such as: 0.52 [0.41, 0.63]
[[nodiscard]] std::string estimateText(const statistics::Estimate& estimate);

} // namespace matchlight
