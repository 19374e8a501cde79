#pragma once

#include "core/base/progress.h"

#include <memory>

namespace matchlight {

/// Shows progress and warnings on standard error. While it exists, Ctrl-C cancels the work, and a second Ctrl-C
/// ends the program. Keep only one at a time.
class TerminalProgress : public Progress {
public:
    TerminalProgress();
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    /// Clears the progress line. Call it before printing results.
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace matchlight
