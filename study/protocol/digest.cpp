#include "study/protocol/digest.h"

#include "core/base/files.h"
#include "core/scene_file/scene_source.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <map>
#include <mutex>

namespace matchlight {
namespace {

/// Unlike the time of modification, this cannot be set back, as by a copy that keeps its dates.
QDateTime lastChangeOf(const std::filesystem::path& file) {
    return QFileInfo(file).metadataChangeTime();
}

struct SceneDigest {
    std::string digest;
    std::vector<std::pair<std::filesystem::path, QDateTime>> changes;

    [[nodiscard]] bool stillHolds() const {
        return !changes.empty() &&
               std::ranges::all_of(changes, [](const auto& file) { return lastChangeOf(file.first) == file.second; });
    }
};

SceneDigest freshDigestOf(const std::filesystem::path& scene) {
    // FAT keeps times to two seconds, so a file any newer could change again unnoticed.
    const QDateTime settled = QDateTime::currentDateTimeUtc().addSecs(-2);
    Model model = loadSceneSource(scene).placedModel();
    model.files.insert(model.files.begin(), scene);
    SceneDigest fresh;
    bool lasting = model.faults.empty(); // A missing file may turn up.
    for (const std::filesystem::path& file : model.files) {
        fresh.digest += digestOf(readFile(file));
        lasting = lasting && fresh.changes.emplace_back(file, lastChangeOf(file)).second < settled;
    }
    return {digestOf(fresh.digest), lasting ? fresh.changes : SceneDigest().changes};
}

} // namespace

std::string digestOf(std::string_view bytes) {
    const QByteArray data = QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()));
    return QCryptographicHash::hash(data, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string digestOfScene(const std::filesystem::path& scene) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, SceneDigest> known;
    const std::filesystem::path key = std::filesystem::weakly_canonical(std::filesystem::absolute(scene));
    std::unique_lock lock(mutex);
    SceneDigest entry = known[key];
    lock.unlock();
    if (!entry.stillHolds()) {
        entry = freshDigestOf(scene);
        lock.lock();
        known[key] = entry;
    }
    return entry.digest;
}

} // namespace matchlight
