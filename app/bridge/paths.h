#pragma once

#include <QString>

#include <filesystem>

namespace matchlight {

[[nodiscard]] inline QString toQString(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

[[nodiscard]] inline std::filesystem::path toPath(const QString& text) {
    return text.toStdString();
}

} // namespace matchlight
