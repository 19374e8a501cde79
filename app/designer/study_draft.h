#pragma once

#include "study/protocol/protocol.h"

#include <QFileSystemWatcher>
#include <QPointer>
#include <QTimer>

#include <filesystem>
#include <functional>

namespace matchlight {

/// Finds one value in a protocol. Controls hold these and not references, since undo replaces the whole.
template <typename Value>
using Place = std::function<Value&(Protocol&)>;

template <typename Owner, typename Value>
[[nodiscard]] Place<Value> at(const Place<Owner>& owner, Value Owner::*member) {
    return [=](Protocol& protocol) -> Value& { return owner(protocol).*member; };
}

template <typename Value>
[[nodiscard]] Place<Value> at(Value Protocol::*member) {
    return [=](Protocol& protocol) -> Value& { return protocol.*member; };
}

/// A study's protocol while it is being designed. It saves itself after each change, follows changes that others
/// make to its file, and can undo both.
class StudyDraft : public QObject {
public:
    enum class Change : std::uint8_t {
        Value,  ///< The control that made it already shows it.
        Layout, ///< Forms have to be made anew.
    };
    using Edit = std::function<void(Protocol&)>;

    /// Starts a study if the folder holds none.
    explicit StudyDraft(std::filesystem::path folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const Protocol& protocol() const { return protocol_; }
    template <typename Value>
    [[nodiscard]] const Value& valueAt(const Place<Value>& place) {
        return place(protocol_);
    }

    /// Edits in a row from one `source`, such as the letters typed into a field, are undone together.
    void change(const Edit& edit, Change change = Change::Value, const QObject* source = nullptr);
    [[nodiscard]] bool canUndo() const { return !undoSteps_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redoSteps_.empty(); }
    void undo() { travel(undoSteps_, redoSteps_); }
    void redo() { travel(redoSteps_, undoSteps_); }

    /// Saves at once what is waiting to be, and returns whether the file is up to date.
    bool save();
    /// Why the file cannot be written or read, while that is so.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// The copy of the file that saving last kept, since it held comments or other typing.
    [[nodiscard]] const std::optional<std::filesystem::path>& typedCopy() const { return typedCopy_; }

    /// The observer is called for as long as `owner` exists.
    void observe(QObject* owner, std::function<void(Change)> observer);

    /// The row that each list has selected, by the list's name, so that a form made anew stays where it was.
    std::map<std::string, int> selections;

private:
    void travel(std::vector<Protocol>& from, std::vector<Protocol>& to);
    void reload();
    void notify(Change change);

    std::filesystem::path folder_;
    Protocol protocol_;
    Protocol saved_;
    std::string problem_;
    std::optional<std::filesystem::path> typedCopy_;
    std::vector<Protocol> undoSteps_;
    std::vector<Protocol> redoSteps_;
    QPointer<const QObject> lastSource_;
    std::vector<std::pair<QPointer<QObject>, std::function<void(Change)>>> observers_;
    QTimer saving_;
    QFileSystemWatcher watcher_;
};

} // namespace matchlight
