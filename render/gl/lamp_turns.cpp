#include "render/gl/lamp_turns.h"

#include "render/gl/gl_terrain.h"
#include "render/gl/parameters.h"
#include "render/rays/embree.h"

#include <QOpenGLFunctions_4_3_Core>

namespace matchlight {

LampTurns::LampTurns(const GlContext& context, const kernels::Eye& eye, const Terrain* terrain)
    : eye_(eye), parameters_(context, sizeof(kernels::Parameters)) {
    context.gl().glBindBufferBase(GL_UNIFORM_BUFFER, 0, parameters_.name());
    if (terrain != nullptr) {
        sheets_ = std::make_shared<GlSunSheets>(context, *terrain);
    } else {
        // A block that a shader names needs a buffer, even if it is never read.
        context.gl().glBindBufferBase(GL_UNIFORM_BUFFER, GlTerrain::sheetsBinding, parameters_.name());
    }
}

void LampTurns::take(std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                     const std::function<void(const kernels::Lamp&, bool)>& work) {
    for (const LitLamp& lit : lamps) {
        const bool last = &lit == &lamps.back();
        sheetsCast_ = sheets_ && castsSheets(lit.lamp);
        if (sheetsCast_) {
            sheets_->cast(lit.lamp);
        }
        const kernels::Parameters parameters{.lamp = lit.lamp,
                                             .ambient = ambient,
                                             .eye = eye_,
                                             .strength = lit.strength,
                                             .first = &lit == &lamps.front() ? 1U : 0U,
                                             .shadowRoot = sheetsCast_ ? standingRoot : 0U,
                                             .last = last ? 1U : 0U};
        parameters_.write(0, std::as_bytes(std::span(&parameters, 1)));
        work(lit.lamp, last);
    }
}

} // namespace matchlight
