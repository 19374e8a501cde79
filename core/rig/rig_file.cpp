#include "core/rig/rig_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/json/json.h"
#include "core/json/json_reader.h"
#include "core/json/typed_copy.h"
#include "core/rig/pose_json.h"

#include <set>

namespace matchlight {
namespace {

constexpr int rigFileVersion = 1;

enum class FieldUse : std::uint8_t { Unused, Optional, Required };

/// Calls `visit(name, member, use, least, most)` for each numeric field, so that reading and writing agree.
template <typename Visit>
void forEachLightNumber(LightType type, Visit visit) {
    const auto requiredIf = [](bool used) { return used ? FieldUse::Required : FieldUse::Unused; };
    const bool spot = type == LightType::Spot;
    const bool area = type == LightType::Area;
    const bool sun = type == LightType::Sun;
    const double far = limits::coordinate;
    visit("color", &Light::color, FieldUse::Required, 0.0, limits::intensity);
    visit("intensity", &Light::intensity, FieldUse::Required, 0.0, limits::intensity);
    visit("position", &Light::position, requiredIf(spot || area || type == LightType::Omni), -far, far);
    visit("target", &Light::target, requiredIf(spot || area), -far, far);
    visit("inner_angle", &Light::innerAngle, requiredIf(spot), 0.0, 180.0);
    visit("outer_angle", &Light::outerAngle, requiredIf(spot), 0.0, 180.0);
    visit("size", &Light::size, requiredIf(area), 0.0, far);
    visit("direction", &Light::direction, requiredIf(sun), -far, far);
    visit("angle", &Light::angle, sun ? FieldUse::Optional : FieldUse::Unused, 0.0, 180.0);
}

Json lightToJson(const Light& light) {
    Json::Object json{{"id", std::uint32_t(light.id)},
                      {"name", light.name},
                      {"type", lightTypeNames[std::size_t(light.type)]},
                      {"role", lightRoleNames[std::size_t(light.role)]}};
    if (light.muted) {
        json.emplace_back("muted", true);
    }
    const Light defaults;
    forEachLightNumber(light.type, [&](const char* name, auto member, FieldUse use, double, double) {
        if (use != FieldUse::Unused || light.*member != defaults.*member) {
            json.emplace_back(name, light.*member);
        }
    });
    return json;
}

Light readLight(const JsonReader& json) {
    json.allowOnly({"id", "name", "type", "role", "muted", "color", "intensity", "position", "target", "inner_angle",
                    "outer_angle", "size", "direction", "angle"});
    int id = 0;
    json.read("id", id, 0, 1e9);
    Light light{.id = LightId(id),
                .name = json["name"].as<std::string>(),
                .type = json["type"].choice<LightType>(lightTypeNames),
                .role = json["role"].choice<LightRole>(lightRoleNames)};
    json.read("muted", light.muted);
    forEachLightNumber(light.type,
                       [&]<typename T>(const char* name, T Light::*member, FieldUse use, double least, double most) {
                           if (use == FieldUse::Required || json.find(name)) {
                               light.*member = json[name].within<T>(least, most);
                           }
                       });
    return light;
}

/// The faults that lie between fields.
void checkLightShape(const Light& light, const JsonReader& json) {
    if ((light.type == LightType::Spot || light.type == LightType::Area) && light.target == light.position) {
        json["target"].fail("is the same as the position, so the light has no direction");
    }
    if (light.type == LightType::Spot && light.innerAngle > light.outerAngle) {
        json["inner_angle"].fail(fmt::format("must not exceed outer_angle, which is {}", light.outerAngle));
    }
    if (light.type == LightType::Sun && light.direction == vec3(0.0f)) {
        json["direction"].fail("has zero length");
    }
}

Json poseToJson(const Poses::value_type& prop) {
    return Json::Object{{"name", prop.first}, {"position", prop.second.position}, {"turn", prop.second.turn}};
}

Poses readPoses(const JsonReader& rig) {
    Poses poses;
    for (const JsonReader& entry : rig.itemsOf("props", limits::props)) {
        entry.allowOnly({"name", "position", "turn"});
        static_cast<void>(entry["position"]); // Without one, the prop would jump to the origin.
        if (!poses.emplace(entry["name"].as<std::string>(), readPose(entry)).second) {
            entry["name"].fail("already has a pose in this rig");
        }
    }
    return poses;
}

Rig readRigAsStored(const JsonReader& json) {
    json.version(rigFileVersion);
    json.allowOnly({"version", "lights", "props"});
    Rig rig{.poses = readPoses(json)};
    for (const JsonReader& entry : json["lights"].items(limits::lights)) {
        rig.lights.push_back(readLight(entry));
    }
    // A light that was typed by hand has no id, and one that was copied by hand has another's.
    auto lastId = std::uint32_t(rig.highestId());
    std::set<LightId> taken{LightId{}};
    for (Light& light : rig.lights) {
        if (!taken.insert(light.id).second) {
            light.id = LightId{++lastId};
        }
    }
    return rig;
}

} // namespace

Json toJson(const Rig& rig) {
    Json::Object json{{"version", rigFileVersion}, {"lights", Json::arrayOf(rig.lights, lightToJson)}};
    if (!rig.poses.empty()) {
        json.emplace_back("props", Json::arrayOf(rig.poses, poseToJson));
    }
    return json;
}

Rig readRig(const JsonReader& json) {
    Rig rig = readRigAsStored(json);
    const std::vector<JsonReader> entries = json["lights"].items();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        checkLightShape(rig.lights[i], entries[i]);
    }
    return rig;
}

Rig loadRig(const std::filesystem::path& path) {
    return readRig(JsonReader::load(path));
}

void saveRig(const std::filesystem::path& path, const Rig& rig) {
    const std::string text = formatRig(rig);
    // Never replace a good file with one that cannot be opened.
    static_cast<void>(readRig(JsonReader::parse(text, path.string())));
    keepIfCommented(path);
    replaceFile(path, text);
}

std::string formatRig(const Rig& rig) {
    return formatJson(toJson(rig));
}

Rig parseRig(std::string_view text, std::string_view source) {
    return readRigAsStored(JsonReader::parse(text, source));
}

} // namespace matchlight
