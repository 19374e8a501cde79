#include "study/protocol/light_pairing.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

/// The Hungarian method, for no more rows than columns. Returns each column's row, or -1.
std::vector<int> cheapestAssignment(int rows, int columns, const std::function<double(int, int)>& cost) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const int source = columns; // A spare column, from which each row's augmenting path starts.
    std::vector<double> rowPotential(rows);
    std::vector<double> columnPotential(columns + 1);
    std::vector<int> rowOf(columns + 1, -1);
    for (int row = 0; row < rows; ++row) {
        std::vector<double> slack(columns + 1, infinity);
        std::vector<int> cameFrom(columns + 1, source);
        std::vector<bool> reached(columns + 1);
        int column = source;
        rowOf[source] = row;
        while (rowOf[column] >= 0) {
            reached[column] = true;
            int nearest = -1;
            for (int other = 0; other < columns; ++other) {
                if (reached[other]) {
                    continue;
                }
                const double reduced =
                    cost(rowOf[column], other) - rowPotential[rowOf[column]] - columnPotential[other];
                if (reduced < slack[other]) {
                    slack[other] = reduced;
                    cameFrom[other] = column;
                }
                nearest = nearest < 0 || slack[other] < slack[nearest] ? other : nearest;
            }
            const double step = slack[nearest];
            for (int other = 0; other <= columns; ++other) {
                if (reached[other]) {
                    rowPotential[rowOf[other]] += step;
                    columnPotential[other] -= step;
                } else {
                    slack[other] -= step;
                }
            }
            column = nearest;
        }
        for (; column != source; column = cameFrom[column]) {
            rowOf[column] = rowOf[cameFrom[column]];
        }
    }
    rowOf.pop_back();
    return rowOf;
}

} // namespace

bool typeHas(LightType type, Parameter parameter) {
    switch (parameter) {
    case Parameter::Position:
        return type != LightType::Sun && type != LightType::Sky;
    case Parameter::Aim:
        return type != LightType::Omni && type != LightType::Sky;
    case Parameter::Cone:
        return type == LightType::Spot;
    case Parameter::Size:
        return type == LightType::Area || type == LightType::Sun;
    default:
        return true;
    }
}

float degreesBetweenAims(const Light& first, const Light& second) {
    const vec3 a = axesOf(first).forward;
    const vec3 b = axesOf(second).forward;
    return glm::degrees(std::atan2(length(cross(a, b)), dot(a, b)));
}

std::set<Parameter> differingParameters(const Light& first, const Light& second) {
    constexpr float rounding = 1e-3f;
    std::set<Parameter> differing;
    const auto note = [&](Parameter parameter, bool differs) {
        if (differs && typeHas(first.type, parameter) && typeHas(second.type, parameter)) {
            differing.insert(parameter);
        }
    };
    note(Parameter::Type, first.type != second.type);
    note(Parameter::Role, first.role != second.role);
    note(Parameter::Position, distance(first.position, second.position) > rounding);
    // A light that moves while it looks at one point has not been aimed.
    note(Parameter::Aim, (first.target != second.target || first.direction != second.direction) &&
                             degreesBetweenAims(first, second) > 0.05f);
    note(Parameter::Intensity, std::abs(first.intensity - second.intensity) > rounding * first.intensity);
    note(Parameter::Color, distance(first.color, second.color) > rounding);
    note(Parameter::Cone,
         distance(vec2(first.innerAngle, first.outerAngle), vec2(second.innerAngle, second.outerAngle)) > rounding);
    note(Parameter::Size, distance(vec3(first.size, first.angle), vec3(second.size, second.angle)) > rounding);
    return differing;
}

std::vector<const Light*> shiningLights(const Rig& rig) {
    std::vector<const Light*> lights;
    for (const Light& light : rig.lights) {
        if (!light.muted) {
            lights.push_back(&light);
        }
    }
    return lights;
}

std::vector<LightPair> pairLights(const Rig& first, const Rig& second, const PairingCost& cost) {
    const std::vector<const Light*> firsts = shiningLights(first);
    const std::vector<const Light*> seconds = shiningLights(second);
    const bool firstsAreRows = firsts.size() <= seconds.size();
    const auto pairAt = [&](int row, int column) {
        return firstsAreRows ? LightPair{firsts[row], seconds[column]} : LightPair{firsts[column], seconds[row]};
    };
    const int rows = int(std::min(firsts.size(), seconds.size()));
    const int columns = int(std::max(firsts.size(), seconds.size()));
    const std::vector<int> rowOf = cheapestAssignment(rows, columns, [&](int row, int column) {
        const LightPair pair = pairAt(row, column);
        return cost(*pair.first, *pair.second);
    });
    std::vector<LightPair> pairs;
    for (int column = 0; column < columns; ++column) {
        if (rowOf[column] >= 0) {
            pairs.push_back(pairAt(rowOf[column], column));
        }
    }
    return pairs;
}

double lightDissimilarity(const Light& first, const Light& second) {
    constexpr double otherType = 1e4; // Metres: more than lights of one scene lie apart.
    const auto bothHave = [&](Parameter parameter) {
        return typeHas(first.type, parameter) && typeHas(second.type, parameter);
    };
    return (first.type == second.type ? 0.0 : otherType) +
           (bothHave(Parameter::Position) ? distance(first.position, second.position) : 0.0) +
           (bothHave(Parameter::Aim) ? degreesBetweenAims(first, second) / 180.0 : 0.0);
}

} // namespace matchlight
