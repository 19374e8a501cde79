#pragma once

#include "study/protocol/protocol.h"

#include <filesystem>
#include <functional>

namespace matchlight {

/// All that an image depends on besides its rig.
struct SceneView {
    std::filesystem::path scene;
    ImageSize size;
    float exposure = 0.0f;

    bool operator==(const SceneView&) const = default;
};

/// Gives the displayed image of a rig, under the rig's method. It stays on the thread that opened it.
using RenderRig = std::function<DisplayImage(const Rig&)>;

/// The study's whole knowledge of the renderer.
struct ImageSource {
    std::function<RenderRig(const SceneView&)> open; ///< May be called from any thread.
    std::string version;
};

/// A task under a condition, with its rigs read.
struct Trial {
    Task task;
    SceneView view;
    Restrictions allowed; ///< What the task and the condition both allow.
    bool showError = false;
    Rig start;
    std::optional<Rig> reference;
    std::vector<Rig> options; ///< Prediction. The right answer first.

    /// Whether the participant edits lights towards a known image.
    [[nodiscard]] bool isScored() const { return reference && task.kind != TaskKind::Prediction; }
};

/// Throws an Error if the task lacks something that its kind needs.
[[nodiscard]] Trial prepareTrial(const std::filesystem::path& study, const Task& task, const Condition& condition,
                                 ImageSize size);

} // namespace matchlight
