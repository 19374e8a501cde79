#include "app/workstation/terrain_form.h"

#include "core/base/limits.h"
#include "core/scene_file/scene_source.h"
#include "core/terrain/terrain_source.h"

#include <QLayout>

namespace matchlight {
namespace {

void setCloudCover(TerrainDescription& terrain, float percent) {
    CloudDescription clouds = terrain.clouds.value_or(CloudDescription());
    clouds.cover = percent / 100.0f;
    terrain.clouds = percent > 0.0f ? std::optional(clouds) : std::nullopt;
}

} // namespace

TerrainForm::TerrainForm(std::function<void(const TerrainDescription&)> describe)
    : describe_(std::move(describe)),
      cellSize_(addSetting({"cellSize",
                            QObject::tr("Cell size"),
                            QObject::tr("The distance between the grid's heights"),
                            QStringLiteral(" m"),
                            {0.01, limits::largestCell},
                            2,
                            1.0,
                            true},
                           [](TerrainDescription& terrain, float metres) { terrain.cellSize = metres; })),
      heightScale_(addSetting({"heightScale",
                               QObject::tr("Heights"),
                               QObject::tr("Multiplies the grid's heights"),
                               QStringLiteral(" ×"),
                               {0.0001, limits::largestHeightScale},
                               4,
                               0.1,
                               true},
                              [](TerrainDescription& terrain, float scale) { terrain.heightScale = scale; })),
      cloudCover_(addSetting({"cloudCover",
                              QObject::tr("Clouds"),
                              QObject::tr("How much of the sky they cover"),
                              QStringLiteral(" %"),
                              {0.0, 100.0}},
                             setCloudCover)) {
    layout()->setContentsMargins({});
    cellSize_->setSliderRange({0.1, 1000.0});
}

NumberField* TerrainForm::addSetting(const NumberField::Spec& spec, void (*write)(TerrainDescription&, float)) {
    auto* field = new NumberField(spec);
    field->input.onFinished = [this, field, write] {
        TerrainDescription changed = shown_;
        write(changed, float(field->value()));
        describe_(changed);
    };
    addRow(field);
    return field;
}

void TerrainForm::display(const SceneSource& source) {
    shown_ = source.description.terrain;
    cellSize_->display(shown_.cellSize.value_or(source.terrain->grid.cellInMetres().y));
    heightScale_->display(shown_.heightScale);
    cloudCover_->display(shown_.clouds ? 100.0 * shown_.clouds->cover : 0.0);
}

} // namespace matchlight
