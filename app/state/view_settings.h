#pragma once

#include "core/rig/restrictions.h"
#include "render/frame/relighter.h"

#include <map>
#include <string>

namespace matchlight {

enum class CompareMode : std::uint8_t { SideBySide, Flip, Wipe, Difference };

enum class Workspace : std::uint8_t { Hidden, Orbit, Top, Front, Side };

/// How the editor is being looked at. None of it changes the rig.
struct ViewSettings {
    Tool tool = Tool::Move;
    CompareMode comparison = CompareMode::SideBySide;
    bool flipped = false; ///< CompareMode::Flip is showing the reference.
    Workspace workspace = Workspace::Hidden;
    bool cutAway = true;
    bool handles = true;
    std::optional<LightId> solo;
    Shown shown = Shown::AllLight;
    bool gatherSamples = false;
    bool probes = false;
    bool shotPoints = false; ///< This and the next two show radiosity at work in the workspace.
    bool shooter = false;
    bool wireframe = false;
    std::optional<std::string> selectedProp;
    float exposure = 0.0f;

    bool operator==(const ViewSettings&) const = default;
};

/// Each setting by name, as a log spells it.
[[nodiscard]] std::map<std::string, std::string> describe(const ViewSettings& view);

} // namespace matchlight
