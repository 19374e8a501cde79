#include "app/designer/study_draft.h"

#include "app/bridge/paths.h"
#include "study/protocol/authoring.h"
#include "study/protocol/protocol_file.h"

namespace matchlight {

StudyDraft::StudyDraft(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (!std::filesystem::exists(protocolFileOf(folder_))) {
        saveProtocol(folder_, starterProtocol(folder_.filename().string()));
    }
    protocol_ = saved_ = loadProtocol(folder_);
    saving_.setSingleShot(true);
    saving_.setInterval(300);
    connect(&saving_, &QTimer::timeout, this, [this] { save(); });
    watcher_.addPath(toQString(protocolFileOf(folder_)));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        watcher_.addPath(file); // A file that is replaced drops out of the watch.
        reload();
    });
}

void StudyDraft::change(const Edit& edit, Change change, const QObject* source) {
    Protocol changed = protocol_;
    edit(changed);
    if (changed != protocol_) {
        if (source == nullptr || source != lastSource_) {
            undoSteps_.push_back(protocol_);
        }
        lastSource_ = source;
        redoSteps_.clear();
        protocol_ = std::move(changed);
        saving_.start();
    }
    notify(change);
}

void StudyDraft::travel(std::vector<Protocol>& from, std::vector<Protocol>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(protocol_, from.back()));
        from.pop_back();
        lastSource_ = nullptr;
        saving_.start();
        notify(Change::Layout);
    }
}

bool StudyDraft::save() {
    if (protocol_ == saved_) {
        return true;
    }
    try {
        if (auto kept = saveProtocol(folder_, protocol_)) {
            typedCopy_ = std::move(kept);
        }
        saved_ = protocol_;
        problem_.clear();
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
    notify(Change::Value);
    return problem_.empty();
}

void StudyDraft::reload() {
    try {
        const Protocol stored = loadProtocol(folder_);
        problem_.clear();
        if (formatProtocol(stored) != formatProtocol(saved_)) {
            saved_ = stored;
            change([&](Protocol& protocol) { protocol = stored; }, Change::Layout);
        }
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
    notify(Change::Value);
}

void StudyDraft::observe(QObject* owner, std::function<void(Change)> observer) {
    std::erase_if(observers_, [](const auto& entry) { return entry.first.isNull(); });
    observers_.emplace_back(owner, std::move(observer));
}

void StudyDraft::notify(Change change) {
    for (const auto& [owner, observer] : std::vector(observers_)) {
        if (owner) {
            observer(change);
        }
    }
}

} // namespace matchlight
