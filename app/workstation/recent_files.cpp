#include "app/workstation/recent_files.h"

#include "app/bridge/paths.h"

#include <QDir>
#include <QSettings>
#include <QThreadPool>

namespace matchlight {

std::vector<std::filesystem::path> recentFiles() {
    std::vector<std::filesystem::path> files;
    for (const QString& file : QSettings().value("recentFiles").toStringList()) {
        files.push_back(toPath(file));
    }
    return files;
}

std::filesystem::path recentFolder() {
    return toPath(QSettings().value("recentFolder", QDir::homePath()).toString());
}

void rememberRecentFile(const std::filesystem::path& file) {
    QThreadPool::globalInstance()->start([newest = toQString(absolute(file).lexically_normal())] {
        constexpr int kept = 8;
        QSettings settings;
        QStringList files = QStringList{newest} + settings.value("recentFiles").toStringList();
        files.removeDuplicates();
        settings.setValue("recentFiles", files.mid(0, kept));
    });
}

void rememberRecentFolder(const std::filesystem::path& folder) {
    QThreadPool::globalInstance()->start([folder] { QSettings().setValue("recentFolder", toQString(folder)); });
}

} // namespace matchlight
