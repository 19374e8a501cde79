#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace matchlight {

/// A failure that the user can act on. Its message names the file, the field and the cause, where they apply.
class Error : public std::runtime_error {
public:
    template <typename... Arguments>
    explicit Error(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

} // namespace matchlight
