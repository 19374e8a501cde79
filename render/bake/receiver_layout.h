#pragma once

#include "render/bake/budget.h"
#include "render/bake/gaze.h"
#include "render/base/parallel.h"
#include "render/rays/stage.h"
#include "render/view/receivers.h"

#include <vector>

namespace matchlight {

/// Receivers, and how to bake their rows.
struct ReceiverLayout {
    Receivers receivers;
    std::vector<RowGazes> gazes;
    std::vector<float> importance; ///< How much of the image each one lights.
};

/// Places receivers densely where indirect light can change quickly: near other surfaces, and where normals turn.
/// There is at least one, even if the camera sees nothing.
[[nodiscard]] ReceiverLayout layOutReceivers(const Stage& stage, float aspect, const BakeBudget& budget,
                                             const Phase& phase);

} // namespace matchlight
