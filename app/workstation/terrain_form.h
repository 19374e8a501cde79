#pragma once

#include "app/panels/form.h"
#include "app/panels/number_field.h"
#include "core/terrain/terrain_description.h"

namespace matchlight {

struct SceneSource;

/// The scale of a scene's grid, and its clouds.
class TerrainForm : public Form {
public:
    explicit TerrainForm(std::function<void(const TerrainDescription&)> describe);

    void display(const SceneSource& source);

private:
    NumberField* addSetting(const NumberField::Spec& spec, void (*write)(TerrainDescription&, float));

    std::function<void(const TerrainDescription&)> describe_;
    TerrainDescription shown_;
    NumberField* cellSize_;
    NumberField* heightScale_;
    NumberField* cloudCover_;
};

} // namespace matchlight
