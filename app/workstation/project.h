#pragma once

#include "app/workstation/project_files.h"
#include "core/rig/document.h"

namespace matchlight {

/// All that saving a project writes.
struct ProjectContents {
    SceneDescription description;
    std::vector<Light> lights;

    bool operator==(const ProjectContents&) const = default;
};

/// What an author has open: a scene, its lights, and where they are saved.
class Project {
public:
    explicit Project(OpenedProject opened);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const SceneSource& source() const { return source_; }
    [[nodiscard]] std::string name() const;
    /// Of the author's or of the model's, rather than a fitted one.
    [[nodiscard]] bool hasCamera() const { return source_.description.camera || !built.placed.cameras.empty(); }

    /// One undo step. The lights and the camera follow a change of units or up axis.
    void describe(SceneDescription description);
    /// As one undo step.
    void replaceLights(const std::vector<Light>& lights);

    [[nodiscard]] ProjectContents contents() const { return {source_.description, document_.rig().lights}; }
    [[nodiscard]] bool modified() const { return saved != contents() && handedOver != contents(); }

    std::function<void()> onSourceChanged; ///< By `describe`, undo or redo. `built` is then out of date.
    BuiltScene built;
    ProjectFiles files;
    ProjectContents saved;      ///< What the files hold.
    ProjectContents handedOver; ///< What was last saved to a study, which is as safe as saved.

private:
    SceneSource source_;
    Document document_;
};

} // namespace matchlight
