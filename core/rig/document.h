#pragma once

#include "core/rig/edit.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace matchlight {

/// Counts the edits applied to a document, undos included. A frame names the revision that it shows.
enum class Revision : std::uint64_t {};

/// One thing that happened to a document. Applying every event's edit in turn replays the rig.
struct DocumentEvent {
    enum class Kind : std::uint8_t { GestureBegan, Edited, GestureEnded, GestureCancelled, Undone, Redone };

    Kind kind{};
    std::string gesture;      ///< What the user did: "move", "aim", "color", "add", "delete" and so on.
    std::optional<Edit> edit; ///< Present whenever the rig changed.
    Revision revision{};      ///< After the event.
};

/// The only way to change a rig. It owns the undo history, in which one gesture is one step.
class Document {
public:
    using Observer = std::function<void(const DocumentEvent&)>;
    /// The observer is called for as long as this is kept.
    using Subscription = std::shared_ptr<Observer>;

    explicit Document(Rig rig = {});

    [[nodiscard]] const Rig& rig() const { return rig_; }
    [[nodiscard]] Revision revision() const { return revision_; }
    [[nodiscard]] Subscription observe(Observer observer);

    /// Ends any gesture in progress first.
    void beginGesture(std::string name);
    void endGesture();
    /// Takes back the gesture's edits, as further Edited events, and leaves no undo step.
    void cancelGesture();
    [[nodiscard]] bool inGesture() const { return gesture_.has_value(); }

    // Outside a gesture, each of these is a gesture of its own.
    LightId addLight(Light light); ///< Gives the light a new id.
    void changeLight(const Light& light);
    void removeLight(LightId id);
    void setMethod(LightingMethod method);
    void poseProp(const std::string& name, std::optional<Pose> pose); ///< Without one, it goes back to its place.

    /// Makes a change outside the rig part of the gesture in progress. `swap` exchanges what is with what was, and is
    /// called now and at each undo and redo.
    void attach(std::function<void()> swap);

    [[nodiscard]] bool canUndo() const { return !undoSteps_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redoSteps_.empty(); }
    void undo();
    void redo();

private:
    struct Step {
        std::string gesture;
        std::vector<Edit> edits;
        std::function<void()> swap;
    };

    void edit(std::string_view gesture, const Edit& edit);
    void apply(DocumentEvent::Kind kind, const std::string& gesture, const Edit& edit);
    void takeBack(DocumentEvent::Kind kind, const Step& step);
    void swapAttached(DocumentEvent::Kind kind, const Step& step);
    void notify(DocumentEvent::Kind kind, std::string gesture, std::optional<Edit> edit = {});

    Rig rig_;
    std::uint32_t lastLightId_ = 0;
    Revision revision_{};
    std::optional<Step> gesture_;
    std::vector<Step> undoSteps_;
    std::vector<Step> redoSteps_;
    std::vector<std::weak_ptr<Observer>> observers_;
};

} // namespace matchlight
