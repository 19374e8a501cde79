#pragma once

#include "study/log/database.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

class QLockFile;

namespace matchlight {

/// The right to change a study's log, which one program holds at a time.
class LogLock {
public:
    /// Throws an Error that names the holder. The lock of a program that has died is taken over.
    explicit LogLock(const std::filesystem::path& study);
    ~LogLock();
    LogLock(const LogLock&) = delete;
    LogLock& operator=(const LogLock&) = delete;

private:
    std::unique_ptr<QLockFile> file_;
};

/// Writes to a study's log on a thread of its own, so that no caller waits for the disk. Writes are stored in order
/// and each one whole. One that fails is kept, with all that follow, and tried again until it succeeds.
class LogWriter {
public:
    using Write = std::function<void(Database&)>;

    /// Makes the log if there is none.
    explicit LogWriter(const std::filesystem::path& study);
    /// Tries once more to store what is waiting.
    ~LogWriter();
    LogWriter(const LogWriter&) = delete;
    LogWriter& operator=(const LogWriter&) = delete;

    void post(Write write);

    /// Why writes are failing, while they are.
    [[nodiscard]] std::optional<std::string> failure() const;
    [[nodiscard]] bool isIdle() const;
    /// Waits until all that has been posted is on the disk, or throws an Error if it cannot be written.
    void flush();

private:
    void run(const std::stop_token& stop);
    [[nodiscard]] std::optional<std::string> tryToStore(const std::vector<Write>& batch);

    std::filesystem::path file_;
    LogLock lock_;
    std::optional<Database> database_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<Write> waiting_;
    std::uint64_t posted_ = 0;
    std::uint64_t stored_ = 0;
    std::optional<std::string> failure_;
    std::jthread thread_;
};

} // namespace matchlight
