#pragma once

#include "render/frame/relighter.h"

#include <functional>

namespace matchlight {

using RadiosityFactory = std::function<std::unique_ptr<Relighter>(const Poses&)>;

/// Hands each rig to the relighter for its lighting method. Radiosity's is made when a rig first asks for it, and again
/// once props have moved.
[[nodiscard]] std::unique_ptr<Relighter> switchByMethod(std::unique_ptr<Relighter> transfer,
                                                        RadiosityFactory radiosity);

} // namespace matchlight
