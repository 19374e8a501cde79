#pragma once

#include "study/export/table.h"

#include <fmt/format.h>

#include <filesystem>
#include <memory>

class QSaveFile;

namespace matchlight {

/// Writes a table as UTF-8 CSV, the same under any locale. The file appears whole on `commit`, or not at all.
class CsvFile {
public:
    CsvFile(const std::filesystem::path& path, const TableHeading& heading);
    ~CsvFile();
    CsvFile(const CsvFile&) = delete;
    CsvFile& operator=(const CsvFile&) = delete;

    /// Text that a spreadsheet would take for a formula gets a leading apostrophe. Numbers never do.
    void addRow(std::span<const Cell> cells);
    void commit();

private:
    void addText(std::string_view text);
    void flush();
    void require(bool succeeded) const;

    std::unique_ptr<QSaveFile> file_;
    fmt::memory_buffer buffer_;
};

} // namespace matchlight
