#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace matchlight {

/// One value of a table: missing, a number or text. Truth is written as 1 or 0.
class Cell {
public:
    using Value = std::variant<std::monostate, std::int64_t, float, double, std::string>;

    Cell() = default;
    Cell(std::integral auto number) : value_(std::int64_t(number)) {}
    Cell(float number) : value_(number) {}
    Cell(double number) : value_(number) {}
    Cell(std::string text) : value_(std::move(text)) {}
    Cell(std::string_view text) : value_(std::string(text)) {}
    Cell(const char* text) : value_(std::string(text)) {}
    template <typename Any>
    Cell(const std::optional<Any>& value) : Cell(value ? Cell(*value) : Cell()) {}

    [[nodiscard]] static Cell when(bool applies, Cell value) { return applies ? std::move(value) : Cell(); }
    [[nodiscard]] const Value& value() const { return value_; }

private:
    Value value_;
};

struct ColumnHeading {
    std::string name;
    std::string description;
};

struct TableHeading {
    std::string name;
    std::string description;
    std::vector<ColumnHeading> columns;
};

/// Takes a table's rows one at a time.
using RowSink = std::function<void(std::span<const Cell>)>;

/// Columns over rows of some type. The data and the codebook both come from here, so they cannot disagree.
template <typename Row>
class Table {
public:
    Table(std::string name, std::string description) : heading_{std::move(name), std::move(description)} {}

    void add(std::string name, std::string description, std::function<Cell(const Row&)> value) {
        heading_.columns.push_back({std::move(name), std::move(description)});
        values_.push_back(std::move(value));
    }

    [[nodiscard]] const TableHeading& heading() const { return heading_; }
    [[nodiscard]] std::vector<Cell> cellsOf(const Row& row) const {
        std::vector<Cell> cells;
        cells.reserve(values_.size());
        for (const auto& value : values_) {
            cells.push_back(value(row));
        }
        return cells;
    }

private:
    TableHeading heading_;
    std::vector<std::function<Cell(const Row&)>> values_;
};

} // namespace matchlight
