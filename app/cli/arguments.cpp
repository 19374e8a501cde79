#include "app/cli/command.h"
#include "core/base/limits.h"

#include <charconv>
#include <cmath>

namespace matchlight {
namespace {

template <typename Number>
bool readsWholly(std::string_view text, Number& value) {
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    return fault == std::errc() && end == text.data() + text.size();
}

} // namespace

void parseArgument(const std::string& text, std::string& value) {
    value = text;
}

void parseArgument(const std::string& text, std::filesystem::path& value) {
    if (text.empty()) {
        throw UsageError("expected a path, but it is empty");
    }
    value = text;
}

void parseArgument(const std::string& text, int& value) {
    if (!readsWholly(text, value)) {
        throw UsageError("expected a whole number, not \"{}\"", text);
    }
}

void parseArgument(const std::string& text, std::uint64_t& value) {
    if (!readsWholly(text, value)) {
        throw UsageError("expected a whole number from 0 up, not \"{}\"", text);
    }
}

void parseArgument(const std::string& text, float& value) {
    if (!readsWholly(text, value) || !std::isfinite(value)) {
        throw UsageError("expected a number such as 1.5, not \"{}\"", text);
    }
}

void parseArgument(const std::string& text, ImageSize& value) {
    const std::string_view size = text;
    const std::size_t cross = size.find_first_of("xX");
    if (cross == std::string_view::npos || !readsWholly(size.substr(0, cross), value.width) ||
        !readsWholly(size.substr(cross + 1), value.height)) {
        throw UsageError("expected a size such as 640x480, not \"{}\"", text);
    }
    if (std::min(value.width, value.height) < 1 || std::max(value.width, value.height) > limits::imageSide) {
        throw UsageError("each side of {} must be from 1 to {}", text, limits::imageSide);
    }
}

} // namespace matchlight
