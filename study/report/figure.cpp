#include "study/report/figure.h"

#include "study/statistics/random.h"

namespace matchlight {
namespace {

using MarkKind = FigureMark::Kind;
using MarkWeight = FigureMark::Weight;

std::optional<double> relativeErrorAt(const TrialResult& trial, Duration time) {
    const auto later = std::ranges::upper_bound(trial.scores, time, {}, &ScoreRecord::workingTime);
    return later == trial.scores.begin() ? std::nullopt : trial.relativeError(std::prev(later)->metrics);
}

} // namespace

Figure pairedFigure(const BlockAnalysis& block, const Measure& measure) {
    Figure figure{.yTitle = measure.name};
    std::map<std::size_t, std::vector<FigurePoint>> paths;
    std::vector<FigureMark> front;
    for (std::size_t place = 0; place < block.conditions.size(); ++place) {
        figure.categories.push_back(block.conditions[place].empty() ? "all" : block.conditions[place]);
        const std::map<std::size_t, double> means = measure.meansUnder(block.conditions[place]);
        if (means.empty()) {
            continue;
        }
        FigureMark dots{MarkKind::Dots, MarkWeight::Faint, place};
        for (const auto& [participant, value] : means) {
            // Spread sideways, so that equal ratings do not hide each other.
            const double offset = 0.16 * (SeededRandom(participant).uniform() - 0.5);
            paths[participant].push_back(dots.points.emplace_back(double(place) + offset, value));
        }
        const statistics::Estimate mean = statistics::estimateMean(valuesOf(means));
        const double beside = double(place) + (place == 0 ? -0.22 : 0.22);
        front.push_back(dots);
        front.push_back({MarkKind::Line, MarkWeight::Strong, place, {{beside, mean.lower}, {beside, mean.upper}}});
        front.push_back({MarkKind::Dots, MarkWeight::Strong, place, {{beside, mean.value}}});
    }
    if (measure.chance) {
        figure.marks.push_back(
            {.points = {{-0.5, *measure.chance}, {double(block.conditions.size()) - 0.5, *measure.chance}},
             .legend = "guessing"});
    }
    // More lines than this merge into a wash, and only slow the drawing.
    constexpr std::size_t mostLines = 100;
    for (const auto& [participant, path] : paths) {
        if (path.size() > 1 && paths.size() <= mostLines) {
            figure.marks.push_back({.weight = MarkWeight::Faint, .points = path});
        }
    }
    figure.marks.insert(figure.marks.end(), front.begin(), front.end());
    return figure;
}

std::optional<Figure> errorOverTimeFigure(const BlockAnalysis& block) {
    constexpr int samples = 60;
    Duration longest{};
    for (const auto& [participant, trial] : block.trials) {
        longest = std::max(longest, trial->scores.empty() ? Duration{} : trial->step.workingTime);
    }
    if (longest == Duration{}) {
        return std::nullopt;
    }
    std::vector<FigureMark> bands;
    std::vector<FigureMark> lines;
    for (std::size_t place = 0; place < block.conditions.size(); ++place) {
        FigureMark band{MarkKind::Band, MarkWeight::Faint, place};
        FigureMark line{.hue = place, .legend = block.conditions[place]};
        for (int sample = 0; sample <= samples; ++sample) {
            const Duration time = longest * sample / samples;
            Measure errors;
            for (const auto& [participant, trial] : block.trials) {
                if (const std::optional<double> error = relativeErrorAt(*trial, time)) {
                    errors.observations.push_back({participant, trial->step.planned.condition, {}, *error});
                }
            }
            if (const auto means = errors.meansUnder(block.conditions[place]); !means.empty()) {
                const statistics::Estimate mean = statistics::estimateMean(valuesOf(means));
                line.points.push_back({secondsIn(time), mean.value});
                band.points.push_back({secondsIn(time), std::max(mean.lower, 0.0)});
                band.upper.push_back({secondsIn(time), mean.upper});
            }
        }
        bands.push_back(band);
        lines.push_back(line);
    }
    bands.insert(bands.end(), lines.begin(), lines.end());
    return Figure{"Working time (s)", "RMSE relative to the start", {}, bands};
}

} // namespace matchlight
