#include "render/bake/budget.h"

#include <array>

namespace matchlight {

BakeBudget budgetFor(Quality quality) {
    // clang-format off
    constexpr std::array<BakeBudget, 4> budgets{{
        //           Final gather                    Gather samples                 Bounces
        //   pixels  receivers        rays  columns    landings    patches  points   cells  rays  columns  zones
        {  128 * 96,   1024,       400'000,      64,     40'000,      1024,      4,    256,  128,      64,    32},
        { 320 * 240,   6144,    10'000'000,     256,    400'000,      8192,      8,   1024, 1024,     256,   128},
        { 640 * 480, 28'672,   220'000'000,     560,  4'000'000,    32'768,     16, 16'384, 1024,     256,   512},
        {1280 * 960, 65'536, 1'600'000'000,    1536, 16'000'000, 1'048'576,      4, 32'768, 4096,    1024,  1024},
    }};
    // clang-format on
    return budgets.at(std::size_t(quality));
}

} // namespace matchlight
