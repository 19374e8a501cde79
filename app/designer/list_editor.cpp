#include "app/designer/list_editor.h"

#include "app/panels/form.h"
#include "app/session/words.h"
#include "app/theme/icons.h"
#include "app/theme/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QShowEvent>
#include <QToolButton>

namespace matchlight {
namespace {

class ListEditor : public QWidget {
public:
    ListEditor(StudyDraft& draft, EntryList list, FormHolder::Scrolling scrolling)
        : draft_(draft), list_(std::move(list)), isNested_(scrolling == FormHolder::Scrolling::Parents),
          rows_(new QListWidget), form_(new FormHolder(
                                      draft, [this](Fields& fields) { fill(fields); }, scrolling)) {
        rows_->setObjectName(qt(list_.name + "List"));
        rows_->setAccessibleName(qt(list_.name + "s"));
        rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(2);
        buttons->addWidget(makeAddButton(), 1);
        up_ = addTool(*buttons, "up", "Move up", [this] { swap(row() - 1, row() - 1); });
        down_ = addTool(*buttons, "down", "Move down", [this] { swap(row(), row() + 1); });
        remove_ = addTool(*buttons, "delete", "Remove",
                          [this] { restructure(row(), [&](Protocol& protocol) { list_.remove(protocol, row()); }); });

        auto* side = new QWidget;
        side->setFixedWidth(scrolling == FormHolder::Scrolling::Own ? 264 : 230);
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins({});
        column->addWidget(rows_);
        column->addLayout(buttons);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 10, 0, 0);
        layout->addWidget(side);
        layout->addWidget(form_, 1);

        rows_->ensurePolished(); // Or the rows are laid out without the theme's padding.
        showRows();
        connect(rows_, &QListWidget::currentRowChanged, this, [this](int current) {
            draft_.selections[list_.name] = current;
            showRows();
            form_->rebuild();
        });
        // A list inside a form goes with that form, and its entries may be gone already.
        draft_.observe(this, [this](StudyDraft::Change change) {
            isStale_ = isStale_ || (isNested_ && change == StudyDraft::Change::Layout);
            showRows();
        });
    }

private:
    [[nodiscard]] int row() const { return rows_->currentRow(); }

    QPushButton* makeAddButton() {
        auto* button = new QPushButton(icon("add"), qt("Add " + list_.name));
        button->setObjectName(qt(list_.name + "Add"));
        const auto add = [this](int kind) {
            restructure(row() + 1, [&](Protocol& protocol) { list_.insert(protocol, row() + 1, kind); });
        };
        if (list_.kinds.empty()) {
            connect(button, &QPushButton::clicked, this, [add] { add(0); });
            return button;
        }
        button->setMenu(new QMenu(button));
        for (int kind = 0; kind < list_.kinds.size(); ++kind) {
            button->menu()->addAction(list_.kinds[kind], this, [add, kind] { add(kind); });
        }
        return button;
    }

    QToolButton* addTool(QBoxLayout& buttons, const char* drawing, const QString& text,
                         const std::function<void()>& action) {
        auto* button = new QToolButton;
        button->setIcon(icon(drawing));
        button->setObjectName(qt(list_.name + "." + drawing));
        button->setAccessibleName(text);
        button->setToolTip(text);
        connect(button, &QToolButton::clicked, this, action);
        buttons.addWidget(button);
        return button;
    }

    void swap(int upper, int selected) {
        restructure(selected, [&](Protocol& protocol) { list_.swapWithNext(protocol, upper); });
    }

    void restructure(int selected, const StudyDraft::Edit& edit) {
        rows_->setFocus(); // Lets a field store what is being typed, while its entry is still where it was.
        draft_.selections[list_.name] = selected;
        draft_.change(edit, StudyDraft::Change::Layout);
    }

    void showRows() {
        if (isStale_) {
            return;
        }
        const QSignalBlocker blocker(rows_);
        const QStringList labels = list_.labels();
        while (rows_->count() > labels.size()) {
            delete rows_->item(rows_->count() - 1);
        }
        for (int index = 0; index < labels.size(); ++index) {
            (index < rows_->count() ? rows_->item(index) : new QListWidgetItem(rows_))->setText(labels[index]);
        }
        rows_->setCurrentRow(std::min(std::max(draft_.selections[list_.name], 0), rows_->count() - 1));
        up_->setEnabled(row() > 0);
        down_->setEnabled(row() + 1 < rows_->count());
        remove_->setEnabled(row() >= 0);
    }

    void fill(Fields& fields) {
        if (row() >= 0 && !isStale_) {
            return list_.fill(fields, row());
        }
        QLabel* hint = makeLabel(list_.emptyHint, "muted");
        hint->setWordWrap(true);
        fields.addWide(hint);
    }

    StudyDraft& draft_;
    EntryList list_;
    bool isNested_;
    bool isStale_ = false;
    QListWidget* rows_;
    FormHolder* form_;
    QToolButton* up_;
    QToolButton* down_;
    QToolButton* remove_;
};

} // namespace

FormHolder::FormHolder(StudyDraft& draft, std::function<void(Fields&)> fill, Scrolling scrolling)
    : draft_(draft), fill_(std::move(fill)) {
    auto* sheet = new QWidget;
    slot_ = new QVBoxLayout(sheet);
    slot_->setContentsMargins({});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling == Scrolling::Own ? scrollable(sheet) : sheet);

    // Not at once, since the change comes from one of the form's own controls.
    rebuilding_.setSingleShot(true);
    connect(&rebuilding_, &QTimer::timeout, this, [this] { rebuild(); });
    draft.observe(this, [this, scrolling](StudyDraft::Change change) {
        if (change == StudyDraft::Change::Layout && scrolling == Scrolling::Own && isVisible()) {
            rebuilding_.start(0);
        }
    });
}

void FormHolder::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        rebuild();
    }
}

void FormHolder::rebuild() {
    QString focused;
    if (fields_ != nullptr) {
        const QWidget* const focus = QApplication::focusWidget();
        focused = fields_->isAncestorOf(focus) ? focus->objectName() : "";
        for (QWidget* control : fields_->findChildren<QWidget*>()) {
            control->blockSignals(true); // Its place may now hold another entry.
        }
        fields_->setParent(nullptr);
        fields_->deleteLater();
    }
    fields_ = new Fields(draft_);
    fill_(*fields_);
    slot_->addWidget(fields_);
    fields_->show();
    if (auto* const successor = focused.isEmpty() ? nullptr : fields_->findChild<QWidget*>(focused)) {
        successor->setFocus();
    }
}

QWidget* makeListEditor(StudyDraft& draft, const EntryList& list, FormHolder::Scrolling scrolling) {
    return new ListEditor(draft, list, scrolling);
}

} // namespace matchlight
