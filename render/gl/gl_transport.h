#pragma once

#include "render/gl/gl_patches.h"
#include "render/transfer/transfer.h"

namespace matchlight {

/// The transfer on the GPU: from a lamp to the light at the receivers. Each step reads the bound parameters.
class GlTransport {
public:
    struct Matrix {
        std::size_t blockCount;
        GlBuffer firstColumn;
        GlBuffer columns;
        GlBuffer levels;
        GlBuffer outlooks;
        GlBuffer rows; ///< The product.

        Matrix(const GlContext& context, const BlockMatrix& matrix);
    };

    GlTransport(const GlContext& context, const Transfer& transfer);

    /// See GlPatches::light. The view's shadows, or else a barrier, must come next.
    void lightPatches(const GlShadowTree& tree) const { patches_.light(tree); }
    /// Takes that through every bounce to the receivers. See Transport::carry.
    void carry() const;
    /// The same, leaving the light of the cells and the receivers in the caller's buffers. The last step is only
    /// started.
    void carryInto(const GlBuffer& cells, const GlBuffer& receivers) const;
    /// The hierarchy's nodes, from the light that arrives at each patch besides sky and glow.
    [[nodiscard]] const GlBuffer& nodesFrom(const GlBuffer& arriving) const;

    [[nodiscard]] const GlPatches& patches() const { return patches_; }
    [[nodiscard]] const GlBuffer& cellOutlooks() const { return bounce_.outlooks; }
    [[nodiscard]] const GlBuffer& receivers() const { return finalGather_.rows; }

private:
    void reflect(const GlBuffer& direct, const GlBuffer& cells, std::uint32_t bounces) const;
    void startProduct(const Matrix& matrix, const GlBuffer& rows) const;

    std::uint32_t patchCount_;
    std::uint32_t zoneCount_;
    Matrix bounce_;
    Matrix finalGather_;
    GlPatches patches_;
    GlBuffer patchRanges_;
    GlBuffer firstCell_, zoneOfCell_, cellShares_, folded_;
    GlBuffer nodes_, runs_, zones_, returning_;
    ComputeShader reflect_, sumNodes_, multiply_, averageZones_, fold_;
};

} // namespace matchlight
