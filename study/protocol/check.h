#pragma once

#include "core/base/progress.h"
#include "study/protocol/trial.h"

namespace matchlight {

enum class Severity : std::uint8_t {
    Fault,   ///< It would spoil a session, so none is started.
    Warning, ///< The researcher should know.
};

struct Finding {
    Severity severity{};
    std::string message;

    bool operator==(const Finding&) const = default;
};

[[nodiscard]] bool hasFault(const std::vector<Finding>& findings);

/// What shows in the protocol alone: unfinished steps and questionnaires, and unbalanced designs.
[[nodiscard]] std::vector<Finding> checkDesign(const Protocol& protocol);

/// Why the participant could not turn the start into the reference.
[[nodiscard]] std::vector<std::string> obstaclesIn(const Trial& trial);

/// Why the participant could not do what a training hint waits for.
[[nodiscard]] std::vector<std::string> obstaclesTo(const std::vector<Hint>& hints, const Restrictions& allowed);

/// Everything: the design, the files, each task under each of its conditions, and the disk. It opens each
/// scene through `images`, which thereby bakes what is missing.
[[nodiscard]] std::vector<Finding> checkStudy(const std::filesystem::path& study, const ImageSource& images,
                                              const Progress& progress = {});

} // namespace matchlight
