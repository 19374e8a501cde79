#pragma once

#include "core/scene/mesh.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <array>
#include <string>

namespace matchlight {

struct Corner {
    vec3 position{0.0f};
    vec3 normal{0.0f}; ///< Any length. Zero for flat shading.
    vec2 uv{0.0f};
    vec3 tint{1.0f};

    bool operator==(const Corner&) const = default;
};

/// Throws an Error if the count is past the limit.
void checkTriangleCount(std::size_t triangles, std::string_view source);

/// Makes a sound Mesh from triangles as files hold them. It shares equal corners, drops triangles that have no area
/// or repeat another, and winds each to agree with its normals.
class MeshBuilder {
public:
    /// `source` names the model in errors.
    explicit MeshBuilder(std::string source) : source_(std::move(source)) {}

    /// Throws an Error if this many more triangles would pass the limit.
    void expect(std::size_t triangles);

    /// Applies to the triangles that are added from now on.
    void setTransform(const glm::dmat4& worldFromLocal);
    void add(std::array<Corner, 3> corners, std::uint32_t material);
    void add(const Mesh& mesh, const glm::dmat4& worldFromLocal);

    /// Throws an Error if no triangle is left.
    [[nodiscard]] Mesh finish();

private:
    /// Finds items in a list that is kept elsewhere. Several times quicker than std::unordered_map.
    class IndexTable {
    public:
        void reserve(std::size_t count);
        /// The index of an item with this hash that `matches`; failing that, stores and returns `next`.
        template <typename Matches>
        std::uint32_t findOrAdd(std::uint32_t hash, std::uint32_t next, Matches matches);

    private:
        struct Slot {
            std::uint32_t hash = 0;
            std::uint32_t index = ~0U;
        };
        std::vector<Slot> slots_;
    };

    [[nodiscard]] bool repeatsTriangle(const std::array<Corner, 3>& corners);
    [[nodiscard]] std::uint32_t indexOf(const Corner& corner);

    std::string source_;
    glm::dmat4 worldFromLocal_{1.0};
    glm::dmat3 normalTransform_{1.0};
    bool mirrored_ = false;
    Mesh mesh_;
    IndexTable cornerTable_;
    IndexTable triangleTable_;
};

} // namespace matchlight
