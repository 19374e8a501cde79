#pragma once

#include "core/base/progress.h"
#include "core/image/image.h"
#include "core/rig/rig.h"
#include "render/base/backend.h"
#include "render/base/quality.h"
#include "render/base/version.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace matchlight {

class Screen;
class Stage;
struct Transfer;

/// Which light a frame shows. Every choice takes the same time.
enum class Shown : std::uint8_t { AllLight, DirectOnly, IndirectOnly };

struct Viewing {
    Shown shown = Shown::AllLight;
    float exposure = 0.0f; ///< In stops. It changes the displayed image only.

    [[nodiscard]] float directGain() const { return shown == Shown::IndirectOnly ? 0.0f : 1.0f; }
    [[nodiscard]] float indirectGain() const { return shown == Shown::DirectOnly ? 0.0f : 1.0f; }
};

/// Turns rigs into frames of one scene at one size. Create, use and destroy it on one thread.
class Relighter {
public:
    virtual ~Relighter() = default;

    /// Returns once the frame is finished. It is fastest when one light differs from the rig before.
    virtual void render(const Rig& rig, const Viewing& viewing) = 0;
    /// The same for a method whose light settles: it returns after a little of the work, with a frame of the light so
    /// far, and says whether that is all.
    virtual bool refine(const Rig& rig, const Viewing& viewing) {
        render(rig, viewing);
        return true;
    }

    [[nodiscard]] Image radiance() const;
    [[nodiscard]] DisplayImage displayed() const;

    /// The displayed image as an RGBA8 texture, top row first, if it lives in Qt's global share context.
    /// The next frame goes to a second texture, so this one can be drawn meanwhile.
    [[nodiscard]] std::optional<unsigned> sharedTexture() const;

    [[nodiscard]] Backend backend() const; ///< Gpu or Cpu.
    [[nodiscard]] std::string device() const;

    /// Where the last frame is.
    [[nodiscard]] virtual const Screen& screen() const = 0;
};

} // namespace matchlight
