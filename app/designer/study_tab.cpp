#include "app/designer/pages.h"
#include "app/session/words.h"
#include "core/base/error.h"
#include "study/protocol/plan.h"
#include "study/protocol/protocol_file.h"

#include <QHeaderView>
#include <QTableWidget>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matchlight {
namespace {

void storeMachines(Protocol& protocol, const std::string& typed) {
    protocol.machines.clear();
    for (const QString& part : qt(typed).split(u',', Qt::SkipEmptyParts)) {
        const std::string machine = part.trimmed().toStdString();
        Fields::requireNewId(machine, std::ranges::count(protocol.machines, machine) > 0);
        protocol.machines.push_back(machine);
    }
    if (std::ssize(protocol.machines) > protocol.participants) {
        throw Error("There are more machines than participants.");
    }
}

void showSlots(QTableWidget& table, const Protocol& protocol) {
    constexpr int mostShown = 200;
    table.setRowCount(std::min(protocol.participants, mostShown));
    for (int slot = 0; slot < table.rowCount(); ++slot) {
        QStringList trials;
        for (const PlannedStep& step : planSession(protocol, slot)) {
            if (step.kind == StepKind::Block) {
                trials.append(qt(step.condition.empty() ? step.task : step.task + " (" + step.condition + ")"));
            }
        }
        const QString machine = protocol.machines.empty() ? "" : qt(protocol.machines[machineOfSlot(protocol, slot)]);
        table.setItem(slot, 0, new QTableWidgetItem(QString::number(slot)));
        table.setItem(slot, 1, new QTableWidgetItem(machine));
        table.setItem(slot, 2, new QTableWidgetItem(trials.join(",  ")));
    }
    table.setColumnHidden(1, protocol.machines.empty());
    table.resizeColumnsToContents();
}

QWidget* makeSlotTable(StudyDraft& draft) {
    auto* table = new QTableWidget(0, 3);
    table->setAccessibleName("Slots");
    table->setHorizontalHeaderLabels({"Slot", "Machine", "Trials in order"});
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->setResizeContentsPrecision(10); // Rows are alike, and long ones are slow to measure.
    table->verticalHeader()->hide();
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
    table->setWordWrap(false);
    showSlots(*table, draft.protocol());
    draft.observe(table, [table, &draft](StudyDraft::Change) {
        if (table->isVisible()) {
            showSlots(*table, draft.protocol());
        }
    });
    return table;
}

void fillStudyForm(Fields& fields) {
    const Protocol& protocol = fields.draft().protocol();
    fields.addLine({"title", "Title", "For the report and the exported data."}, protocol.title,
                   Fields::into(at(&Protocol::title)));
    fields.addNumber({"participants", "Participants", "How many are planned. More can be run."}, protocol.participants,
                     {1, mostParticipants}, [](Protocol& changed, int count) {
                         changed.participants = std::max(count, int(changed.machines.size()));
                     });
    fields.addLine({"machines", "Machines",
                    "Names with commas between them, such as A, B, C. Each machine gets its own share of the slots."},
                   fmt::to_string(fmt::join(protocol.machines, ", ")), storeMachines);

    std::vector<ImageSize> sizes{{480, 360}, {640, 480}, {1024, 768}, {640, 360}, {960, 540}, {512, 512}};
    if (std::ranges::count(sizes, protocol.imageSize) == 0) {
        sizes.push_back(protocol.imageSize);
    }
    QStringList names;
    for (const ImageSize size : sizes) {
        names.append(QStringLiteral("%1 × %2").arg(size.width).arg(size.height));
    }
    fields.addChoice({"imageSize", "Scored images", "Their size, whatever the window. It also sets the aspect ratio."},
                     names, int(std::ranges::find(sizes, protocol.imageSize) - sizes.begin()),
                     [sizes](Protocol& changed, int index) { changed.imageSize = sizes[index]; });
    fields.addHeading("Counterbalancing");
    fields.addWide(makeSlotTable(fields.draft()));
}

} // namespace

QWidget* makeStudyTab(StudyDraft& draft) {
    auto* tab = new FormHolder(draft, fillStudyForm);
    tab->setContentsMargins(0, 10, 0, 0);
    return tab;
}

} // namespace matchlight
