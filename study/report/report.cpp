#include "study/report/report.h"

#include "core/base/files.h"
#include "study/report/sections.h"

namespace matchlight {
namespace {

namespace fs = std::filesystem;

/// Numbers the figures, and keeps their files until the page is whole.
class FigureShelf {
public:
    explicit FigureShelf(const DrawFigure& draw) : draw_(draw) {}

    Html add(const BlockAnalysis& block, const Figure& figure, std::string_view caption) {
        const std::size_t number = files_.size() + 1;
        const std::string& svg = files_[fmt::format("figure-{}-{}.svg", number, block.id)] = draw_(figure);
        return Html::element("figure", Html::image("image/svg+xml", svg, figure.yTitle) +
                                           Html::element("figcaption", fmt::format("Figure {}. {}", number, caption)));
    }

    void write(const fs::path& folder) const {
        for (const auto& [name, svg] : files_) {
            replaceFile(folder / name, svg);
        }
        // An earlier report's figures must not pass for this one's.
        std::error_code absent;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
            const std::string name = entry.path().filename();
            if (name.starts_with("figure-") && name.ends_with(".svg") && std::isdigit(name[7]) != 0 &&
                !files_.contains(name)) {
                fs::remove(entry);
            }
        }
    }

private:
    const DrawFigure& draw_;
    std::map<std::string, std::string> files_;
};

Html blockSection(const BlockAnalysis& block, FigureShelf& figures) {
    Html overview;
    if (const std::optional<Figure> figure = errorOverTimeFigure(block)) {
        overview = figures.add(block, *figure,
                               "Error over time: the mean over participants, with its 95% band. A trial that has "
                               "ended keeps its final error.");
    }
    Html section = Html::element("h2", fmt::format("Block “{}”", block.id)) +
                   Html::element(R"(div class="beside")", overview + outcomesTable(block));
    for (const Measure& measure : block.measures) {
        const Html figure = figures.add(block, pairedFigure(block, measure),
                                        "Each small dot is a participant. Beside them is their mean, with its 95% "
                                        "interval.");
        section += Html::element("h3", measure.name) +
                   Html::element(R"(div class="beside")", figure + descriptivesTable(block, measure)) +
                   testsTable(measure);
    }
    return section + (block.conditions.size() > 1 ? Html::element("h3", "Balance") + balanceTables(block) : Html());
}

} // namespace

void writeReport(LogReader& log, const Results& results, const fs::path& folder, const DrawFigure& draw,
                 const Progress& progress) {
    const Analysis analysis = analyse(results);
    const std::string given = results.revisions.empty() ? "" : results.revisions.rbegin()->second.title;
    const Html title = given.empty() ? "Lighting study" : given;
    Html body = Html::element("h1", title);
    for (const std::string& caution : results.cautions) {
        body += Html::element(R"(p class="caution")", caution);
    }
    FigureShelf figures(draw);
    if (analysis.participants.empty()) {
        body += Html::element("p", "No participant has completed the study, which is too few to report on. Pilot and "
                                   "simulated sessions count only when they are asked for.");
    } else {
        body += findingsSection(analysis) + methodsSection(results, analysis);
        for (std::size_t index = 0; index < analysis.blocks.size(); ++index) {
            progress.report("Drawing the figures", float(index) / float(analysis.blocks.size()));
            body += analysis.blocks[index].trials.empty() ? Html() : blockSection(analysis.blocks[index], figures);
        }
        body += answersSection(analysis) + contactSheets(log, analysis, progress);
    }
    figures.write(folder / "figures");
    replaceFile(folder / "index.html", Html::page(title, body));
}

} // namespace matchlight
