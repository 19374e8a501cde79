#include "render/gl/lamp_turns.h"

#include "render/gl/parameters.h"

#include <QOpenGLFunctions_4_3_Core>

namespace matchlight {

LampTurns::LampTurns(const GlContext& context, const kernels::Eye& eye)
    : eye_(eye), parameters_(context, sizeof(kernels::Parameters)) {
    context.gl().glBindBufferBase(GL_UNIFORM_BUFFER, 0, parameters_.name());
}

void LampTurns::take(std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                     const std::function<void(const kernels::Lamp&, bool)>& work) {
    for (const LitLamp& lit : lamps) {
        const bool last = &lit == &lamps.back();
        const kernels::Parameters parameters{.lamp = lit.lamp,
                                             .ambient = ambient,
                                             .eye = eye_,
                                             .strength = lit.strength,
                                             .first = &lit == &lamps.front() ? 1U : 0U,
                                             .last = last ? 1U : 0U};
        parameters_.write(0, std::as_bytes(std::span(&parameters, 1)));
        work(lit.lamp, last);
    }
}

} // namespace matchlight
