#include "study/export/workbook.h"

#include "core/base/error.h"

#include <QString>
#include <xlsxwriter.h>

#include <cmath>
#include <utility>

namespace matchlight {

/// The sheets of one table.
class Workbook::Sheets {
public:
    Sheets(Workbook& owner, TableHeading heading) : owner_(&owner), heading_(std::move(heading)) { addSheet(); }

    void operator()(std::span<const Cell> cells) {
        if (row_ == sheetRows) {
            addSheet();
        }
        lxw_col_t column = 0;
        for (const Cell& cell : cells) {
            std::visit([&](const auto& value) { write(column, value); }, cell.value());
            ++column;
        }
        ++row_;
    }

private:
    static constexpr lxw_row_t sheetRows = 1'048'576;
    static constexpr qsizetype cellCharacters = 32'767;

    void addSheet() {
        const std::string name = ++count_ == 1 ? heading_.name : fmt::format("{} {}", heading_.name, count_);
        sheet_ = workbook_add_worksheet(owner_->book_, name.c_str());
        if (sheet_ == nullptr) {
            throw Error("{}: cannot be written: there is no room for its temporary files", owner_->path_.string());
        }
        worksheet_freeze_panes(sheet_, 1, 0);
        lxw_col_t index = 0;
        for (const ColumnHeading& column : heading_.columns) {
            worksheet_set_column(sheet_, index, index, std::max(double(column.name.size()) + 2.0, 12.0), nullptr);
            worksheet_write_string(sheet_, 0, index++, column.name.c_str(), owner_->bold_);
        }
        row_ = 1;
    }

    void write(lxw_col_t /*column*/, std::monostate /*missing*/) {}
    void write(lxw_col_t column, const std::string& text) {
        const std::string kept = QString::fromStdString(text).left(cellCharacters).toStdString();
        worksheet_write_string(sheet_, row_, column, kept.c_str(), nullptr);
    }
    void write(lxw_col_t column, auto number) {
        if (std::isfinite(number)) {
            worksheet_write_number(sheet_, row_, column, double(number), nullptr);
        }
    }

    Workbook* owner_;
    TableHeading heading_;
    lxw_worksheet* sheet_ = nullptr;
    int count_ = 0;
    lxw_row_t row_ = 0;
};

Workbook::Workbook(std::filesystem::path path) : path_(std::move(path)), partial_(path_.string() + ".part") {
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    book_ = workbook_new_opt(partial_.c_str(), &options);
    if (book_ == nullptr) {
        throw std::bad_alloc();
    }
    bold_ = workbook_add_format(book_);
    format_set_bold(bold_);
    lxw_doc_properties properties{};
    properties.created = 946'684'800; // A fixed date, so that the same data gives the same bytes.
    workbook_set_properties(book_, &properties);
}

Workbook::~Workbook() {
    if (book_ != nullptr) {
        workbook_close(book_); // The only call that also closes the sheets' temporary files.
    }
    std::error_code ignored;
    std::filesystem::remove(partial_, ignored);
}

RowSink Workbook::addTable(const TableHeading& heading) {
    return Sheets(*this, heading);
}

void Workbook::commit() {
    const lxw_error result = workbook_close(std::exchange(book_, nullptr));
    if (result != LXW_NO_ERROR) {
        throw Error("{}: cannot be written: {}", path_.string(), lxw_strerror(result));
    }
    std::filesystem::rename(partial_, path_);
}

} // namespace matchlight
