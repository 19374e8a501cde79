#pragma once

#include "study/protocol/text.h"

#include <QString>
#include <QTranslator>

#include <filesystem>

namespace matchlight {

[[nodiscard]] inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// For a button, which would take an ampersand to mark a shortcut.
[[nodiscard]] inline QString buttonText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

/// While it exists, new widgets speak this language.
class InterfaceLanguage {
public:
    explicit InterfaceLanguage(Language language);

private:
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace matchlight
