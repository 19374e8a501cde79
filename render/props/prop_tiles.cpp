#include "render/props/prop_tiles.h"

#include "render/view/view.h"

#include <algorithm>
#include <array>
#include <utility>

namespace matchlight {
namespace {

std::array<vec3, 8> placedCorners(const Bounds& box, Pose pose) {
    std::array<vec3, 8> corners{};
    for (unsigned i = 0; i < corners.size(); ++i) {
        corners[i] = pose.placed(mix(box.lower, box.upper, vec3(i & 1U, i >> 1 & 1U, i >> 2)));
    }
    return corners;
}

Bounds placedBounds(const Bounds& box, Pose pose) {
    Bounds bounds;
    for (const vec3 corner : placedCorners(box, pose)) {
        bounds.grow(corner);
    }
    const float slack = 1e-4f * bounds.diagonal(); // For rounding, where a face lies in the box's own.
    return {bounds.lower - slack, bounds.upper + slack};
}

bool overlap(const Bounds& a, const Bounds& b) {
    return all(lessThanEqual(max(a.lower, b.lower), min(a.upper, b.upper)));
}

/// Whether a box meets the obstacle as it turns from one into the other. Each face moves linearly, and so bounds when.
bool sweepMeets(const Bounds& from, const Bounds& to, const Bounds& obstacle) {
    vec2 when(0.0f, 1.0f);
    const auto keepPositive = [&](float start, float end) {
        const float crossing = start * kernels::reciprocalSpan(start - end);
        when.x = start < 0.0f ? std::max(when.x, end < 0.0f ? 2.0f : crossing) : when.x;
        when.y = end < 0.0f ? std::min(when.y, crossing) : when.y;
    };
    for (int axis = 0; axis < 3 && when.x <= when.y; ++axis) {
        keepPositive(from.upper[axis] - obstacle.lower[axis], to.upper[axis] - obstacle.lower[axis]);
        keepPositive(obstacle.upper[axis] - from.lower[axis], obstacle.upper[axis] - to.lower[axis]);
    }
    return when.x <= when.y;
}

Bounds boundsOfSamples(const ViewTile& tile) {
    Bounds bounds;
    for (const kernels::SamplePacket& packet : tile.samples) {
        for (std::size_t lane = 0; lane < kernels::packetSize; ++lane) {
            bounds.grow({packet.x[lane], packet.y[lane], packet.z[lane]});
        }
    }
    // By about three pixels, since the edges of shadows are found and smoothed between neighbours.
    const float margin = tile.samples.empty() ? 0.0f : 2.0f / tileSide * bounds.diagonal();
    return {bounds.lower - margin, bounds.upper + margin};
}

template <typename Test>
std::vector<std::uint32_t> indicesWhere(std::size_t count, Test test) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < count; ++index) {
        if (test(index)) {
            indices.push_back(index);
        }
    }
    return indices;
}

} // namespace

TileList unionOf(const TileList& first, const TileList& second) {
    TileList both;
    std::ranges::set_union(first, second, std::back_inserter(both));
    return both;
}

PropTiles::PropTiles(const Scene& scene, const OcclusionFields& fields, const View& view)
    : scene_(scene), fields_(fields), projection_(scene.camera, view.size), reach_(view.eye.reach),
      tilesAcross_(view.tiles.back().tile.corner / tileSide + 1), sampleBounds_(view.tiles.size()) {
    std::ranges::transform(view.tiles, sampleBounds_.begin(), boundsOfSamples);
}

PropTiles::Placed PropTiles::place(std::size_t prop, Pose pose) const {
    const Bounds& box = scene_.props[prop].mesh->bounds;
    Bounds onScreen;
    int behind = 0;
    for (const vec3 corner : placedCorners(box, pose)) {
        if (const std::optional<vec2> pixel = projection_.pixelOf(corner)) {
            onScreen.grow(vec3(*pixel, 0.0f));
        } else {
            ++behind;
        }
    }
    constexpr float margin = 2.0f; // Pixels. Shadow passes read a sample's neighbours.
    const vec2 limit = tilesAcross_;
    if (behind > 0 && behind < 8) {
        onScreen = {vec3(0.0f), vec3(limit * float(tileSide), 0.0f)};
    }
    const auto tileAt = [&](vec3 pixel) {
        return ivec2(clamp(floor(vec2(pixel) / float(tileSide)), vec2(-1.0f), limit));
    };
    return {pose, placedBounds(box, pose), placedBounds(fields_.fields[prop].bounds(), pose),
            tileAt(onScreen.lower - margin), tileAt(onScreen.upper + margin)};
}

void PropTiles::pose(const Poses& poses) {
    const std::vector<Placed> before = std::exchange(placed_, {});
    std::vector<Placed> moved; // Each where it is, and where it was.
    for (std::size_t prop = 0; prop < scene_.props.size(); ++prop) {
        placed_.push_back(place(prop, scene_.props[prop].poseIn(poses)));
        if (before.empty() || before[prop].pose != placed_[prop].pose) {
            moved.insert(moved.end(), {placed_[prop], (before.empty() ? placed_ : before)[prop]});
        }
    }
    covered_.clear();
    near_.clear();
    disturbed_.clear();
    for (std::uint32_t tile = 0; tile < count(); ++tile) {
        const PropList shown = shownIn(tile);
        if (!shown.empty()) {
            covered_.push_back(tile);
        }
        if (!shown.empty() || !dimmingIn(tile).empty()) {
            near_.push_back(tile);
        }
        if (std::ranges::any_of(moved, [&](const Placed& prop) { return mayDisturb(prop, tile, shown); })) {
            disturbed_.push_back(tile);
        }
    }
}

bool PropTiles::mayShow(const Placed& prop, std::uint32_t tile) const {
    const ivec2 place(int(tile) % tilesAcross_.x, int(tile) / tilesAcross_.x);
    return all(lessThanEqual(prop.firstTile, place)) && all(lessThanEqual(place, prop.lastTile));
}

bool PropTiles::mayDisturb(const Placed& moved, std::uint32_t tile, const PropList& shown) const {
    return mayShow(moved, tile) || overlap(moved.field, sampleBounds_[tile]) ||
           std::ranges::any_of(shown, [&](std::uint32_t prop) { return overlap(moved.field, placed_[prop].box); });
}

PropList PropTiles::shownIn(std::uint32_t tile) const {
    return indicesWhere(placed_.size(), [&](std::uint32_t prop) { return mayShow(placed_[prop], tile); });
}

TileList PropTiles::shadowedBy(const kernels::Lamp& lamp) const {
    return indicesWhere(count(), [&](std::uint32_t tile) { return mayShadow(lamp, sampleBounds_[tile]); });
}

PropList PropTiles::dimming(const Bounds& part) const {
    return indicesWhere(placed_.size(), [&](std::uint32_t prop) { return overlap(placed_[prop].field, part); });
}

bool PropTiles::mayBlock(std::size_t prop, const Bounds& origins, const Bounds& ends) const {
    return sweepMeets(origins, ends, placed_[prop].box);
}

bool PropTiles::mayShadow(const kernels::Lamp& lamp, const Bounds& part) const {
    if (lamp.castsShadows == 0 || part.lower.x > part.upper.x) {
        return false;
    }
    const vec3 halfSize = (lamp.shape == kernels::sunLamp ? reach_ : 1.0f) * (abs(lamp.right) + abs(lamp.up));
    const Bounds atLamp{part.lower + kernels::spanToLamp(lamp, part.lower, reach_) - halfSize,
                        part.upper + kernels::spanToLamp(lamp, part.upper, reach_) + halfSize};
    return std::ranges::any_of(placed_, [&](const Placed& prop) { return sweepMeets(part, atLamp, prop.box); });
}

} // namespace matchlight
