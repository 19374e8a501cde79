#pragma once

#include "app/session/step_page.h"
#include "app/threads/worker.h"

namespace matchlight {

/// A trial's frame: the brief, the timer and the Done button, over content that is prepared in the background.
class TrialPage : public StepPage {
public:
    void refresh() override;

protected:
    explicit TrialPage(const PageContext& context);

    /// Runs `prepare` off the window's thread. What it returns then makes the content, on that thread.
    using MakeContent = std::function<QWidget*()>;
    void load(std::function<MakeContent()> prepare);

    void describeApparatus(std::string_view backend, const std::string& device);

private:
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString instruction() const;

    QLabel* instruction_;
    QLabel* error_;
    QLabel* timer_;
    QWidget* content_;
    Worker loader_;
};

} // namespace matchlight
