#pragma once

#include "app/session/words.h"
#include "study/session/session.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace matchlight {

class StudyRenderer;

/// What a page needs of its window.
struct PageContext {
    Session& session;
    std::shared_ptr<StudyRenderer> renderer;
    std::function<void()> onChange; ///< Brings the window up to date with the session.
};

/// Shows one step of a session.
class StepPage : public QWidget {
public:
    /// Follows the session's clock and state, several times a second.
    virtual void refresh();

protected:
    explicit StepPage(PageContext context);

    /// Does something to the session, unless that has left this page's step, as it may have when a reply comes late.
    void act(const std::function<void(Session&)>& action);
    void failToRender(const std::string& message);

    [[nodiscard]] const PageContext& context() const { return context_; }
    [[nodiscard]] QString say(const Text& text) const { return qt(text.in(context_.session.record().language)); }

    /// It is enabled while the session can proceed.
    [[nodiscard]] QPushButton* makeProceedButton(const QString& text);
    /// Fills the page with a column of comfortable width, which scrolls if it must, and returns its layout.
    [[nodiscard]] QVBoxLayout* makeColumn();

private:
    PageContext context_;
    int step_;
    QPushButton* proceed_ = nullptr;
};

/// Consent, instructions, a break or the debrief.
[[nodiscard]] StepPage* makeTextPage(const PageContext& context);
[[nodiscard]] StepPage* makeQuestionnairePage(const PageContext& context);
[[nodiscard]] StepPage* makeEditingPage(const PageContext& context);
[[nodiscard]] StepPage* makePredictionPage(const PageContext& context);

/// Wrapping text in the size for reading.
[[nodiscard]] QLabel* makeParagraph(const QString& text, Qt::TextFormat format = Qt::PlainText);
/// Such as 1:05. A time that runs down is rounded up, so that 0:00 means that it is over.
[[nodiscard]] QString clockText(Duration time, bool runsDown);

} // namespace matchlight
