#include "app/panels/light_list.h"

#include "app/bridge/pictures.h"
#include "app/theme/colors.h"
#include "app/theme/icons.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace matchlight {

LightList::LightList(EditorState& state) : state_(state) {
    setObjectName("lightList");
    setAccessibleName(QObject::tr("Lights"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({18, 18});
    setEditTriggers(NoEditTriggers);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(28);
    header()->setDefaultSectionSize(28);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().isEmpty()) {
            state_.select(lightOf(selectedItems().front()));
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) { rename(item); });
    state.observe([this](EditorState::Change) { refresh(); });
    refresh();
}

LightId LightList::lightOf(const QTreeWidgetItem* item) const {
    return entries_[std::size_t(indexFromItem(item).row())].id;
}

void LightList::renameSelected() {
    if (!selectedItems().isEmpty()) {
        editItem(selectedItems().front(), NameColumn);
    }
}

void LightList::rename(QTreeWidgetItem* item) {
    const std::string name = item->text(NameColumn).simplified().toStdString();
    if (const Light* light = state_.rig().find(lightOf(item)); light != nullptr && !name.empty()) {
        Light renamed = *light;
        renamed.name = name;
        state_.change("rename", renamed);
    }
    const QSignalBlocker quiet(this);
    fill(*item, entries_[std::size_t(indexFromItem(item).row())]); // An empty name gives way to the old one.
}

bool LightList::toggleAt(QPoint position) {
    const QTreeWidgetItem* item = itemAt(position);
    const int column = columnAt(position.x());
    if (item == nullptr || column == NameColumn) {
        return false;
    }
    if (column == SoloColumn) {
        state_.toggleSolo(lightOf(item));
    } else {
        state_.toggleMute(lightOf(item));
    }
    return true;
}

void LightList::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleAt(event->pos())) {
        QTreeWidget::mousePressEvent(event);
    }
}

void LightList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleAt(event->pos()) && itemAt(event->pos()) != nullptr) {
        renameSelected();
    }
}

void LightList::fill(QTreeWidgetItem& item, const Entry& entry) const {
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    item.setText(NameColumn, QString::fromStdString(entry.name));
    item.setForeground(NameColumn, entry.muted ? colors::disabledText : colors::text);
    item.setIcon(NameColumn, icon(lightTypeNames[std::size_t(entry.type)],
                                  entry.muted ? colors::disabledText : hueOf(entry.color)));
    const auto setSwitch = [&item](Column column, const QIcon& picture, const QString& words) {
        item.setIcon(column, picture);
        item.setToolTip(column, words);
        item.setData(column, Qt::AccessibleTextRole, words);
    };
    setSwitch(SoloColumn, icon("solo", entry.solo ? colors::accent : colors::disabledText),
              entry.solo ? QObject::tr("Show all lights again") : QObject::tr("Show only this light"));
    if (state_.restrictions().mayChange(Parameter::Intensity)) {
        setSwitch(MuteColumn, icon(entry.muted ? "muted" : "shown", colors::mutedText),
                  entry.muted ? QObject::tr("Switch this light on") : QObject::tr("Switch this light off"));
    }
}

void LightList::refresh() {
    const QSignalBlocker quiet(this);
    const std::vector<Light>& lights = state_.rig().lights;
    while (entries_.size() > lights.size()) {
        delete topLevelItem(topLevelItemCount() - 1);
        entries_.pop_back();
    }
    for (std::size_t row = 0; row < lights.size(); ++row) {
        const Light& light = lights[row];
        const Entry entry{light.id, light.name, light.type, light.color, light.muted, state_.view().solo == light.id};
        const bool added = row == entries_.size();
        if (added) {
            addTopLevelItem(new QTreeWidgetItem);
            entries_.emplace_back();
        }
        QTreeWidgetItem* item = topLevelItem(int(row));
        if (added || entries_[row] != entry) {
            entries_[row] = entry;
            fill(*item, entry);
        }
        if (light.id == state_.selection() && !item->isSelected()) {
            setCurrentItem(item);
            item->setSelected(true);
        }
    }
    if (!state_.selection()) {
        clearSelection();
    }
}

} // namespace matchlight
