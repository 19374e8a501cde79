#pragma once

#include "app/panels/form.h"
#include "app/workstation/project.h"

class QLabel;
class QPushButton;

namespace matchlight {

class LightEditor;
class NumberField;
class TerrainForm;

/// The model's units and up axis, the way to the camera, and the materials. While it is on show, a click in the
/// editor's live view chooses the material under the pointer.
class ScenePanel : public Form {
public:
    ScenePanel(const Project& project, LightEditor& editor, QAction* frameCamera,
               std::function<void(const SceneDescription&)> describe);

    void refresh();

protected:
    bool eventFilter(QObject* view, QEvent* event) override;

private:
    void addModelRows();
    void addMaterialRows();
    void listMaterials();
    [[nodiscard]] NumberField* addShareRow(const char* id, const QString& name, const QString& help,
                                           std::optional<float> MaterialOverride::*share);
    [[nodiscard]] const Material& material() const;
    [[nodiscard]] MaterialOverride currentOverride() const;
    void setOverride(const MaterialOverride& change);
    void pickColor();

    const Project& project_;
    LightEditor& editor_;
    QStringList materialNames_;
    std::function<void(const SceneDescription&)> describe_;
    QLabel* summary_ = nullptr;
    TerrainForm* terrain_ = nullptr; ///< Null without a terrain.
    QComboBox* units_ = nullptr;
    QComboBox* upAxis_ = nullptr;
    QComboBox* materials_ = nullptr;
    QPushButton* color_ = nullptr;
    NumberField* gloss_ = nullptr;
    NumberField* roughness_ = nullptr;
    QPushButton* reset_ = nullptr;
};

} // namespace matchlight
