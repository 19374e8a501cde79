#include "study/export/csv_file.h"

#include "core/base/error.h"

#include <QSaveFile>

#include <charconv>

namespace matchlight {

CsvFile::CsvFile(const std::filesystem::path& path, const TableHeading& heading)
    : file_(std::make_unique<QSaveFile>(QString::fromStdString(path.string()))) {
    require(file_->open(QIODevice::WriteOnly));
    std::vector<Cell> names(heading.columns.size());
    std::ranges::transform(heading.columns, names.begin(), &ColumnHeading::name);
    addRow(names);
}

CsvFile::~CsvFile() = default;

void CsvFile::addRow(std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        std::visit(
            [&]<typename Value>(const Value& value) {
                if constexpr (std::is_same_v<Value, std::string>) {
                    addText(value);
                } else if constexpr (std::is_arithmetic_v<Value>) {
                    std::array<char, 32> digits{};
                    buffer_.append(digits.begin(), std::to_chars(digits.begin(), digits.end(), value).ptr);
                }
            },
            cell.value());
        buffer_.push_back(&cell == &cells.back() ? '\n' : ',');
    }
    if (buffer_.size() > std::size_t(1) << 20U) {
        flush();
    }
}

void CsvFile::addText(std::string_view text) {
    const bool isFormula = !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
    // Where a spreadsheet splits at semicolons or tabs, quotes keep what follows one from becoming a cell.
    const bool needsQuotes = std::ranges::any_of(text, [](char letter) {
        return letter == ',' || letter == '"' || letter == ';' || letter == '\t' || letter == '\n' || letter == '\r';
    });
    if (!needsQuotes && !isFormula) {
        buffer_.append(text);
        return;
    }
    buffer_.append(std::string_view(isFormula ? "\"'" : "\""));
    for (const char letter : text) {
        buffer_.append(letter == '"' ? std::string_view("\"\"") : std::string_view(&letter, 1));
    }
    buffer_.push_back('"');
}

void CsvFile::flush() {
    require(file_->write(buffer_.data(), qint64(buffer_.size())) == qint64(buffer_.size()));
    buffer_.clear();
}

void CsvFile::commit() {
    flush();
    require(file_->commit());
}

void CsvFile::require(bool succeeded) const {
    if (!succeeded) {
        throw Error("{}: cannot be written: {}", file_->fileName().toStdString(), file_->errorString().toStdString());
    }
}

} // namespace matchlight
