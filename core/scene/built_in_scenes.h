#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace matchlight {

struct BuiltInScene {
    std::string_view name;
    std::string_view title;

    /// Self-contained, so it can be copied into a study.
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] std::filesystem::path sceneFile() const;
    [[nodiscard]] std::filesystem::path rigFile(std::string_view rig) const; ///< One of builtInRigs.
};

/// From simple to complex.
inline constexpr std::array builtInScenes{
    BuiltInScene{"cornell-box", "Cornell box"},
    BuiltInScene{"still-life", "Still life"},
    BuiltInScene{"sculpture", "Sculpture on a stage"},
    BuiltInScene{"studio", "Studio"},
    BuiltInScene{"living-room", "Living room"},
    BuiltInScene{"courtyard", "Courtyard"},
    BuiltInScene{"valley", "Valley"},
};

/// The reference rigs that every built-in scene has.
inline constexpr std::array<std::string_view, 3> builtInRigs{"one-light", "two-lights", "several-lights"};

} // namespace matchlight
