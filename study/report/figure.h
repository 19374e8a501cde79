#pragma once

#include "study/report/analysis.h"

namespace matchlight {

struct FigurePoint {
    double x = 0.0;
    double y = 0.0;
};

struct FigureMark {
    enum class Kind : std::uint8_t {
        Line,
        Dots,
        Band, ///< Between `points` and `upper`.
    };
    enum class Weight : std::uint8_t { Faint, Strong };

    Kind kind = Kind::Line;
    Weight weight = Weight::Strong;
    std::optional<std::size_t> hue; ///< Marks of one condition share it. Grey without one.
    std::vector<FigurePoint> points;
    std::vector<FigurePoint> upper;
    std::string legend; ///< Left out of the legend if empty.
};

/// A plot, described without any way of drawing it.
struct Figure {
    std::string xTitle;
    std::string yTitle;
    std::vector<std::string> categories; ///< If there are any, they stand at x = 0, 1 and so on.
    std::vector<FigureMark> marks;       ///< From back to front.
};

/// Each participant's mean under each condition, joined by a line, with the mean of those and its 95% interval.
[[nodiscard]] Figure pairedFigure(const BlockAnalysis& block, const Measure& measure);

/// The mean relative error against working time, with a 95% band, for each condition. A trial that has ended keeps
/// its final error. Empty if the block has no scores.
[[nodiscard]] std::optional<Figure> errorOverTimeFigure(const BlockAnalysis& block);

} // namespace matchlight
