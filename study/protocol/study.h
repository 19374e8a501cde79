#pragma once

#include "study/protocol/digest.h"
#include "study/protocol/plan.h"
#include "study/protocol/trial.h"

namespace matchlight {

/// A study folder as it stood when it was opened, so that a file saved meanwhile cannot change a session's rigs.
class Study {
public:
    /// Throws an Error at the first file that cannot be read; checkStudy lists them all.
    explicit Study(const std::filesystem::path& folder);
    /// With a protocol that need not be the stored one.
    Study(std::filesystem::path folder, Protocol protocol);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const Protocol& protocol() const { return protocol_; }
    [[nodiscard]] const Trial& trialOf(const PlannedStep& step) const;

    /// Names the revision. It changes with the protocol and with any scene, rig or picture that a session uses, but
    /// not with the protocol's layout, the planned number of participants or the machines.
    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
    [[nodiscard]] const std::string& sceneDigestOf(const Task& task) const { return sceneDigests_.at(task.scene); }

private:
    std::filesystem::path folder_;
    Protocol protocol_;
    std::map<std::pair<std::string, std::string>, Trial> trials_; ///< By task and condition.
    std::map<std::string, std::string> sceneDigests_;
    std::string fingerprint_;
};

/// Every pairing of a task and a condition that some participant can meet. The pointers lead into the protocol, or
/// to a condition that restricts nothing.
[[nodiscard]] std::vector<std::pair<const Task*, const Condition*>> pairingsOf(const Protocol& protocol);

} // namespace matchlight
