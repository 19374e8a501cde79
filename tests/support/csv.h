#pragma once

#include "core/base/files.h"

#include <gtest/gtest.h>

#include <map>
#include <vector>

namespace matchlight {

/// A CSV file's rows, each by column name.
using CsvRows = std::vector<std::map<std::string, std::string>>;

[[nodiscard]] inline CsvRows readCsv(const std::filesystem::path& file) {
    std::vector<std::vector<std::string>> lines{{""}};
    bool quoted = false;
    char previous = 0;
    for (const char letter : readFile(file)) {
        if (letter == '"') {
            lines.back().back() += !quoted && previous == '"' ? "\"" : "";
            quoted = !quoted;
        } else if (letter == ',' && !quoted) {
            lines.back().emplace_back();
        } else if (letter == '\n' && !quoted) {
            lines.push_back({""});
        } else {
            lines.back().back() += letter;
        }
        previous = letter;
    }
    CsvRows rows(lines.size() - 2);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        EXPECT_EQ(lines[row + 1].size(), lines.front().size());
        for (std::size_t column = 0; column < lines.front().size(); ++column) {
            rows[row][lines.front()[column]] = lines[row + 1].at(column);
        }
    }
    return rows;
}

} // namespace matchlight
