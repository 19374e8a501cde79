#include "app/session/words.h"

#include "core/base/error.h"
#include "core/base/resources.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace matchlight {

InterfaceLanguage::InterfaceLanguage(Language language) {
    if (language == Language::English) {
        return;
    }
    const std::string file = (resourceFolder() / "translations" / "matchlight_cs.qm").string();
    if (!ours_.load(qt(file))) {
        throw Error("{}: the Czech translation cannot be read", file);
    }
    QCoreApplication::installTranslator(&ours_);
    if (qts_.load(QStringLiteral("qtbase_cs"), QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qts_);
    }
}

} // namespace matchlight
