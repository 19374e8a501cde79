#include "core/scene/import/wavefront.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace matchlight {
namespace {

using namespace std::string_view_literals;

constexpr std::array mtlColors{"Kd"sv, "Ks"sv, "Ke"sv};
constexpr std::array mtlNumbers{"Ns"sv, "d"sv, "Tr"sv};
constexpr std::array mtlNames{"newmtl"sv,   "map_Kd"sv, "map_Ke"sv, "map_emissive"sv, "map_d"sv,
                              "map_bump"sv, "bump"sv,   "norm"sv,   "map_Kn"sv};
constexpr std::array mtlUnused{"Ka"sv,    "Ni"sv,     "Tf"sv,        "Kr"sv,   "Kt"sv,    "Km"sv,
                               "Pr"sv,    "Pm"sv,     "Ps"sv,        "Pc"sv,   "Pcr"sv,   "illum"sv,
                               "aniso"sv, "anisor"sv, "sharpness"sv, "disp"sv, "decal"sv, "refl"sv};

/// Old Macs end lines with CR alone.
void endLinesWithLf(std::string& text) {
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
}

std::string_view withoutPadding(std::string_view text) {
    constexpr std::string_view padding = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// Empty if any word is no number, or is negative.
std::vector<float> mtlNumbersIn(std::string_view text) {
    std::vector<float> numbers;
    text = text.substr(0, text.find('#'));
    for (std::string word(takeWord(text)); !word.empty(); word = takeWord(text)) {
        word.erase(word.find_last_not_of(',') + 1); // As in "0.5, 0.5, 0.5".
        std::ranges::replace(word, ',', '.');
        float number = 0.0f;
        const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (fault != std::errc() || *end != '\0' || !std::isfinite(number) || number < 0.0f) {
            return {};
        }
        numbers.push_back(number);
    }
    return numbers;
}

/// Returns what is wrong with the line, if anything.
std::string addMtlLine(TidyMtl& mtl, std::string_view keyword, std::string_view values) {
    const std::vector<float> numbers = mtlNumbersIn(values);
    if (const auto color = indexOfName(keyword, mtlColors)) {
        if (numbers.size() != 1 && numbers.size() < 3) {
            return "needs one number or three, none of them negative";
        }
        const std::size_t step = numbers.size() == 1 ? 0 : 1; // One number is a grey.
        mtl.text += fmt::format("{} {} {} {}\n", mtlColors[*color], numbers[0], numbers[step], numbers[2 * step]);
    } else if (const auto number = indexOfName(keyword, mtlNumbers)) {
        if (numbers.empty()) {
            return "needs a number that is not negative";
        }
        mtl.text += fmt::format("{} {}\n", mtlNumbers[*number], numbers[0]);
    } else if (const auto name = indexOfName(keyword, mtlNames)) {
        mtl.text += fmt::format("{} {}\n", mtlNames[*name], values);
        if (mtlNames[*name] == "newmtl") {
            mtl.materials.emplace_back(values);
        }
    } else if (!indexOfName(keyword, mtlUnused) && !lowerCase(keyword).starts_with("map_")) {
        constexpr std::array commonest{"newmtl"sv, "Kd"sv, "Ks"sv, "Ke"sv, "Ns"sv, "d"sv, "map_Kd"sv};
        return "is an unknown keyword; " + suggestionFor(keyword, commonest);
    }
    return {};
}

} // namespace

void tidyObj(std::string& text) {
    endLinesWithLf(text);
    if (!text.ends_with('\n')) {
        text += '\n';
    }
    char* end = text.data();
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view values = takeLine(rest);
        const std::string keyword = lowerCase(takeWord(values));
        std::string_view line = withoutPadding({values.data() - keyword.size(), keyword.size() + values.size()});
        if (keyword == "f" || keyword.starts_with('v')) {
            line = withoutPadding(line.substr(0, std::max(line.find('#'), keyword.size())));
        }
        std::memmove(end, line.data(), line.size());
        keyword.copy(end, keyword.size());
        end += line.size();
        *end++ = '\n';
    }
    text.resize(end - text.data());
}

TidyMtl tidyMtl(std::string text) {
    endLinesWithLf(text);
    TidyMtl mtl{"\n"};
    std::string_view rest = text;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = takeLine(rest);
        const std::string_view keyword = takeWord(line);
        if (keyword.empty() || keyword.starts_with('#')) {
            continue;
        }
        if (const std::string fault = addMtlLine(mtl, keyword, withoutPadding(line)); !fault.empty()) {
            mtl.faults.push_back(fmt::format("line {}: \"{}\" {}", number, keyword, fault));
        }
    }
    return mtl;
}

} // namespace matchlight
