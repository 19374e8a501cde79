#pragma once

#include "app/designer/fields.h"
#include "app/designer/launch.h"

// The fields that choose a task's files. A file from elsewhere is copied into the study.
namespace matchlight {

void addSceneField(Fields& fields, const Place<Task>& task);
void addPictureField(Fields& fields, const Place<Task>& task);
/// With a button that opens the rig in the lighting editor, making it first if there is none.
void addRigField(Fields& fields, const Caption& caption, const Place<Task>& task, const Place<std::string>& rig,
                 const DesignerHooks& hooks);
/// A rig field for each wrong answer, and one to add another.
void addDistractorFields(Fields& fields, const Place<Task>& task, const DesignerHooks& hooks);

} // namespace matchlight
