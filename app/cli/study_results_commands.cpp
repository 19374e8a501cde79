#include "app/cli/study_command.h"
#include "app/cli/terminal_progress.h"
#include "app/results/chart.h"
#include "app/results/launch.h"
#include "app/results/rating_window.h"
#include "app/theme/application.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "study/export/export.h"
#include "study/log/curation.h"
#include "study/protocol/protocol_file.h"
#include "study/report/report.h"
#include "study/results/replay.h"
#include "study/scoring/scorer.h"

#include <clocale>
#include <sstream>

namespace matchlight {
namespace {

struct StudyResultsOptions {
    std::filesystem::path study;
    std::filesystem::path out;
    std::vector<std::string> include;
    std::optional<int> revision;
    float threshold = 0.5f;
    std::string judge;
    std::string participant;
    int step = -1;
    std::optional<float> seconds;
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

void reportStudy(const StudyResultsOptions& options) {
    // Charts need an application object and fonts, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    std::string name = "matchlight";
    std::array<char*, 2> arguments{name.data()};
    int count = 1;
    const QApplication application(count, arguments.data());
    std::ignore = std::setlocale(LC_NUMERIC, "C");

    TerminalProgress progress;
    const Results results = resultsFor(options, progress);
    LogReader log(options.study);
    writeReport(log, results, options.out, figureToSvg, progress);
    progress.finish();
    fmt::print("{}\n", (options.out / "index.html").string());
}

void replayStudyTrial(const StudyResultsOptions& options) {
    std::ignore = loadProtocol(options.study);
    const SessionRecord session = findSession(options.study, options.participant);
    LogReader log(options.study);
    const TrialReplay replay(log, session.uuid, options.step);
    for (const auto& [name, light, began, ended, errorRemoved] : replay.gestures()) {
        fmt::print("{:7.2f} to {:7.2f} s  {:<16} {:<16} {}\n", secondsIn(began), secondsIn(ended), name, light,
                   errorRemoved ? fmt::format("RMSE removed: {:+.4f}", *errorRemoved) : "");
    }
    const auto view = SceneFinder(options.study).viewOf(log.revisionOf(session).protocol, replay.step());
    if (!view) {
        throw Error("the scene of task \"{}\" has changed since, so the trial cannot be rendered again",
                    replay.step().planned.task);
    }
    const Duration time = options.seconds ? Duration(std::llround(*options.seconds * 1e6)) : replay.step().workingTime;
    const Rig rig = replay.rigAt(time);
    TerminalProgress progress;
    Scorer scorer(std::make_shared<StudyRenderer>()->images(progress));
    const DisplayImage image = scorer.imageOf(*view, rig);
    progress.finish();
    if (const std::optional<Rig>& reference = replay.trial().reference) {
        fmt::print("At {:.2f} s: {}\n", secondsIn(time), describeMetrics(scorer.measure(*view, rig, *reference)));
    }
    if (extensionOf(options.out) == ".json") {
        saveRig(options.out, rig);
    } else if (!options.out.empty()) {
        saveImage(options.out, image);
    }
}

void withStudyWindows(const StudyResultsOptions& options, const std::function<void()>& run) {
    std::ignore = loadProtocol(options.study);
    requireDisplay();
    const GuiApplication application;
    run();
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
    add("report", "Write a page with figures, tests and a methods paragraph", reportStudy);

    Command replay =
        studySubcommand(study, "replay", "List a trial's gestures, and render and score any moment", options.study);
    replay.option("PARTICIPANT", options.participant, "A participant's code, or a session's UUID").required();
    replay.option("--step N", options.step, "The trial's step, as in the tables").required();
    replay.option("--at SECONDS", options.seconds, "Working time; the end if not given").within(0, 1e7);
    replay.option("--out FILE", options.out, "The image as .png, or the rig as .rig.json");
    replay.onRun([&options] { replayStudyTrial(options); });

    Command rate = studySubcommand(study, "rate", "Compare the open trials' images blind, in pairs", options.study);
    rate.option("--judge CODE", options.judge, "Who is judging").required();
    rate.option("--include KIND", options.include, "Also pilot, simulated or excluded sessions");
    rate.onRun([&options] {
        withStudyWindows(options, [&] { RatingWindow(options.study, selectionOf(options), options.judge).exec(); });
    });

    studySubcommand(study, "results", "Open the results window", options.study).onRun([&options] {
        withStudyWindows(options, [&] {
            openResults(options.study);
            QApplication::exec();
        });
    });
}

} // namespace matchlight
