#include "app/results/rating_window.h"

#include "app/bridge/paths.h"
#include "app/session/picture_button.h"
#include "app/session/step_page.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>

namespace matchlight {

RatingWindow::RatingWindow(const std::filesystem::path& study, const Selection& selection, std::string judge,
                           QWidget* parent)
    : QDialog(parent), study_(study), judge_(std::move(judge)), lock_(study), log_(study),
      pairs_(pairsToRate(log_, selectedSessions(log_, selection), judge_)) {
    if (qt(judge_).trimmed().isEmpty()) {
        throw Error("the judge needs a code");
    }
    if (pairs_.empty()) {
        throw Error("there are no pairs of open trials that judge \"{}\" has yet to compare", judge_);
    }
    setWindowTitle("Blind rating");
    resize(1280, 680);
    brief_ = makeParagraph({});
    count_ = makeLabel({}, "muted");
    picture_ = new PictureButton("The picture to follow", PictureButton::Use::Look);
    left_ = new PictureButton("Left", PictureButton::Use::Pick);
    right_ = new PictureButton("Right", PictureButton::Use::Pick);
    for (PictureButton* side : {left_, right_}) {
        side->setObjectName(side->text());
        side->setFocusPolicy(Qt::NoFocus); // A focus frame would favour one side.
        connect(side, &PictureButton::clicked, this, [this, side] { prefer(side == left_); });
        auto* key = new QShortcut(side == left_ ? Qt::Key_Left : Qt::Key_Right, this);
        key->setAutoRepeat(false);
        connect(key, &QShortcut::activated, side, &PictureButton::click);
    }

    auto* images = new QHBoxLayout;
    images->addWidget(left_);
    images->addWidget(right_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel("Which lighting suits the brief better?", "title"));
    layout->addWidget(brief_);
    layout->addWidget(picture_, 1);
    layout->addLayout(images, 2);
    layout->addWidget(count_);
    showPair();
}

void RatingWindow::showPair() {
    const auto& [pair, task] = pairs_[current_];
    const auto imageOf = [this](const TrialKey& trial) {
        return QImage::fromData(
            QByteArray::fromStdString(log_.png(trial.session, trial.step, ImageRole::Final).value_or("")));
    };
    brief_->setText(qt(task.brief.in(Language::English)));
    picture_->setVisible(!task.picture.empty());
    picture_->setPicture(QImage(toQString(study_ / task.picture)));
    left_->setPicture(imageOf(pair.first));
    right_->setPicture(imageOf(pair.second));
    count_->setText(qt(fmt::format("Pair {} of {}. Click an image, or press the left or right arrow. You can close "
                                   "this window and go on later.",
                                   current_ + 1, pairs_.size())));
}

void RatingWindow::prefer(bool first) {
    try {
        storeRating(log_.database(), {judge_, pairs_[current_].pair, first, timestampNow()});
        if (current_ + 1 == pairs_.size()) {
            return accept();
        }
        ++current_;
        showPair();
    } catch (const Error& error) {
        showProblem(this, "The choice cannot be stored", qt(error.what()));
    }
}

} // namespace matchlight
