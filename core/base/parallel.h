#pragma once

#include <cstddef>
#include <functional>

namespace matchlight {

/// Calls `work` for each index below `count`, on every core. All parallel loops go through here, since this is the one
/// that the thread sanitizer can follow.
void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same in runs of at most `run` indices, for work too small to be worth a call each.
void forEachRun(std::size_t count, std::size_t run, const std::function<void(std::size_t, std::size_t)>& work);

} // namespace matchlight
