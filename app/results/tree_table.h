#pragma once

#include <QHeaderView>
#include <QTreeWidget>

namespace matchlight {

/// Rows of plain text under these headings, in columns that fit their content.
[[nodiscard]] inline QTreeWidget* makeTreeTable(const char* name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setResizeContentsPrecision(50);
    return table;
}

} // namespace matchlight
