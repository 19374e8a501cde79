#pragma once

#include "app/session/study_renderer.h"
#include "tests/app/support/driving.h"
#include "tests/support/temp_folder.h"

namespace matchlight {

struct ProgramRun {
    int exitCode = 0;
    std::string output; ///< Standard output, then standard error.
};

/// A study of one matching task, "lamp", in the test room. The lamp has to go 1.4 m to the right.
class RoomStudy : public testing::Test {
public:
    RoomStudy();

    /// Runs `matchlight study COMMAND STUDY ARGUMENTS...` with no display.
    [[nodiscard]] ProgramRun runStudy(const QString& command, const QStringList& arguments = {}) const;

    TempFolder folder;
    std::filesystem::path path = folder / "study";
    Protocol protocol;
    Light start;
    Light reference;
    std::shared_ptr<StudyRenderer> renderer = std::make_shared<StudyRenderer>(Backend::Cpu, Quality::Draft);
};

/// Clicks the parent's visible child of this name, once there is one.
void clickOn(QWidget& parent, const QString& name);

/// Waits for the parent to show a child of this name, or any of this type.
template <typename Type = QWidget>
Type* shown(QWidget& parent, const QString& name = {}) {
    Type* found = nullptr;
    const auto isThere = [&] {
        for (QWidget* child : parent.findChildren<QWidget*>(name)) {
            found = found == nullptr && child->isVisible() ? dynamic_cast<Type*>(child) : found;
        }
        return found != nullptr;
    };
    if (!driving::eventually(isThere)) {
        throw std::logic_error("the window shows nothing named " + name.toStdString());
    }
    return found;
}

} // namespace matchlight
