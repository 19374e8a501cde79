#pragma once

#include "app/editor/editor_actions.h"
#include "app/editor/frame_feed.h"

namespace matchlight {

/// Above the views: history, tools and ways of looking.
[[nodiscard]] QWidget* makeToolBar(const EditorActions& actions);

/// Below the views: a hint on the tool, and for authors the bake's progress and the exposure.
[[nodiscard]] QWidget* makeHintBar(EditorState& state, FrameFeed& feed);

/// Beside the views: the list of lights over the selected one's settings.
[[nodiscard]] QWidget* makeLightsPage(EditorState& state, const EditorActions& actions);

} // namespace matchlight
