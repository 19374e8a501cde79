#pragma once

#include "render/gl/platform.h"

#include <QApplication>

#include <optional>

namespace matchlight {

/// Throws an Error if no window could be opened, where Qt would abort.
void requireDisplay();

/// The application object of every command that opens a window: themed, and ready for the GPU back end.
class GuiApplication : public QApplication {
public:
    GuiApplication();
    /// Waits for background work, such as a save, to finish.
    ~GuiApplication() override;

private:
    std::optional<OpenGlPlatform> openGl_;
};

} // namespace matchlight
