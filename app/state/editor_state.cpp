#include "app/state/editor_state.h"

#include "app/state/words.h"
#include "app/tools/light_traits.h"
#include "core/base/limits.h"
#include "core/rig/bounce_switch.h"
#include "render/rays/stage.h"

#include <algorithm>

namespace matchlight {
namespace {

std::string unusedLightName(LightType type, const Rig& rig) {
    for (int number = 1;; ++number) {
        std::string name = nameOf(type).toStdString() + " " + std::to_string(number);
        if (std::ranges::find(rig.lights, name, &Light::name) == rig.lights.end()) {
            return name;
        }
    }
}

/// Whether a rig file could hold the light.
bool isSoundLight(const Light& light) {
    const auto inRange = [](vec3 point) { return length(point) < float(limits::coordinate); };
    return inRange(light.position) && inRange(light.target) && length(light.direction) > 0.0f &&
           light.intensity <= float(limits::intensity) &&
           (!hasTarget(light) || distance(light.position, light.target) > 1e-4f);
}

} // namespace

EditorState::EditorState(Document& document, EditorSetup setup, EditorCallbacks callbacks)
    : document_(document), setup_(std::move(setup)), callbacks_(std::move(callbacks)),
      site_(std::make_shared<const SceneSite>(SceneSite(setup_.stage).withPoses(document.rig().poses))),
      bouncingMethod_(bouncingMethodOf(setup_.start)),
      subscription_(document.observe([this](const DocumentEvent& event) { onDocumentEvent(event); })) {
    view_.exposure = setup_.exposure;
    if (!restrictions().tools.empty()) {
        view_.tool = *restrictions().tools.begin();
    }
    if (hasReference() && !authoring()) {
        view_.workspace = Workspace::Orbit; // It fills the space that two images side by side leave.
    }
    if (!rig().lights.empty()) {
        selection_ = rig().lights.front().id;
    }
}

void EditorState::observe(Observer observer) {
    observers_.push_back(std::move(observer));
}

void EditorState::close() {
    observers_.clear();
    callbacks_ = {};
    if (document_.inGesture()) {
        document_.endGesture();
    }
}

void EditorState::notify(Change change) {
    if (change != Change::Hint) {
        explanation_.clear();
    }
    for (const Observer& observer : observers_) {
        observer(change);
    }
}

void EditorState::explain(QString why) {
    explanation_ = std::move(why);
    notify(Change::Hint);
}

void EditorState::setStage(std::shared_ptr<const Stage> stage) {
    setup_.stage = std::move(stage);
    site_ = std::make_shared<const SceneSite>(SceneSite(setup_.stage).withPoses(rig().poses));
    notify(Change::Scene);
}

void EditorState::setReference(EditorReference reference) {
    setup_.reference = std::move(reference);
    if (!std::holds_alternative<Rig>(setup_.reference)) {
        set(&ViewSettings::comparison, CompareMode::SideBySide);
    }
    notify(Change::Reference);
}

const std::vector<Prop>& EditorState::props() const {
    return setup_.stage->scene().props;
}

bool EditorState::hasMovableProps() const {
    return restrictions().mayMoveProps && !props().empty();
}

std::optional<std::size_t> EditorState::selectedProp() const {
    const auto found =
        std::ranges::find_if(props(), [this](const Prop& prop) { return prop.name == view_.selectedProp; });
    return found == props().end() ? std::nullopt : std::optional(std::size_t(found - props().begin()));
}

void EditorState::selectProp(std::size_t prop) {
    if (hasMovableProps() && prop < props().size() && prop != selectedProp()) {
        select(std::nullopt);
        set(&ViewSettings::selectedProp, props()[prop].name);
    }
}

void EditorState::select(std::optional<LightId> light) {
    set(&ViewSettings::selectedProp, std::nullopt);
    if (light == selection_ || (light && rig().find(*light) == nullptr)) {
        return;
    }
    selection_ = light;
    notify(Change::Selection);
    if (callbacks_.onSelectionChanged) {
        callbacks_.onSelectionChanged(light);
    }
}

void EditorState::setView(const ViewSettings& next) {
    if (next == view_) {
        return;
    }
    const auto before = describe(view_);
    view_ = next;
    view_.flipped = next.flipped && next.comparison == CompareMode::Flip;
    notify(Change::View);
    for (const auto& [setting, value] : describe(view_)) {
        if (callbacks_.onViewChanged && value != before.at(setting)) {
            callbacks_.onViewChanged(setting, value);
        }
    }
}

Rig EditorState::shownRig() const {
    Rig shown = rig();
    for (Light& light : shown.lights) {
        light.muted = view_.solo ? light.id != view_.solo : light.muted;
    }
    return shown;
}

void EditorState::onDocumentEvent(const DocumentEvent& event) {
    if (event.kind == DocumentEvent::Kind::GestureBegan) {
        ++gesturesBegun_;
    }
    if (event.edit && std::holds_alternative<PropEdit>(*event.edit)) {
        site_ = std::make_shared<const SceneSite>(site_->withPoses(rig().poses));
    }
    if (event.edit) {
        set(&ViewSettings::flipped, false);
        if (view_.solo && rig().find(*view_.solo) == nullptr) {
            set(&ViewSettings::solo, std::nullopt);
        }
        const auto* edit = std::get_if<LightEdit>(&*event.edit);
        if (edit != nullptr && !edit->before) {
            select(edit->id);
        } else if (selection_ && selectedLight() == nullptr) {
            select(rig().lights.empty() ? std::nullopt : std::optional(rig().lights.back().id));
        }
    }
    notify(Change::Rig);
}

bool EditorState::mayAdd() const {
    return restrictions().mayAddTo(rig().lights.size());
}

void EditorState::insert(std::string gesture, Light light) {
    if (mayAdd() && restrictions().types.contains(light.type) && restrictions().roles.contains(light.role)) {
        set(&ViewSettings::solo, std::nullopt); // Or the new light would seem not to work.
        light.name = unusedLightName(light.type, rig());
        const Gesture step(*this, std::move(gesture));
        document_.addLight(std::move(light));
    }
}

void EditorState::addLight(LightType type) {
    Light light = freshLight(type, *site_, rig());
    light.role = restrictions().roles.contains(LightRole::Key) ? LightRole::Key : LightRole::Fill;
    insert("add", light);
}

void EditorState::duplicateSelected() {
    if (const Light* original = selectedLight()) {
        Light copy = *original;
        if (restrictions().mayChange(Parameter::Position)) {
            copy.position.x += 0.06f * site_->scale; // Or one marker would hide the other.
        }
        insert("duplicate", copy);
    }
}

void EditorState::deleteSelected() {
    if (selection_ && restrictions().mayAddAndDelete) {
        const Gesture step(*this, "delete");
        document_.removeLight(*selection_);
    }
}

void EditorState::change(std::string gesture, const Light& light) {
    Gesture(*this, std::move(gesture)).change(light);
}

void EditorState::toggleMute(LightId id) {
    if (const Light* light = rig().find(id)) {
        Light toggled = *light;
        toggled.muted = !toggled.muted;
        change("mute", toggled);
    }
}

void EditorState::toggleSolo(LightId id) {
    set(&ViewSettings::solo, view_.solo == id ? std::nullopt : std::optional(id));
}

void EditorState::setMethod(LightingMethod method) {
    document_.endGesture();
    document_.setMethod(method);
}

void EditorState::toggleBounce() {
    if (rig().method == LightingMethod::Direct) {
        setMethod(bouncingMethod_);
    } else {
        bouncingMethod_ = rig().method;
        setMethod(LightingMethod::Direct);
    }
}

Gesture::Gesture(EditorState& state, std::string name) : state_(state) {
    state.document_.beginGesture(std::move(name));
    serial_ = state.gesturesBegun_;
}

Gesture::~Gesture() {
    if (active()) {
        state_.document_.endGesture();
    }
}

bool Gesture::active() const {
    return state_.document_.inGesture() && serial_ == state_.gesturesBegun_;
}

void Gesture::change(const Light& light) {
    const Light* current = state_.rig().find(light.id);
    if (!active() || current == nullptr) {
        return;
    }
    if (const Light allowed = withinRestrictions(light, *current, state_.restrictions());
        allowed != *current && isSoundLight(allowed)) {
        state_.document_.changeLight(allowed);
    }
}

void Gesture::pose(std::size_t prop, const Pose& pose) {
    if (active() && state_.hasMovableProps() && prop < state_.props().size() &&
        pose != state_.site()->props[prop].pose && length(pose.position) < float(limits::coordinate)) {
        state_.document_.poseProp(state_.props()[prop].name, pose);
    }
}

void Gesture::cancel() {
    if (active()) {
        state_.document_.cancelGesture();
    }
}

} // namespace matchlight
