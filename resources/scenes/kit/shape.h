#pragma once

#include "core/scene/import/mesh_builder.h"
#include "core/scene/material.h"

#include <array>
#include <memory>
#include <vector>

/// A small modelling kit, with which the built-in scenes are made at build time.
namespace matchlight::modelling {

using Paint = std::shared_ptr<const Material>;

[[nodiscard]] Paint matte(std::string name, vec3 albedo, Texture map = nullptr);
[[nodiscard]] Paint glossy(std::string name, vec3 albedo, float roughness, Texture map = nullptr);
[[nodiscard]] Paint metal(std::string name, vec3 color, float roughness);

inline const vec3 xAxis(1.0f, 0.0f, 0.0f);
inline const vec3 yAxis(0.0f, 1.0f, 0.0f);
inline const vec3 zAxis(0.0f, 0.0f, 1.0f);

struct Facet {
    std::array<Corner, 3> corners;
    Paint paint;
};

/// Triangles as a value. Shapes add up with +, and each operation returns a changed copy.
struct Shape {
    std::vector<Facet> facets;

    Shape& operator+=(const Shape& other);
    friend Shape operator+(Shape first, const Shape& second) { return first += second; }

    [[nodiscard]] Shape moved(vec3 offset) const;
    [[nodiscard]] Shape turned(float degrees, vec3 axis = yAxis) const;
    [[nodiscard]] Shape scaled(vec3 factors) const;
    [[nodiscard]] Shape scaled(float factor) const { return scaled(vec3(factor)); }
    [[nodiscard]] Shape repeated(int count, vec3 step) const;
    [[nodiscard]] Shape repeatedAround(int count) const; ///< The Y axis.

    /// Paints whatever has no paint yet.
    [[nodiscard]] Shape painted(const Paint& paint) const;
    /// The same, laying the paint's texture along the axes with one repeat in so many metres.
    [[nodiscard]] Shape papered(const Paint& paint, vec2 repeat) const;

private:
    [[nodiscard]] Shape transformed(const glm::mat4& transform) const;
};

} // namespace matchlight::modelling
