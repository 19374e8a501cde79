#pragma once

#include "core/base/progress.h"
#include "study/log/records.h"
#include "study/protocol/study.h"

namespace matchlight {

struct SimulationOptions {
    int participants = 1;
    std::uint64_t seed = 1;
    /// By condition: the factor, 1 unless given, by which misjudgements grow. It plants an effect for a dry run.
    std::map<std::string, double> difficulty;
};

/// Plays participants through the real session, document and renderer, and adds them to the log as simulated.
/// The same seed gives the same behaviour.
std::vector<SessionRecord> simulateParticipants(const Study& study, const ImageSource& images,
                                                const SimulationOptions& options, const Progress& progress = {});

} // namespace matchlight
