#pragma once

#include "render/radiosity/elements.h"
#include "render/radiosity/shooter.h"

#include <memory>

namespace matchlight {

[[nodiscard]] std::unique_ptr<Shooter> makeCpuShooter(std::shared_ptr<const Stage> stage,
                                                      std::shared_ptr<const Elements> elements);

} // namespace matchlight
