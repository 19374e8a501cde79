#pragma once

#include "render/frame/relighter.h"
#include "render/transfer/transfer.h"
#include "render/view/view.h"

namespace matchlight {

[[nodiscard]] std::unique_ptr<Relighter> makeCpuRelighter(const std::shared_ptr<const Stage>& stage,
                                                          std::shared_ptr<const Transfer> transfer, View view);

} // namespace matchlight
