#include "app/editor/workspace_lighting.h"

#include <algorithm>

namespace matchlight {

WorkspaceLighting::WorkspaceLighting(EditorState& state, ViewArea& views)
    : state_(state), views_(views), loop_(
                                        state.setup().backend, std::min(state.setup().quality, Quality::Coarse),
                                        [this](auto snapshot) { take(std::move(snapshot)); },
                                        [this](const std::string& message) {
                                            failure_ = QString::fromStdString(message);
                                            state_.explain(QObject::tr("Workspace: %1").arg(failure_));
                                            onChanged();
                                        }) {
    // A drag's frames need every core, so solving waits until the rig is at rest.
    restTimer_.setSingleShot(true);
    restTimer_.setInterval(200);
    restTimer_.callOnTimeout([this] { loop_.order(followed_); });
    state.observe([this](EditorState::Change) { follow(); });
}

RadiosityLoop::Order WorkspaceLighting::wanted() const {
    if (!state_.authoring() || state_.view().workspace == Workspace::Hidden) {
        return {};
    }
    return {state_.setup().stage, state_.shownRig(), untilStep_, attempt_};
}

void WorkspaceLighting::follow() {
    if (wanted() == followed_) {
        return;
    }
    if (!running() && followed_.stage && wanted().rig != followed_.rig) {
        untilStep_ = 0;
    }
    followed_ = wanted();
    failure_.clear();
    loop_.halt();
    restTimer_.stop();
    if (followed_.stage) {
        restTimer_.start();
    }
}

void WorkspaceLighting::resume(std::uint32_t untilStep) {
    untilStep_ = untilStep;
    if (state_.view().workspace == Workspace::Hidden) {
        state_.set(&ViewSettings::workspace, Workspace::Orbit);
    }
    follow();
    restTimer_.stop();
    loop_.order(followed_);
    onChanged();
}

std::uint32_t WorkspaceLighting::stepsDone() const {
    return snapshot_ ? std::uint32_t(snapshot_->unshot.size() - 1) : 0;
}

void WorkspaceLighting::setRunning(bool running) {
    resume(running ? RadiosityLoop::allSteps : stepsDone());
}

void WorkspaceLighting::advance(std::uint32_t steps) {
    // With nothing left to shoot, stepping starts over.
    const bool over = snapshot_ && snapshot_->settled;
    const std::uint32_t from = over ? 0 : running() ? stepsDone() : std::max(stepsDone(), untilStep_);
    attempt_ += over ? 1 : 0;
    snapshot_.reset();
    resume(from + steps);
}

void WorkspaceLighting::restart() {
    ++attempt_;
    snapshot_.reset();
    resume(running() ? RadiosityLoop::allSteps : 0);
}

void WorkspaceLighting::take(std::shared_ptr<const RadiositySnapshot> snapshot) {
    snapshot_ = std::move(snapshot);
    views_.workspace.setLight(snapshot_);
    views_.companion.setLight(snapshot_);
    onChanged();
}

} // namespace matchlight
