#pragma once

#include "study/results/results.h"

class QTreeWidget;

namespace matchlight {

/// What a row of the tree stands for.
struct SessionRow {
    const ParticipantResult* participant = nullptr;
    const TrialResult* trial = nullptr;
};

/// Participants, each with their trials beneath.
[[nodiscard]] QTreeWidget* makeSessionTree();
void listSessions(QTreeWidget& tree, const Results& results);
/// `results` are those that were listed.
[[nodiscard]] SessionRow currentSessionRow(const QTreeWidget& tree, const Results& results);

} // namespace matchlight
