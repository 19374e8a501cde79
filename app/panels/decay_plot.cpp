#include "app/panels/decay_plot.h"

#include "app/theme/colors.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace matchlight {

void DecayPlot::setShares(std::vector<float> shares) {
    shares_ = std::move(shares);
    update();
}

void DecayPlot::paintEvent(QPaintEvent* /*event*/) {
    constexpr int decades = 4;
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int labelWidth = fontMetrics().horizontalAdvance("0.01%");
    const QRectF area = QRectF(rect()).adjusted(labelWidth + 6, 0.5 * line, -4, -1.3 * line);
    const auto heightOf = [&](double share) {
        return area.top() + area.height() * std::min(-std::log10(share) / decades, 1.0);
    };

    painter.fillRect(area, colors::field);
    for (int decade = 0; decade <= decades; ++decade) {
        const double share = std::pow(0.1, decade);
        painter.setPen(colors::line);
        painter.drawLine(QLineF(area.left(), heightOf(share), area.right(), heightOf(share)));
        painter.setPen(colors::mutedText);
        painter.drawText(QRectF(0, heightOf(share) - 0.5 * line, labelWidth, line), Qt::AlignRight,
                         locale().toString(100.0 * share) + '%');
    }
    const std::size_t lastStep = 10 * (shares_.size() / 10 + 1);
    const QRectF axis(area.left(), height() - line, area.width(), line);
    painter.drawText(axis, Qt::AlignLeft, "0");
    painter.drawText(axis, Qt::AlignRight, QObject::tr("%1 steps").arg(lastStep));

    QPolygonF curve;
    for (std::size_t step = 0; step < shares_.size(); ++step) {
        curve.append({area.left() + area.width() * double(step) / double(lastStep), heightOf(shares_[step])});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors::accent, 2));
    painter.drawPolyline(curve);
}

} // namespace matchlight
