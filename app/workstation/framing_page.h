#pragma once

#include "core/scene/model.h"

#include <QWidget>

#include <functional>

namespace matchlight {

struct SceneSite;

/// Takes the editor's place while the camera is framed. `onDone` gets the camera, or nothing if it was cancelled.
[[nodiscard]] QWidget* makeFramingPage(std::shared_ptr<const SceneSite> site, float aspect,
                                       const std::vector<NamedCamera>& modelCameras, bool startAfresh,
                                       const std::function<void(std::optional<Camera>)>& onDone);

} // namespace matchlight
