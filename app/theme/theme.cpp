#include "app/theme/theme.h"

#include "app/theme/colors.h"
#include "app/theme/icons.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QProxyStyle>

namespace matchlight {
namespace {

constexpr auto themeSheet = R"css(
QToolTip { background: @control; color: @text; border: 1px solid @line; padding: 5px 7px; }
QLabel[role="title"] { font-size: 24px; font-weight: 600; }
QLabel[role="heading"] { font-weight: 600; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="notice"] { color: @accent; }
QFrame[role="card"] { background: @field; border: 1px solid @control; border-radius: 8px; }

QMenuBar { background: @panel; border-bottom: 1px solid @canvas; padding: 2px 4px; }
QMenuBar::item { padding: 4px 9px; border-radius: 4px; }
QMenuBar::item:selected { background: @control; }
QMenu { background: @panel; border: 1px solid @line; padding: 5px; }
QMenu::item { padding: 5px 22px 5px 10px; border-radius: 4px; }
QMenu::item:selected { background: @selection; }
QMenu::item:disabled { color: @disabled; }
QMenu::icon { padding-left: 10px; }
QMenu::separator { height: 1px; background: @control; margin: 5px 6px; }
QStatusBar { background: @panel; color: @muted; border-top: 1px solid @canvas; }
QStatusBar::item { border: none; }

QToolBar { background: @panel; border: none; padding: 4px 6px; spacing: 2px; }
QToolBar[role="top"] { border-bottom: 1px solid @canvas; }
QToolBar::separator { width: 1px; background: @line; margin: 6px; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 4px; }
QToolButton:hover { background: @control; }
QToolButton:checked, QToolButton:pressed { background: @selection; color: @accent; }
QToolButton:focus { border-color: @accent; }
QToolButton:disabled { color: @disabled; }
QToolButton[role="card"] { background: @field; border: 1px solid @control; border-radius: 8px; padding: 6px; }
QToolButton[role="card"]:hover, QToolButton[role="card"]:focus { border-color: @accent; }
QToolButton::menu-indicator { image: none; }

QPushButton { background: @control; border: 1px solid @line; border-radius: 5px; padding: 6px 14px; outline: none; }
QPushButton:hover { background: @line; }
QPushButton:pressed, QPushButton:checked { background: @selection; color: @accent; }
QPushButton:focus { border-color: @accent; }
QPushButton[primary="true"] { background: @accent; border-color: @accent; color: @field; font-weight: 600; }
QPushButton[primary="true"]:hover { background: #f7c476; }
QPushButton[primary="true"]:focus { border-color: white; }
QPushButton:disabled { background: @panel; border-color: @control; color: @disabled; }

QLineEdit, QAbstractSpinBox, QComboBox, QPlainTextEdit {
    background: @field; border: 1px solid @control; border-radius: 4px; padding: 3px 5px;
    selection-background-color: @selection; selection-color: @text;
}
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { background: @panel; color: @disabled; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url(:/icons/down.svg); width: 14px; height: 14px; }
QComboBox QAbstractItemView { border: 1px solid @line; selection-background-color: @selection; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 16px; }
QAbstractSpinBox::up-arrow { image: url(:/icons/up.svg); width: 11px; height: 11px; }
QAbstractSpinBox::down-arrow { image: url(:/icons/down.svg); width: 11px; height: 11px; }

QCheckBox::indicator, QRadioButton::indicator {
    width: 14px; height: 14px; background: @field; border: 1px solid @muted; border-radius: 3px;
}
QRadioButton::indicator { border-radius: 8px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked { background: @accent; border-color: @accent; }
QCheckBox::indicator:checked { image: url(:/icons/check.svg); }

QSlider:horizontal { min-height: 20px; }
QSlider::groove:horizontal { height: 4px; background: @line; border-radius: 2px; }
QSlider::handle:horizontal { width: 14px; margin: -5px 0; background: @text; border-radius: 7px; }
QSlider::handle:horizontal:focus, QSlider::handle:horizontal:hover { background: @accent; }
QSlider::handle:horizontal:disabled { background: @disabled; }
QProgressBar { background: @field; border: none; border-radius: 3px; text-align: center; }
QProgressBar::chunk { background: @accent; border-radius: 3px; }

QTreeView, QListView, QTableView { background: @field; border: 1px solid @control; border-radius: 5px; }
QTreeView:focus, QListView:focus, QTableView:focus { border-color: @disabled; }
QTreeView::item, QListView::item { padding: 4px 2px; border: none; }
QTreeView::item:selected, QListView::item:selected { background: @selection; color: @text; }
QHeaderView::section { background: @panel; color: @muted; border: none; padding: 4px 6px; }
QTabWidget::pane { border: none; border-top: 1px solid @control; }
QTabBar::tab { color: @muted; padding: 8px 14px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QScrollArea { border: none; }
QScrollBar:vertical { width: 10px; background: transparent; }
QScrollBar:horizontal { height: 10px; background: transparent; }
QScrollBar::handle { background: @line; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QSplitter::handle { background: @canvas; }
)css";

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton; // A click on the groove goes straight there.
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_UnderlineShortcut:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QString colouredSheet() {
    QString sheet = QString::fromLatin1(themeSheet);
    for (const auto& [name, color] : {std::pair{"@canvas", colors::canvas},
                                      {"@field", colors::field},
                                      {"@panel", colors::panel},
                                      {"@control", colors::control},
                                      {"@line", colors::line},
                                      {"@text", colors::text},
                                      {"@muted", colors::mutedText},
                                      {"@disabled", colors::disabledText},
                                      {"@accent", colors::accent},
                                      {"@selection", colors::selection}}) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet;
}

QPalette darkPalette() {
    QPalette palette(colors::control, colors::panel);
    palette.setColor(QPalette::Base, colors::field);
    palette.setColor(QPalette::AlternateBase, colors::panel);
    palette.setColor(QPalette::Highlight, colors::selection);
    palette.setColor(QPalette::Link, colors::accent);
    palette.setColor(QPalette::PlaceholderText, colors::mutedText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colors::text);
        palette.setColor(QPalette::Disabled, role, colors::disabledText);
    }
    return palette;
}

} // namespace

void applyTheme(QApplication& application) {
    QFont font = QApplication::font();
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setPixelSize(13);

    QApplication::setStyle(new StudioStyle);
    QApplication::setPalette(darkPalette());
    QApplication::setFont(font);
    QApplication::setWindowIcon(icon("matchlight"));
    application.setStyleSheet(colouredSheet());
}

} // namespace matchlight
