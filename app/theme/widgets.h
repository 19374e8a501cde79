#pragma once

#include <QString>

class QLabel;
class QMessageBox;
class QWidget;

namespace matchlight {

/// A label for plain text. `role` is one that the theme knows, or empty.
[[nodiscard]] QLabel* makeLabel(const QString& text, const char* role = "");

/// Has no buttons yet, and deletes itself on closing. Both texts are plain.
[[nodiscard]] QMessageBox* makeMessageBox(QWidget* parent, const QString& headline, const QString& detail);

/// A message in a dialog over the widget's window. It returns at once.
void showProblem(QWidget* parent, const QString& headline, const QString& cause);

} // namespace matchlight
