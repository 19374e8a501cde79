#include "app/cli/study_command.h"
#include "app/cli/terminal_progress.h"
#include "app/session/study_renderer.h"
#include "core/base/text.h"
#include "study/export/export.h"
#include "study/protocol/protocol_file.h"

#include <sstream>

namespace matchlight {
namespace {

struct StudyResultsOptions {
    std::filesystem::path study;
    std::filesystem::path out;
    std::vector<std::string> include;
    std::optional<int> revision;
    float threshold = 0.5f;
};

Selection selectionOf(const StudyResultsOptions& options) {
    constexpr std::array<std::string_view, 3> names{"pilot", "simulated", "excluded"};
    constexpr std::array flags{&Selection::pilot, &Selection::simulated, &Selection::excluded};
    Selection selection{.revision = options.revision, .threshold = std::round(options.threshold * 1e6) / 1e6};
    for (const std::string& list : options.include) {
        std::istringstream words(list);
        for (std::string word; std::getline(words, word, ',');) {
            const std::optional<std::size_t> index = indexOfName(word, names);
            if (!index) {
                throw UsageError("--include takes {}, not \"{}\"", listAlternatives(names), word);
            }
            selection.*flags.at(*index) = true;
        }
    }
    return selection;
}

Results resultsFor(const StudyResultsOptions& options, const Progress& progress) {
    const Selection selection = selectionOf(options);
    std::ignore = loadProtocol(options.study);
    Results results =
        scoreAndGather(options.study, selection, std::make_shared<StudyRenderer>()->images(progress), progress);
    for (const std::string& caution : results.cautions) {
        progress.warn(caution);
    }
    if (results.revisions.empty()) {
        progress.warn("No session counts. Pilot and simulated ones do only with --include.");
    }
    return results;
}

void exportStudy(const StudyResultsOptions& options) {
    TerminalProgress progress;
    const Results results = resultsFor(options, progress);
    LogReader log(options.study);
    exportResults(log, results, options.out, progress);
    progress.finish();
    fmt::print("Tables: {}\nWorkbook: {}\nImages and rigs: {}\n", (options.out / "data").string(),
               (options.out / "results.xlsx").string(), (options.out / "materials" / "matchlight").string());
}

} // namespace

void addStudyResultsCommands(Command& study) {
    auto& options = study.keep<StudyResultsOptions>();
    const auto add = [&](const char* name, const char* description, void (*action)(const StudyResultsOptions&)) {
        Command command = studySubcommand(study, name, description, options.study);
        command.option("--out DIR", options.out, "The folder to write to").required();
        command.option("--include KIND", options.include, "Also pilot, simulated or excluded sessions");
        command.option("--revision N", options.revision, "Only this revision of the protocol").within(1, 1e6);
        command.option("--threshold SHARE", options.threshold, "Of the starting error, for time to threshold")
            .within(0, 1);
        command.onRun([&options, action] { action(options); });
        return command;
    };
    add("export", "Write the tables, a workbook, and the final images and rigs", exportStudy);
}

} // namespace matchlight
