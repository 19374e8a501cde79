#include "app/session/picture_button.h"

#include "app/theme/colors.h"

#include <QPainter>
#include <QTimer>

namespace matchlight {

PictureButton::PictureButton(const QString& caption, Use use) {
    setText(caption);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(use == Use::Pick ? Qt::StrongFocus : Qt::NoFocus);
    if (use == Use::Pick) {
        setCursor(Qt::PointingHandCursor);
    }
}

void PictureButton::setPicture(QImage picture) {
    picture_ = std::move(picture);
    update();
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = 6;
    const int captionHeight = text().isEmpty() ? 0 : fontMetrics().height() + margin;
    const QRect room = rect().adjusted(margin, margin + captionHeight, -margin, -margin);
    QRect frame({}, picture_.isNull() ? room.size() : picture_.size().scaled(room.size(), Qt::KeepAspectRatio));
    frame.moveCenter(room.center());

    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(frame, colors::canvas);
    painter.drawImage(frame, picture_);
    painter.setPen(isChecked() ? colors::accent : colors::text);
    painter.drawText(QRect(frame.left(), frame.top() - captionHeight - 2, frame.width(), captionHeight),
                     Qt::AlignLeft | Qt::AlignVCenter, text());
    if (isChecked() || hasFocus()) {
        painter.setPen(isChecked() ? QPen(colors::accent, 4) : QPen(colors::mutedText, 1, Qt::DotLine));
        painter.drawRect(frame.adjusted(-2, -2, 1, 1));
    }
    if (onFirstPainted && !picture_.isNull()) {
        QTimer::singleShot(0, this, std::exchange(onFirstPainted, nullptr));
    }
}

} // namespace matchlight
