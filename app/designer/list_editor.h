#pragma once

#include "app/designer/fields.h"

class QBoxLayout;

namespace matchlight {

/// Holds a form, and makes it anew when it comes into view or the draft's layout changes.
class FormHolder : public QWidget {
public:
    enum class Scrolling : std::uint8_t { Own, Parents };

    FormHolder(StudyDraft& draft, std::function<void(Fields&)> fill, Scrolling scrolling = Scrolling::Own);

    void rebuild();

protected:
    void showEvent(QShowEvent* event) override;

private:
    StudyDraft& draft_;
    std::function<void(Fields&)> fill_;
    QBoxLayout* slot_;
    Fields* fields_ = nullptr;
    QTimer rebuilding_;
};

/// A list in a protocol, with the type of its entries left out.
struct EntryList {
    std::string name;  ///< Of one entry, such as "task". The list's controls are named after it.
    QString emptyHint; ///< Shown in place of a form.
    QStringList kinds; ///< That can be added. With several, the Add button has a menu.
    std::function<QStringList()> labels;
    std::function<void(Protocol&, int row, int kind)> insert;
    std::function<void(Protocol&, int row)> remove;
    std::function<void(Protocol&, int row)> swapWithNext;
    std::function<void(Fields&, int row)> fill;
};

/// The list with buttons to add, remove and reorder, beside the form of the selected entry.
[[nodiscard]] QWidget* makeListEditor(StudyDraft& draft, const EntryList& list,
                                      FormHolder::Scrolling scrolling = FormHolder::Scrolling::Own);

template <typename Entry>
struct EntryTraits {
    std::function<QString(const Entry&)> label;
    std::function<Entry(Protocol&, int kind)> make;
    std::function<void(Fields&, const Place<Entry>&)> fill;
};

/// Completes `list` for a vector in the protocol.
template <typename Entry>
[[nodiscard]] EntryList entryListOf(EntryList list, StudyDraft& draft, const Place<std::vector<Entry>>& entries,
                                    const EntryTraits<Entry>& traits) {
    list.labels = [&draft, entries, label = traits.label] {
        QStringList labels;
        std::ranges::transform(draft.valueAt(entries), std::back_inserter(labels), label);
        return labels;
    };
    list.insert = [entries, make = traits.make](Protocol& protocol, int row, int kind) {
        const Entry entry = make(protocol, kind);
        entries(protocol).insert(entries(protocol).begin() + row, entry);
    };
    list.remove = [entries](Protocol& protocol, int row) {
        redirectMentions(protocol, entries(protocol).at(row), "");
        entries(protocol).erase(entries(protocol).begin() + row);
    };
    list.swapWithNext = [entries](Protocol& protocol, int row) {
        std::swap(entries(protocol).at(row), entries(protocol).at(row + 1));
    };
    list.fill = [entries, fill = traits.fill](Fields& fields, int row) {
        fill(fields, [entries, row](Protocol& protocol) -> Entry& { return entries(protocol).at(row); });
    };
    return list;
}

} // namespace matchlight
