#pragma once

#include "app/designer/launch.h"
#include "app/designer/list_editor.h"

// The designer's tabs.
namespace matchlight {

[[nodiscard]] QWidget* makeStudyTab(StudyDraft& draft);
[[nodiscard]] QWidget* makeTasksTab(StudyDraft& draft, const DesignerHooks& hooks);
[[nodiscard]] QWidget* makeConditionsTab(StudyDraft& draft);
[[nodiscard]] QWidget* makeQuestionnairesTab(StudyDraft& draft);
[[nodiscard]] QWidget* makeStepsTab(StudyDraft& draft);

/// What may be edited, for a task or a condition.
void addRestrictionFields(Fields& fields, const Place<Restrictions>& allowed);

} // namespace matchlight
