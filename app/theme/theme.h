#pragma once

class QApplication;

namespace matchlight {

/// Besides the standard widgets it styles a QPushButton whose "primary" property is true, a QLabel whose "role" is
/// "title", "heading", "muted" or "notice", and a QFrame whose "role" is "card".
void applyTheme(QApplication& application);

} // namespace matchlight
