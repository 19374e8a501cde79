#include "app/theme/application.h"

#include "app/theme/theme.h"
#include "core/base/error.h"

#include <QThreadPool>

#include <algorithm>
#include <array>
#include <clocale>
#include <string>

namespace matchlight {
namespace {

/// Qt keeps a reference to its arguments. The real ones belong to the command line's parser.
struct QtArguments {
    std::string program = "matchlight";
    std::array<char*, 2> values{program.data(), nullptr};
    int count = 1;
};

QtArguments& prepareQt() {
    // Lets a view draw the texture that the render thread made.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    static QtArguments arguments;
    return arguments;
}

} // namespace

void requireDisplay() {
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw Error("there is no display to open a window on; --help lists the commands that need none");
    }
}

GuiApplication::GuiApplication() : QApplication(prepareQt().count, prepareQt().values.data()) {
    // Qt has just adopted the environment's locale, under which C libraries would misread "1.5".
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    setOrganizationName(QStringLiteral("matchlight"));
    setApplicationName(QStringLiteral("matchlight"));
    setApplicationDisplayName(QStringLiteral("Matchlight"));
    setDesktopFileName(QStringLiteral("matchlight"));
    applyTheme(*this);
    openGl_.emplace();
}

GuiApplication::~GuiApplication() {
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace matchlight
