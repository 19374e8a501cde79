#include "study/simulation/simulation.h"

#include "study/session/enrolment.h"
#include "study/session/session.h"
#include "study/simulation/light_search.h"

namespace matchlight {
namespace {

/// A simulated eye takes in less than the scorer does, which also makes it quick.
constexpr int glanceWidth = 96;

class SimulatedParticipant {
public:
    SimulatedParticipant(const Study& study, const SessionRecord& record, LogWriter& log, const ImageSource& images,
                         const SimulationOptions& options)
        : images_(images), options_(options), random_(record.seed, ~std::uint64_t{}),
          clumsiness_(std::exp(0.25 * random_.normal())),
          session_(study, record, {log, images, [this] { return ClockReading{time_}; }, ScoringPace::Full}) {}

    SessionRecord play(const Progress& progress, const std::function<float(float)>& overall) {
        session_.describeApparatus("cpu", "simulated participant", "none");
        while (!session_.isOver()) {
            try {
                progress.report("Simulating", overall(float(session_.step().index) / float(session_.plan().size())));
                playStep();
            } catch (const std::exception& error) {
                session_.stop(error.what());
                throw;
            }
        }
        session_.recorder().settle();
        return session_.record();
    }

private:
    void playStep() {
        step_ = session_.step().index;
        const auto planted = options_.difficulty.find(session_.step().planned.condition);
        const double clumsiness = clumsiness_ * (planted == options_.difficulty.end() ? 1.0 : planted->second);
        if (const Questionnaire* const questionnaire = session_.questionnaire()) {
            for (const Item& item : questionnaire->items) {
                wait(2.0 + 3.0 * random_.uniform());
                session_.answer(item.id, answerTo(item));
            }
        } else if (session_.trial() == nullptr) {
            wait(secondsIn(session_.remainingTime().value_or(Duration{})) + 5.0 + 15.0 * random_.uniform());
        } else if (session_.document()) {
            editLights(clumsiness);
        } else {
            predict(clumsiness);
        }
        if (isOnStep()) {
            session_.canProceed() ? session_.proceed() : session_.skip();
        }
    }

    [[nodiscard]] bool isOnStep() const { return !session_.isOver() && session_.step().index == step_; }

    bool wait(double seconds) {
        time_ += Duration(std::llround(seconds * 1e6));
        session_.tick();
        if (const auto failure = session_.recorder().storageFailure()) {
            throw Error("{}", *failure);
        }
        return isOnStep();
    }

    std::string answerTo(const Item& item) {
        switch (item.kind) {
        case ItemKind::Scale:
            return answerOf({1 + int(random_.below(item.points))});
        case ItemKind::Choice:
            return answerOf({1 + int(random_.below(item.options.size()))});
        case ItemKind::Ranking:
            return answerOf(random_.order(item.options.size()));
        case ItemKind::FreeText:
            break;
        }
        return "A simulated answer.";
    }

    void predict(double clumsiness) {
        const std::size_t options = session_.trial()->options.size();
        session_.frameShown({});
        if (wait(4.0 + 8.0 * random_.uniform())) {
            const bool knows = random_.uniform() < 0.5 / clumsiness;
            session_.answer("choice", answerOf({knows ? 1 : 1 + int(random_.below(options))}));
        }
    }

    void editLights(double clumsiness) {
        const Trial& trial = *session_.trial();
        const std::shared_ptr<Document> document = session_.document();
        const auto showAndWait = [&](double seconds) {
            session_.frameShown(document->revision());
            return wait(seconds);
        };
        LightSearch search(trial, *document, glanceAt(trial.view), showAndWait, random_, clumsiness);
        for (const Hint& hint : session_.source().hints) {
            if (!showAndWait(3.0)) {
                return;
            }
            search.practise(hint.action);
            if (!document->rig().lights.empty()) {
                session_.selectionChanged(document->rig().lights.back().id);
            }
        }
        std::size_t gestures = 8 + random_.below(7);
        while (gestures > 0 && search.tryGesture()) {
            --gestures;
        }
        if (isOnStep()) {
            showAndWait(2.0);
        }
    }

    const RenderRig& glanceAt(SceneView view) {
        // A whole fraction of the size keeps the aspect ratio, and so the transfer.
        int divisor = std::max(view.size.width / glanceWidth, 1);
        while (view.size.width % divisor != 0 || view.size.height % divisor != 0) {
            --divisor;
        }
        view.size = {view.size.width / divisor, view.size.height / divisor};
        if (view != view_) {
            // It does not wait for radiosity to settle, and sees the same light by the transfer.
            glance_ = [render = images_.open(view)](Rig rig) {
                rig.method = rig.method == LightingMethod::Radiosity ? LightingMethod::Transfer : rig.method;
                return render(rig);
            };
            view_ = view;
        }
        return glance_;
    }

    const ImageSource& images_;
    const SimulationOptions& options_;
    SeededRandom random_;
    double clumsiness_;
    Duration time_{};
    int step_ = 0;
    SceneView view_;
    RenderRig glance_;
    Session session_;
};

} // namespace

std::vector<SessionRecord> simulateParticipants(const Study& study, const ImageSource& images,
                                                const SimulationOptions& options, const Progress& progress) {
    LogWriter log(study.folder());
    std::vector<SessionRecord> sessions = LogReader(study.folder()).sessions();
    std::vector<SessionRecord> added;
    for (int index = 0; index < options.participants; ++index) {
        const SessionRecord record = enrol(study, sessions,
                                           {.participant = unusedCode(sessions, "SIM", index + 1),
                                            .kind = SessionKind::Simulated,
                                            .seed = SeededRandom(options.seed, index).next()});
        const auto overall = [&](float share) { return (float(index) + share) / float(options.participants); };
        added.push_back(SimulatedParticipant(study, record, log, images, options).play(progress, overall));
        sessions.push_back(added.back());
    }
    return added;
}

} // namespace matchlight
