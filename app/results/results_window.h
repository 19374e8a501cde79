#pragma once

#include "app/results/session_tree.h"
#include "app/session/progress_strip.h"
#include "app/session/study_renderer.h"

class QBoxLayout;
class QCheckBox;
class QPushButton;
class QSpinBox;

namespace matchlight {

/// A study's sessions with their replays, and all that the command line can do to a log.
class ResultsWindow : public QWidget {
public:
    ResultsWindow(std::filesystem::path study, std::shared_ptr<StudyRenderer> renderer, QWidget* parent);

private:
    // The window (results_window.cpp).
    [[nodiscard]] QWidget* makeToolRow();
    [[nodiscard]] QWidget* makeSessionPane();
    QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text,
                           void (ResultsWindow::*action)()) const;
    [[nodiscard]] Selection selection() const;
    void reload();
    void showCurrentRow();
    void showDetail(QWidget* detail);

    // What its buttons do (results_actions.cpp).
    void merge();
    void backUp();
    void verify();
    void rate();
    void exportTables();
    void report();
    void excludeOrReadmit();
    void erase();
    /// Runs the work in the background, shows the message that it returns, and reads the log again.
    void perform(const QString& failure, const std::function<std::string(const Progress&)>& work);

    std::filesystem::path study_;
    std::shared_ptr<StudyRenderer> renderer_;
    Results results_;

    QCheckBox* pilot_;
    QCheckBox* simulated_;
    QCheckBox* excluded_;
    QSpinBox* revision_;
    QSpinBox* threshold_;
    QLabel* cautions_;
    QLabel* message_;
    QTreeWidget* tree_;
    QPushButton* exclude_ = nullptr;
    QPushButton* erase_ = nullptr;
    QList<QWidget*> controls_; ///< Whatever starts work.
    QBoxLayout* body_;
    QWidget* detail_;
    ProgressStrip* progress_;
    Worker replayLoader_;
};

} // namespace matchlight
