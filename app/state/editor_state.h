#pragma once

#include "app/state/editor_setup.h"
#include "app/state/view_settings.h"
#include "app/tools/site.h"

#include <QString>

#include <vector>

namespace matchlight {

struct Prop;

/// What the editor's views and panels share, and their only way to the document, so that restrictions hold for all.
class EditorState {
public:
    enum class Change : std::uint8_t { Rig, Selection, View, Scene, Reference, Hint };
    using Observer = std::function<void(Change)>;

    EditorState(Document& document, EditorSetup setup, EditorCallbacks callbacks);
    EditorState(const EditorState&) = delete;
    EditorState& operator=(const EditorState&) = delete;

    /// Until `close`.
    void observe(Observer observer);
    /// Ends any gesture and falls silent, so that the observers can be destroyed in any order.
    void close();

    [[nodiscard]] Document& document() const { return document_; }
    [[nodiscard]] const Rig& rig() const { return document_.rig(); }
    [[nodiscard]] Rig shownRig() const; ///< With the other lights muted while one is solo.
    [[nodiscard]] const EditorSetup& setup() const { return setup_; }
    [[nodiscard]] const EditorCallbacks& callbacks() const { return callbacks_; }
    [[nodiscard]] const Restrictions& restrictions() const { return setup_.restrictions; }
    [[nodiscard]] bool authoring() const { return setup_.audience == Audience::Author; }

    [[nodiscard]] const std::shared_ptr<const SceneSite>& site() const { return site_; }
    void setStage(std::shared_ptr<const Stage> stage);

    [[nodiscard]] bool hasReference() const { return setup_.reference.index() != 0; }
    void setReference(EditorReference reference);

    [[nodiscard]] std::optional<LightId> selection() const { return selection_; }
    [[nodiscard]] const Light* selectedLight() const { return selection_ ? rig().find(*selection_) : nullptr; }
    /// One thing is selected at a time, so this lets go of any prop.
    void select(std::optional<LightId> light);

    [[nodiscard]] const std::vector<Prop>& props() const;
    [[nodiscard]] bool hasMovableProps() const;
    [[nodiscard]] std::optional<std::size_t> selectedProp() const;
    void selectProp(std::size_t prop);

    [[nodiscard]] const ViewSettings& view() const { return view_; }
    template <typename Value>
    void set(Value ViewSettings::*setting, std::type_identity_t<Value> value) {
        ViewSettings next = view_;
        next.*setting = value;
        setView(next);
    }

    /// Says why a click did nothing, until the next change. Otherwise the hint explains the tool.
    void explain(QString why);
    [[nodiscard]] const QString& explanation() const { return explanation_; }

    [[nodiscard]] bool mayAdd() const;
    /// Each of these two selects the new light.
    void addLight(LightType type);
    void duplicateSelected();
    void deleteSelected();
    /// A whole gesture at once. Locked values stay as they are.
    void change(std::string gesture, const Light& light);
    void toggleMute(LightId id);
    void toggleSolo(LightId id);
    void setMethod(LightingMethod method);
    /// Bounced light comes back by the method that it last had.
    void toggleBounce();

private:
    friend class Gesture;

    void setView(const ViewSettings& next);
    void onDocumentEvent(const DocumentEvent& event);
    void notify(Change change);
    void insert(std::string gesture, Light light);

    Document& document_;
    EditorSetup setup_;
    EditorCallbacks callbacks_;
    std::shared_ptr<const SceneSite> site_;
    std::optional<LightId> selection_;
    ViewSettings view_;
    LightingMethod bouncingMethod_;
    QString explanation_;
    std::uint64_t gesturesBegun_ = 0;
    std::vector<Observer> observers_;
    Document::Subscription subscription_;
};

/// One undo step in the making, which ends when this is destroyed. Once something else has cancelled or ended it,
/// such as Escape or an undo, further changes are ignored.
class Gesture {
public:
    Gesture(EditorState& state, std::string name);
    ~Gesture();
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;

    [[nodiscard]] bool active() const;
    void change(const Light& light);
    void pose(std::size_t prop, const Pose& pose);
    void cancel();

private:
    EditorState& state_;
    std::uint64_t serial_ = 0;
};

} // namespace matchlight
