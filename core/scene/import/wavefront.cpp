#include "core/scene/import/wavefront.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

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
        const auto number = float(numberIn(word).value_or(-1.0));
        if (!std::isfinite(number) || number < 0.0f) {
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

/// Assimp leaves out a vertex that it cannot count the numbers of, so that every later face joins the wrong ones.
/// Returns how many numbers were added, or zero if a word is none.
int addObjNumbers(std::string& obj, std::string_view values) {
    constexpr int mostRead = 6; // A position and a colour, whose alpha may follow.
    int count = 0;
    for (std::string_view word = takeWord(values); !word.empty() && count < mostRead; word = takeWord(values)) {
        // Exporters do write NaN for a normal, which is then not used.
        const bool numeric = (word[0] >= '+' && word[0] <= '9' && word[0] != ',' && word[0] != '/');
        if (!numeric && lowerCase(word) != "nan" && lowerCase(word) != "inf") {
            return 0;
        }
        obj += word.starts_with('.') ? " 0" : " ";
        obj += word;
        ++count;
    }
    return count;
}

/// A line that ends in a backslash goes on in the next, unless that is in a comment.
void joinContinuedLines(std::string& text) {
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 1)) {
        const std::size_t end = text.find_first_not_of(" \t\r", at + 1);
        if (end != std::string::npos && text[end] == '\n') {
            const std::size_t before = text.find_last_of("#\n", at);
            if (before == std::string::npos || text[before] == '\n') {
                text[at] = text[end] = ' ';
            }
        }
    }
}

bool isWholeSet(std::string_view keyword, int numbers) {
    return numbers >= (keyword == "vt" ? 1 : 3) && numbers != 5;
}

/// With `allColored`, a vertex without a colour gets white. Empty if that is needed but was not asked for.
std::optional<std::string> rewrittenObj(std::string_view rest, std::string_view source, bool allColored) {
    std::string obj;
    obj.reserve(rest.size() + 1);
    std::array<bool, 2> seenWithColor{};
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view values = takeLine(rest);
        const std::string keyword = lowerCase(takeWord(values));
        const std::string_view numbers = withoutPadding(values.substr(0, values.find('#')));
        if (keyword == "v" || keyword == "vn" || keyword == "vt") {
            const int count = addObjNumbers(obj += keyword, numbers);
            if (!isWholeSet(keyword, count)) {
                throw Error("{}: line {}: \"{} {}\" is not a whole set of numbers", source, number, keyword,
                            numbers.substr(0, 80));
            }
            if (keyword == "v") {
                seenWithColor[count == 6 ? 1 : 0] = true;
                obj += allColored && count == 3 ? " 1 1 1" : "";
            }
            obj += count == 1 ? " 0\n" : "\n";
        } else if (keyword == "f" || keyword == "usemtl" || keyword == "mtllib") {
            obj.append(keyword).append(" ").append(keyword == "f" ? numbers : withoutPadding(values)) += '\n';
        }
    }
    return seenWithColor[0] && seenWithColor[1] && !allColored ? std::nullopt : std::optional(std::move(obj));
}

} // namespace

std::string tidyObj(std::string text, std::string_view source) {
    endLinesWithLf(text);
    joinContinuedLines(text);
    std::optional<std::string> obj = rewrittenObj(text, source, false);
    return obj ? std::move(*obj) : rewrittenObj(text, source, true).value();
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
