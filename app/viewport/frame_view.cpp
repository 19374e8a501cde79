#include "app/viewport/frame_view.h"

#include "app/theme/colors.h"
#include "app/viewport/texture_surface.h"

#include <QEvent>
#include <QPainter>
#include <QStyle>

#include <algorithm>
#include <cmath>

namespace matchlight {

FrameView::FrameView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void FrameView::setAspect(std::optional<float> aspect) {
    aspect_ = aspect;
    redraw();
}

void FrameView::setCaption(const QString& caption) {
    if (caption != caption_) {
        caption_ = caption;
        setAccessibleName(caption);
        redraw();
    }
}

void FrameView::setPlaceholder(const QString& message, std::optional<float> shareDone) {
    placeholder_ = message;
    shareDone_ = shareDone;
    if (!hasImage()) {
        redraw();
    }
}

void FrameView::showImage(QImage image, std::optional<unsigned> texture) {
    if (texture) {
        paintWithOpenGl();
    } else if (!texture_ && image.cacheKey() == image_.cacheKey()) {
        return;
    }
    image_ = std::move(image);
    reduced_ = {};
    texture_ = texture;
    redraw();
}

void FrameView::paintWithOpenGl() {
    if (surface_ == nullptr) {
        surface_ = new TextureSurface([this](QPainter& painter) { paintAll(painter); });
        surfaceHolder_ = createWindowContainer(surface_, this);
        surfaceHolder_->setAttribute(Qt::WA_TransparentForMouseEvents);
        surfaceHolder_->setFocusPolicy(Qt::NoFocus);
        surfaceHolder_->setGeometry(rect());
        surfaceHolder_->show();
    }
}

QRect FrameView::imageRect() const {
    QSize size(std::max(width(), 1), std::max(height() - captionHeight, 1));
    if (aspect_) {
        const float fitted = std::min(float(size.width()), float(size.height()) * *aspect_);
        size = QSize(int(fitted), int(std::lround(std::floor(fitted) / *aspect_))).expandedTo({1, 1});
    }
    return {QPoint((width() - size.width()) / 2, (height() + captionHeight - size.height()) / 2), size};
}

ImageSize FrameView::imageSizeOnScreen() const {
    const QSize size = imageRect().size() * devicePixelRatioF();
    return {size.width(), size.height()};
}

void FrameView::redraw() {
    if (surface_ != nullptr) {
        surface_->update();
    } else {
        update();
    }
}

bool FrameView::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        if (surfaceHolder_ != nullptr) {
            surfaceHolder_->setGeometry(rect());
        }
        onLaidOut();
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        redraw();
    }
    return handled;
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    if (surface_ == nullptr) {
        QPainter painter(this);
        paintAll(painter);
    }
}

void FrameView::paintAll(QPainter& painter) {
    const QRect frame = imageRect();
    for (const QRect& margin : QRegion(rect()) - frame) {
        painter.fillRect(margin, colors::canvas);
    }
    painter.setFont(font());
    painter.setPen(hasFocus() ? colors::text : colors::mutedText);
    painter.drawText(QRect(frame.left(), frame.top() - captionHeight, frame.width(), captionHeight), Qt::AlignVCenter,
                     fontMetrics().elidedText(caption_, Qt::ElideRight, frame.width()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (texture_) {
        surface_->drawTexture(painter, *texture_, frame);
    } else if (!image_.isNull()) {
        painter.drawImage(frame, imageToPaint());
    } else {
        paintPlaceholder(painter);
        return;
    }
    painter.setClipRect(frame);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter);
}

const QImage& FrameView::imageToPaint() {
    const QSize size = imageRect().size() * devicePixelRatioF();
    if (image_.width() < 2 * size.width()) {
        return image_;
    }
    if (reduced_.size() != size) {
        reduced_ = image_.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return reduced_;
}

void FrameView::paintPlaceholder(QPainter& painter) const {
    const QRect frame = imageRect();
    painter.fillRect(frame, colors::field);
    painter.setPen(colors::mutedText);
    painter.drawText(frame.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    if (shareDone_) {
        const QRectF track(frame.center().x() - 80, frame.center().y() + 20, 160, 4);
        painter.fillRect(track, colors::control);
        painter.fillRect(QRectF(track.topLeft(), QSizeF(*shareDone_ * track.width(), track.height())), colors::accent);
    }
}

void paintBadge(QPainter& painter, const QRect& within, Qt::Alignment alignment, const QString& text) {
    const QRect room = within.adjusted(8, 8, -8, -8);
    const QString fitted = painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width() - 20);
    const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, fitted) + QSize(20, 10);
    const QRect pill = QStyle::alignedRect(Qt::LeftToRight, alignment, size, room);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 17, 19, 205));
    painter.drawRoundedRect(pill, 6, 6);
    painter.setPen(colors::text);
    painter.drawText(pill, Qt::AlignCenter, fitted);
}

} // namespace matchlight
