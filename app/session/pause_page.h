#pragma once

#include "app/session/step_page.h"

class QLineEdit;

namespace matchlight {

/// Stands in for the step while the clock is stopped, so that nobody studies the images meanwhile, and once the
/// session is over. It says why, and holds the experimenter's controls while they have paused.
class PausePage : public QWidget {
public:
    /// `leave` closes the window, whatever has not been stored.
    PausePage(PageContext context, std::function<void()> leave);

    void refresh();

private:
    [[nodiscard]] QWidget* makeControls();
    [[nodiscard]] std::pair<QString, QString> message() const;
    void carryOn();
    void leaveIfSafe();
    /// Stores what has been typed, so that no way out of the page loses it.
    void storeNote();

    PageContext context_;
    std::function<void()> leave_;
    QLabel* title_;
    QLabel* text_;
    QLabel* status_;
    QLineEdit* note_;
    QPushButton* skip_ = nullptr;
    QPushButton* close_;
    QWidget* controls_;
};

} // namespace matchlight
