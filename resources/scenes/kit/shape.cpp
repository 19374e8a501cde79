#include "resources/scenes/kit/shape.h"

#include <glm/ext/matrix_transform.hpp>

namespace matchlight::modelling {

Paint matte(std::string name, vec3 albedo, Texture map) {
    return std::make_shared<Material>(
        Material{.name = std::move(name), .finish = {albedo}, .albedoMap = std::move(map)});
}

Paint glossy(std::string name, vec3 albedo, float roughness, Texture map) {
    const Finish finish{albedo, vec3(0.04f), roughness * roughness};
    return std::make_shared<Material>(Material{.name = std::move(name), .finish = finish, .albedoMap = std::move(map)});
}

Paint metal(std::string name, vec3 color, float roughness) {
    // A little tarnish keeps the form readable where there is nothing to reflect.
    const Finish finish{0.25f * color, 0.7f * color, roughness * roughness};
    return std::make_shared<Material>(Material{.name = std::move(name), .finish = finish});
}

Shape& Shape::operator+=(const Shape& other) {
    facets.insert(facets.end(), other.facets.begin(), other.facets.end());
    return *this;
}

Shape Shape::moved(vec3 offset) const {
    return transformed(translate(glm::mat4(1.0f), offset));
}

Shape Shape::turned(float degrees, vec3 axis) const {
    return transformed(rotate(glm::mat4(1.0f), glm::radians(degrees), axis));
}

Shape Shape::scaled(vec3 factors) const {
    return transformed(scale(glm::mat4(1.0f), factors));
}

Shape Shape::repeated(int count, vec3 step) const {
    Shape row;
    for (int i = 0; i < count; ++i) {
        row += moved(float(i) * step);
    }
    return row;
}

Shape Shape::repeatedAround(int count) const {
    Shape ring;
    for (int i = 0; i < count; ++i) {
        ring += turned(360.0f * float(i) / float(count));
    }
    return ring;
}

Shape Shape::painted(const Paint& paint) const {
    Shape shape = *this;
    for (Facet& facet : shape.facets) {
        facet.paint = facet.paint ? facet.paint : paint;
    }
    return shape;
}

Shape Shape::papered(const Paint& paint, vec2 repeat) const {
    Shape shape = *this;
    for (Facet& facet : shape.facets) {
        if (facet.paint) {
            continue;
        }
        const auto& [a, b, c] = facet.corners;
        const vec3 facing = abs(cross(b.position - a.position, c.position - a.position));
        const bool level = facing.y >= facing.x && facing.y >= facing.z;
        const int across = !level && facing.x > facing.z ? 2 : 0;
        for (Corner& corner : facet.corners) {
            corner.uv = vec2(corner.position[across], level ? -corner.position.z : corner.position.y) / repeat;
        }
    }
    return shape.painted(paint);
}

Shape Shape::transformed(const glm::mat4& transform) const {
    const glm::mat3 normalTransform = transpose(inverse(glm::mat3(transform)));
    Shape shape = *this;
    for (Facet& facet : shape.facets) {
        for (Corner& corner : facet.corners) {
            corner.position = transform * vec4(corner.position, 1.0f);
            corner.normal = normalTransform * corner.normal;
        }
        if (determinant(normalTransform) < 0.0f) {
            std::swap(facet.corners[1], facet.corners[2]);
        }
    }
    return shape;
}

} // namespace matchlight::modelling
