#include "study/log/records.h"

#include "core/rig/edit.h"

#include <QDateTime>

namespace matchlight {

std::string timestampNow() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

void applyEvent(Rig& rig, const LogEvent& event) {
    if (event.light) {
        const Light* const before = rig.find(event.light->id);
        applyEdit(rig, LightEdit{event.light->id, event.light->index,
                                 before != nullptr ? std::optional(*before) : std::nullopt, event.light->light});
    }
    if (event.prop) {
        applyEdit(rig, propEditIn(rig, event.prop->name, event.prop->pose));
    }
    rig.method = event.method.value_or(rig.method);
}

} // namespace matchlight
