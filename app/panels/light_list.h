#pragma once

#include "app/state/editor_state.h"

#include <QTreeWidget>

namespace matchlight {

/// A row for each light, in which it is selected, renamed, soloed and muted.
class LightList : public QTreeWidget {
public:
    enum Column : std::uint8_t { NameColumn, SoloColumn, MuteColumn };

    explicit LightList(EditorState& state);

    void renameSelected();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// What a row shows, so that dragging a light does not repaint the list.
    struct Entry {
        LightId id{};
        std::string name;
        LightType type{};
        vec3 color{0.0f};
        bool muted = false;
        bool solo = false;

        bool operator==(const Entry&) const = default;
    };

    [[nodiscard]] LightId lightOf(const QTreeWidgetItem* item) const;
    [[nodiscard]] bool toggleAt(QPoint position);
    void rename(QTreeWidgetItem* item);
    void fill(QTreeWidgetItem& item, const Entry& entry) const;
    void refresh();

    EditorState& state_;
    std::vector<Entry> entries_;
};

} // namespace matchlight
