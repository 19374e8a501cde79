#pragma once

#include "render/gl/gl_shadow_tree.h"
#include "render/transfer/transfer.h"

namespace matchlight {

/// The transfer on the GPU: from a lamp to the light at the receivers. Each step reads the bound parameters.
class GlTransport {
public:
    GlTransport(const GlContext& context, const Transfer& transfer);

    /// Adds the lamp's direct light to the gather samples. These are few and slow rays, so they are only started: the
    /// view's shadows, or else a barrier, must come next.
    void lightPatches(const GlShadowTree& tree) const;
    /// Takes that through every bounce to the receivers. See Transport::carry.
    void carry() const;

    [[nodiscard]] const GlBuffer& receivers() const { return finalGather_.rows; }

private:
    struct Matrix {
        std::size_t blockCount;
        GlBuffer firstColumn;
        GlBuffer columns;
        GlBuffer levels;
        GlBuffer outlooks;
        GlBuffer rows; ///< The product.

        Matrix(const GlContext& context, const BlockMatrix& matrix);
    };

    void gather(const Matrix& matrix, std::uint32_t bounces) const;

    std::uint32_t patchCount_;
    std::uint32_t pointsPerPatch_;
    std::uint32_t zoneCount_;
    Matrix bounce_;
    Matrix finalGather_;
    GlBuffer patches_, points_, patchRanges_;
    GlBuffer firstCell_, zoneOfCell_, cellShares_, folded_;
    GlBuffer direct_, nodes_, runs_, zones_, returning_;
    ComputeShader lightPatches_, reflect_, sumNodes_, multiply_, averageZones_, fold_;
};

} // namespace matchlight
