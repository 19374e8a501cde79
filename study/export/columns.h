#pragma once

#include "study/export/tables.h"

// Groups of columns that several tables share.
namespace matchlight {

template <typename Row>
void addSessionColumns(Table<Row>& table) {
    table.add("participant", "The participant's code.",
              [](const Row& row) { return row.participant->session.participant; });
    table.add("session", "The session's UUID, which is unique even where codes clash.",
              [](const Row& row) { return row.participant->session.uuid; });
    table.add("session_kind", "real, pilot or simulated.",
              [](const Row& row) { return sessionKindNames.at(std::size_t(row.participant->session.kind)); });
}

template <typename Row>
void addStepColumns(Table<Row>& table) {
    addSessionColumns(table);
    table.add("step", "The step's place in the session, from 0. With session, it joins the tables.",
              [](const Row& row) { return row.step->index; });
    table.add("block", "The block; empty in training.", [](const Row& row) { return row.step->planned.block; });
    table.add("condition", "The condition.", [](const Row& row) { return row.step->planned.condition; });
    table.add("task", "The task.", [](const Row& row) { return row.step->planned.task; });
}

/// The five metrics and the relative error, of whatever `metrics` finds in a row.
void addErrorColumns(Table<ExportRow>& table, const std::string& prefix, const std::string& subject,
                     const std::function<std::optional<ImageMetrics>(const ExportRow&)>& metrics);

} // namespace matchlight
