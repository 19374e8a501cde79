#include "render/shading/display.h"

#include "render/kernels/kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace matchlight {

DisplayImage toneMapped(const Image& radiance, float exposure) {
    DisplayImage image(radiance.size);
    std::ranges::transform(radiance.pixels, image.pixels.begin(), [gain = std::exp2(exposure)](vec3 pixel) {
        return std::bit_cast<Rgba8>(kernels::toneMap(pixel, gain));
    });
    return image;
}

} // namespace matchlight
