#include "core/scene/import/fixtures.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/scene/import/assimp_types.h"
#include "core/scene/import/gltf.h"

#include <assimp/scene.h>
#include <assimp/version.h>
#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace matchlight {
namespace {

struct FixturePose {
    vec3 position;
    vec3 direction;
    vec3 target;

    [[nodiscard]] bool sound() const { return length(target) < limits::coordinate && target != position; }
};

/// Files give only a direction. The target goes level with the model's centre, which suits orbiting and aiming.
FixturePose poseFixture(const Bounds& bounds, vec3 position, vec3 target, const glm::dmat4& worldFromNode) {
    FixturePose pose{worldFromNode * glm::dvec4(position, 1.0),
                     normalize(worldFromNode * glm::dvec4(target - position, 0.0))};
    const float reach = std::max(dot(bounds.centre() - pose.position, pose.direction), 0.1f * bounds.diagonal());
    pose.target = pose.position + reach * pose.direction;
    return pose;
}

glm::dmat4 rootFromNodeNamed(const aiScene& scene, const aiString& name) {
    glm::dmat4 rootFromNode(1.0);
    for (const aiNode* node = scene.mRootNode->FindNode(name); node != nullptr; node = node->mParent) {
        rootFromNode = toGlm(node->mTransformation) * rootFromNode;
    }
    return rootFromNode;
}

/// Assimp documents half the horizontal angle, but gives all of it from Collada, and before 5.3 from FBX.
bool givesWholeCameraAngle(std::string_view extension) {
    const bool older = aiGetVersionMajor() == 5 && aiGetVersionMinor() < 3;
    return extension == ".dae" || extension == ".zae" || (extension == ".fbx" && older);
}

NamedCamera convertCamera(const aiCamera& source, std::string_view extension) {
    const float halfAcross = (givesWholeCameraAngle(extension) ? 0.5f : 1.0f) * source.mHorizontalFOV;
    const float aspect = source.mAspect > 0.0f ? source.mAspect : 4.0f / 3.0f;
    const float fov = glm::degrees(2.0f * std::atan(std::tan(halfAcross) / aspect));
    return {source.mName.C_Str(),
            {toGlm(source.mPosition), toGlm(source.mPosition + source.mLookAt), toGlm(source.mUp), fov}};
}

std::optional<Light> convertLight(const aiLight& source) {
    Light light{
        .name = source.mName.C_Str(), .color = toGlm(source.mColorDiffuse), .position = toGlm(source.mPosition)};
    const vec3 direction = toGlm(source.mDirection);
    light.target = light.position + (direction == vec3(0.0f) ? vec3(0.0f, 0.0f, -1.0f) : direction);
    switch (source.mType) {
    case aiLightSource_POINT:
        return light;
    case aiLightSource_SPOT:
        light.type = LightType::Spot;
        light.innerAngle = glm::degrees(0.5f * source.mAngleInnerCone);
        light.outerAngle = glm::degrees(0.5f * source.mAngleOuterCone);
        return light;
    case aiLightSource_DIRECTIONAL:
        light.type = LightType::Sun;
        return light;
    case aiLightSource_AREA:
        light.type = LightType::Area;
        light.size = abs(vec2(source.mSize.x, source.mSize.y));
        return light;
    default:
        return std::nullopt;
    }
}

} // namespace

void addFixture(Model& model, NamedCamera named, const glm::dmat4& worldFromNode) {
    const Camera& local = named.camera;
    const FixturePose pose = poseFixture(model.mesh->bounds, local.position, local.target, worldFromNode);
    const vec3 up = normalize(worldFromNode * glm::dvec4(local.up, 0.0));
    if (!pose.sound() || !std::isfinite(up.x) || !(local.fov >= 0.01f && local.fov <= 179.0f)) {
        return;
    }
    named.camera = {pose.position, pose.target, up, local.fov};
    if (named.name.empty()) {
        named.name = fmt::format("Camera {}", model.cameras.size() + 1);
    }
    model.cameras.push_back(std::move(named));
}

void addFixture(Model& model, Light light, const glm::dmat4& worldFromNode) {
    const FixturePose pose = poseFixture(model.mesh->bounds, light.position, light.target, worldFromNode);
    const vec3 power = max(light.color * light.intensity, 0.0f);
    light.intensity = std::max({power.r, power.g, power.b});
    if (!pose.sound() || !(light.intensity < limits::intensity) || model.lights.size() == limits::lights) {
        return;
    }
    light.id = LightId(model.lights.size() + 1);
    if (light.name.empty()) {
        light.name = fmt::format("Light {}", model.lights.size() + 1);
    }
    light.color = light.intensity > 0.0f ? power / light.intensity : vec3(1.0f);
    light.position = pose.position;
    light.target = pose.target;
    light.direction = pose.direction;
    light.outerAngle = std::clamp(light.outerAngle, 0.0f, 180.0f);
    light.innerAngle = std::clamp(light.innerAngle, 0.0f, light.outerAngle);
    model.lights.push_back(std::move(light));
}

void importFixtures(const aiScene& scene, const ModelFiles& files, const glm::dmat4& worldFromRoot, Model& model) {
    const std::string extension = extensionOf(files.model());
    if (extension == ".gltf" || extension == ".glb") {
        if (scene.HasCameras() || scene.HasLights()) {
            importGltfFixtures(files, worldFromRoot, model);
        }
        return;
    }
    for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
        addFixture(model, convertCamera(*camera, extension), worldFromRoot * rootFromNodeNamed(scene, camera->mName));
    }
    for (const aiLight* source : std::span(scene.mLights, scene.mNumLights)) {
        if (auto light = convertLight(*source)) {
            addFixture(model, std::move(*light), worldFromRoot * rootFromNodeNamed(scene, source->mName));
        }
    }
}

} // namespace matchlight
