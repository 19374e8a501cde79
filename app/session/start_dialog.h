#pragma once

#include "app/session/study_renderer.h"
#include "study/session/enrolment.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace matchlight {

class FindingsList;
class Form;
class ProgressStrip;
class SessionWindow;

/// What the assistant fills in before a session. It checks the study meanwhile, and starts nothing if that finds a
/// fault.
class StartDialog : public QDialog {
public:
    StartDialog(std::filesystem::path study, const Enrolment& preset, std::shared_ptr<StudyRenderer> renderer);
    ~StartDialog() override;
    StartDialog(const StartDialog&) = delete;
    StartDialog& operator=(const StartDialog&) = delete;

    /// Once the dialog has been accepted: the window of the session that has begun, not yet shown.
    [[nodiscard]] std::unique_ptr<SessionWindow> takeWindow();
    [[nodiscard]] QScreen* chosenScreen() const;

private:
    void addFields(const Enrolment& preset);
    void check();
    void offerSessions();
    void refresh();
    void start();
    [[nodiscard]] SessionRecord chosenSession() const;

    std::filesystem::path folder_;
    std::shared_ptr<StudyRenderer> renderer_;
    std::optional<Study> study_; ///< Once it has passed the check.
    std::vector<SessionRecord> sessions_;
    std::string presetMachine_;
    std::unique_ptr<SessionWindow> window_;

    Form* form_;
    QComboBox* which_ = nullptr;
    QLineEdit* code_;
    QComboBox* kind_ = nullptr;
    QComboBox* language_ = nullptr;
    QComboBox* machine_ = nullptr;
    QComboBox* monitor_ = nullptr;
    QLabel* verdict_;
    FindingsList* findings_;
    ProgressStrip* progress_;
    QPushButton* start_;
};

} // namespace matchlight
