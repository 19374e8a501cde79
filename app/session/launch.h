#pragma once

#include "app/session/study_renderer.h"
#include "study/session/enrolment.h"

namespace matchlight {

/// Asks for the participant, checks the study and runs the session full screen. The program's other windows are
/// hidden meanwhile, so that the participant has no way to the references. Returns when it is over.
void runSession(const std::filesystem::path& study, const Enrolment& preset = {}, Backend backend = Backend::Auto);

/// Runs one task as a participant would meet it, in an ordinary window, and stores nothing.
void tryTask(const std::filesystem::path& study, Protocol protocol, const std::string& task,
             const std::string& condition, std::shared_ptr<StudyRenderer> renderer);

} // namespace matchlight
