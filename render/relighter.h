#pragma once

#include "core/base/progress.h"
#include "core/image/image.h"
#include "core/rig/rig.h"
#include "render/transfer/quality.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace matchlight {

class Stage;
struct Transfer;

/// Changes whenever the same scene and rig would give another image.
inline constexpr std::string_view rendererVersion = "1";

enum class Backend : std::uint8_t {
    Auto, ///< A hardware GPU if one works, otherwise the CPU.
    Gpu,  ///< Any OpenGL 4.3, even in software. Never falls back.
    Cpu,
};

/// Which light a frame shows. Every choice takes the same time.
enum class Shown : std::uint8_t { AllLight, DirectOnly, IndirectOnly };

struct Viewing {
    Shown shown = Shown::AllLight;
    float exposure = 0.0f; ///< In stops. It changes the displayed image only.
};

/// Turns rigs into frames of one scene at one size. Create, use and destroy it on one thread.
class Relighter {
public:
    virtual ~Relighter() = default;

    /// Returns once the frame is finished. It is fastest when one light differs from the rig before.
    virtual void render(const Rig& rig, const Viewing& viewing) = 0;

    [[nodiscard]] virtual Image radiance() const = 0;
    [[nodiscard]] virtual DisplayImage displayed() const = 0;

    /// The displayed image as an RGBA8 texture, top row first, if it lives in Qt's global share context.
    /// The next frame goes to a second texture, so this one can be drawn meanwhile.
    [[nodiscard]] virtual std::optional<unsigned> sharedTexture() const = 0;

    [[nodiscard]] virtual Backend backend() const = 0; ///< Gpu or Cpu.
    [[nodiscard]] virtual std::string device() const = 0;
};

/// Takes the scene's transfer from the cache, or bakes and caches it. One transfer serves every size of an aspect
/// ratio. The GPU needs an OpenGlPlatform.
[[nodiscard]] std::unique_ptr<Relighter> openRelighter(const std::shared_ptr<const Stage>& stage, ImageSize size,
                                                       Backend backend, Quality quality = Quality::Standard,
                                                       const Progress& progress = {});

/// The same with a transfer in hand, which must have been baked for this stage and about this aspect ratio.
[[nodiscard]] std::unique_ptr<Relighter> makeRelighter(const std::shared_ptr<const Stage>& stage,
                                                       const std::shared_ptr<const Transfer>& transfer, ImageSize size,
                                                       Backend backend, const Progress& progress = {});

} // namespace matchlight
