#include "core/scene/props.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace matchlight {
namespace {

void appendProp(Mesh& merged, const Mesh& prop, Pose pose, std::uint32_t firstMaterial) {
    const auto firstCorner = std::uint32_t(merged.positions.size());
    for (std::size_t i = 0; i < prop.positions.size(); ++i) {
        merged.bounds.grow(merged.positions.emplace_back(pose.placed(prop.positions[i])));
        merged.normals.push_back(pose.turned(prop.normals[i]));
        merged.uvs.push_back(prop.uvs[i]);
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

void checkPoses(const Scene& scene, const Poses& poses, std::string_view source) {
    std::vector<std::string_view> names(scene.props.size());
    std::ranges::transform(scene.props, names.begin(), &Prop::name);
    for (const auto& [name, pose] : poses) {
        if (std::ranges::find(names, name) == names.end()) {
            throw Error("{}: props: the scene has no prop called \"{}\"; {}", source, name,
                        names.empty() ? "it has none" : suggestionFor(name, names));
        }
    }
}

} // namespace matchlight
