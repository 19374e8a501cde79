#pragma once

#include <QAbstractButton>
#include <QImage>

namespace matchlight {

/// A picture under its text, as large as fits. One that is checkable has a frame while it is checked.
class PictureButton : public QAbstractButton {
public:
    enum class Use : std::uint8_t { Look, Pick };

    PictureButton(const QString& caption, Use use);

    void setPicture(QImage picture);
    [[nodiscard]] const QImage& picture() const { return picture_; }

    /// Called once, after the first picture has been painted.
    std::function<void()> onFirstPainted;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
};

} // namespace matchlight
