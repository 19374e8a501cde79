#pragma once

#include "render/bake/partition.h"
#include "render/rays/stage.h"

#include <optional>

namespace matchlight {

/// Whether a surface that lies over more of its own cluster counts as a wall.
enum class Layers : std::uint8_t { Together, Apart };

/// The plane of a wall that stands across a cluster, if a few rays between its sites find one. A floor that runs
/// under a wall must be divided there, or the light of one room would show in the other.
[[nodiscard]] std::optional<Divider> wallAcross(const Stage& stage, const Cluster& cluster, std::span<const Site> sites,
                                                Layers layers = Layers::Together);

/// Whether light could pass between two points over the surface. The way bends to clear a convex one.
[[nodiscard]] bool areConnected(const Stage& stage, kernels::PatchPoint a, kernels::PatchPoint b);

} // namespace matchlight
