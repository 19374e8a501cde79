#pragma once

#include "core/base/progress.h"
#include "render/base/quality.h"
#include "render/transfer/transfer.h"

namespace matchlight {

class Stage;

/// Gives the same bytes for any number of threads. `aspect` is the image's width over its height.
[[nodiscard]] Transfer bakeTransfer(const Stage& stage, float aspect, Quality quality, const Progress& progress = {});

} // namespace matchlight
