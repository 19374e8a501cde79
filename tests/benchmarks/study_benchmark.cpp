// Times the real session and results windows on the demo study, with the CPU back end:
// study_benchmark frames|soak|replay. Run it under xvfb-run.

#include "app/bridge/paths.h"
#include "app/editor/light_editor.h"
#include "app/results/launch.h"
#include "app/session/picture_button.h"
#include "app/session/session_window.h"
#include "app/session/study_renderer.h"
#include "app/theme/application.h"
#include "study/protocol/authoring.h"
#include "study/protocol/protocol_file.h"
#include "study/results/replay.h"
#include "study/session/enrolment.h"
#include "study/simulation/simulation.h"
#include "tests/benchmarks/window_timing.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace matchlight {
namespace {

using Timings = std::vector<double>;

void printTimings(std::string_view activity, Timings times) {
    std::ranges::sort(times);
    fmt::print("{}: median {:.1f} ms, p95 {:.1f} ms of {}\n", activity, times.at(times.size() / 2),
               times.at(times.size() * 95 / 100), times.size());
}

void runLoopUntil(const std::function<bool()>& condition) {
    QTimer wake;
    wake.start(20);
    while (!condition()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

template <typename Type>
Type& awaitChild(const QWidget& window, const QString& name = {}) {
    Type* found = nullptr;
    runLoopUntil([&] {
        return std::ranges::any_of(window.findChildren<QWidget*>(name),
                                   [&](QWidget* child) { return (found = dynamic_cast<Type*>(child)) != nullptr; });
    });
    return *found;
}

/// One matching trial in the session window, without a time limit, whose first light is dragged round a circle.
class DraggedTrial {
public:
    DraggedTrial(const Study& study, Quality quality, QSize size)
        : window_(study, enrol(study, {}, {.participant = "P1"}),
                  std::make_shared<StudyRenderer>(Backend::Cpu, quality)),
          editor_(awaitChild<LightEditor>(window_)) {
        window_.resize(size);
        window_.show();
        runLoopUntil([&] { return editor_.shownRevision().has_value(); });
        runLoopFor(300);
        centre_ = handle();
    }

    [[nodiscard]] Document& document() { return *window_.session().document(); }
    [[nodiscard]] SessionRecorder& recorder() { return window_.session().recorder(); }

    /// One gesture. Each frame is timed from the last of its moves until it has been painted.
    void drag(int frames, int movesPerFrame, Timings& times) {
        QPointF at = handle();
        sendPointer(editor_.liveView(), QEvent::MouseButtonPress, at);
        for (int frame = 0; frame < frames; ++frame) {
            QElapsedTimer clock;
            for (int move = 0; move < movesPerFrame; ++move) {
                clock.start();
                turn_ += 1.0;
                at = centre_ + 14.0 * QPointF(std::sin(turn_), std::cos(turn_));
                sendPointer(editor_.liveView(), QEvent::MouseMove, at);
            }
            runLoopUntil([&] { return editor_.shownRevision() == document().revision(); });
            times.push_back(millisecondsOn(clock));
        }
        sendPointer(editor_.liveView(), QEvent::MouseButtonRelease, at);
    }

private:
    [[nodiscard]] QPointF handle() {
        return editor_.handlePosition(document().rig().lights.at(0).id, Handle::Body).value_or(QPoint());
    }

    SessionWindow window_;
    LightEditor& editor_;
    QPointF centre_;
    double turn_ = 0.0;
};

Study cornellBoxTrial(const std::filesystem::path& folder, std::optional<ImageSize> scoredSize = {}) {
    Protocol protocol = loadProtocol(folder);
    protocol.imageSize = scoredSize.value_or(protocol.imageSize);
    protocol.steps = {{.kind = StepKind::Block, .id = "main", .tasks = {"box"}}};
    Task& task = obtainTask(protocol, "box");
    task.timeLimit.reset();
    task.start = task.reference;
    return {folder, protocol};
}

// The cases take turns, so that other work on the machine falls on them alike.
void benchmarkFrames(const std::filesystem::path& folder) {
    DraggedTrial trial(cornellBoxTrial(folder), Quality::Standard, {1366, 768});
    Timings global;
    Timings direct;
    Timings scoring;
    for (int round = 0; round < 20; ++round) {
        for (const LightingMethod method : {LightingMethod::Direct, LightingMethod::Transfer}) {
            trial.document().setMethod(method);
            trial.recorder().settle();
            trial.drag(20, 1, method == LightingMethod::Direct ? direct : global);
        }
        // More scores than can be done before the next drag begins, or while it lasts.
        for (int again = 0; again < 2; ++again) {
            trial.document().undo();
            trial.document().redo();
        }
        runLoopFor(20);
        trial.drag(20, 1, scoring);
    }
    printTimings("indirect light on", global);
    printTimings("indirect light off", direct);
    printTimings("indirect light on, with scores waiting", scoring);
}

double residentMegabytes() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return double(pages) * double(getpagesize()) / 1e6;
}

void benchmarkSoak(const std::filesystem::path& folder) {
    DraggedTrial trial(cornellBoxTrial(folder, ImageSize{64, 48}), Quality::Draft, {800, 520});
    for (std::uint64_t edits = 10'000; edits <= 100'000; edits += 10'000) {
        Timings times;
        while (trial.document().revision() < Revision(edits)) {
            trial.drag(4, 25, times);
        }
        printTimings(fmt::format("{} edits, {:.1f} MB resident, {:.1f} MB of heap", edits, residentMegabytes(),
                                 double(mallinfo2().uordblks) / 1e6),
                     times);
    }
}

void benchmarkReplay(const std::filesystem::path& folder) {
    const auto renderer = std::make_shared<StudyRenderer>(Backend::Cpu);
    const std::string session = simulateParticipants(Study(folder), renderer->images(), {}).at(0).uuid;
    const std::unique_ptr<QWidget> window(openResults(folder, nullptr, renderer));
    awaitChild<QCheckBox>(*window, "Simulated").click();
    auto& tree = awaitChild<QTreeWidget>(*window, "Participants");
    runLoopUntil([&] { return tree.topLevelItemCount() > 0; });

    LogReader log(folder);
    int row = 0;
    for (const StepRecord& step : log.steps(session)) {
        QTreeWidgetItem* const item = step.trial ? tree.topLevelItem(0)->child(row++) : nullptr;
        if (item == nullptr || step.planned.block != "matching") {
            continue;
        }
        tree.setCurrentItem(nullptr);
        tree.setCurrentItem(item);
        const auto& image = awaitChild<PictureButton>(*window, "replayImage");
        const auto& scores = awaitChild<QLabel>(*window, "replayScores");
        auto& slider = awaitChild<QSlider>(*window, "replayTime");
        runLoopUntil([&] { return scores.text().startsWith("RMSE"); });

        const TrialReplay replay(log, session, step.index);
        const auto rigAt = [&](int value) { return replay.rigAt(std::chrono::milliseconds(value)); };
        Timings times;
        for (int seek = 1; seek <= 40; ++seek) {
            const int value = slider.maximum() * (seek * 17 % 41) / 41;
            if (rigAt(value) != rigAt(slider.value())) {
                const qint64 before = image.picture().cacheKey();
                QElapsedTimer clock;
                clock.start();
                slider.setValue(value);
                runLoopUntil([&] { return image.picture().cacheKey() != before; });
                QApplication::processEvents(); // Paints it.
                times.push_back(millisecondsOn(clock));
            }
        }
        printTimings("seek in " + step.planned.task, times);
    }
}

} // namespace
} // namespace matchlight

int main(int argc, char** argv) {
    using namespace matchlight;
    const std::map<std::string_view, void (*)(const std::filesystem::path&)> benchmarks{
        {"frames", benchmarkFrames}, {"soak", benchmarkSoak}, {"replay", benchmarkReplay}};
    if (argc != 2 || !benchmarks.contains(argv[1])) {
        fmt::print(stderr, "usage: study_benchmark frames|soak|replay\n");
        return 2;
    }
    const GuiApplication application;
    const QTemporaryDir folder;
    createDemoStudy(toPath(folder.path()));
    benchmarks.at(argv[1])(toPath(folder.path()));
}
