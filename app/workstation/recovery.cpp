#include "app/workstation/recovery.h"

#include "app/bridge/paths.h"
#include "core/base/error.h"
#include "core/rig/rig_file.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace matchlight {
namespace {

std::filesystem::path recoveryRoot() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "matchlight" / "recovery";
}

QSettings originSettings(const std::filesystem::path& folder) {
    return {toQString(folder / "origin.ini"), QSettings::IniFormat};
}

} // namespace

RecoveryCopy::RecoveryCopy(Worker::OnFailure onFailure)
    : RecoveryCopy(recoveryRoot() / toPath(QUuid::createUuid().toString(QUuid::Id128)), std::move(onFailure)) {}

RecoveryCopy::RecoveryCopy(std::filesystem::path folder, Worker::OnFailure onFailure)
    : folder_(std::move(folder)), lock_(std::make_shared<QLockFile>(toQString(folder_) + QStringLiteral(".lock"))),
      worker_(std::move(onFailure)) {
    lock_->setStaleLockTime(0); // Only its owner's death frees it, however old it is.
}

RecoveryCopy::~RecoveryCopy() = default;

std::unique_ptr<RecoveryCopy> RecoveryCopy::findAbandoned(const Worker::OnFailure& onFailure) {
    for (const QString& name :
         QDir(toQString(recoveryRoot())).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(recoveryRoot() / toPath(name), onFailure));
        if (copy->lock_->tryLock() && QFile::exists(toQString(copy->files().scene))) {
            return copy;
        }
    }
    return nullptr;
}

void RecoveryCopy::write(const ProjectContents& contents, const ProjectFiles& origin) {
    worker_.enqueue([contents, origin, to = files(), folder = folder_, lock = lock_](const Worker::Link&) {
        create_directories(folder.parent_path());
        if (!lock->isLocked() && !lock->tryLock()) {
            throw Error("{}: cannot be locked", folder.string());
        }
        saveRig(to.rig, contents.rig);
        QSettings settings = originSettings(folder);
        settings.setValue("scene", toQString(origin.scene));
        settings.setValue("rig", toQString(origin.rig));
        settings.sync();
        saveSceneDescription(to.scene, contents.description); // Last, since it marks the copy as whole.
    });
}

void RecoveryCopy::erase() {
    worker_.enqueue([folder = folder_, lock = lock_](const Worker::Link&) { remove_all(folder); });
}

ProjectFiles RecoveryCopy::files() const {
    return {folder_ / "work.scene.json", folder_ / "work.rig.json"};
}

ProjectFiles RecoveryCopy::origin() const {
    const QSettings settings = originSettings(folder_);
    return {toPath(settings.value("scene").toString()), toPath(settings.value("rig").toString())};
}

} // namespace matchlight
