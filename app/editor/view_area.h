#pragma once

#include "app/viewport/camera_view.h"
#include "app/viewport/workspace_view.h"

namespace matchlight {

/// Arranges the reference, the live image and the workspace. It places them itself, since a layout would hand a spare
/// pixel to one of the two images, which must be the same size.
class ViewArea : public QWidget {
public:
    explicit ViewArea(EditorState& state);

    FrameView reference{this};
    CameraView live;
    WorkspaceView workspace;
    WorkspaceView companion;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    EditorState& state_;
};

} // namespace matchlight
