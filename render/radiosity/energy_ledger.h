#pragma once

namespace matchlight {

/// Where the light has gone, as flux summed over red, green and blue. The first equals the sum of the rest.
struct EnergyLedger {
    double putIn = 0.0; ///< Direct light as it lands, and glow.
    double absorbed = 0.0;
    double escaped = 0.0;
    double unshot = 0.0;
};

} // namespace matchlight
