#pragma once

#include <array>
#include <random>
#include <span>
#include <string>

namespace matchlight {

/// One of the samples with a few random faults. The generator is seeded, and runs on from test to test, so that
/// --gtest_repeat goes deeper.
[[nodiscard]] inline std::string mutated(std::span<const std::string> samples) {
    constexpr std::array awkward{"-1",
                                 "0",
                                 "nan",
                                 "1e39",
                                 "1e-46",
                                 "8193",
                                 "2147483648",
                                 "18446744073709551615",
                                 "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F",
                                 "\n",
                                 "\r",
                                 " ",
                                 "#",
                                 "\\",
                                 "\"",
                                 "[",
                                 "/*"};
    static std::mt19937 random(1);
    const auto below = [](std::size_t count) { return random() % count; };
    std::string bytes = samples[below(samples.size())];
    for (std::size_t faults = 1 + below(3); faults > 0 && !bytes.empty(); --faults) {
        const std::size_t place = below(bytes.size());
        const std::string word = awkward[below(awkward.size())];
        switch (below(6)) {
        case 0:
            bytes[place] = char(bytes[place] ^ (1 << below(8)));
            break;
        case 1:
            bytes.erase(place, 1 + below(16));
            break;
        case 2:
            bytes.insert(place, bytes.substr(below(bytes.size()), 1 + below(40)));
            break;
        case 3:
            bytes.replace(place, word.size(), word);
            break;
        case 4:
            bytes.replace(place, bytes.find_first_of(" ,\n", place) - place, word);
            break;
        default:
            bytes.resize(place);
        }
    }
    return bytes;
}

} // namespace matchlight
