#include "core/base/text.h"

#include <QStringDecoder>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <vector>

namespace matchlight {
namespace {

/// Levenshtein's distance.
std::size_t slipsBetween(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::optional<std::string_view> nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string typed = lowerCase(word);
    std::optional<std::string_view> nearest;
    std::size_t fewestSlips = word.size() / 2 + 1;
    for (const std::string_view candidate : candidates) {
        const std::size_t slips = slipsBetween(typed, lowerCase(candidate));
        if (slips < fewestSlips) {
            fewestSlips = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

std::optional<double> plainNumberIn(std::string_view word) {
    double value = 0.0;
    const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), value);
    return fault == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = char(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string decodeText(std::string bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding) {
        return bytes;
    }
    return QString(QStringDecoder(*encoding).decode(bytes)).toStdString();
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view takeWord(std::string_view& text) {
    const auto isSpace = [](char letter) { return std::uint8_t(letter) <= ' '; };
    text.remove_prefix(std::ranges::find_if_not(text, isSpace) - text.begin());
    const std::string_view word(text.begin(), std::ranges::find_if(text, isSpace));
    text.remove_prefix(word.size());
    return word;
}

std::optional<double> numberIn(std::string_view word) {
    if (const auto plain = plainNumberIn(word)) {
        return plain;
    }
    std::string tidied(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(tidied, ',', '.');
    return plainNumberIn(tidied);
}

std::string suggestionFor(std::string_view word, std::span<const std::string_view> names) {
    const auto nearest = nearestWord(word, names);
    return nearest ? "did you mean \"" + std::string(*nearest) + "\"?" : "expected " + listAlternatives(names);
}

std::optional<std::size_t> indexOfName(std::string_view word, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lowerCase(word), lowerCase);
    return found == names.end() ? std::nullopt : std::optional(std::size_t(found - names.begin()));
}

std::string listAlternatives(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) {
            list += i + 1 < names.size() ? ", " : " or ";
        }
        list += names[i];
    }
    return list;
}

} // namespace matchlight
