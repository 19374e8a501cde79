#pragma once

#include <QColor>

/// The greys are close to neutral, so that they do not tint the images beside them.
namespace matchlight::colors {

inline constexpr QColor canvas{0x16, 0x17, 0x19}; ///< Behind images.
inline constexpr QColor field{0x1b, 0x1c, 0x1f};
inline constexpr QColor panel{0x25, 0x26, 0x2a};
inline constexpr QColor control{0x34, 0x36, 0x3b};
inline constexpr QColor line{0x43, 0x45, 0x4c};
inline constexpr QColor text{0xe4, 0xe6, 0xea};
inline constexpr QColor mutedText{0xa0, 0xa4, 0xac};
inline constexpr QColor disabledText{0x66, 0x69, 0x70};
inline constexpr QColor accent{0xf2, 0xb0, 0x4c};
inline constexpr QColor selection{0x4d, 0x41, 0x2e};

} // namespace matchlight::colors
