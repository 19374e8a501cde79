#include "render/frame/layered_relighter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace matchlight {

void LayeredRelighter::render(const Rig& rig, const Viewing& viewing) {
    const auto changed = std::ranges::mismatch(rig.lights, previousLights_).in1;
    if (changed != rig.lights.end()) {
        editedIndex_ = changed - rig.lights.begin();
    }
    previousLights_ = rig.lights;

    // Light that is not shown is still computed, or a study's conditions would differ in lag as well.
    Content rest{rig.lights, viewing.directGain(),
                 rig.method == LightingMethod::Direct ? 0.0f : viewing.indirectGain()};
    Content edited{{}, rest.directGain, rest.indirectGain};
    vec3 editedStrength(0.0f);
    if (editedIndex_ < rig.lights.size()) {
        Light light = rig.lights[editedIndex_];
        rest.lights.erase(rest.lights.begin() + std::ptrdiff_t(editedIndex_));
        editedStrength = strengthOf(light);
        light.name.clear();
        light.color = vec3(1.0f);
        light.intensity = 1.0f;
        light.muted = false;
        edited.lights.push_back(light);
    }
    const bool propsMoved = std::exchange(previousPoses_, rig.poses) != rig.poses && poseProps(rig.poses);
    update(Layer::Rest, std::move(rest), propsMoved);
    update(Layer::Edited, std::move(edited), propsMoved);
    compose(editedStrength, std::exp2(viewing.exposure));
}

void LayeredRelighter::update(Layer layer, Content content, bool propsMoved) {
    std::optional<Content>& held = contents_[std::size_t(layer)];
    const bool sameLights = held == content;
    if (sameLights && !propsMoved) {
        return;
    }
    held.reset();
    const Lighting lighting(content.lights);
    const kernels::Ambient ambient{.keySky = lighting.keySky,
                                   .glow = layer == Layer::Rest ? 1.0f : 0.0f,
                                   .fillSky = lighting.fillSky,
                                   .directGain = content.directGain,
                                   .indirectGain = content.indirectGain};
    if (sameLights) {
        relightProps(layer, lighting.atLeastOneLamp(), ambient);
    } else {
        lightLayer(layer, lighting.atLeastOneLamp(), ambient);
    }
    held = std::move(content);
}

} // namespace matchlight
