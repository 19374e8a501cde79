#pragma once

#include "core/base/progress.h"
#include "study/protocol/trial.h"

namespace matchlight {

struct Verification {
    int rigs = 0;             ///< Final rigs that were replayed.
    int rendered = 0;         ///< Scores that were checked by rendering again.
    int fromStoredImages = 0; ///< Trials whose final score could be checked only against their stored images.
    std::vector<std::string> notes;
    std::vector<std::string> mismatches;

    /// The notes, and then the counts.
    [[nodiscard]] std::string summary() const;
    /// Throws an Error that lists the first of them.
    void requireNoMismatch() const;
};

/// Replays every trial in the log. Each final rig must come out identical, and each score within 0.001, or within its
/// noise for radiosity. Scores from another version of the renderer, or of a scene that has changed, are checked
/// against the stored images instead.
[[nodiscard]] Verification verifyLog(const std::filesystem::path& study, const ImageSource& images,
                                     const Progress& progress = {});

} // namespace matchlight
