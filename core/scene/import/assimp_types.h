#pragma once

#include "core/base/vectors.h"

#include <assimp/types.h>
#include <glm/mat4x4.hpp>

namespace matchlight {

inline vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

inline vec3 toGlm(const aiColor3D& color) {
    return {color.r, color.g, color.b};
}

inline glm::dmat4 toGlm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

} // namespace matchlight
