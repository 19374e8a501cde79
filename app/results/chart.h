#pragma once

#include "study/report/figure.h"

#include <memory>

class QChart;

namespace matchlight {

enum class ChartGround : std::uint8_t { Paper, Window };

// Both need a QApplication, and its thread.
[[nodiscard]] std::unique_ptr<QChart> makeChart(const Figure& figure, ChartGround ground);
[[nodiscard]] std::string figureToSvg(const Figure& figure);

} // namespace matchlight
