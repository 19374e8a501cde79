#include "app/cli/study_command.h"

#include "app/cli/backend_option.h"
#include "app/cli/terminal_progress.h"
#include "app/session/launch.h"
#include "app/theme/application.h"
#include "study/protocol/authoring.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"
#include "study/simulation/simulation.h"

namespace matchlight {
namespace {

struct StudyRunOptions {
    std::filesystem::path study;
    Backend backend = Backend::Auto;
    Enrolment enrolment;
    bool pilot = false;
    SimulationOptions simulation;
    std::vector<std::string> plantedConditions;
};

void requireNoFault(const std::vector<Finding>& findings, const std::filesystem::path& study, std::FILE* stream) {
    for (const auto& [severity, message] : findings) {
        fmt::print(stream, "{}: {}\n", severity == Severity::Fault ? "fault" : "warning", message);
    }
    if (const auto faults = std::ranges::count(findings, Severity::Fault, &Finding::severity); faults > 0) {
        std::ignore = std::fflush(stream);
        const std::string& first = std::ranges::find(findings, Severity::Fault, &Finding::severity)->message;
        throw Error("{}: {} would spoil a session: {}", study.string(),
                    faults == 1 ? "a fault" : fmt::format("{} faults, this the first,", faults), first);
    }
}

void runStudyCheck(const StudyRunOptions& options) {
    std::optional<OpenGlPlatform> openGl;
    if (options.backend != Backend::Cpu) {
        openGl.emplace();
    }
    TerminalProgress progress;
    const std::vector<Finding> findings =
        std::make_shared<StudyRenderer>(options.backend)->check(options.study, progress);
    progress.finish();
    requireNoFault(findings, options.study, stdout);
    std::ignore = LogReader(options.study).sessions();
    fmt::print("{} is ready to run.\n", options.study.string());
}

void runStudySession(StudyRunOptions options) {
    std::ignore = loadProtocol(options.study);
    options.enrolment.kind = options.pilot ? SessionKind::Pilot : SessionKind::Real;
    requireDisplay();
    const GuiApplication application;
    runSession(options.study, options.enrolment, options.backend);
}

void runStudySimulation(StudyRunOptions options) {
    TerminalProgress progress;
    const ImageSource images = std::make_shared<StudyRenderer>()->images(progress);
    const std::vector<Finding> findings = checkStudy(options.study, images, progress);
    progress.finish();
    requireNoFault(findings, options.study, stderr);
    const Study study(options.study);
    for (const std::string& condition : options.plantedConditions) {
        if (findById(study.protocol().conditions, condition) == nullptr) {
            throw Error("{}: has no condition \"{}\"", options.study.string(), condition);
        }
        options.simulation.difficulty[condition] = 2.5;
    }
    const std::vector<SessionRecord> added = simulateParticipants(study, images, options.simulation, progress);
    progress.finish();
    for (const SessionRecord& session : added) {
        fmt::print("{}: simulated in slot {}\n", session.participant, session.slot);
    }
}

} // namespace

Command studySubcommand(Command& study, const std::string& name, const std::string& description,
                        std::filesystem::path& folder) {
    Command command = study.subcommand(name, description);
    command.option("STUDY", folder, "The study's folder").required();
    return command;
}

void addStudyRunningCommands(Command& study) {
    auto& options = study.keep<StudyRunOptions>();

    studySubcommand(study, "new", "Make a folder with an editable copy of the demo study", options.study)
        .onRun([&options] {
            createDemoStudy(options.study);
            fmt::print("{}\n", protocolFileOf(options.study).string());
        });

    Command check = studySubcommand(study, "check", "List what would spoil a session, and bake", options.study);
    addBackendOption(check, options.backend);
    check.onRun([&options] { runStudyCheck(options); });

    Command run = studySubcommand(study, "run", "Run or resume a participant's session", options.study);
    run.option("--participant CODE", options.enrolment.participant, "Fills in the participant's code");
    run.option("--machine NAME", options.enrolment.machine, "Which of the study's machines this is");
    run.choice("--language", options.enrolment.language, languageNames, "The participant's language");
    run.flag("--pilot", options.pilot, "Take no slot, and stay out of the results");
    addBackendOption(run, options.backend);
    run.onRun([&options] { runStudySession(options); });

    Command simulate = studySubcommand(study, "simulate", "Add simulated participants to the log", options.study);
    simulate.option("--participants N", options.simulation.participants, "How many").within(1, mostParticipants);
    simulate.option("--seed S", options.simulation.seed, "The same seed gives the same behaviour");
    simulate.option("--harder CONDITION", options.plantedConditions, "Plant an effect: they do worse under it");
    simulate.onRun([&options] { runStudySimulation(options); });
}

void addStudyCommand(Command& program) {
    Command study = program.subcommand("study", "Make, run and analyse a study");
    addStudyRunningCommands(study);
    addStudyLogCommands(study);
    addStudyResultsCommands(study);
}

} // namespace matchlight
