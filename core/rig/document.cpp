#include "core/rig/document.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <algorithm>
#include <utility>

namespace matchlight {
namespace {

using EventKind = DocumentEvent::Kind;

constexpr std::size_t longestUndoHistory = 1000;

bool changesNothing(const Edit& edit) {
    return std::visit([](const auto& change) { return change.before == change.after; }, edit);
}

/// Carries `earlier` on to where `later` ends, if both are of this kind and have the same subject.
template <typename Kind, typename Subject>
bool absorb(Edit& earlier, const Edit& later, Subject Kind::*subject) {
    auto* first = std::get_if<Kind>(&earlier);
    const auto* second = std::get_if<Kind>(&later);
    if (first == nullptr || second == nullptr || first->*subject != second->*subject) {
        return false;
    }
    first->after = second->after;
    return true;
}

/// A drag makes hundreds of edits to one light or prop, and undo needs only where it began and ended.
void appendMerging(std::vector<Edit>& edits, const Edit& edit) {
    if (edits.empty() || !(absorb(edits.back(), edit, &LightEdit::id) || absorb(edits.back(), edit, &PropEdit::name))) {
        edits.push_back(edit);
    } else if (changesNothing(edits.back())) {
        edits.pop_back();
    }
}

LightEdit replacementIn(const Rig& rig, LightId id, std::optional<Light> after) {
    const Light* light = rig.find(id);
    if (light == nullptr) {
        throw Error("the rig has no light with the id {}", std::uint32_t(id));
    }
    return {id, std::size_t(light - rig.lights.data()), *light, std::move(after)};
}

} // namespace

Document::Document(Rig rig) : rig_(std::move(rig)), lastLightId_(std::uint32_t(rig_.highestId())) {}

Document::Subscription Document::observe(Observer observer) {
    std::erase_if(observers_, [](const auto& entry) { return entry.expired(); });
    auto subscription = std::make_shared<Observer>(std::move(observer));
    observers_.push_back(subscription);
    return subscription;
}

void Document::beginGesture(std::string name) {
    endGesture();
    gesture_ = Step{name, {}};
    notify(EventKind::GestureBegan, std::move(name));
}

void Document::endGesture() {
    const std::optional<Step> step = std::exchange(gesture_, std::nullopt);
    if (!step) {
        return;
    }
    if (!step->edits.empty() || step->swap) {
        if (undoSteps_.size() == longestUndoHistory) {
            undoSteps_.erase(undoSteps_.begin());
        }
        undoSteps_.push_back(*step);
        redoSteps_.clear();
    }
    notify(EventKind::GestureEnded, step->gesture);
}

void Document::cancelGesture() {
    if (const std::optional<Step> step = std::exchange(gesture_, std::nullopt)) {
        takeBack(EventKind::Edited, *step);
        notify(EventKind::GestureCancelled, step->gesture);
    }
}

LightId Document::addLight(Light light) {
    if (rig_.lights.size() >= limits::lights) {
        throw Error("a rig holds at most {} lights", limits::lights);
    }
    const LightId id{++lastLightId_};
    light.id = id;
    edit("add", LightEdit{id, rig_.lights.size(), std::nullopt, std::move(light)});
    return id;
}

void Document::changeLight(const Light& light) {
    edit("change", replacementIn(rig_, light.id, light));
}

void Document::removeLight(LightId id) {
    edit("delete", replacementIn(rig_, id, std::nullopt));
}

void Document::setMethod(LightingMethod method) {
    edit("method", MethodEdit{rig_.method, method});
}

void Document::poseProp(const std::string& name, std::optional<Pose> pose) {
    edit("prop", propEditIn(rig_, name, pose));
}

void Document::attach(std::function<void()> swap) {
    gesture_.value().swap = std::move(swap);
    swapAttached(EventKind::Edited, *gesture_);
}

void Document::undo() {
    endGesture();
    if (canUndo()) {
        const Step step = undoSteps_.back();
        undoSteps_.pop_back();
        redoSteps_.push_back(step);
        takeBack(EventKind::Undone, step);
    }
}

void Document::redo() {
    endGesture();
    if (canRedo()) {
        const Step step = redoSteps_.back();
        redoSteps_.pop_back();
        undoSteps_.push_back(step);
        for (const Edit& change : step.edits) {
            apply(EventKind::Redone, step.gesture, change);
        }
        swapAttached(EventKind::Redone, step);
    }
}

void Document::edit(std::string_view gesture, const Edit& edit) {
    if (changesNothing(edit)) {
        return;
    }
    if (gesture_) {
        appendMerging(gesture_->edits, edit);
        apply(EventKind::Edited, gesture_->gesture, edit);
    } else {
        beginGesture(std::string(gesture));
        this->edit(gesture, edit);
        endGesture();
    }
}

void Document::apply(EventKind kind, const std::string& gesture, const Edit& edit) {
    applyEdit(rig_, edit);
    revision_ = Revision{std::uint64_t(revision_) + 1};
    notify(kind, gesture, edit);
}

void Document::takeBack(EventKind kind, const Step& step) {
    std::for_each(step.edits.rbegin(), step.edits.rend(),
                  [&](const Edit& change) { apply(kind, step.gesture, inverse(change)); });
    swapAttached(kind, step);
}

void Document::swapAttached(EventKind kind, const Step& step) {
    if (step.swap) {
        step.swap();
        notify(kind, step.gesture);
    }
}

void Document::notify(EventKind kind, std::string gesture, std::optional<Edit> edit) {
    const DocumentEvent event{kind, std::move(gesture), std::move(edit), revision_};
    // A copy, since an observer may subscribe another.
    for (const auto& entry : std::vector(observers_)) {
        if (const Subscription observer = entry.lock()) {
            (*observer)(event);
        }
    }
}

} // namespace matchlight
