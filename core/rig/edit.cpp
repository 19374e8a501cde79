#include "core/rig/edit.h"

#include "core/base/error.h"

namespace matchlight {
namespace {

bool editFits(const Rig& rig, const LightEdit& edit) {
    if (edit.after && edit.after->id != edit.id) {
        return false;
    }
    if (edit.before) {
        return edit.index < rig.lights.size() && rig.lights[edit.index] == *edit.before;
    }
    return edit.index <= rig.lights.size() && rig.find(edit.id) == nullptr;
}

void applyTo(Rig& rig, const LightEdit& edit) {
    if (!editFits(rig, edit)) {
        throw Error("an edit of light {} does not start from that light's state", std::uint32_t(edit.id));
    }
    const auto place = rig.lights.begin() + std::ptrdiff_t(edit.index);
    if (edit.before && edit.after) {
        *place = *edit.after;
    } else if (edit.before) {
        rig.lights.erase(place);
    } else if (edit.after) {
        rig.lights.insert(place, *edit.after);
    }
}

void applyTo(Rig& rig, const MethodEdit& edit) {
    if (rig.method != edit.before) {
        throw Error("an edit of the lighting method does not start from the rig's method");
    }
    rig.method = edit.after;
}

void applyTo(Rig& rig, const PropEdit& edit) {
    if (propEditIn(rig, edit.name, edit.after) != edit) {
        throw Error("an edit of the prop {} does not start from that prop's pose", edit.name);
    }
    if (edit.after) {
        rig.poses[edit.name] = *edit.after;
    } else {
        rig.poses.erase(edit.name);
    }
}

} // namespace

PropEdit propEditIn(const Rig& rig, const std::string& name, std::optional<Pose> after) {
    const auto held = rig.poses.find(name);
    return {name, held == rig.poses.end() ? std::nullopt : std::optional(held->second), after};
}

Edit inverse(const Edit& edit) {
    Edit inverted = edit;
    std::visit([](auto& change) { std::swap(change.before, change.after); }, inverted);
    return inverted;
}

void applyEdit(Rig& rig, const Edit& edit) {
    std::visit([&rig](const auto& change) { applyTo(rig, change); }, edit);
}

} // namespace matchlight
