#include "study/report/analysis.h"

#include <fmt/core.h>

#include <cmath>

namespace matchlight {
namespace {

using statistics::Sample;
using statistics::Subjects;
using ParticipantMeans = std::map<std::size_t, double>;
using RunTest = std::function<std::optional<statistics::TestResult>()>;

/// One row for each participant who has a value in every cell.
Subjects completeCases(const std::vector<ParticipantMeans>& cells) {
    Subjects subjects;
    for (const auto& entry : cells.front()) {
        Sample row;
        for (const ParticipantMeans& cell : cells) {
            if (const auto found = cell.find(entry.first); found != cell.end()) {
                row.push_back(found->second);
            }
        }
        if (row.size() == cells.size()) {
            subjects.push_back(std::move(row));
        }
    }
    return subjects;
}

class Comparer {
public:
    explicit Comparer(const Measure& measure) : measure_(measure) {}

    void compareLevels(const std::string& factor, const std::vector<std::string>& levels,
                       const std::vector<ParticipantMeans>& cells, bool isWithin) {
        if (isWithin && levels.size() > 2) {
            const Subjects subjects = completeCases(cells);
            addBothKinds(
                factor, TestFamily::Main, subjects.size(), [&] { return statistics::repeatedMeasuresAnova(subjects); },
                [&] { return statistics::friedman(subjects); });
        }
        const TestFamily family = isWithin && levels.size() > 2 ? TestFamily::FollowUp : TestFamily::Main;
        for (std::size_t first = 0; first < levels.size(); ++first) {
            for (std::size_t second = first + 1; second < levels.size(); ++second) {
                const std::string subject = fmt::format("{} − {}", levels[first], levels[second]);
                if (isWithin) {
                    comparePaired(subject, family, completeCases({cells[first], cells[second]}));
                } else {
                    compareGroups(subject, valuesOf(cells[first]), valuesOf(cells[second]));
                }
            }
        }
    }

    void compareLabel(const BlockAnalysis& block, const std::string& factor, const std::vector<std::string>& levels) {
        const bool isTwoWay = block.design != Design::Between && block.conditions.size() > 1;
        std::vector<ParticipantMeans> cells;
        for (std::size_t row = 0; row < (isTwoWay ? block.conditions.size() : 1); ++row) {
            for (const std::string& level : levels) {
                cells.push_back(measure_.meansWhere([&](const Observation& seen) {
                    return (!isTwoWay || seen.condition == block.conditions[row]) && seen.labels.contains(factor) &&
                           seen.labels.at(factor) == level;
                }));
            }
        }
        if (!isTwoWay) {
            return compareLevels(factor, levels, cells, true);
        }
        const Subjects subjects = completeCases(cells);
        const auto anova = [&] { return statistics::repeatedMeasuresAnova(subjects, block.conditions.size()); };
        add("condition, beside " + factor, TestFamily::Check, subjects.size(), [&] { return anova().first; });
        add(factor, TestFamily::Main, subjects.size(), [&] { return anova().second; });
        add("condition × " + factor, TestFamily::Main, subjects.size(), [&] { return anova().interaction; });
    }

    std::vector<Comparison> comparisons;

private:
    void add(const std::string& subject, TestFamily family, std::size_t participants, const RunTest& test) {
        comparisons.push_back({subject, family, participants, participants < fewestToTest ? std::nullopt : test()});
    }

    void addBothKinds(const std::string& subject, TestFamily family, std::size_t participants, const RunTest& ofMeans,
                      const RunTest& ofRanks) {
        add(subject, family, participants, measure_.isOrdinal ? ofRanks : ofMeans);
        add(subject, TestFamily::Check, participants, measure_.isOrdinal ? ofMeans : ofRanks);
    }

    void comparePaired(const std::string& subject, TestFamily family, const Subjects& pairs) {
        Sample differences;
        for (const Sample& pair : pairs) {
            differences.push_back(pair[0] - pair[1]);
        }
        addBothKinds(
            subject, family, pairs.size(), [&] { return statistics::pairedT(differences); },
            [&] { return statistics::wilcoxonSignedRank(differences); });
        add(subject, TestFamily::Equivalence, pairs.size(), [&] {
            return statistics::pairedEquivalence(differences,
                                                 equivalenceBound * std::sqrt(statistics::variance(differences)));
        });
    }

    void compareGroups(const std::string& subject, const Sample& first, const Sample& second) {
        const std::size_t smaller = std::min(first.size(), second.size());
        addBothKinds(
            subject, TestFamily::Main, smaller, [&] { return statistics::welchT(first, second); },
            [&] { return statistics::mannWhitney(first, second); });
        add(subject, TestFamily::Equivalence, smaller, [&] {
            const double spread = std::sqrt((statistics::variance(first) + statistics::variance(second)) / 2.0);
            return statistics::welchEquivalence(first, second, equivalenceBound * spread);
        });
    }

    const Measure& measure_;
};

} // namespace

std::vector<Comparison> compareConditions(const BlockAnalysis& block, const Measure& measure) {
    Comparer comparer(measure);
    std::vector<ParticipantMeans> cells;
    cells.reserve(block.conditions.size());
    for (const std::string& condition : block.conditions) {
        cells.push_back(measure.meansUnder(condition));
    }
    comparer.compareLevels("condition", block.conditions, cells, block.design != Design::Between);

    std::map<std::string, std::set<std::string>> factors;
    for (const Observation& observation : measure.observations) {
        for (const auto& [factor, level] : observation.labels) {
            factors[factor].insert(level);
        }
    }
    for (const auto& [factor, levels] : factors) {
        if (levels.size() > 1) {
            comparer.compareLabel(block, factor, {levels.begin(), levels.end()});
        }
    }
    return comparer.comparisons;
}

} // namespace matchlight
