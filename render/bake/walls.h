#pragma once

#include "render/bake/partition.h"
#include "render/rays/stage.h"

#include <optional>

namespace matchlight {

/// The plane of a wall that stands across a cluster, if a few rays between its sites find one. A floor that runs
/// under a wall must be divided there, or the light of one room would show in the other.
[[nodiscard]] std::optional<Divider> wallAcross(const Stage& stage, const Cluster& cluster,
                                                std::span<const Site> sites);

} // namespace matchlight
