#include "study/export/export.h"

#include "core/base/files.h"
#include "core/json/json.h"
#include "core/rig/rig_file.h"
#include "study/export/csv_file.h"
#include "study/export/tables.h"
#include "study/export/workbook.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"
#include "study/scoring/scorer.h"

#include <QScopeGuard>

#include <fstream>
#include <list>

namespace matchlight {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view textConvention =
    "Empty cells are missing or do not apply. In the CSV files, text that starts with = + - or @ (or a tab or "
    "carriage return) has an apostrophe put before it, so that spreadsheets do not run it. Numbers never have.";

/// The workbook takes the edits and events while they have at most this many rows together. Its rows cost several
/// times as much to write as those of a CSV file.
constexpr std::int64_t mostEventsInWorkbook = 200'000;

/// The CSV files, the workbook and the descriptions of a data set.
class DataSet {
public:
    enum class Sheet : std::uint8_t { Yes, No };

    explicit DataSet(const fs::path& folder) : folder_(folder), workbook_(folder / "results.xlsx") {}

    template <typename Row>
    std::function<void(const Row&)> add(Table<Row> table, Sheet sheet = Sheet::Yes) {
        const TableHeading& heading = headings_.emplace_back(table.heading());
        return [table = std::move(table), sink = open(heading, "data/table-" + heading.name + "_data.csv", sheet)](
                   const Row& row) { sink(table.cellsOf(row)); };
    }

    void commit(const std::string& title, const std::vector<std::string>& cautions) {
        writeCodebook(cautions);
        for (CsvFile& file : files_) {
            file.commit();
        }
        workbook_.commit();
        writeDescription(title, cautions);
    }

private:
    RowSink open(const TableHeading& heading, const fs::path& name, Sheet sheet) {
        RowSink rows;
        if (sheet == Sheet::Yes) {
            rows = workbook_.addTable(heading);
        } else {
            addSheetThatPointsTo(name, heading.name);
        }
        return [&file = files_.emplace_back(folder_ / name, heading), rows](std::span<const Cell> cells) {
            file.addRow(cells);
            if (rows) {
                rows(cells);
            }
        };
    }

    void addSheetThatPointsTo(const fs::path& file, const std::string& table) {
        const Cell note = fmt::format("This table is in {}. The edits and events have over {} rows together, which is "
                                      "too many for the workbook.",
                                      file.string(), mostEventsInWorkbook);
        workbook_.addTable({table, "", {{"note"}}})({&note, 1});
    }

    void writeCodebook(const std::vector<std::string>& cautions) {
        const RowSink codebook =
            open({"codebook", "", {{"table"}, {"column"}, {"description"}}}, "codebook.csv", Sheet::Yes);
        const auto describe = [&](Cell table, Cell column, Cell description) {
            codebook(std::array{std::move(table), std::move(column), std::move(description)});
        };
        describe({}, {}, textConvention);
        for (const std::string& caution : cautions) {
            describe({}, {}, caution);
        }
        for (const TableHeading& table : headings_) {
            describe(table.name, {}, table.description);
            for (const ColumnHeading& column : table.columns) {
                describe(table.name, column.name, column.description);
            }
        }
    }

    void writeDescription(const std::string& title, const std::vector<std::string>& cautions) const {
        Json::Array variables;
        std::set<std::string> names;
        for (const TableHeading& table : headings_) {
            for (const auto& [name, description] : table.columns) {
                if (names.insert(name).second) {
                    variables.emplace_back(
                        Json::Object{{"@type", "PropertyValue"}, {"name", name}, {"description", description}});
                }
            }
        }
        std::string description = fmt::format("A lighting study run with Matchlight. {}", textConvention);
        for (const std::string& caution : cautions) {
            description += " " + caution;
        }
        replaceFile(folder_ / "dataset_description.json", formatJson(Json::Object{{"@context", "https://schema.org/"},
                                                                                  {"@type", "Dataset"},
                                                                                  {"name", title},
                                                                                  {"description", description},
                                                                                  {"variableMeasured", variables}}));
    }

    fs::path folder_;
    Workbook workbook_;
    std::list<CsvFile> files_;
    std::vector<TableHeading> headings_;
};

bool eventsFitWorkbook(LogReader& log, const Results& results) {
    std::int64_t count = 0;
    return std::ranges::all_of(results.participants, [&](const ParticipantResult& participant) {
        if (participant.isCounted) {
            count += log.database()
                         .find<std::int64_t>("SELECT count(*) FROM events WHERE session = ?", participant.session.uuid)
                         .value_or(0);
        }
        return count <= mostEventsInWorkbook;
    });
}

void writeTables(LogReader& log, const Results& results, DataSet& data, const Progress& progress) {
    const auto participants = data.add(participantTable());
    const auto trials = data.add(trialTable(results));
    const auto errors = data.add(errorTable());
    const auto responses = data.add(responseTable());
    const auto ratings = data.add(ratingTable());
    const auto sheet = eventsFitWorkbook(log, results) ? DataSet::Sheet::Yes : DataSet::Sheet::No;
    const auto edits = data.add(editTable(), sheet);
    const auto events = data.add(eventTable(), sheet);

    std::map<TrialKey, ExportRow> trialRows;
    for (const ParticipantResult& participant : results.participants) {
        progress.report("Writing the tables",
                        float(&participant - results.participants.data()) / float(results.participants.size()));
        participants({&participant});
        for (const TrialResult& trial : participant.trials) {
            trials(trialRows[{participant.session.uuid, trial.step.index}] = {&participant, &trial.step, &trial});
            for (const ScoreRecord& score : trial.scores) {
                errors({&participant, &trial.step, &trial, &score});
            }
        }
        std::ranges::for_each(responseRowsOf(participant), responses);
        for (const StepRecord& step : log.steps(participant.isCounted ? participant.session.uuid : "")) {
            log.forEachEvent(
                participant.session.uuid, step.index,
                [&](const LogEvent& event) {
                    (event.changesRig() ? edits
                                        : events)({.participant = &participant, .step = &step, .event = &event});
                },
                LogReader::Frames::Visit);
        }
    }
    for (const Rating& rating : readRatings(log)) {
        if (trialRows.contains(rating.pair.first) && trialRows.contains(rating.pair.second)) {
            ratings({&rating, trialRows[rating.pair.first], trialRows[rating.pair.second]});
        }
    }
}

/// Thousands of files go into a folder that is not yet in place, so each needs no atomic write of its own.
void writeUnsynced(const fs::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    if (!stream.write(bytes.data(), std::ssize(bytes)).flush()) {
        throw Error("{}: cannot be written: {}", file.string(), std::generic_category().message(errno));
    }
}

void writeMaterials(LogReader& log, const Results& results, const fs::path& folder, const Progress& progress) {
    const fs::path partial = folder.string() + ".part";
    fs::remove_all(partial);
    fs::create_directories(partial);
    const auto tidyUp = qScopeGuard([&] {
        std::error_code ignored;
        fs::remove_all(partial, ignored);
    });
    for (const auto& [number, protocol] : results.revisions) {
        writeUnsynced(partial / fmt::format("protocol-revision-{}.json", number), formatProtocol(protocol));
    }
    for (const ParticipantResult& participant : results.participants) {
        progress.report("Writing images and rigs",
                        float(&participant - results.participants.data()) / float(results.participants.size()));
        for (const TrialResult& trial : participant.trials) {
            const std::string stem = fileStemOf(participant, trial);
            if (trial.record.final) {
                writeUnsynced(partial / (stem + "-final.rig.json"), formatRig(*trial.record.final));
            }
            for (const ImageRole role : {ImageRole::Final, ImageRole::Reference}) {
                if (const auto png = log.png(participant.session.uuid, trial.step.index, role)) {
                    writeUnsynced(partial / fmt::format("{}-{}.png", stem, nameIn(imageRoleNames, role)), *png);
                }
            }
        }
    }
    fs::remove_all(folder);
    fs::rename(partial, folder);
}

} // namespace

Results scoreAndGather(const fs::path& study, const Selection& selection, const ImageSource& images,
                       const Progress& progress) {
    LogReader log(study);
    const std::vector<SessionRecord> sessions = selectedSessions(log, selection);
    std::optional<std::string> unscored;
    try {
        Scorer scorer(images);
        std::optional<LogWriter> writer;
        const auto openWriter = [&]() -> LogWriter& { return writer ? *writer : writer.emplace(study); };
        scoreMissing(study, sessions, scorer, openWriter, progress);
        if (writer) {
            writer->flush();
        }
    } catch (const Error& error) {
        unscored = fmt::format("Some scores are missing and cannot be added now: {}", error.what());
    }
    Results results = gatherResults(log, selection, progress);
    if (unscored) {
        results.cautions.push_back(*unscored);
    }
    return results;
}

void exportResults(LogReader& log, const Results& results, const fs::path& folder, const Progress& progress) {
    std::error_code failure;
    if (fs::create_directories(folder / "data", failure); failure) {
        throw Error("{}: cannot be made: {}", (folder / "data").string(), failure.message());
    }
    DataSet data(folder);
    writeTables(log, results, data, progress);
    writeMaterials(log, results, folder / "materials" / "matchlight", progress);
    const std::string title = results.revisions.empty() ? "" : results.revisions.rbegin()->second.title;
    data.commit(title.empty() ? "Lighting study" : title, results.cautions);
}

} // namespace matchlight
