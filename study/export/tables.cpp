#include "study/export/columns.h"
#include "study/protocol/names.h"

namespace matchlight {
namespace {

void addAnswerRows(ResponseRow row, const Item& item, const Answers& answers, std::vector<ResponseRow>& rows) {
    row.item = item.id;
    row.kind = nameIn(itemKindNames, item.kind);
    const auto found = answers.find(item.id);
    if (found == answers.end() || !accepts(item, found->second)) {
        rows.push_back(row);
        return;
    }
    if (item.kind == ItemKind::FreeText) {
        row.text = found->second;
        rows.push_back(row);
        return;
    }
    int rank = 0;
    for (const int number : numbersIn(found->second)) {
        row.value = item.kind == ItemKind::Ranking ? ++rank : number;
        row.option = item.kind == ItemKind::Scale ? "" : item.options[number - 1].in(Language::English);
        rows.push_back(row);
    }
}

} // namespace

void addErrorColumns(Table<ExportRow>& table, const std::string& prefix, const std::string& subject,
                     const std::function<std::optional<ImageMetrics>(const ExportRow&)>& metrics) {
    const auto add = [&](const char* name, std::string_view meaning, double ImageMetrics::*field) {
        table.add(prefix + name, fmt::format("Of {} against the reference: {}.", subject, meaning),
                  [=](const ExportRow& row) {
                      const std::optional<ImageMetrics> found = metrics(row);
                      return found ? Cell((*found).*field) : Cell();
                  });
    };
    add("rmse", "root mean square error of the displayed values, 0 to 1", &ImageMetrics::rmse);
    add("relmse", "relative mean square error of linear values", &ImageMetrics::relMse);
    add("ssim", "structural similarity, 1 for equal images", &ImageMetrics::ssim);
    add("ciede2000", "mean CIEDE2000 colour difference", &ImageMetrics::ciede2000);
    add("flip", "mean FLIP error, 0 to 1", &ImageMetrics::flip);
    table.add("relative_error", "RMSE as a share of that at the trial's start.", [=](const ExportRow& row) {
        const std::optional<ImageMetrics> found = metrics(row);
        return found ? row.trial->relativeError(*found) : std::nullopt;
    });
}

Table<ExportRow> participantTable() {
    Table<ExportRow> table("participants", "One row for each session, those left out of the other tables included.");
    const auto add = [&](const char* name, const char* description, std::function<Cell(const SessionRecord&)> value) {
        table.add(name, description,
                  [value = std::move(value)](const ExportRow& row) { return value(row.participant->session); });
    };
    addSessionColumns(table);
    add("session_status", "completed, stopped, declined, or open (running or cut off).",
        [](const SessionRecord& session) { return nameIn(sessionStatusNames, session.status); });
    add("exclusion", "Why the participant was excluded, if they were.", &SessionRecord::exclusion);
    table.add("included", "1 if the other tables hold this session.",
              [](const ExportRow& row) { return row.participant->isCounted; });
    add("slot", "Decides the order of conditions and tasks.", &SessionRecord::slot);
    add("seed", "Decides the order of a prediction's options.", &SessionRecord::seed);
    add("machine", "The lab machine.", &SessionRecord::machine);
    add("language", "en or cs.", [](const SessionRecord& session) { return nameIn(languageNames, session.language); });
    table.add("revision", "The protocol's revision.", [](const ExportRow& row) { return row.participant->revision; });
    add("started_at", "In UTC.", &SessionRecord::startedAt);
    add("ended_at", "In UTC.", &SessionRecord::endedAt);
    add("build", "Matchlight's version and commit.",
        [](const SessionRecord& session) { return session.apparatus.build; });
    add("backend", "What rendered the frames: gpu or cpu.",
        [](const SessionRecord& session) { return session.apparatus.backend; });
    add("device", "Its name.", [](const SessionRecord& session) { return session.apparatus.device; });
    add("screen", "The monitor.", [](const SessionRecord& session) { return session.apparatus.screen; });
    return table;
}

Table<ExportRow> errorTable() {
    Table<ExportRow> table("errors", "The error at a trial's start and end, and after each gesture, undo and redo.");
    addStepColumns(table);
    table.add("sequence", "The event's place in the session.",
              [](const ExportRow& row) { return row.score->sequence; });
    table.add("time_s", "Working time in the step, in seconds.",
              [](const ExportRow& row) { return secondsIn(row.score->workingTime); });
    addErrorColumns(table, "", "the image", [](const ExportRow& row) { return row.score->metrics; });
    table.add("renderer", "The version of the renderer that scored it.",
              [](const ExportRow& row) { return row.score->renderer; });
    return table;
}

Table<ResponseRow> responseTable() {
    Table<ResponseRow> table("responses", "One row for each question, ranked option and questionnaire score. Block, "
                                          "condition and task say what the questionnaire asked about.");
    addStepColumns(table);
    table.add("questionnaire", "The questionnaire.",
              [](const ResponseRow& row) { return row.step->planned.questionnaire; });
    table.add("item", "The question, or the scoring: sus, raw_tlx or ease.", &ResponseRow::item);
    table.add("item_kind", "scale, choice, ranking, text or score.", &ResponseRow::kind);
    table.add("option", "The option that was chosen or ranked, in English.", &ResponseRow::option);
    table.add("value", "The scale's point or option's number from 1, the option's rank, or the score.",
              &ResponseRow::value);
    table.add("text", "Free text.", &ResponseRow::text);
    return table;
}

std::vector<ResponseRow> responseRowsOf(const ParticipantResult& participant) {
    std::vector<ResponseRow> rows;
    for (const auto& [step, questionnaire, answers] : participant.questionnaires) {
        const ExportRow subject{&participant, &step};
        for (const Item& item : questionnaire.items) {
            addAnswerRows({subject}, item, answers, rows);
        }
        if (questionnaire.scoring != Scoring::None) {
            rows.push_back({subject, std::string(nameIn(scoringNames, questionnaire.scoring)), "score", "",
                            scoreOf(questionnaire, answers)});
        }
    }
    return rows;
}

Table<RatingRow> ratingTable() {
    Table<RatingRow> table("ratings", "One row for each blind comparison of two final images.");
    table.add("judge", "The judge's code.", [](const RatingRow& row) { return row.rating->judge; });
    table.add("rated_at", "In UTC.", [](const RatingRow& row) { return row.rating->ratedAt; });
    table.add("task", "The task.", [](const RatingRow& row) { return row.left.step->planned.task; });
    for (const auto& [side, image] : {std::pair("left", &RatingRow::left), std::pair("right", &RatingRow::right)}) {
        table.add(fmt::format("{}_session", side), fmt::format("The session of the image on the {}.", side),
                  [image = image](const RatingRow& row) { return (row.*image).participant->session.uuid; });
        table.add(fmt::format("{}_step", side), "Its step.",
                  [image = image](const RatingRow& row) { return (row.*image).step->index; });
        table.add(fmt::format("{}_condition", side), "Its condition, which the judge did not see.",
                  [image = image](const RatingRow& row) { return (row.*image).step->planned.condition; });
    }
    table.add("preferred", "left or right.",
              [](const RatingRow& row) { return row.rating->firstPreferred ? "left" : "right"; });
    return table;
}

} // namespace matchlight
