#pragma once

#include "app/designer/study_draft.h"
#include "study/protocol/mentions.h"

#include <QWidget>

class QFormLayout;

namespace matchlight {

/// How a control is known to tests, to the eye and to someone who hovers over it.
struct Caption {
    const char* name;
    QString label;
    QString help;
};

/// A form whose controls each show and change one value of a draft.
class Fields : public QWidget {
public:
    using Change = StudyDraft::Change;
    /// Stores what a control holds. It throws an Error to refuse it, which the form then explains.
    template <typename Value>
    using Store = std::function<void(Protocol&, const Value&)>;
    enum class Lines : std::uint8_t { One, Few, Many };

    explicit Fields(StudyDraft& draft);

    [[nodiscard]] StudyDraft& draft() const { return draft_; }

    void addRow(const Caption& caption, QWidget* control);
    void addHeading(const QString& text);
    void addWide(QWidget* widget);

    /// Stored when the typing is finished.
    void addLine(const Caption& caption, const std::string& value, Store<std::string> store);
    /// English beside Czech.
    void addText(const Caption& caption, const Text& value, Store<Text> store, Lines lines);
    void addText(const Caption& caption, const Place<Text>& place, Lines lines = Lines::One);
    /// `lowest`, if given, is shown in place of the least value.
    void addNumber(const Caption& caption, int value, std::pair<int, int> range, Store<int> store,
                   const QString& suffix = {}, const QString& lowest = {});
    void addChoice(const Caption& caption, const QStringList& options, int chosen, Store<int> store);
    void addTicks(const Caption& caption, const QStringList& options, const std::function<bool(int)>& isTicked,
                  const std::function<void(Protocol&, int, bool)>& store);
    void addFlag(const Caption& caption, const QString& text, const Place<bool>& place);
    /// One of `ids`, or none.
    void addMention(const Caption& caption, const std::vector<std::string>& ids, const Place<std::string>& place);
    void addMentions(const Caption& caption, const std::vector<std::string>& ids,
                     const Place<std::vector<std::string>>& place);

    template <typename Value>
    [[nodiscard]] static Store<Value> into(const Place<Value>& place) {
        return [place](Protocol& protocol, const Value& value) { place(protocol) = value; };
    }

    /// The options are in the enumerators' order.
    template <typename Enum>
    void addChoice(const Caption& caption, const QStringList& options, const Place<Enum>& place) {
        addChoice(caption, options, int(draft_.valueAt(place)),
                  [place](Protocol& protocol, int index) { place(protocol) = Enum(index); });
    }
    template <typename Enum>
    void addTicks(const Caption& caption, const QStringList& options, const Place<std::set<Enum>>& place) {
        addTicks(
            caption, options, [&](int index) { return draft_.valueAt(place).contains(Enum(index)); },
            [place](Protocol& protocol, int index, bool ticked) {
                place(protocol).erase(Enum(index));
                if (ticked) {
                    place(protocol).insert(Enum(index));
                }
            });
    }

    /// The entry's id, which stays distinct in its list. Steps that mention it follow a change.
    template <typename Entry>
    void addName(const char* name, const Place<std::vector<Entry>>& list, const Place<Entry>& entry) {
        addLine({name, "Name", "As the tables and the report will call it. Participants do not see it."},
                draft_.valueAt(entry).id, [=](Protocol& protocol, const std::string& id) {
                    requireNewId(id, findById(list(protocol), id) != nullptr && id != entry(protocol).id);
                    redirectMentions(protocol, entry(protocol), id);
                    entry(protocol).id = id;
                });
    }

    /// Throws an Error if the id is malformed or taken.
    static void requireNewId(const std::string& id, bool isTaken);

private:
    StudyDraft& draft_;
    QFormLayout* rows_;
};

template <typename Entry>
[[nodiscard]] std::vector<std::string> idsOf(const std::vector<Entry>& list) {
    std::vector<std::string> ids(list.size());
    std::ranges::transform(list, ids.begin(), &Entry::id);
    return ids;
}

} // namespace matchlight
