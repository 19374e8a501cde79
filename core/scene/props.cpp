#include "core/scene/props.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <iterator>

namespace matchlight {
namespace {

void appendProp(Mesh& merged, const Mesh& prop, Pose pose, std::uint32_t firstMaterial) {
    const auto firstCorner = std::uint32_t(merged.positions.size());
    for (std::size_t i = 0; i < prop.positions.size(); ++i) {
        merged.bounds.grow(merged.positions.emplace_back(pose.placed(prop.positions[i])));
        merged.normals.push_back(pose.turned(prop.normals[i]));
        merged.uvs.push_back(prop.uvs[i]);
    }
    if (!merged.tints.empty() || !prop.tints.empty()) {
        merged.tints.resize(firstCorner, vec3(1.0f));
        merged.tints.insert(merged.tints.end(), prop.tints.begin(), prop.tints.end());
        merged.tints.resize(merged.positions.size(), vec3(1.0f));
    }
    for (std::size_t i = 0; i < prop.triangles.size(); ++i) {
        merged.triangles.push_back(prop.triangles[i] + firstCorner);
        merged.materialOfTriangle.push_back(prop.materialOfTriangle[i] + firstMaterial);
    }
}

} // namespace

Scene withPropsMerged(const Scene& scene, const Poses& poses) {
    if (scene.props.empty()) {
        return scene;
    }
    Scene merged = scene;
    merged.props.clear();
    Mesh mesh = *scene.mesh;
    for (const Prop& prop : scene.props) {
        appendProp(mesh, *prop.mesh, prop.poseIn(poses), std::uint32_t(merged.materials.size()));
        merged.materials.insert(merged.materials.end(), prop.materials.begin(), prop.materials.end());
    }
    merged.mesh = std::make_shared<const Mesh>(std::move(mesh));
    return merged;
}

bool anythingGlows(const Scene& scene) {
    const auto glows = [](const std::vector<Material>& materials) {
        return std::ranges::any_of(materials, [](const Material& each) { return each.finish.emission != vec3(0.0f); });
    };
    return glows(scene.materials) || std::ranges::any_of(scene.props, glows, &Prop::materials);
}

Poses homesOf(const Scene& scene) {
    Poses homes;
    for (const Prop& prop : scene.props) {
        homes[prop.name] = prop.home;
    }
    return homes;
}

Poses completePoses(const Poses& poses, Poses homes, std::string_view source) {
    for (const auto& [name, pose] : poses) {
        if (!homes.contains(name)) {
            std::vector<std::string_view> names;
            std::ranges::transform(homes, std::back_inserter(names), &Poses::value_type::first);
            throw Error("{}: props: the scene has no prop called \"{}\"; {}", source, name,
                        names.empty() ? "it has none" : suggestionFor(name, names));
        }
        homes[name] = pose;
    }
    return homes;
}

} // namespace matchlight
