#pragma once

#include "core/image/image.h"

#include <QImage>
#include <QWidget>

#include <optional>

namespace matchlight {

class TextureSurface;

/// Shows an image under a caption. Every image in the editor reaches the screen through this one class.
class FrameView : public QWidget {
public:
    static constexpr int captionHeight = 26;

    explicit FrameView(QWidget* parent);

    /// Without an aspect ratio the image fills the view.
    void setAspect(std::optional<float> aspect);
    void setCaption(const QString& caption);
    /// Stands in for the image until there is one. With a share, it has a progress bar.
    void setPlaceholder(const QString& message, std::optional<float> shareDone = {});

    /// A texture is drawn where it lies on the GPU, and the image is then ignored.
    void showImage(QImage image, std::optional<unsigned> texture = {});
    [[nodiscard]] const QImage& image() const { return image_; }
    /// From now on the view is painted through OpenGL, as it is anyway once it has been given a texture.
    void paintWithOpenGl();

    [[nodiscard]] QRect imageRect() const;
    [[nodiscard]] ImageSize imageSizeOnScreen() const; ///< In device pixels.

    void redraw();

protected:
    [[nodiscard]] bool hasImage() const { return texture_ || !image_.isNull(); }
    virtual void paintOverlay(QPainter& /*painter*/) {}
    /// The image's place or size on screen may have changed.
    virtual void onLaidOut() {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAll(QPainter& painter);
    [[nodiscard]] const QImage& imageToPaint();
    void paintPlaceholder(QPainter& painter) const;

    std::optional<float> aspect_;
    QString caption_;
    QString placeholder_;
    std::optional<float> shareDone_;
    QImage image_;
    QImage reduced_; ///< Of an image much larger than the view, where bilinear filtering would alias.
    std::optional<unsigned> texture_;
    TextureSurface* surface_ = nullptr;
    QWidget* surfaceHolder_ = nullptr;
};

/// A line of text on a dark pill, legible over any image. It lies inside `within`, at the aligned side or corner.
void paintBadge(QPainter& painter, const QRect& within, Qt::Alignment alignment, const QString& text);

} // namespace matchlight
