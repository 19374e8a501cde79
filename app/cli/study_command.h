#pragma once

#include "app/cli/command.h"

namespace matchlight {

void addStudyCommand(Command& program);

// Its subcommands, by the stage of a study that they serve.
void addStudyRunningCommands(Command& study);
void addStudyLogCommands(Command& study);
void addStudyResultsCommands(Command& study);

/// A subcommand whose first argument, the study's folder, goes to `folder`.
[[nodiscard]] Command studySubcommand(Command& study, const std::string& name, const std::string& description,
                                      std::filesystem::path& folder);

} // namespace matchlight
