#pragma once

#include <QIcon>

#include <string_view>

namespace matchlight {

/// The drawing resources/icons/NAME.svg, sharp at any scale, dimmed when disabled and accented when checked.
[[nodiscard]] QIcon icon(std::string_view name);

/// The same in one fixed colour.
[[nodiscard]] QIcon icon(std::string_view name, QColor color);

} // namespace matchlight
