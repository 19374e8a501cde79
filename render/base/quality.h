#pragma once

#include <cstdint>

namespace matchlight {

enum class Quality : std::uint8_t {
    Draft,    ///< Exact direct light and a hint of the rest, baked in a fraction of a second.
    Coarse,   ///< Good enough to work with while the standard bake runs.
    Standard, ///< What sessions and scores use.
    Fine,     ///< A million gather samples.
};

} // namespace matchlight
