#pragma once

#include "core/base/progress.h"
#include "render/base/backend.h"
#include "render/shading/lamps.h"

#include <span>
#include <vector>

namespace matchlight {

/// What radiosity asks of a back end. Create, use and destroy it on one thread.
class Shooter {
public:
    virtual ~Shooter() = default;

    /// The most that one call to `shoot` takes, which is a few hundredths of a second's work or less.
    [[nodiscard]] virtual std::uint32_t raysPerStep() const = 0;

    /// The direct light of at least one lamp on each of the elements' points, as mean incident radiance.
    [[nodiscard]] virtual std::vector<vec4> lightPoints(std::span<const LitLamp> lamps, const Progress& progress) = 0;

    /// See kernels::spotsPerElement.
    virtual void placeSpots(std::vector<kernels::PatchPoint> spots) = 0;
    [[nodiscard]] virtual std::vector<kernels::PatchPoint> spots() const = 0;

    /// Returns the units that landed on each element, followed by those that escaped from each.
    [[nodiscard]] virtual std::vector<uvec4> shoot(std::span<const kernels::Shot> shots) = 0;

    /// Moves this share of each element's spots to where the last shots landed on it.
    virtual void renewSpots(std::span<const float> shares) = 0;

    [[nodiscard]] virtual Backend backend() const = 0; ///< Gpu or Cpu.
};

} // namespace matchlight
