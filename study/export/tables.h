#pragma once

#include "study/export/table.h"
#include "study/results/rating.h"
#include "study/results/results.h"

namespace matchlight {

/// What a row of any table is about. A table's columns use only the parts that its rows have.
struct ExportRow {
    const ParticipantResult* participant = nullptr;
    const StepRecord* step = nullptr;
    const TrialResult* trial = nullptr;
    const ScoreRecord* score = nullptr;
    const LogEvent* event = nullptr;
};

/// An answer, one option's rank, or a questionnaire's score.
struct ResponseRow : ExportRow {
    std::string item;
    std::string kind;
    std::string option;
    std::optional<double> value;
    std::string text;
};

struct RatingRow {
    const Rating* rating = nullptr;
    ExportRow left;
    ExportRow right;
};

[[nodiscard]] Table<ExportRow> participantTable();
[[nodiscard]] Table<ExportRow> trialTable(const Results& results);
[[nodiscard]] Table<ExportRow> editTable();
[[nodiscard]] Table<ExportRow> eventTable();
[[nodiscard]] Table<ExportRow> errorTable();
[[nodiscard]] Table<ResponseRow> responseTable();
[[nodiscard]] Table<RatingRow> ratingTable();

[[nodiscard]] std::vector<ResponseRow> responseRowsOf(const ParticipantResult& participant);

/// Names a trial's image and rig files.
[[nodiscard]] std::string fileStemOf(const ParticipantResult& participant, const TrialResult& trial);

} // namespace matchlight
