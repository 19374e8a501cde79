#pragma once

#include "core/scene/scene.h"
#include "render/props/occlusion_field.h"
#include "render/shading/lamps.h"

#include <span>
#include <vector>

namespace matchlight {

struct View;

/// Indices of a view's tiles, in order.
using TileList = std::vector<std::uint32_t>;
/// Indices of a scene's props, in order.
using PropList = std::vector<std::uint32_t>;

[[nodiscard]] TileList unionOf(const TileList& first, const TileList& second);

/// Finds the tiles of a view that props can change, so that moving them leaves the rest alone. It errs towards more.
class PropTiles {
public:
    /// The scene and the fields must outlive this.
    PropTiles(const Scene& scene, const OcclusionFields& fields, const View& view);

    void pose(const Poses& poses);

    [[nodiscard]] const Projection& projection() const { return projection_; }
    [[nodiscard]] std::size_t count() const { return sampleBounds_.size(); }

    [[nodiscard]] PropList shownIn(std::uint32_t tile) const;
    /// Those that may keep bounced light from the scene there.
    [[nodiscard]] PropList dimmingIn(std::uint32_t tile) const { return dimming(sampleBounds_[tile]); }

    /// Where a prop may be seen.
    [[nodiscard]] const TileList& covered() const { return covered_; }
    /// Those, and where a prop may keep bounced light from the scene.
    [[nodiscard]] const TileList& near() const { return near_; }
    /// Where the last change of poses may have changed what is seen of props, or what they dim.
    [[nodiscard]] const TileList& disturbed() const { return disturbed_; }
    /// Where a prop may cast the lamp's shadow on the scene.
    [[nodiscard]] TileList shadowedBy(const kernels::Lamp& lamp) const;

    // The same questions of any part of the scene.
    [[nodiscard]] PropList dimming(const Bounds& part) const;
    [[nodiscard]] bool mayShadow(const kernels::Lamp& lamp, const Bounds& part) const;
    /// Of rays that start in one box and end in the other.
    [[nodiscard]] bool mayBlock(std::size_t prop, const Bounds& origins, const Bounds& ends) const;

private:
    struct Placed {
        Pose pose;
        Bounds box;
        Bounds field;
        ivec2 firstTile;
        ivec2 lastTile;
    };

    [[nodiscard]] Placed place(std::size_t prop, Pose pose) const;
    [[nodiscard]] bool mayShow(const Placed& prop, std::uint32_t tile) const;
    [[nodiscard]] bool mayDisturb(const Placed& moved, std::uint32_t tile, const PropList& shown) const;

    const Scene& scene_;
    const OcclusionFields& fields_;
    Projection projection_;
    float reach_;
    ivec2 tilesAcross_;
    std::vector<Bounds> sampleBounds_; ///< Of each tile.
    std::vector<Placed> placed_;
    TileList covered_;
    TileList near_;
    TileList disturbed_;
};

} // namespace matchlight
