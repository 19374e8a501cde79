#include "app/results/session_tree.h"

#include "app/results/tree_table.h"
#include "app/session/words.h"
#include "app/theme/colors.h"
#include "study/protocol/names.h"

namespace matchlight {
namespace {

std::string standingOf(const SessionRecord& session) {
    const std::string kind =
        session.kind == SessionKind::Real ? "" : fmt::format("{}, ", nameIn(sessionKindNames, session.kind));
    return kind + (session.exclusion ? "excluded: " + *session.exclusion
                                     : std::string(nameIn(sessionStatusNames, session.status)));
}

std::string outcomeOf(const TrialResult& trial) {
    std::string outcome(trial.step.end ? nameIn(endReasonNames, *trial.step.end) : "open");
    outcome += fmt::format(", {:.0f} s", secondsIn(trial.step.workingTime));
    if (trial.finalError) {
        outcome += fmt::format(", RMSE {:.3f}", trial.finalError->rmse);
    } else if (trial.record.choice) {
        outcome += trial.record.choice == 1 ? ", right" : ", wrong";
    }
    return outcome;
}

} // namespace

QTreeWidget* makeSessionTree() {
    QTreeWidget* tree = makeTreeTable("Participants", {"Participant, trial", "Slot, condition", "Outcome"});
    tree->setRootIsDecorated(true);
    return tree;
}

void listSessions(QTreeWidget& tree, const Results& results) {
    tree.clear();
    for (const ParticipantResult& participant : results.participants) {
        const SessionRecord& session = participant.session;
        auto* row = new QTreeWidgetItem(
            &tree, {qt(session.participant), QString::number(session.slot), qt(standingOf(session))});
        if (!participant.isCounted) {
            row->setForeground(0, colors::mutedText);
        }
        for (const TrialResult& trial : participant.trials) {
            row->addChild(
                new QTreeWidgetItem({qt(trial.task.id), qt(trial.step.planned.condition), qt(outcomeOf(trial))}));
        }
    }
}

SessionRow currentSessionRow(const QTreeWidget& tree, const Results& results) {
    const QModelIndex index = tree.currentIndex();
    if (!index.isValid()) {
        return {};
    }
    if (!index.parent().isValid()) {
        return {&results.participants.at(index.row())};
    }
    const ParticipantResult& participant = results.participants.at(index.parent().row());
    return {&participant, &participant.trials.at(index.row())};
}

} // namespace matchlight
