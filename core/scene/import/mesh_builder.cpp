#include "core/scene/import/mesh_builder.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace matchlight {
namespace {

std::uint32_t hashOfVector(vec3 vector) {
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Adding zero turns -0 into the +0 that it equals.
        hash = (std::rotl(hash, 29) ^ std::bit_cast<std::uint32_t>(vector[axis] + 0.0f)) * 0x9E3779B97F4A7C15;
    }
    return std::uint32_t(hash >> 32);
}

/// Zero where the direction is unknown.
vec3 unitOrZero(glm::dvec3 vector) {
    const double size = length(vector);
    return size > 0.0 && std::isfinite(size) ? vec3(vector / size) : vec3(0.0f);
}

Corner cornerOf(const Mesh& mesh, std::uint32_t i) {
    return {mesh.positions[i], mesh.normals[i], mesh.uvs[i], mesh.tints.empty() ? vec3(1.0f) : mesh.tints[i]};
}

} // namespace

void checkTriangleCount(std::size_t triangles, std::string_view source) {
    if (triangles > limits::triangles) {
        throw Error("{}: has {} triangles, and the limit is {}", source, triangles, limits::triangles);
    }
}

void MeshBuilder::IndexTable::reserve(std::size_t count) {
    if (2 * count <= slots_.size()) {
        return;
    }
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * count)))) {
        if (slot.index != Slot().index) {
            std::size_t place = slot.hash & (slots_.size() - 1);
            while (slots_[place].index != Slot().index) {
                place = (place + 1) & (slots_.size() - 1);
            }
            slots_[place] = slot;
        }
    }
}

template <typename Matches>
std::uint32_t MeshBuilder::IndexTable::findOrAdd(std::uint32_t hash, std::uint32_t next, Matches matches) {
    reserve(next + 1);
    for (std::size_t place = hash;; ++place) {
        Slot& slot = slots_[place & (slots_.size() - 1)];
        if (slot.index == Slot().index) {
            slot = {hash, next};
            return next;
        }
        if (slot.hash == hash && matches(slot.index)) {
            return slot.index;
        }
    }
}

void MeshBuilder::expect(std::size_t triangles) {
    const std::size_t total = mesh_.triangles.size() + triangles;
    checkTriangleCount(total, source_);
    triangleTable_.reserve(total);
    cornerTable_.reserve(total);
}

void MeshBuilder::setTransform(const glm::dmat4& worldFromLocal) {
    const glm::dmat3 linear(worldFromLocal);
    worldFromLocal_ = worldFromLocal;
    normalTransform_ = transpose(inverse(linear));
    mirrored_ = determinant(linear) < 0.0;
}

void MeshBuilder::add(std::array<Corner, 3> corners, std::uint32_t material) {
    bool smooth = true;
    for (Corner& corner : corners) {
        corner.position = worldFromLocal_ * glm::dvec4(corner.position, 1.0);
        if (!all(lessThanEqual(abs(corner.position), vec3(float(limits::coordinate))))) {
            throw Error("{}: has a vertex at ({}, {}, {}), and coordinates must be numbers within {} of the origin",
                        source_, corner.position.x, corner.position.y, corner.position.z, limits::coordinate);
        }
        corner.normal = smooth ? unitOrZero(normalTransform_ * glm::dvec3(corner.normal)) : vec3(0.0f);
        smooth = corner.normal != vec3(0.0f);
        if (!std::isfinite(corner.uv.x + corner.uv.y)) {
            corner.uv = vec2(0.0f);
        }
    }
    auto& [a, b, c] = corners;
    const vec3 face = cross(b.position - a.position, c.position - a.position);
    if (dot(face, face) < std::numeric_limits<float>::min() || repeatsTriangle(corners)) {
        return;
    }
    if (!smooth) {
        a.normal = b.normal = c.normal = vec3(0.0f);
    }
    if (smooth ? dot(face, a.normal + b.normal + c.normal) < 0.0f : mirrored_) {
        std::swap(b, c);
    }
    mesh_.triangles.push_back({indexOf(a), indexOf(b), indexOf(c)}); // Braces fix the order of the calls.
    mesh_.materialOfTriangle.push_back(material);
}

void MeshBuilder::add(const Mesh& mesh, const glm::dmat4& worldFromLocal) {
    expect(mesh.triangles.size());
    setTransform(worldFromLocal);
    const auto corner = [&](std::uint32_t i) { return cornerOf(mesh, i); };
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const uvec3 triangle = mesh.triangles[i];
        add({corner(triangle.x), corner(triangle.y), corner(triangle.z)}, mesh.materialOfTriangle[i]);
    }
}

Mesh MeshBuilder::finish() {
    if (mesh_.triangles.empty()) {
        throw Error("{}: holds no surfaces: no face has any area", source_);
    }
    return std::move(mesh_);
}

bool MeshBuilder::repeatsTriangle(const std::array<Corner, 3>& corners) {
    const std::array points{corners[0].position, corners[1].position, corners[2].position};
    const std::uint32_t hash = hashOfVector(points[0]) + hashOfVector(points[1]) + hashOfVector(points[2]);
    const auto next = std::uint32_t(mesh_.triangles.size());
    return next != triangleTable_.findOrAdd(hash, next, [&](std::uint32_t index) {
        const uvec3 other = mesh_.triangles[index];
        const std::array others{mesh_.positions[other.x], mesh_.positions[other.y], mesh_.positions[other.z]};
        return std::is_permutation(points.begin(), points.end(), others.begin());
    });
}

std::uint32_t MeshBuilder::indexOf(const Corner& corner) {
    const std::uint32_t hash =
        hashOfVector(corner.position) + 3 * hashOfVector(corner.normal) + 5 * hashOfVector({corner.uv, 0.0f});
    const auto next = std::uint32_t(mesh_.positions.size());
    const std::uint32_t index =
        cornerTable_.findOrAdd(hash, next, [&](std::uint32_t i) { return corner == cornerOf(mesh_, i); });
    if (index == next) {
        mesh_.positions.push_back(corner.position);
        mesh_.normals.push_back(corner.normal);
        mesh_.uvs.push_back(corner.uv);
        if (!mesh_.tints.empty() || corner.tint != vec3(1.0f)) {
            mesh_.tints.resize(next, vec3(1.0f));
            mesh_.tints.push_back(corner.tint);
        }
        mesh_.bounds.grow(corner.position);
    }
    return index;
}

} // namespace matchlight
