#pragma once

#include "core/rig/document.h"
#include "study/protocol/trial.h"
#include "study/statistics/random.h"

namespace matchlight {

/// Edits a trial's lights and props as a novice might: guesses which way a light should go, drags it there with an
/// unsteady hand, looks, and undoes the gesture if the image seems worse. It keeps to the trial's restrictions.
class LightSearch {
public:
    /// `look` renders the trial's scene; `wait` lets that many seconds pass and returns false once the trial is over.
    /// `clumsiness` is about 1.
    LightSearch(const Trial& trial, Document& document, RenderRig look, std::function<bool(double)> wait,
                SeededRandom& random, double clumsiness);

    /// Tries one gesture. Returns false once the trial is over.
    bool tryGesture();
    /// Makes a small change of the kind that a training hint names.
    void practise(std::string_view action);

private:
    [[nodiscard]] double apparentError();
    [[nodiscard]] bool mayAdd() const;
    [[nodiscard]] Light newLight(const Light& model);
    [[nodiscard]] Light guess(Light light, const Light& goal, Parameter parameter);
    [[nodiscard]] vec3 jitter(float size);
    [[nodiscard]] float guessedShare(); ///< Of the way to the goal.
    [[nodiscard]] vec3 towards(vec3 from, vec3 to, float share);
    [[nodiscard]] std::vector<std::string> misplacedProps() const;
    /// `step` makes the edit for a share of the way. These three return false once the trial is over.
    bool drag(std::string gesture, const std::function<void(float share)>& step);
    bool drag(const Light& from, const Light& to, Parameter parameter);
    bool dragProp(const std::string& name);

    const Trial& trial_;
    Document& document_;
    RenderRig look_;
    std::function<bool(double)> wait_;
    SeededRandom& random_;
    float clumsiness_;
    Rig goal_; ///< The reference, or in an open task whatever the participant has in mind.
    DisplayImage goalImage_;
    double error_;
};

} // namespace matchlight
