#pragma once

#include "render/transfer/transfer.h"

#include <vector>

namespace matchlight {

/// One block of a matrix whose rows, like the receivers, hold the light that they gather with their sky and glow.
void gatherBlock(const BlockMatrix& matrix, std::size_t block, const std::vector<vec4>& nodes,
                 const kernels::Ambient& ambient, std::vector<vec4>& rows);

/// Carries direct light on the gather samples through every bounce to the receivers. Colours are padded to four.
class Transport {
public:
    /// The transfer must outlive this.
    explicit Transport(const Transfer& transfer);

    /// Returns the light at each receiver, sky and glow included.
    const std::vector<vec4>& carry(const std::vector<vec4>& direct, const kernels::Ambient& ambient);

    // As the last call left them.
    [[nodiscard]] const std::vector<vec4>& cells() const { return cells_; } ///< Sky and glow included.
    [[nodiscard]] const std::vector<vec4>& receivers() const { return receivers_; }

private:
    void reflect(const std::vector<vec4>& direct, const kernels::Ambient& ambient);
    void addFoldedBounces();

    const Transfer& transfer_;
    std::vector<vec4> nodes_;
    std::vector<vec4> cells_;
    std::vector<vec4> receivers_;
};

} // namespace matchlight
