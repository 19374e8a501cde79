#pragma once

#include "app/state/editor_setup.h"
#include "app/tools/handle.h"

#include <QWidget>

namespace matchlight {

class EditorActions;
class EditorState;

/// The views, tools and panels with which participants and authors edit a document's lights.
/// It bakes and renders on threads of its own. Disabling or hiding it cancels a drag in progress.
class LightEditor : public QWidget {
public:
    /// The document must outlive the editor.
    LightEditor(Document& document, EditorSetup setup, EditorCallbacks callbacks = {}, QWidget* parent = nullptr);
    ~LightEditor() override;

    [[nodiscard]] std::optional<LightId> selection() const;
    void select(std::optional<LightId> light);

    /// Empty until the first frame has been painted.
    [[nodiscard]] std::optional<Revision> shownRevision() const;
    /// The back end and device that rendered it.
    [[nodiscard]] Backend backend() const;
    [[nodiscard]] std::string device() const;

    /// The widget that shows the live image and takes the mouse.
    [[nodiscard]] QWidget* liveView() const;
    /// In the live view's coordinates. Empty if the handle is not on show; only the selected light has more than a
    /// body.
    [[nodiscard]] std::optional<QPoint> handlePosition(LightId light, Handle handle) const;
    /// Where a point of the scene appears in the live view.
    [[nodiscard]] std::optional<QPoint> positionOf(vec3 point) const;

    // For a window that builds on the editor.

    [[nodiscard]] EditorState& state() const;
    [[nodiscard]] const EditorActions& commands() const;
    /// The index of the material that is seen at a position in the live view.
    [[nodiscard]] std::optional<std::uint32_t> materialAt(QPoint position) const;
    /// Adds a tab beside the lights' own. The editor takes the widget.
    void addPanel(const QString& title, QWidget* panel);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace matchlight
