#pragma once

#include "study/export/table.h"

#include <clocale>
#include <filesystem>

struct lxw_workbook;
struct lxw_format;

namespace matchlight {

/// An .xlsx file with a sheet for each table. Text is stored as text, so none of it runs as a formula.
/// Use it on one thread.
class Workbook {
public:
    explicit Workbook(std::filesystem::path path);
    ~Workbook();
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;

    /// The sink is good until `commit`. Rows past a sheet's limit go on to a further sheet.
    [[nodiscard]] RowSink addTable(const TableHeading& heading);
    void commit();

private:
    class Sheets;

    /// The library prints numbers with printf, which would obey the locale that Qt adopts.
    struct PlainLocale {
        locale_t previous = uselocale(newlocale(LC_ALL_MASK, "C", nullptr));

        PlainLocale() = default;
        PlainLocale(const PlainLocale&) = delete;
        PlainLocale& operator=(const PlainLocale&) = delete;
        ~PlainLocale() { freelocale(uselocale(previous)); }
    };

    PlainLocale locale_;
    std::filesystem::path path_;
    std::filesystem::path partial_;
    lxw_workbook* book_ = nullptr;
    lxw_format* bold_ = nullptr;
};

} // namespace matchlight
