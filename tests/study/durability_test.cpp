#include "core/base/files.h"
#include "study/log/schema.h"
#include "study/scoring/verify.h"
#include "study/statistics/random.h"
#include "tests/study/study_fixture.h"
#include "tests/support/errors.h"

#include <csignal>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace matchlight {
namespace {

using namespace std::chrono_literals;
using Durability = StudyTest;

/// MATCHLIGHT_LONG_TESTS asks for the full form, which also holds the log to its promises of time.
bool isLongRun() {
    return std::getenv("MATCHLIGHT_LONG_TESTS") != nullptr;
}

/// What an editing process has done, in memory that outlives it. Edit number n puts the light at z = n.
struct Witness {
    std::atomic<int> made;
    std::atomic<int> stored; ///< The writer has said so.
    std::array<Duration, 1U << 20U> madeAt;
};

[[noreturn]] void editUntilKilled(const std::filesystem::path& path, Witness& witness) {
    const Study study(path);
    LogWriter log(path);
    Session session(study, LogReader(path).sessions().at(0), {log, blobImages()});
    session.frameShown({});
    Document& document = *session.document();
    for (Light light = document.rig().lights.front();; session.tick()) {
        const int number = int(++light.position.z);
        if (number % 10 == 0) {
            document.beginGesture("move");
        }
        witness.madeAt.at(number) = readSystemClock().awake;
        witness.made = number;
        document.changeLight(light);
        std::this_thread::sleep_for(2ms);
        if (number % 25 == 0) {
            log.flush();
            witness.stored = number;
        }
    }
}

// The suite's name makes it run before any test has started threads, which a fork would not carry over.
using KillDeathTest = StudyTest;

TEST_F(KillDeathTest, LeavesALogThatOpensAndResumes) {
    protocol.tasks[0].timeLimit = 3600;
    save();
    const auto inChild = [](const std::function<void()>& work) {
        const pid_t child = fork();
        if (child == 0) {
            work();
            _exit(0);
        }
        return child;
    };
    waitpid(inChild([&] { begin(), close(); }), nullptr, 0);
    void* const memory = mmap(nullptr, sizeof(Witness), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    auto& witness = *new (memory) Witness;

    SeededRandom random(5);
    Duration oldestLoss{};
    int kept = 0;
    for (int round = 0; round < (isLongRun() ? 200 : 12); ++round) {
        witness.made = kept;
        const pid_t child = inChild([&] { editUntilKilled(path, witness); });
        // Most kills come during edits, and some while the log is being opened.
        while (round % 6 != 5 && witness.made == kept && waitpid(child, nullptr, WNOHANG) == 0) {
            std::this_thread::sleep_for(1ms);
        }
        std::this_thread::sleep_for(random.uniform() * (round % 6 == 5 ? 15ms : 200ms));
        const Duration killedAt = readSystemClock().awake;
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_EQ(WTERMSIG(status), SIGKILL);

        LogReader reader(path);
        ASSERT_EQ(reader.database().find<std::string>("PRAGMA integrity_check"), "ok");
        kept = 0;
        reader.forEachEvent(reader.sessions().at(0).uuid, 0, [&](const LogEvent& event) {
            if (event.light) {
                ASSERT_EQ(event.light->light.value().position.z, ++kept); // No gap, and no step back.
            }
        });
        EXPECT_GE(kept, witness.stored);
        oldestLoss = std::max(oldestLoss, kept < witness.made ? killedAt - witness.madeAt.at(kept + 1) : Duration{});
    }
    munmap(memory, sizeof(Witness));
    if (isLongRun()) {
        fmt::print("The oldest edit that a kill lost was {:.1f} ms old.\n", 1e3 * secondsIn(oldestLoss));
        EXPECT_LT(oldestLoss, 100ms);
    }

    Session& resumed = restart();
    EXPECT_EQ(resumed.document()->rig().lights.front().position.z, kept);
    EXPECT_GE(resumed.step().interruptions, 2);
    EXPECT_LE(resumed.remainingTime(), 3600s - kept * 1ms);
    resumed.stop("done");
    resumed.recorder().settle();
    EXPECT_EQ(verifyLog(path, blobImages()).mismatches, std::vector<std::string>{});
}

/// While it exists, no file can grow past a size, and a write fails as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::uintmax_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::ignore = std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit before_{};
    sighandler_t handler_;
};

void tickUntilPaused(Session& session, bool paused) {
    while (session.pauses().contains(PauseCause::StorageFailed) != paused) {
        std::this_thread::sleep_for(5ms);
        session.tick();
    }
}

TEST_F(Durability, AFullDiskPausesTheSessionAndLosesNothing) {
    Session& run = begin();
    run.frameShown({});
    run.recorder().settle();
    std::string message;
    {
        const FullDisk full(std::filesystem::file_size(logFileOf(path)));
        run.document()->beginGesture("move");
        for (int edit = 1; edit <= 500; ++edit) {
            run.document()->changeLight(omniAt(1, float(edit), 0.0f));
        }
        tickUntilPaused(run, true);
        message = run.pauses().at(PauseCause::StorageFailed);
        pass(60.0);
    }
    EXPECT_NE(message.find("log.sqlite"), std::string::npos) << message;
    tickUntilPaused(run, false);
    EXPECT_EQ(run.workingTime(), 0s);
    EXPECT_EQ(std::ranges::count(eventsOf(0), EventKind::Edited, &LogEvent::kind), 500);
}

TEST_F(Durability, ADriveThatGoesAndComesBackLosesNothing) {
    Session& run = begin();
    run.frameShown({});
    run.recorder().settle();
    std::filesystem::rename(path, folder / "unplugged");
    drag({0.0f, 0.0f, 0.0f});
    tickUntilPaused(run, true);
    std::filesystem::copy(folder / "unplugged", folder / "plugged", std::filesystem::copy_options::recursive);
    std::filesystem::rename(folder / "plugged", path); // The same bytes, in files that the open handle does not reach.
    tickUntilPaused(run, false);
    EXPECT_EQ(std::ranges::count(eventsOf(0), EventKind::Edited, &LogEvent::kind), 3);
}

TEST_F(Durability, ASecondWriterIsRefusedAndTheLogIsOneFile) {
    begin();
    EXPECT_TRUE(failsWith([&] { const LogWriter second(path); }, {"log.sqlite", "in use"}));
    EXPECT_EQ(readLog().database().find<std::string>("PRAGMA journal_mode"), "delete");
    close();
    EXPECT_NO_THROW(const LogWriter second(path));
}

TEST_F(Durability, ASoakKeepsMemoryFlat) {
    const int edits = isLongRun() ? 100'000 : 20'000;
    Session& run = begin();
    std::vector<double> heapMegabytes;
    std::vector<double> microsecondsPerEdit;
    Duration spent{};
    for (int edit = 1; edit <= edits; ++edit) {
        const Light light = omniAt(1, std::sin(float(edit)), 0.0f);
        const Duration before = readSystemClock().awake;
        if (edit % 50 == 1) {
            run.document()->beginGesture("move");
        }
        run.document()->changeLight(light);
        run.frameShown(run.document()->revision());
        spent += readSystemClock().awake - before;
        if (edit % (edits / 10) == 0) {
            run.recorder().settle();
            heapMegabytes.push_back(double(mallinfo2().uordblks) / 1e6);
            microsecondsPerEdit.push_back(double(std::exchange(spent, {}).count()) * 10.0 / edits);
        }
    }
    EXPECT_LT(heapMegabytes.back() - heapMegabytes[4], 1.0);
    EXPECT_EQ(readLog().database().find<int>("SELECT count(*) FROM events WHERE kind = 'edited'"), edits);
    if (isLongRun()) {
        fmt::print("First and last tenth: {:.1f} and {:.1f} us an edit, {:.1f} and {:.1f} MB of heap.\n",
                   microsecondsPerEdit.front(), microsecondsPerEdit.back(), heapMegabytes.front(),
                   heapMegabytes.back());
        EXPECT_LT(std::ranges::max(microsecondsPerEdit), 100.0);
    }
}

} // namespace
} // namespace matchlight
