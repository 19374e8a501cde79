#include "render/transfer/transfer.h"

namespace matchlight {

std::vector<uvec2> HaarHierarchy::patchRanges() const {
    std::vector<uvec2> ranges;
    ranges.reserve(nodeCount());
    for (std::uint32_t patch = 0; patch < patchCount(); ++patch) {
        ranges.emplace_back(patch, patch + 1);
    }
    for (const uvec2 pair : pairs) {
        ranges.emplace_back(ranges[pair.x].x, ranges[pair.y].y);
    }
    return ranges;
}

} // namespace matchlight
