#pragma once

#include "app/workstation/project_files.h"
#include "core/rig/document.h"

namespace matchlight {

/// All that saving a project writes.
struct ProjectContents {
    SceneDescription description;
    Rig rig; ///< Under the usual method, since a file holds none.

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

    /// One undo step. The lights, the props and the camera follow a change of units or up axis.
    void describe(SceneDescription description);
    /// Each of these is one undo step too.
    void addProp(const std::filesystem::path& file, Model model, vec3 foot);
    void removeProp(std::size_t index);
    void replaceRig(const Rig& rig);

    [[nodiscard]] ProjectContents contents() const;
    [[nodiscard]] bool modified() const { return saved != contents() && handedOver != contents(); }

    std::function<void()> onSourceChanged; ///< By `describe`, undo or redo. `built` is then out of date.
    BuiltScene built;
    ProjectFiles files;
    ProjectContents saved;      ///< What the files hold.
    ProjectContents handedOver; ///< What was last saved to a study, which is as safe as saved.

private:
    // Both are called within a gesture.
    /// Keeps all that is placed on the model where it is, for a description with other units or another up axis.
    void followModel(SceneDescription& description);
    void replaceSource(SceneSource source);

    SceneSource source_;
    Document document_;
};

} // namespace matchlight
