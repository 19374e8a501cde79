#include "study/export/columns.h"
#include "study/protocol/light_pairing.h"
#include "study/protocol/names.h"

namespace matchlight {
namespace {

using TrialValue = std::function<Cell(const TrialResult&)>;

void addTrialColumn(Table<ExportRow>& table, std::string name, std::string description, TrialValue value) {
    table.add(std::move(name), std::move(description),
              [value = std::move(value)](const ExportRow& row) { return value(*row.trial); });
}

void addDesignColumns(Table<ExportRow>& table, const Results& results) {
    addStepColumns(table);
    table.add("revision", "The protocol's revision.", [](const ExportRow& row) { return row.participant->revision; });
    table.add("session_status", "completed, stopped or open. The report counts completed sessions only.",
              [](const ExportRow& row) { return nameIn(sessionStatusNames, row.participant->session.status); });
    addTrialColumn(table, "trial", "The trial's place among the session's trials, from 1.", &TrialResult::number);
    addTrialColumn(table, "training", "1 for a training trial.",
                   [](const TrialResult& trial) { return trial.step.planned.kind == StepKind::Training; });
    addTrialColumn(table, "task_kind", "matching, open, prediction or free_choice.",
                   [](const TrialResult& trial) { return nameIn(taskKindNames, trial.task.kind); });
    std::set<std::string> factors;
    for (const auto& [number, protocol] : results.revisions) {
        for (const Task& task : protocol.tasks) {
            for (const auto& [factor, level] : task.labels) {
                factors.insert(factor);
            }
        }
    }
    for (const std::string& factor : factors) {
        addTrialColumn(table, "label_" + factor, fmt::format("The task's label \"{}\".", factor),
                       [factor](const TrialResult& trial) {
                           const auto label = trial.task.labels.find(factor);
                           return label == trial.task.labels.end() ? Cell() : Cell(label->second);
                       });
    }
    addTrialColumn(
        table, "method",
        "Lighting at the start: transfer (global illumination), radiosity (the same, but settling) or direct.",
        [](const TrialResult& trial) { return nameIn(lightingMethodNames, trial.record.start.method); });
}

void addTimeColumns(Table<ExportRow>& table) {
    addTrialColumn(table, "end_reason", "done, timeout, skipped or stopped; empty if it has not ended.",
                   [](const TrialResult& trial) {
                       return trial.step.end ? Cell(nameIn(endReasonNames, *trial.step.end)) : Cell();
                   });
    addTrialColumn(table, "time_limit_s", "The task's limit on working time, in seconds.",
                   [](const TrialResult& trial) { return trial.task.timeLimit; });
    addTrialColumn(table, "working_time_s", "Seconds from the first shown frame to the end, without pauses.",
                   [](const TrialResult& trial) { return secondsIn(trial.step.workingTime); });
    addTrialColumn(table, "completion_time_s", "The working time, only if the participant pressed Done.",
                   [](const TrialResult& trial) {
                       return Cell::when(trial.step.end == EndReason::Done, secondsIn(trial.step.workingTime));
                   });
    addTrialColumn(table, "paused_s", "Seconds spent paused.",
                   [](const TrialResult& trial) { return secondsIn(trial.pausedTime); });
    addTrialColumn(table, "interruptions", "How often the trial was cut off and resumed.",
                   [](const TrialResult& trial) { return trial.step.interruptions; });
    addTrialColumn(table, "gestures", "Gestures that were finished.", &TrialResult::gestures);
    addTrialColumn(table, "undos", "Edits that were undone.", &TrialResult::undos);
}

void addScoreColumns(Table<ExportRow>& table, double threshold) {
    addTrialColumn(table, "start_rmse", "RMSE of the first image.", [](const TrialResult& trial) {
        const bool isThere = !trial.scores.empty() && trial.scores.front().workingTime == Duration{};
        return isThere ? Cell(trial.scores.front().metrics.rmse) : Cell();
    });
    addErrorColumns(table, "final_", "the final image", [](const ExportRow& row) { return row.trial->finalError; });
    addTrialColumn(table, "time_to_threshold_s",
                   fmt::format("Working time at which relative_error first fell to {} or less.", threshold),
                   &TrialResult::timeToThreshold);
    addTrialColumn(table, "position_error_m", "Mean distance between paired final and reference lights, in metres.",
                   [](const TrialResult& trial) { return trial.lightErrors.position; });
    addTrialColumn(table, "aim_error_deg", "Mean angle between the aims of paired lights.",
                   [](const TrialResult& trial) { return trial.lightErrors.aim; });
    addTrialColumn(table, "brightness_error_stops", "Mean difference in brightness of paired lights of one type.",
                   [](const TrialResult& trial) { return trial.lightErrors.brightness; });
    addTrialColumn(table, "color_error_deg", "Mean angle between paired lights' colours, as linear RGB vectors.",
                   [](const TrialResult& trial) { return trial.lightErrors.color; });
    addTrialColumn(table, "prop_position_error_m", "Mean distance of the props from their places in the reference.",
                   [](const TrialResult& trial) { return trial.propErrors.position; });
    addTrialColumn(table, "prop_turn_error_deg", "Mean angle by which the props are turned from the reference.",
                   [](const TrialResult& trial) { return trial.propErrors.turn; });
}

void addLightColumns(Table<ExportRow>& table) {
    const auto addCount = [&](const std::string& name, std::string_view kind,
                              const std::function<bool(const Light*)>& counts) {
        addTrialColumn(table, name, fmt::format("{} lights that shine in the final rig.", kind),
                       [counts](const TrialResult& trial) {
                           const std::optional<Rig>& rig = trial.record.final;
                           return rig ? Cell(std::ranges::count_if(shiningLights(*rig), counts)) : Cell();
                       });
    };
    addCount("lights", "All", [](const Light*) { return true; });
    for (std::size_t type = 0; type < lightTypeNames.size(); ++type) {
        addCount(fmt::format("{}_lights", lightTypeNames[type]), fmt::format("The {}", lightTypeNames[type]),
                 [type](const Light* light) { return light->type == LightType(type); });
    }
    for (std::size_t role = 0; role < lightRoleNames.size(); ++role) {
        addCount(fmt::format("{}_lights", lightRoleNames[role]), fmt::format("The {}", lightRoleNames[role]),
                 [role](const Light* light) { return light->role == LightRole(role); });
    }
    addTrialColumn(table, "final_global_illumination", "1 if global illumination was on at the end.",
                   [](const TrialResult& trial) {
                       const std::optional<Rig>& rig = trial.record.final;
                       return rig ? Cell(rig->method != LightingMethod::Direct) : Cell();
                   });
    addTrialColumn(table, "global_illumination_s", "Working time with global illumination on, in seconds.",
                   [](const TrialResult& trial) { return secondsIn(trial.globalTime); });
    addTrialColumn(table, "method_switches", "How often global illumination was switched.",
                   &TrialResult::methodSwitches);
}

void addChoiceColumns(Table<ExportRow>& table) {
    addTrialColumn(table, "option_order", "Prediction: the options as shown. 1 is right, 2 the first distractor.",
                   [](const TrialResult& trial) { return answerOf(trial.record.optionOrder); });
    addTrialColumn(table, "choice", "Prediction: the option that was picked.",
                   [](const TrialResult& trial) { return trial.record.choice; });
    addTrialColumn(table, "correct", "Prediction: 1 if it was the right one.", [](const TrialResult& trial) {
        return Cell::when(trial.record.choice.has_value(), trial.record.choice == 1);
    });
    addTrialColumn(table, "rating_comparisons", "Blind comparisons that the final image stood in.",
                   &TrialResult::comparisons);
    addTrialColumn(table, "rating_wins", "Those in which the judge preferred it.", &TrialResult::wins);
    table.add("files", "Names the trial's files under materials/matchlight/.", [](const ExportRow& row) {
        return Cell::when(row.trial->record.final.has_value(), fileStemOf(*row.participant, *row.trial));
    });
}

} // namespace

std::string fileStemOf(const ParticipantResult& participant, const TrialResult& trial) {
    return fmt::format("{}-{:03}", participant.session.uuid, trial.step.index);
}

Table<ExportRow> trialTable(const Results& results) {
    Table<ExportRow> table("trials", "One row for each trial.");
    addDesignColumns(table, results);
    addTimeColumns(table);
    addScoreColumns(table, results.selection.threshold);
    addLightColumns(table);
    addChoiceColumns(table);
    return table;
}

} // namespace matchlight
