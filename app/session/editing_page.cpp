#include "app/editor/light_editor.h"
#include "app/session/study_renderer.h"
#include "app/session/trial_page.h"
#include "app/state/backend_names.h"
#include "core/base/files.h"
#include "core/image/image_file.h"
#include "study/protocol/names.h"

namespace matchlight {
namespace {

EditorSetup editorSetupOf(const Trial& trial, const std::filesystem::path& study, StudyRenderer& renderer) {
    EditorSetup setup{.stage = renderer.stageOf(trial.view.scene),
                      .size = trial.view.size,
                      .start = trial.start,
                      .restrictions = trial.allowed,
                      .audience = Audience::Participant,
                      .backend = renderer.backend(),
                      .quality = renderer.quality(),
                      .exposure = trial.view.exposure};
    if (trial.reference) {
        setup.reference = *trial.reference;
    } else if (!trial.task.picture.empty()) {
        const std::filesystem::path picture = study / trial.task.picture;
        setup.reference = decodeDisplayImage(readFile(picture), picture.string());
    }
    return setup;
}

/// A matching, open or free-choice trial.
class EditingPage : public TrialPage {
public:
    explicit EditingPage(const PageContext& context) : TrialPage(context), document_(context.session.document()) {
        load([this, trial = *context.session.trial(), study = context.session.study().folder(),
              renderer = context.renderer]() -> MakeContent {
            return [this, setup = editorSetupOf(trial, study, *renderer)] {
                return editor_ = new LightEditor(*document_, setup, callbacks());
            };
        });
    }
    ~EditingPage() override { delete editor_; } // Before its document.
    EditingPage(const EditingPage&) = delete;
    EditingPage& operator=(const EditingPage&) = delete;

private:
    EditorCallbacks callbacks() {
        return {.onFrameShown =
                    [this](Revision revision) { act([&](Session& session) { frameShown(session, revision); }); },
                .onSelectionChanged =
                    [this](std::optional<LightId> light) {
                        act([&](Session& session) { session.selectionChanged(light); });
                    },
                .onViewChanged =
                    [this](const std::string& setting, const std::string& value) {
                        act([&](Session& session) { session.viewChanged(setting, value); });
                    },
                .onFailure = [this](const std::string& message) { failToRender(message); }};
    }

    void frameShown(Session& session, Revision revision) {
        session.frameShown(revision);
        if (editor_->backend() != described_) {
            described_ = editor_->backend();
            describeApparatus(nameIn(backendNames, editor_->backend()), editor_->device());
        }
    }

    std::shared_ptr<Document> document_;
    LightEditor* editor_ = nullptr;
    std::optional<Backend> described_;
};

} // namespace

StepPage* makeEditingPage(const PageContext& context) {
    return new EditingPage(context);
}

} // namespace matchlight
