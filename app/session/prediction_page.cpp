#include "app/bridge/pictures.h"
#include "app/session/picture_button.h"
#include "app/session/study_renderer.h"
#include "app/session/trial_page.h"
#include "app/theme/colors.h"
#include "app/tools/site.h"
#include "render/rays/stage.h"
#include "study/protocol/light_pairing.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>

namespace matchlight {
namespace {

void drawArrow(QPainter& painter, const QLineF& line, qreal unit) {
    const auto barb = [&](qreal degrees) {
        return line.p2() + QLineF::fromPolar(4.0 * unit, line.angle() + 180.0 + degrees).p2();
    };
    // On a dark edge, so that it shows on any background.
    for (const QPen& pen : {QPen(colors::canvas, 1.5 * unit), QPen(colors::accent, 0.7 * unit)}) {
        painter.setPen(QPen(pen.brush(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawEllipse(line.p1(), 2.0 * unit, 2.0 * unit);
        if (line.length() > 4.0 * unit) {
            painter.drawLine(line.pointAt(2.0 * unit / line.length()), line.p2());
            painter.drawPolyline(QPolygonF({barb(-25.0), line.p2(), barb(25.0)}));
        }
    }
}

/// Rings each light or prop that changes, with an arrow to where it, or its aim, goes.
void markChange(QImage& picture, const Scene& scene, const Rig& before, const Rig& after) {
    const Projection projection(scene.camera, {picture.width(), picture.height()});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto mark = [&](vec3 from, vec3 to) {
        const auto start = projection.pixelOf(from);
        const auto end = projection.pixelOf(to);
        if (start && end) {
            drawArrow(painter, {start->x, start->y, end->x, end->y}, picture.height() / 100.0);
        }
    };
    for (const auto& [from, to] : pairLights(before, after, lightDissimilarity)) {
        const std::set<Parameter> changed = differingParameters(*from, *to);
        const bool isOnlyAimed = changed.contains(Parameter::Aim) && !changed.contains(Parameter::Position);
        if (!changed.empty() && typeHas(from->type, Parameter::Position)) {
            mark(isOnlyAimed ? from->target : from->position, isOnlyAimed ? to->target : to->position);
        }
    }
    for (const Prop& prop : scene.props) {
        const Pose from = prop.poseIn(before.poses);
        const Pose to = prop.poseIn(after.poses);
        if (differ(from, to)) {
            mark(from.placed(footOf(prop.mesh->bounds)), to.placed(footOf(prop.mesh->bounds)));
        }
    }
}

/// The scene before the change, and then the options in the order given.
std::vector<QImage> predictionPictures(const Trial& trial, const std::vector<int>& order, StudyRenderer& renderer) {
    SceneView view = trial.view;
    if (view.size.width < 800) {
        view.size = {2 * view.size.width, 2 * view.size.height};
    }
    const RenderRig render = renderer.images().open(view);
    std::vector<QImage> pictures{toQImage(render(trial.start))};
    markChange(pictures.front(), renderer.stageOf(view.scene)->scene(), trial.start, trial.options.front());
    for (const int option : order) {
        pictures.push_back(toQImage(render(trial.options.at(option - 1))));
    }
    return pictures;
}

class PredictionPage : public TrialPage {
public:
    explicit PredictionPage(const PageContext& context) : TrialPage(context) {
        const std::vector<int> order = context.session.step().trial.value_or(TrialRecord{}).optionOrder;
        load([this, order, trial = *context.session.trial(), renderer = context.renderer]() -> MakeContent {
            return [this, order, pictures = predictionPictures(trial, order, *renderer)] {
                return makeGallery(pictures, order);
            };
        });
    }

private:
    QWidget* makeGallery(const std::vector<QImage>& pictures, const std::vector<int>& order) {
        auto* gallery = new QWidget;
        auto* grid = new QGridLayout(gallery);
        auto* options = new QButtonGroup(gallery);
        const int columns = int(std::ceil(std::sqrt(double(pictures.size()))));

        auto* before = new PictureButton(QObject::tr("Before the change"), PictureButton::Use::Look);
        before->setPicture(pictures.front());
        before->onFirstPainted = [this] {
            act([this](Session& session) {
                session.frameShown({});
                if (session.record().apparatus.screen.empty()) {
                    describeApparatus("cpu", "");
                }
            });
        };
        grid->addWidget(before, 0, 0);
        const Answers& answers = context().session.answers();
        for (int place = 1; place < std::ssize(pictures); ++place) {
            auto* option = new PictureButton(QObject::tr("Result %1").arg(place), PictureButton::Use::Pick);
            option->setObjectName(QStringLiteral("option.%1").arg(place));
            option->setPicture(pictures[place]);
            option->setCheckable(true);
            option->setChecked(answers == Answers{{"choice", answerOf({order[place - 1]})}});
            options->addButton(option, order[place - 1]);
            grid->addWidget(option, place / columns, place % columns);
        }
        connect(options, &QButtonGroup::idToggled, this, [this](int option, bool checked) {
            if (checked) {
                act([&](Session& session) { session.answer("choice", answerOf({option})); });
            }
        });
        return gallery;
    }
};

} // namespace

StepPage* makePredictionPage(const PageContext& context) {
    return new PredictionPage(context);
}

} // namespace matchlight
