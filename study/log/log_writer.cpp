#include "study/log/log_writer.h"

#include "study/log/schema.h"

#include <QLockFile>

namespace matchlight {
namespace {

using namespace std::chrono_literals;

/// Lets the samples of a drag share a commit, and readers take their turn.
constexpr auto restBetweenCommits = 15ms;
constexpr auto restAfterFailure = 200ms;

} // namespace

LogLock::LogLock(const std::filesystem::path& study) {
    const std::string name = logFileOf(study).string() + ".lock";
    file_ = std::make_unique<QLockFile>(QString::fromStdString(name));
    // A living holder is never displaced: on this machine it holds a file lock too, and on another it is named.
    file_->setStaleLockTime(0);
    if (file_->tryLock(0)) {
        return;
    }
    if (file_->error() != QLockFile::LockFailedError) {
        throw Error("{}: cannot be written; the folder is missing, read-only or full", name);
    }
    qint64 process = 0;
    QString host;
    QString program;
    if (!file_->getLockInfo(&process, &host, &program)) {
        // Its maker died before it wrote its name. Removal fails while the maker lives.
        if (file_->removeStaleLockFile() && file_->tryLock(0)) {
            return;
        }
    }
    throw Error("{}: is in use by another Matchlight (process {} on {}). If that one no longer runs, delete {}",
                logFileOf(study).string(), process, host.toStdString(), name);
}

LogLock::~LogLock() = default;

LogWriter::LogWriter(const std::filesystem::path& study)
    : file_(logFileOf(study)), lock_(study), database_(openLogDatabase(file_, Database::Mode::CreateIfMissing)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

LogWriter::~LogWriter() = default;

void LogWriter::post(Write write) {
    std::unique_lock lock(mutex_);
    waiting_.push_back(std::move(write));
    ++posted_;
    const bool wasEmpty = waiting_.size() == 1;
    lock.unlock();
    if (wasEmpty) {
        changed_.notify_all();
    }
}

std::optional<std::string> LogWriter::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

bool LogWriter::isIdle() const {
    const std::scoped_lock lock(mutex_);
    return stored_ == posted_;
}

void LogWriter::flush() {
    std::unique_lock lock(mutex_);
    const std::uint64_t wanted = posted_;
    changed_.wait(lock, [&] { return stored_ >= wanted || failure_; });
    if (stored_ < wanted) {
        throw Error("{}", failure_.value_or(""));
    }
}

void LogWriter::run(const std::stop_token& stop) {
    std::vector<Write> batch;
    std::unique_lock lock(mutex_);
    for (bool isLastRound = false; !isLastRound;) {
        changed_.wait(lock, stop, [&] { return !batch.empty() || !waiting_.empty(); });
        isLastRound = stop.stop_requested();
        std::vector<Write> arrived = std::exchange(waiting_, {});
        const std::uint64_t covered = posted_;
        lock.unlock();

        std::ranges::move(arrived, std::back_inserter(batch));
        const std::optional<std::string> failure = batch.empty() ? std::nullopt : tryToStore(batch);
        if (!failure) {
            batch.clear();
        }

        lock.lock();
        failure_ = failure;
        stored_ = failure ? stored_ : covered;
        changed_.notify_all();
        changed_.wait_for(lock, stop, failure ? restAfterFailure : restBetweenCommits, [] { return false; });
    }
}

std::optional<std::string> LogWriter::tryToStore(const std::vector<Write>& batch) {
    try {
        if (!database_) {
            database_ = openLogDatabase(file_, Database::Mode::Existing);
        }
        Transaction transaction(*database_);
        for (const Write& write : batch) {
            write(*database_);
        }
        transaction.commit();
        return std::nullopt;
    } catch (const std::exception& error) {
        database_.reset(); // A drive that comes back has to be opened afresh.
        return error.what();
    }
}

} // namespace matchlight
