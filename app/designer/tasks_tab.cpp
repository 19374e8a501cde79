#include "app/designer/pages.h"
#include "app/designer/task_files.h"
#include "app/designer/task_preview.h"
#include "app/panels/number_box.h"
#include "app/session/launch.h"
#include "app/session/words.h"
#include "app/theme/icons.h"
#include "app/theme/widgets.h"
#include "core/base/error.h"
#include "study/protocol/authoring.h"
#include "study/protocol/protocol_file.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace matchlight {
namespace {

QStringList taskKindTitles() {
    return {"Matching", "Open", "Prediction", "Free choice"};
}

void addLabelsField(Fields& fields, const Place<Task>& task) {
    QStringList pairs;
    for (const auto& [factor, level] : fields.draft().valueAt(task).labels) {
        pairs.append(qt(factor) + ": " + qt(level));
    }
    const auto store = [task](Protocol& protocol, const std::string& typed) {
        auto& labels = task(protocol).labels;
        labels.clear();
        for (const QString& pair : qt(typed).split(u',', Qt::SkipEmptyParts)) {
            if (pair.count(u':') != 1) {
                throw Error("Write labels as in: complexity: simple, place: indoors");
            }
            const std::string factor = pair.section(u':', 0, 0).trimmed().toStdString();
            Fields::requireNewId(factor, labels.contains(factor));
            Fields::requireNewId(labels[factor] = pair.section(u':', 1).trimmed().toStdString(), false);
        }
    };
    fields.addLine({"labels", "Labels", "Factors for the analysis, as in: complexity: simple, place: indoors"},
                   pairs.join(", ").toStdString(), store);
}

void addExposureField(Fields& fields, const Place<Task>& task) {
    auto* box = new NumberBox;
    box->setRange(-30.0, 30.0);
    box->setSingleStep(0.5);
    box->setSuffix(" stops");
    box->setMaximumWidth(160);
    box->setValue(fields.draft().valueAt(task).exposure);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [&draft = fields.draft(), task, box](double stops) {
        draft.change([&](Protocol& protocol) { task(protocol).exposure = float(stops); }, StudyDraft::Change::Value,
                     box);
    });
    fields.addRow({"exposure", "Exposure", "The same for both images, and locked."}, box);
}

void addReferenceMethodField(Fields& fields, const Place<Task>& task) {
    const std::optional<LightingMethod> method = fields.draft().valueAt(task).referenceMethod;
    fields.addChoice({"referenceMethod", "Reference is lit", "Otherwise a perfect match may be out of reach."},
                     {"As the trial's condition is", "Always with global illumination", "Always with direct light only",
                      "Always with radiosity"},
                     method ? int(*method) + 1 : 0, [task](Protocol& protocol, int index) {
                         task(protocol).referenceMethod =
                             index > 0 ? std::optional(LightingMethod(index - 1)) : std::nullopt;
                     });
}

QWidget* makeTryRow(StudyDraft& draft, const Place<Task>& task, Quality quality) {
    auto* condition = new QComboBox;
    condition->setAccessibleName("Condition to try");
    condition->addItem("With no condition");
    for (const std::string& id : idsOf(draft.protocol().conditions)) {
        condition->addItem(qt("Under " + id), qt(id));
    }
    auto* button = new QPushButton(icon("run"), "Try as a participant");
    button->setObjectName("try");
    button->setToolTip("Nothing is stored.");
    QObject::connect(button, &QPushButton::clicked, &draft, [=, &draft] {
        QWidget* const window = button->window(); // The form may be made anew meanwhile.
        try {
            tryTask(draft.folder(), draft.protocol(), draft.valueAt(task).id,
                    condition->currentData().toString().toStdString(),
                    std::make_shared<StudyRenderer>(Backend::Auto, quality));
        } catch (const std::exception& error) {
            showProblem(window, "The task cannot be tried yet", qt(error.what()));
        }
    });
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(condition);
    row->addWidget(button);
    return widget;
}

void fillTaskForm(Fields& fields, const Place<Task>& task, const DesignerHooks& hooks) {
    StudyDraft& draft = fields.draft();
    const Task& shown = draft.valueAt(task);
    const bool isPrediction = shown.kind == TaskKind::Prediction;
    fields.addWide(new TaskPreview(draft, task, hooks.quality));
    fields.addWide(makeTryRow(draft, task, hooks.quality));
    fields.addName("taskName", at(&Protocol::tasks), task);
    fields.addChoice({"taskKind", "Kind",
                      "Matching: copy a reference. Open: follow a brief or a picture. Prediction: pick the result of "
                      "a change. Free choice: global illumination may be switched."},
                     taskKindTitles(), at(task, &Task::kind));
    addSceneField(fields, task);
    addRigField(fields, {"start", isPrediction ? "Before" : "Start", "The lights as the trial begins."}, task,
                at(task, &Task::start), hooks);
    if (shown.kind != TaskKind::Open) {
        addRigField(fields, {"reference", isPrediction ? "Right answer" : "Reference"}, task,
                    at(task, &Task::reference), hooks);
    }
    if (isPrediction) {
        addDistractorFields(fields, task, hooks);
    } else if (shown.kind != TaskKind::Matching) {
        addPictureField(fields, task);
    }
    fields.addText({"brief", "Brief", "Stands above the images. A prediction's describes the change."},
                   at(task, &Task::brief), Fields::Lines::Few);
    fields.addNumber(
        {"timeLimit", "Time limit", "Pauses do not count."}, shown.timeLimit.value_or(0), {0, mostSeconds},
        [task](Protocol& protocol, int seconds) {
            task(protocol).timeLimit = seconds > 0 ? std::optional(seconds) : std::nullopt;
        },
        " s", "None");
    addLabelsField(fields, task);
    addExposureField(fields, task);
    if (shown.kind != TaskKind::Open) {
        addReferenceMethodField(fields, task);
    }
    if (!isPrediction) {
        addRestrictionFields(fields, at(task, &Task::allowed));
    }
}

Task makeTask(Protocol& protocol, int kind) {
    Task task = obtainTask(protocol, unusedId(protocol.tasks, "task"));
    protocol.tasks.pop_back(); // The list puts it back below the selected one.
    task.kind = TaskKind(kind);
    return task;
}

} // namespace

QWidget* makeTasksTab(StudyDraft& draft, const DesignerHooks& hooks) {
    const EntryTraits<Task> traits{
        [](const Task& task) { return qt(task.id); }, makeTask,
        [hooks](Fields& fields, const Place<Task>& task) { fillTaskForm(fields, task, hooks); }};
    const EntryList list{"task",
                         "A task is a scene with the lights to start from and the lights to arrive at. Add one.",
                         taskKindTitles()};
    return makeListEditor(draft, entryListOf(list, draft, at(&Protocol::tasks), traits));
}

} // namespace matchlight
