#pragma once

#include "render/gl/gl_prop_view.h"
#include "render/gl/gl_transport.h"

namespace matchlight {

/// See ProbeLighting. Each step is for the lamp whose turn it is.
class GlProbeLighting {
public:
    /// The transport and the view must outlive this.
    GlProbeLighting(const GlContext& context, const Transfer& transfer, const GlTransport& transport,
                    const GlPropView& props);

    /// Starts a key's rays from the gather samples towards the props.
    void startShadows() const;
    /// Once those are done. The lamp's light on the patches is in `kept`, or is put there if the transport has
    /// `justLit` them. The last lamp also lights the probes.
    void addLamp(const GlBuffer& kept, bool justLit, bool last, const GlBuffer& cells) const;

    [[nodiscard]] std::size_t keptBytes() const { return patchCount_ * sizeof(vec4); }
    [[nodiscard]] const GlBuffer& rows() const { return maps_.rows; }

private:
    const GlTransport& transport_;
    const GlPropView& props_;
    std::uint32_t patchCount_;
    std::uint32_t pointsPerPatch_;
    GlTransport::Matrix maps_;
    GlBuffer pastProps_, directSoFar_, arriving_;
    ComputeShader shadow_, dim_, multiply_;
};

} // namespace matchlight
