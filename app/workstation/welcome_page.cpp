#include "app/workstation/welcome_page.h"

#include "app/bridge/paths.h"
#include "app/theme/icons.h"
#include "app/theme/widgets.h"
#include "app/workstation/recent_files.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <span>

namespace matchlight {
namespace {

QLayout* makeMasthead() {
    auto* logo = new QLabel;
    logo->setPixmap(icon("matchlight").pixmap(QSize(64, 64), logo->devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(makeLabel(QStringLiteral("Matchlight"), "title"));
    words->addWidget(
        makeLabel(QObject::tr("Light a scene, save it as a reference, and study how people match it."), "muted"));
    words->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

QLayout* makeStartButtons(const QList<QAction*>& starts) {
    auto* row = new QHBoxLayout;
    for (QAction* start : starts) {
        auto* button = new QPushButton(start->text());
        button->setProperty("primary", start == starts.front());
        QObject::connect(button, &QPushButton::clicked, start, &QAction::trigger);
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(makeLabel(QObject::tr("or drop a model on this window"), "muted"), 1);
    return row;
}

QLayout* makeSceneCards(const std::function<void(const BuiltInScene&)>& open) {
    auto* row = new QHBoxLayout;
    for (const BuiltInScene& scene : builtInScenes) {
        const QString name = toQString(scene.name);
        auto* card = new QToolButton;
        card->setObjectName(name);
        card->setText(toQString(scene.title));
        card->setIcon(QPixmap(QStringLiteral(":/icons/scenes/%1.jpg").arg(name)));
        card->setIconSize({124, 93});
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setProperty("role", "card");
        QObject::connect(card, &QToolButton::clicked, card, [open, scene] { open(scene); });
        row->addWidget(card);
    }
    row->addStretch();
    return row;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction*>& starts, const std::function<void(const BuiltInScene&)>& openBuiltIn,
                         std::function<void(const std::filesystem::path&)> openRecent)
    : openRecent_(std::move(openRecent)), column_(new QVBoxLayout) {
    column_->setSpacing(10);
    column_->addLayout(makeMasthead());
    column_->addSpacing(14);
    column_->addLayout(makeStartButtons(starts));
    column_->addSpacing(22);
    column_->addWidget(makeLabel(QObject::tr("Start from a built-in scene"), "heading"));
    column_->addLayout(makeSceneCards(openBuiltIn));

    auto* centred = new QGridLayout(this);
    centred->addLayout(column_, 1, 1);
    for (const int side : {0, 2}) {
        centred->setRowStretch(side, 2 + side / 2);
        centred->setColumnStretch(side, 1);
    }
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    delete recent_;
    recent_ = new QWidget;
    auto* list = new QVBoxLayout(recent_);
    list->setContentsMargins(0, 18, 0, 0);
    list->setSpacing(2);
    const std::vector<std::filesystem::path> files = recentFiles();
    if (!files.empty()) {
        list->addWidget(makeLabel(QObject::tr("Recent"), "heading"));
    }
    for (const std::filesystem::path& file : std::span(files).first(std::min<std::size_t>(files.size(), 5))) {
        auto* entry = new QToolButton;
        entry->setText(toQString(file.filename()).replace(QLatin1Char('&'), QStringLiteral("&&")));
        connect(entry, &QToolButton::clicked, this, [this, file] { openRecent_(file); });
        QLabel* folder = makeLabel(toQString(file.parent_path()), "muted");
        folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* row = new QHBoxLayout;
        row->addWidget(entry);
        row->addWidget(folder, 1);
        list->addLayout(row);
    }
    column_->addWidget(recent_);
}

} // namespace matchlight
