#pragma once

class QWidget;

namespace matchlight {

class EditorState;
class WorkspaceLighting;

/// A panel that steps the workspace's radiosity, shows its workings, and accounts for its energy.
[[nodiscard]] QWidget* makeRadiosityInspector(EditorState& state, WorkspaceLighting& lighting);

} // namespace matchlight
