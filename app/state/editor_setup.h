#pragma once

#include "core/image/image.h"
#include "core/rig/document.h"
#include "core/rig/restrictions.h"
#include "render/frame/relighter.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace matchlight {

/// A participant gets one quality from the first frame on, a locked exposure, and none of the authoring views.
enum class Audience : std::uint8_t { Participant, Author };

/// What stands beside the live image: nothing, a rig (rendered once, under its own `method`), or a picture.
using EditorReference = std::variant<std::monostate, Rig, DisplayImage>;

struct EditorSetup {
    std::shared_ptr<const Stage> stage;
    ImageSize size{640, 480}; ///< Gives the aspect ratio. Frames are sized to suit the window.
    Rig start;                ///< What a trial began with, which its document no longer holds once it has been resumed.
    EditorReference reference;
    Restrictions restrictions;
    Audience audience = Audience::Participant;
    Backend backend = Backend::Auto;
    Quality quality = Quality::Standard; ///< An author works with rougher transfers until this one is baked.
    float exposure = 0.0f;               ///< Stops.
};

/// Each may be empty. All are called on the window's thread.
struct EditorCallbacks {
    /// A frame of this revision has been painted. The first call comes once the reference is on screen too.
    std::function<void(Revision)> onFrameShown;
    std::function<void(std::optional<LightId>)> onSelectionChanged;
    /// Untranslated names for a log: ("tool", "shadow"), ("compare", "wipe"), ("workspace", "top"), ("solo", "3").
    std::function<void(const std::string& setting, const std::string& value)> onViewChanged;
    /// Rendering has stopped for this reason, which the editor also shows in place of the image.
    std::function<void(const std::string& message)> onFailure;
};

} // namespace matchlight
