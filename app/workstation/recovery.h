#pragma once

#include "app/threads/worker.h"
#include "app/workstation/project.h"

class QLockFile;

namespace matchlight {

/// A copy of one window's unsaved work, in a folder that the window keeps locked. A folder that can be locked by
/// another was left by a crash.
class RecoveryCopy {
public:
    /// A new, empty one.
    explicit RecoveryCopy(Worker::OnFailure onFailure);
    /// Leaves the copy where it is.
    ~RecoveryCopy();
    RecoveryCopy(const RecoveryCopy&) = delete;
    RecoveryCopy& operator=(const RecoveryCopy&) = delete;

    /// Takes over a copy that was left by a crash, if there is one.
    [[nodiscard]] static std::unique_ptr<RecoveryCopy> findAbandoned(const Worker::OnFailure& onFailure);

    // These two return at once.
    void write(const ProjectContents& contents, const ProjectFiles& origin);
    void erase();

    [[nodiscard]] ProjectFiles files() const;
    /// Where the work would have been saved.
    [[nodiscard]] ProjectFiles origin() const;

private:
    RecoveryCopy(std::filesystem::path folder, Worker::OnFailure onFailure);

    std::filesystem::path folder_;
    std::shared_ptr<QLockFile> lock_; ///< Jobs hold it too, so that it outlasts the last of them.
    Worker worker_;
};

} // namespace matchlight
