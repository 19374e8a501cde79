#pragma once

#include <functional>

namespace matchlight {

[[nodiscard]] double secondsTaken(const std::function<void()>& work);
/// The most memory that the process has held.
[[nodiscard]] float peakMegabytes();

} // namespace matchlight
