#pragma once

#include "core/base/parallel.h"
#include "core/base/progress.h"

#include <cstddef>
#include <functional>
#include <string_view>

namespace matchlight {

/// A part of some long work, which covers the shares `from` to `to` of its progress.
struct Phase {
    const Progress& progress;
    std::string_view activity;
    float from = 0.0f;
    float to = 1.0f;

    /// forEachIndex with reports. It can be cancelled between indices.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;
};

} // namespace matchlight
