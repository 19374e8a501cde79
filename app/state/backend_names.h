#pragma once

#include <array>
#include <string_view>

namespace matchlight {

/// In the order of Backend, as the command line and the log spell them.
inline constexpr std::array<std::string_view, 3> backendNames{"auto", "gpu", "cpu"};

} // namespace matchlight
