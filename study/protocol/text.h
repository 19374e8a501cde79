#pragma once

#include <cstdint>
#include <string>

namespace matchlight {

enum class Language : std::uint8_t { English, Czech };

/// Words that a participant reads. Where one language is missing, the other stands in.
struct Text {
    std::string english;
    std::string czech;

    [[nodiscard]] const std::string& in(Language language) const {
        return (language == Language::Czech && !czech.empty()) || english.empty() ? czech : english;
    }
    [[nodiscard]] bool empty() const { return english.empty() && czech.empty(); }
    bool operator==(const Text&) const = default;
};

} // namespace matchlight
