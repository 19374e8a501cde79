#pragma once

// All that the renderer asks of Embree, whose interface differs between versions.

#include "core/base/vectors.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace matchlight {

struct Mesh;
struct Terrain;

struct Hit {
    static constexpr std::uint32_t nothing = 0xffffffffU;

    std::uint32_t triangle = nothing;
    vec2 barycentric{}; ///< The weights of the triangle's second and third corners.
    float distance = 0.0f;
    vec3 plane{}; ///< The triangle's normal, of any length and to either side.

    explicit operator bool() const { return triangle != nothing; }
};

inline constexpr std::size_t raysPerPacket = 16;
using RayPacket = std::array<Ray, raysPerPacket>;
using HitPacket = std::array<Hit, raysPerPacket>;

/// Finds the nearest triangle, whatever its material. Any thread may ask.
class Intersector {
public:
    explicit Intersector(const Mesh& mesh);
    ~Intersector();
    Intersector(const Intersector&) = delete;
    Intersector& operator=(const Intersector&) = delete;

    [[nodiscard]] Hit nearest(const Ray& ray, float from, float to) const;
    /// Fastest when the rays run side by side.
    [[nodiscard]] HitPacket nearest(const RayPacket& rays) const;
    [[nodiscard]] bool blocked(const Ray& ray, float to) const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

/// A bounding volume hierarchy, for traversal by other code than Embree's.
template <int Width>
struct BoxTree {
    struct Node {
        // By axis, then by child. Unused children have inverted boxes and are empty leaves.
        std::array<std::array<float, Width>, 3> lower;
        std::array<std::array<float, Width>, 3> upper;
        std::array<std::uint32_t, Width> children; ///< See kernels::leafReference.
    };

    static constexpr int maxDepth = 32;

    std::vector<Node> nodes;              ///< The root is first.
    std::vector<std::uint32_t> triangles; ///< In the order of the leaves.
};

inline constexpr std::uint32_t standingRoot = 1;

/// For widths of 4 and 8. With a terrain, all other triangles are under the node standingRoot.
template <int Width>
[[nodiscard]] BoxTree<Width> buildBoxTree(const Mesh& mesh, const Terrain* terrain = nullptr);

} // namespace matchlight
