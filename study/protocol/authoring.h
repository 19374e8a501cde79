#pragma once

#include "study/protocol/protocol.h"

#include <filesystem>

// Building study folders. Whatever a task needs is copied in, so that the folder can go to another machine.
namespace matchlight {

struct BuiltInScene;
struct SceneSource;

/// Makes a new folder that holds an editable copy of the demo study.
void createDemoStudy(const std::filesystem::path& study);

/// Consent, instructions, one empty block and a debrief.
[[nodiscard]] Protocol starterProtocol(const std::string& title);

enum class RigUse : std::uint8_t {
    Reference,
    Start,
    Distractor, ///< A further wrong answer of a prediction.
};

/// Stores the scene, the rig and the exposure as a task's, making the study and the task if they are new.
/// A new task joins the study's block, if there is only one. Returns what saveProtocol does.
std::optional<std::filesystem::path> saveTaskRig(const std::filesystem::path& study, const std::string& taskId,
                                                 const SceneSource& scene, const Rig& rig,
                                                 RigUse use = RigUse::Reference, float exposure = 0.0f);

/// None if the folder is not yet a study.
[[nodiscard]] std::vector<std::string> taskIdsOf(const std::filesystem::path& study);

/// The protocol's task of this id, which is added, as by saveTaskRig, if there is none.
Task& obtainTask(Protocol& protocol, const std::string& taskId);

// Each of these returns the name by which a task refers to the copy. None overwrites a different file.
[[nodiscard]] std::string importScene(const std::filesystem::path& study, const SceneSource& scene);
[[nodiscard]] std::string importScene(const std::filesystem::path& study,
                                      const BuiltInScene& scene); ///< With its rigs.
[[nodiscard]] std::string importFile(const std::filesystem::path& study, const std::string& subfolder,
                                     const std::filesystem::path& file);

/// Saves the rig in a file that no task uses yet.
[[nodiscard]] std::string saveNewRig(const std::filesystem::path& study, const std::string& name, const Rig& rig);

/// Whether the file lies in the folder or below it.
[[nodiscard]] bool liesWithin(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace matchlight
