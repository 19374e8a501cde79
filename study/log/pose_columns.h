#pragma once

#include "core/rig/pose.h"
#include "study/log/database.h"

#include <optional>

// A prop's pose lies in the events table's columns `x`, `y`, `z` and `angle`, and the light's other columns are NULL.
// Both functions start after `light_id`.
namespace matchlight {

inline constexpr int columnsBeforeX = 9;
inline constexpr int columnsFromZToAngle = 10;

inline void bindPose(Query& query, const Pose& pose) {
    const auto bindNulls = [&](int count) {
        for (; count > 0; --count) {
            query.bind(std::nullopt);
        }
    };
    bindNulls(columnsBeforeX);
    query.bind(double(pose.position.x), double(pose.position.y), double(pose.position.z));
    bindNulls(columnsFromZToAngle);
    query.bind(double(pose.turn));
}

[[nodiscard]] inline std::optional<Pose> readLoggedPose(Query& row) {
    Pose pose;
    row.skip(columnsBeforeX);
    row.read(pose.position.x, pose.position.y, pose.position.z);
    row.skip(columnsFromZToAngle);
    const auto turn = row.next<std::optional<float>>();
    return turn ? std::optional(Pose{pose.position, *turn}) : std::nullopt;
}

} // namespace matchlight
