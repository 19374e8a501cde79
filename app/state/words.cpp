#include "app/state/words.h"

#include <QObject>

#include <array>

namespace matchlight {

QString nameOf(LightType type) {
    return std::array{QObject::tr("Bulb"), QObject::tr("Spot"), QObject::tr("Area"), QObject::tr("Sun"),
                      QObject::tr("Sky")}[std::size_t(type)];
}

QString nameOf(LightRole role) {
    return role == LightRole::Key ? QObject::tr("Key: casts shadows") : QObject::tr("Fill: no shadows");
}

QString nameOf(Tool tool) {
    return std::array{QObject::tr("Move"), QObject::tr("Place"), QObject::tr("Pool"), QObject::tr("Shadow"),
                      QObject::tr("Highlight")}[std::size_t(tool)];
}

QString helpFor(LightType type) {
    return std::array{
        QObject::tr("Shines in all directions from one point"), QObject::tr("Shines a cone of light"),
        QObject::tr("A glowing panel that gives soft light"),   QObject::tr("Parallel light from far away"),
        QObject::tr("Even light from everywhere above"),
    }[std::size_t(type)];
}

QString helpFor(Tool tool) {
    return std::array{
        QObject::tr("Drag a light or its handles. Scroll over the image to push it away or pull it closer."),
        QObject::tr("Click a surface to put the selected light in front of it."),
        QObject::tr("Drag a spot's pool of light, and the spot turns to follow."),
        QObject::tr("Drag a shadow, and the light that casts it moves to follow."),
        QObject::tr("Click or drag where the selected light should glint."),
    }[std::size_t(tool)];
}

} // namespace matchlight
