// Times the real workstation window: editor_benchmark SCENE RIG. Run it under xvfb-run, with an empty XDG_CACHE_HOME
// if the bake is to be included.

#include "app/bridge/paths.h"
#include "app/editor/light_editor.h"
#include "app/state/editor_state.h"
#include "app/theme/application.h"
#include "app/workstation/workstation.h"
#include "tests/benchmarks/window_timing.h"

#include <QAbstractButton>
#include <QAction>
#include <QDeadlineTimer>
#include <QLabel>
#include <QProgressBar>
#include <QTemporaryDir>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <deque>

namespace matchlight {
namespace {

/// Runs the event loop until the condition holds, and prints the longest time for which the window did not answer.
void reportStalls(std::string_view activity, const std::function<void()>& start, const std::function<bool()>& done) {
    QElapsedTimer total;
    total.start();
    double lastBeat = 0.0;
    double longest = 0.0;
    QEventLoop loop;
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    heartbeat.callOnTimeout([&] {
        longest = std::max(longest, millisecondsOn(total) - lastBeat);
        lastBeat = millisecondsOn(total);
        if (done()) {
            loop.quit();
        }
    });
    heartbeat.start(2);
    start();
    loop.exec();
    fmt::print("{}: {:.0f} ms, longest stall {:.0f} ms\n", activity, millisecondsOn(total), longest);
}

/// Drags the first light round a circle. Every move is timed, to the first painted frame that includes it.
void reportDrag(LightEditor& editor, int movesPerSecond) {
    constexpr std::size_t moveCount = 300;
    const Document& document = editor.state().document();
    const QPointF start = editor.handlePosition(document.rig().lights.at(0).id, Handle::Body).value_or(QPoint());
    QElapsedTimer clock;
    clock.start();
    std::deque<std::pair<Revision, double>> waiting;
    std::vector<double> latencies;
    const double period = 1000.0 / movesPerSecond;
    std::size_t moves = 0;
    QTimer mouse;
    mouse.setTimerType(Qt::PreciseTimer);
    mouse.callOnTimeout([&] {
        // A move counts from when it was due, as a real one would wait in the queue while the window is busy.
        for (; double(moves) * period <= millisecondsOn(clock); ++moves) {
            const double turn = 0.1 * double(moves + 2);
            sendPointer(editor.liveView(), QEvent::MouseMove,
                        start + 30.0 * QPointF(std::sin(turn), 1.0 - std::cos(turn)));
            waiting.emplace_back(document.revision(), double(moves) * period);
        }
    });
    sendPointer(editor.liveView(), QEvent::MouseButtonPress, start);
    mouse.start(1);
    while (latencies.size() < moveCount) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        for (; !waiting.empty() && waiting.front().first <= editor.shownRevision(); waiting.pop_front()) {
            latencies.push_back(millisecondsOn(clock) - waiting.front().second);
        }
    }
    sendPointer(editor.liveView(), QEvent::MouseButtonRelease, start);
    std::ranges::sort(latencies);
    fmt::print("move to shown frame, {} moves a second: median {:.1f} ms, p99 {:.1f} ms\n", movesPerSecond,
               latencies[latencies.size() / 2], latencies[latencies.size() * 99 / 100]);
}

void runEditorBenchmark(const std::filesystem::path& scene, const std::filesystem::path& rig) {
    Workstation window(Backend::Cpu);
    window.show();
    runLoopFor(300);
    const auto trigger = [&window](const char* action) { window.findChild<QAction*>(action)->trigger(); };
    const auto forMilliseconds = [](int span) {
        return [deadline = QDeadlineTimer(span)] { return deadline.hasExpired(); };
    };
    reportStalls(
        "open to first frame", [&] { window.openScene(scene, rig); },
        [&] { return window.editor() != nullptr && window.editor()->shownRevision(); });
    if (window.findChild<QProgressBar*>("bakeProgress")->isVisible()) {
        fmt::print("while baking:\n");
        reportDrag(*window.editor(), 60);
    }
    reportStalls(
        "rest of the bake", [] {}, [&] { return !window.findChild<QProgressBar*>("bakeProgress")->isVisible(); });
    runLoopFor(3000);

    const std::clock_t before = std::clock();
    runLoopFor(3000);
    fmt::print("idle: {:.1f} ms of CPU time in 3 s\n", 1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC);

    reportDrag(*window.editor(), 60);
    trigger("keepAsReference");
    trigger("workspace.orbit");
    runLoopFor(3000);
    fmt::print("beside a reference and the workspace:\n");
    reportDrag(*window.editor(), 60);

    reportStalls(
        "the workspace's radiosity, from a restart",
        [&] { window.findChild<QAbstractButton*>("radiosity.restart")->click(); },
        [&, status = window.findChild<QLabel*>("radiosity.status"), begun = false]() mutable {
            begun = begun || !status->text().startsWith("Settled");
            return begun && status->text().startsWith("Settled");
        });
    trigger("workspace.hidden");
    reportStalls(
        "switch to radiosity", [&] { trigger("radiosity"); },
        [&] { return window.editor()->shownRevision() == window.editor()->state().document().revision(); });
    reportDrag(*window.editor(), 60);
    trigger("radiosity");

    reportStalls(
        "difference map and scores", [&] { trigger("compare.difference"); }, forMilliseconds(2000));
    const QTemporaryDir folder;
    window.project()->files = {toPath(folder.filePath("a.scene.json")), toPath(folder.filePath("a.rig.json"))};
    reportStalls(
        "save", [&] { window.save(); }, [&] { return !window.tasks().busy(); });
    reportStalls(
        "close", [&] { window.closeProject(); }, forMilliseconds(200));
}

} // namespace
} // namespace matchlight

int main(int argc, char** argv) {
    if (argc != 3 || !std::filesystem::exists(argv[1]) || !std::filesystem::exists(argv[2])) {
        fmt::print(stderr, "usage: editor_benchmark SCENE RIG\n");
        return 2;
    }
    const matchlight::GuiApplication application;
    matchlight::runEditorBenchmark(argv[1], argv[2]);
}
