#include "render/path/prop_pixels.h"

#include "core/scene/props.h"
#include "render/rays/stage.h"

namespace matchlight {

PropPixels::PropPixels(const Scene& scene, const Poses& poses, ImageSize size) : filled_(size, 1) {
    const Stage stage(withPropsMerged(scene, poses));
    const Projection projection(scene.camera, size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            for (int point = 0; point < 9 && filled_.at(x, y) != 0; ++point) {
                const Hit hit = stage.cast(projection.rayThrough(vec2(x, y) + 0.5f * vec2(point % 3, point / 3)));
                filled_.at(x, y) = std::uint8_t(hit && hit.triangle >= scene.mesh->triangles.size());
            }
        }
    }
}

Image PropPixels::within(const Image& image) const {
    Image row;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        row.pixels.insert(row.pixels.end(), filled_.pixels[i], image.pixels[i]);
    }
    row.size = {int(row.pixels.size()), 1};
    return row;
}

Image PropPixels::spread(const Image& row) const {
    Image image(filled_.size, vec3(0.0f));
    for (std::size_t i = 0, taken = 0; i < image.pixels.size(); ++i) {
        image.pixels[i] = filled_.pixels[i] != 0 ? row.pixels[taken++] : vec3(0.0f);
    }
    return image;
}

} // namespace matchlight
