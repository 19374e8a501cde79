#include "render/probes/delaunay.h"

#include "core/base/error.h"
#include "render/rays/random.h"

#include <libqhull_r/libqhull_r.h>

#include <algorithm>
#include <memory>
#include <string>

namespace matchlight {
namespace {

/// A facet nearer than this to upright is a sliver on the hull, whose sphere has a radius of over a thousand.
constexpr double leastDownwardTilt = 5e-4;

void closeQhull(qhT* qhull) {
    int blocksLeft = 0;
    int bytesLeft = 0;
    qh_freeqhull(qhull, False);
    qh_memfreeshort(qhull, &blocksLeft, &bytesLeft);
}

} // namespace

// The tetrahedra are the underside of the points' hull once they are lifted onto a paraboloid. Qhull's own ways of
// breaking ties move the points or leave flat tetrahedra, whereas jittering only the heights does neither.
std::vector<uvec4> delaunayTetrahedra(std::span<const glm::dvec3> points) {
    std::vector<glm::dvec4> lifted;
    Random random(points.size());
    for (const glm::dvec3& point : points) {
        double nearest = 1.0; // Squared. The jitter must stay well under it, or a point could drop out of the net.
        for (const glm::dvec3& other : points) {
            nearest = other == point ? nearest : std::min(nearest, dot(other - point, other - point));
        }
        lifted.emplace_back(point, dot(point, point) + 0.01 * nearest * random.share());
    }
    lifted.emplace_back(points[0], 10.0); // A lid, without which four points would have no hull.

    qhT qhull;
    qh_zero(&qhull, stderr);
    const std::unique_ptr<qhT, void (*)(qhT*)> closer(&qhull, closeQhull);
    std::string options = "qhull Qt Q12 Pp";
    if (qh_new_qhull(&qhull, 4, int(lifted.size()), &lifted[0].x, False, options.data(), nullptr, stderr) != 0) {
        throw Error("the light probes could not be joined into a net");
    }
    std::vector<uvec4> tetrahedra;
    for (const facetT* facet = qhull.facet_list; facet->next != nullptr; facet = facet->next) {
        if (facet->normal[3] < -leastDownwardTilt) {
            uvec4& corners = tetrahedra.emplace_back();
            for (int i = 0; i < 4; ++i) {
                corners[i] = qh_pointid(&qhull, SETelemt_(facet->vertices, i, vertexT)->point);
            }
        }
    }
    return tetrahedra;
}

} // namespace matchlight
