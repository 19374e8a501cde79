#pragma once

#include "app/tools/gizmo.h"

#include <QRgb>

class QPainter;

namespace matchlight {

/// A net of light probes, for drawing.
struct ProbeSketch {
    std::vector<vec3> positions;
    std::vector<uvec2> edges;
};

/// Draws lights, their handles and other aids over a view.
class GizmoPainter {
public:
    GizmoPainter(QPainter& painter, const Viewpoint& view) : painter_(painter), view_(view) {}

    /// A disc with the light's icon. It is faint where something stands in front of the light.
    void marker(const Light& light, bool selected, bool hovered);
    /// The light's cone, rectangle or ray, and a plumb line that shows what it hangs over.
    void outline(const Light& light);
    void grips(const std::vector<Grip>& grips, std::optional<Handle> hovered);
    /// Round a prop's foot.
    void ring(const std::vector<vec3>& points, bool selected);
    /// Another camera's frustum.
    void camera(const Camera& camera, float aspect);
    void probes(const ProbeSketch& sketch);

private:
    enum class Stroke : std::uint8_t { Solid, Dashed };

    void path(const std::vector<vec3>& points, QRgb color, Stroke stroke = Stroke::Solid);
    void plumbLine(vec3 from);
    void cone(const Light& spot);
    void rectangle(const Light& area);

    QPainter& painter_;
    const Viewpoint& view_;
};

} // namespace matchlight
