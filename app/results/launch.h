#pragma once

#include "app/session/study_renderer.h"

class QWidget;

namespace matchlight {

/// Shows a window that deletes itself when it is closed.
QWidget* openResults(const std::filesystem::path& study, QWidget* parent = nullptr,
                     std::shared_ptr<StudyRenderer> renderer = std::make_shared<StudyRenderer>());

} // namespace matchlight
