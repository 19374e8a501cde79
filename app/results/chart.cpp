#include "app/results/chart.h"

#include "app/session/words.h"
#include "app/theme/colors.h"

#include <QAreaSeries>
#include <QBuffer>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLegendMarker>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QSvgGenerator>

namespace matchlight {
namespace {

/// Okabe and Ito's, which people with any common colour blindness can tell apart.
constexpr std::array<QRgb, 6> conditionHues{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9};

QList<QPointF> chartPoints(const std::vector<FigurePoint>& points) {
    QList<QPointF> converted;
    for (const auto& [x, y] : points) {
        converted.append({x, y});
    }
    return converted;
}

QLineSeries* lineThrough(const std::vector<FigurePoint>& points, QObject* parent) {
    auto* line = new QLineSeries(parent);
    line->replace(chartPoints(points));
    return line;
}

QAbstractSeries* seriesOf(const FigureMark& mark, ChartGround ground, QChart& chart) {
    const bool isFaint = mark.weight == FigureMark::Weight::Faint;
    QColor color = !mark.hue                       ? QColor(0x80, 0x84, 0x8c)
                   : ground == ChartGround::Window ? colors::accent
                                                   : QColor(conditionHues.at(*mark.hue % conditionHues.size()));
    if (mark.kind == FigureMark::Kind::Band) {
        auto* band = new QAreaSeries(lineThrough(mark.upper, &chart), lineThrough(mark.points, &chart));
        color.setAlphaF(0.18f);
        band->setBrush(color);
        band->setPen(QPen(Qt::transparent));
        return band;
    }
    color.setAlphaF(isFaint ? 0.45f : 1.0f);
    if (mark.kind == FigureMark::Kind::Dots) {
        auto* dots = new QScatterSeries;
        dots->replace(chartPoints(mark.points));
        dots->setMarkerSize(isFaint ? 6.0 : 10.0);
        dots->setBrush(color);
        dots->setPen(QPen(Qt::transparent));
        return dots;
    }
    QLineSeries* line = lineThrough(mark.points, nullptr);
    line->setPen(QPen(color, isFaint ? 0.7 : 2.0, !mark.hue && !isFaint ? Qt::DashLine : Qt::SolidLine));
    return line;
}

/// From zero, or from below it if need be, to past the highest value, with ticks at round numbers.
QValueAxis* axisOver(const Figure& figure, double FigurePoint::*coordinate, double headroom) {
    double lowest = 0.0;
    double highest = 0.0;
    for (const FigureMark& mark : figure.marks) {
        for (const std::vector<FigurePoint>* points : {&mark.points, &mark.upper}) {
            for (const FigurePoint& point : *points) {
                lowest = std::min(lowest, point.*coordinate);
                highest = std::max(highest, point.*coordinate);
            }
        }
    }
    const double span = highest > lowest ? highest - lowest : 1.0;
    const double decade = std::pow(10.0, std::floor(std::log10(span)));
    const double interval = decade * (span < 1.5 * decade   ? 0.2
                                      : span < 3.5 * decade ? 0.5
                                      : span < 7.5 * decade ? 1.0
                                                            : 2.0);
    auto* axis = new QValueAxis;
    axis->setRange(lowest - headroom * span, lowest + (1.0 + headroom) * span);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(0.0);
    axis->setTickInterval(interval);
    axis->setLabelFormat(QStringLiteral("%.%1f").arg(std::max(0, -int(std::floor(std::log10(interval))))));
    return axis;
}

QValueAxis* axisOf(const std::vector<std::string>& categories) {
    auto* axis = new QCategoryAxis;
    axis->setRange(-0.5, double(categories.size()) - 0.5);
    axis->setStartValue(-0.5);
    for (std::size_t place = 0; place < categories.size(); ++place) {
        axis->append(qt(categories[place]).toHtmlEscaped(), double(place) + 0.5);
    }
    return axis;
}

} // namespace

std::unique_ptr<QChart> makeChart(const Figure& figure, ChartGround ground) {
    const bool isOnPaper = ground == ChartGround::Paper;
    const QColor ink = isOnPaper ? QColor(0x1d, 0x1f, 0x23) : colors::mutedText;
    QFont font(QStringLiteral("sans-serif"));
    font.setPixelSize(12);

    auto chart = std::make_unique<QChart>();
    chart->setBackgroundBrush(isOnPaper ? Qt::white : colors::field);
    chart->setBackgroundRoundness(0.0);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({4, 10, 14, 4});

    QValueAxis* across = figure.categories.empty() ? axisOver(figure, &FigurePoint::x, 0.0) : axisOf(figure.categories);
    QValueAxis* up = axisOver(figure, &FigurePoint::y, 0.04);
    for (const auto& [axis, title] : {std::pair(across, figure.xTitle), std::pair(up, figure.yTitle)}) {
        axis->setTitleText(qt(title).toHtmlEscaped()); // Charts take their labels for rich text.
        axis->setTitleFont(font);
        axis->setLabelsFont(font);
        axis->setTitleBrush(ink);
        axis->setLabelsBrush(ink);
        axis->setLinePenColor(ink);
        axis->setGridLineColor(isOnPaper ? QColor(0xe8, 0xea, 0xed) : colors::control);
        axis->setGridLineVisible(axis == up);
        chart->addAxis(axis, axis == up ? Qt::AlignLeft : Qt::AlignBottom);
    }

    QLegend& legend = *chart->legend();
    legend.setFont(font);
    legend.setLabelColor(ink);
    legend.setMarkerShape(QLegend::MarkerShapeFromSeries);
    legend.setVisible(std::ranges::any_of(figure.marks, [](const FigureMark& mark) { return !mark.legend.empty(); }));
    for (const FigureMark& mark : figure.marks) {
        QAbstractSeries* series = seriesOf(mark, ground, *chart);
        series->setName(qt(mark.legend).toHtmlEscaped());
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
        legend.markers(series).front()->setVisible(!mark.legend.empty());
    }
    return chart;
}

std::string figureToSvg(const Figure& figure) {
    const QRect frame(0, 0, 480, 320);
    QGraphicsScene scene(frame);
    QChart* const chart = makeChart(figure, ChartGround::Paper).release();
    scene.addItem(chart);
    chart->setGeometry(frame);
    chart->layout()->activate();

    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(frame.size());
    svg.setViewBox(frame);
    svg.setTitle(qt(figure.yTitle));
    svg.setDescription(QStringLiteral("A figure from Matchlight"));
    QPainter painter(&svg);
    scene.render(&painter, frame, frame);
    painter.end();
    return buffer.data().toStdString();
}

} // namespace matchlight
