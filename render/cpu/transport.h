#pragma once

#include "render/transfer/transfer.h"

#include <vector>

namespace matchlight {

/// Carries direct light on the gather samples through every bounce to the receivers. Colours are padded to four.
class Transport {
public:
    /// The transfer must outlive this.
    explicit Transport(const Transfer& transfer);

    /// Returns the light at each receiver, sky and glow included.
    const std::vector<vec4>& carry(const std::vector<vec4>& direct, const kernels::Ambient& ambient);

private:
    void reflect(const std::vector<vec4>& direct, const kernels::Ambient& ambient);
    void addFoldedBounces();

    const Transfer& transfer_;
    std::vector<vec4> nodes_;
    std::vector<vec4> cells_;
    std::vector<vec4> receivers_;
};

} // namespace matchlight
