#pragma once

#include "study/log/log_writer.h"
#include "study/results/rating.h"
#include "study/results/results.h"

#include <QDialog>

class QLabel;

namespace matchlight {

class PictureButton;

/// Shows a judge the open trials' final images in pairs, with nothing but the task's brief and picture, and adds
/// each choice to the log as it is made.
class RatingWindow : public QDialog {
public:
    /// Throws an Error if the log is in use, or this judge has nothing left to rate.
    RatingWindow(const std::filesystem::path& study, const Selection& selection, std::string judge,
                 QWidget* parent = nullptr);

private:
    void showPair();
    void prefer(bool first);

    std::filesystem::path study_;
    std::string judge_;
    LogLock lock_;
    LogReader log_;
    std::vector<PairToRate> pairs_;
    std::size_t current_ = 0;

    QLabel* brief_;
    QLabel* count_;
    PictureButton* picture_;
    PictureButton* left_;
    PictureButton* right_;
};

} // namespace matchlight
