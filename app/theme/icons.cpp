#include "app/theme/icons.h"

#include "app/theme/colors.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <optional>

namespace matchlight {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(std::string_view name, std::optional<QColor> color)
        : path_(QStringLiteral(":/icons/%1.svg").arg(QString::fromUtf8(name.data(), qsizetype(name.size())))),
          color_(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString tint = color_.value_or(colorFor(mode, state)).name();
        const QString key = path_ + tint + QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
        QPixmap result;
        if (!QPixmapCache::find(key, &result)) {
            result = draw(size, tint);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    static QColor colorFor(QIcon::Mode mode, QIcon::State state) {
        if (mode == QIcon::Disabled) {
            return colors::disabledText;
        }
        return state == QIcon::On ? colors::accent : colors::text;
    }

    /// Any spare width stays blank, which sets a button's text off from its icon.
    [[nodiscard]] QPixmap draw(QSize size, const QString& tint) const {
        QPixmap result(size);
        result.fill(Qt::transparent);
        if (QFile file(path_); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", tint.toLatin1()))
                .render(&painter, QRect(0, 0, size.height(), size.height()));
        }
        return result;
    }

    QString path_;
    std::optional<QColor> color_;
};

} // namespace

QIcon icon(std::string_view name) {
    return QIcon(new TintedIconEngine(name, std::nullopt));
}

QIcon icon(std::string_view name, QColor color) {
    return QIcon(new TintedIconEngine(name, color));
}

} // namespace matchlight
