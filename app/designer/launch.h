#pragma once

#include "render/base/quality.h"

#include <filesystem>
#include <functional>

class QWidget;

namespace matchlight {

struct DesignerHooks {
    /// Opens the scene with the rig in the lighting editor, which saves back to that file.
    std::function<void(const std::filesystem::path& scene, const std::filesystem::path& rig, float exposure)> editRig;
    Quality quality = Quality::Standard; ///< Only tests ask for another.
};

/// Shows a window that deletes itself when it is closed. It starts a study if the folder holds none, and throws an
/// Error if the study cannot be read.
QWidget* openStudyDesigner(const std::filesystem::path& study, DesignerHooks hooks = {}, QWidget* parent = nullptr);

} // namespace matchlight
