#pragma once

#include "render/gl/compute.h"
#include "render/terrain/terrain_fields.h"

#include <optional>

namespace matchlight {

/// A buffer that shaders read as a texture, which leaves the storage bindings to the shaders' other work.
class GlField {
public:
    /// The format is OpenGL's.
    GlField(const GlContext& context, std::size_t bytes, unsigned format);
    GlField(const GlContext& context, const std::vector<float>& values);
    ~GlField();
    GlField(const GlField&) = delete;
    GlField& operator=(const GlField&) = delete;

    void bindTo(unsigned unit) const;

    GlBuffer buffer;

private:
    const GlContext& context_;
    unsigned texture_ = 0;
};

/// What shaders/terrain.glsl reads. A context has one.
class GlTerrain {
public:
    static constexpr unsigned sheetsBinding = 1;

    GlTerrain(const GlContext& context, const Terrain& terrain);

    [[nodiscard]] const TerrainFields& fields() const { return fields_; }

    void bindSheets(const kernels::Sheets& sheets);
    void bindHeights(bool turned) const;
    /// Over one tile of the bound sheets. It writes ridges, or else the sunlight on each node.
    void cast(const kernels::Sheets& sheets, int tile, const GlBuffer& texels, bool sunlight) const;

private:
    TerrainFields fields_;
    std::array<GlField, 2> heights_;
    GlField cloudPattern_;
    GlBuffer sheets_;
    ComputeShader cast_;
};

/// See SunSheets.
class GlSunSheets {
public:
    GlSunSheets(const GlContext& context, const Terrain& terrain);

    void cast(const kernels::Lamp& sun);
    /// For the lamp whose turn it is.
    void dimView(const GlBuffer& samples, const GlBuffer& visibility, std::uint32_t count) const;

private:
    const GlContext& context_;
    GlTerrain terrain_;
    GlField ridges_;
    ComputeShader dimView_;
    std::optional<kernels::Lamp> sun_;
};

} // namespace matchlight
