#pragma once

#include <cstddef>

/// What the readers accept. Each lies well above real use, and input past it is refused before it is stored.
namespace matchlight::limits {

inline constexpr std::size_t triangles = 20'000'000;
inline constexpr std::size_t modelFileBytes = std::size_t(2) << 30;
inline constexpr std::size_t jsonBytes = std::size_t(16) << 20;
inline constexpr std::size_t imageFileBytes = std::size_t(1) << 30;
inline constexpr std::size_t jsonListItems = 1'000'000;
inline constexpr std::size_t jsonDepth = 64;
inline constexpr std::size_t modelDepth = 1000; ///< Nodes within nodes.
inline constexpr std::size_t lights = 1024;
inline constexpr std::size_t props = 256;
inline constexpr int imageSide = 8192;
inline constexpr int textureSide = 8192;
inline constexpr double coordinate = 1e7;         ///< Metres from the origin.
inline constexpr float sizesFromOrigin = 5000.0f; ///< A model's distance, in its own diagonals.
inline constexpr double intensity = 1e15;

inline constexpr int gridSide = 8192;
inline constexpr double height = 1e5;        ///< Metres, of a grid's values and of clouds.
inline constexpr double smallestCell = 1e-4; ///< Metres.
inline constexpr double largestCell = 1e5;
inline constexpr double smallestHeightScale = 1e-6;
inline constexpr double largestHeightScale = 100.0;

} // namespace matchlight::limits
