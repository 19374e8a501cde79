#pragma once

#include <cstdint>

namespace matchlight {

enum class Backend : std::uint8_t {
    Auto, ///< A hardware GPU if one works, otherwise the CPU.
    Gpu,  ///< Any OpenGL 4.3, even in software. Never falls back.
    Cpu,
};

} // namespace matchlight
