#include "app/workstation/scene_panel.h"

#include "app/bridge/pictures.h"
#include "app/editor/light_editor.h"
#include "app/panels/number_field.h"
#include "app/state/editor_state.h"
#include "app/theme/widgets.h"
#include "app/workstation/terrain_form.h"

#include <QAction>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>

#include <algorithm>
#include <cmath>
#include <utility>

namespace matchlight {

ScenePanel::ScenePanel(const Project& project, LightEditor& editor, QAction* frameCamera,
                       std::function<void(const SceneDescription&)> describe)
    : project_(project), editor_(editor), describe_(std::move(describe)) {
    addModelRows();
    if (project.source().terrain) {
        terrain_ = new TerrainForm([this](const TerrainDescription& terrain) {
            SceneDescription description = project_.source().description;
            description.terrain = terrain;
            describe_(description);
        });
        addHeading(QObject::tr("Terrain"));
        addWide(terrain_);
    }
    addHeading(QObject::tr("Camera"));
    auto* frame = new QPushButton(frameCamera->icon(), frameCamera->text());
    connect(frame, &QPushButton::clicked, frameCamera, &QAction::trigger);
    addWide(frame);
    addMaterialRows();
    editor.liveView()->installEventFilter(this);
    refresh();
}

void ScenePanel::addModelRows() {
    addHeading(QObject::tr("Model"));
    units_ = addChoice("units", QObject::tr("Units"), QObject::tr("What one unit in the model's file stands for"));
    units_->addItems({QObject::tr("Metres"), QObject::tr("Centimetres"), QObject::tr("Millimetres"),
                      QObject::tr("Inches"), QObject::tr("Feet")});
    upAxis_ = addChoice("upAxis", QObject::tr("Up axis"), QObject::tr("Change this if the model lies on its back"));
    upAxis_->addItems({QStringLiteral("Y"), QStringLiteral("Z")});
    for (const QComboBox* choice : {units_, upAxis_}) {
        connect(choice, &QComboBox::activated, this, [this] {
            SceneDescription description = project_.source().description;
            description.units = LengthUnit(units_->currentIndex());
            description.upAxis = UpAxis(upAxis_->currentIndex());
            describe_(description);
        });
    }
    summary_ = makeLabel({});
    summary_->setAccessibleName(QObject::tr("Size"));
    addRow(summary_);
}

void ScenePanel::addMaterialRows() {
    addHeading(QObject::tr("Materials"));
    addWide(makeLabel(QObject::tr("Click a surface in the image to choose it."), "muted"));
    materials_ = addChoice("material", QObject::tr("Material"), QObject::tr("The material to adjust"));
    connect(materials_, &QComboBox::currentIndexChanged, this, [this] { refresh(); });

    color_ = new QPushButton;
    color_->setObjectName("materialColor");
    color_->setAccessibleName(QObject::tr("Colour"));
    color_->setToolTip(QObject::tr("The surface's colour, which tints its texture if it has one"));
    connect(color_, &QPushButton::clicked, this, [this] { pickColor(); });
    addRow(color_);
    gloss_ = addShareRow("gloss", QObject::tr("Gloss"), QObject::tr("How much it reflects: paint 4 %, a mirror 90 %"),
                         &MaterialOverride::specular);
    roughness_ = addShareRow("roughness", QObject::tr("Roughness"), QObject::tr("How blurred its reflections are"),
                             &MaterialOverride::roughness);
    reset_ = new QPushButton(QObject::tr("Restore the model's material"));
    reset_->setObjectName("resetMaterial");
    connect(reset_, &QPushButton::clicked, this, [this] { setOverride({}); });
    addWide(reset_);
}

NumberField* ScenePanel::addShareRow(const char* id, const QString& name, const QString& help,
                                     std::optional<float> MaterialOverride::*share) {
    auto* field = new NumberField({id, name, help, QStringLiteral(" %"), {0.0, 100.0}});
    // Each change needs a new bake, so it waits until the slider is let go.
    field->input.onFinished = [this, field, share] {
        MaterialOverride change = currentOverride();
        change.*share = float(field->value() / 100.0);
        setOverride(change);
    };
    addRow(field);
    return field;
}

const Material& ScenePanel::material() const {
    return project_.built.placed.materials[std::size_t(materials_->currentIndex())];
}

MaterialOverride ScenePanel::currentOverride() const {
    const auto& overrides = project_.source().description.materials;
    const auto found = overrides.find(material().name);
    return found != overrides.end() ? found->second : MaterialOverride();
}

void ScenePanel::setOverride(const MaterialOverride& change) {
    SceneDescription description = project_.source().description;
    description.materials.erase(material().name);
    if (change != MaterialOverride()) {
        description.materials[material().name] = change;
    }
    describe_(description);
}

void ScenePanel::pickColor() {
    auto* dialog = new QColorDialog(toQColor(currentOverride().color.value_or(material().finish.albedo)), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& color) {
        MaterialOverride change = currentOverride();
        change.color = toLinear(color);
        setOverride(change);
    });
    dialog->open();
}

void ScenePanel::listMaterials() {
    QStringList names;
    for (const Material& each : project_.built.placed.materials) {
        names << QString::fromStdString(each.name);
    }
    // They come and go with the props.
    if (std::exchange(materialNames_, names) != names) {
        const QSignalBlocker silence(materials_);
        const qsizetype chosen = names.indexOf(materials_->currentText());
        materials_->clear();
        materials_->addItems(names);
        materials_->setCurrentIndex(std::max(int(chosen), 0));
    }
}

void ScenePanel::refresh() {
    listMaterials();
    const SceneDescription& description = project_.source().description;
    units_->setCurrentIndex(int(description.units));
    upAxis_->setCurrentIndex(int(description.upAxis));
    if (terrain_ != nullptr) {
        terrain_->display(project_.source());
        for (QWidget* choice : {units_, upAxis_}) {
            setRowState(choice, project_.source().model.mesh != nullptr);
        }
    }
    const Mesh& mesh = *project_.built.placed.mesh;
    const vec3 extent = mesh.bounds.upper - mesh.bounds.lower;
    summary_->setText(QObject::tr("%L1 × %L2 m, %L3 m high\n%L4 triangles")
                          .arg(extent.x, 0, 'f', 2)
                          .arg(extent.z, 0, 'f', 2)
                          .arg(extent.y, 0, 'f', 2)
                          .arg(mesh.triangles.size()));

    const MaterialOverride change = currentOverride();
    const Finish& own = material().finish;
    QPixmap swatch(16, 16);
    const QColor color = toQColor(change.color.value_or(own.albedo));
    swatch.fill(color);
    color_->setIcon(swatch);
    color_->setText(color.name());
    gloss_->display(100.0 * change.specular.value_or(std::max({own.specular.r, own.specular.g, own.specular.b})));
    roughness_->display(100.0 * change.roughness.value_or(std::sqrt(own.alpha)));
    reset_->setEnabled(change != MaterialOverride());
}

bool ScenePanel::eventFilter(QObject* /*view*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && isVisible()) {
        if (const auto picked = editor_.materialAt(static_cast<QMouseEvent*>(event)->pos())) {
            materials_->setCurrentIndex(int(*picked));
        }
        return editor_.state().view().tool != Tool::Move; // The other tools would take the click as an edit.
    }
    return false;
}

} // namespace matchlight
