#include "app/panels/prop_panel.h"

#include "app/panels/number_field.h"
#include "app/panels/vector_field.h"
#include "core/scene/scene.h"

#include <QComboBox>
#include <QPushButton>

namespace matchlight {

PropPanel::PropPanel(EditorState& state)
    : state_(state), choice_(addChoice("prop", QObject::tr("Prop"), QObject::tr("The object to move or turn"))),
      position_(new VectorField("propPosition", QObject::tr("Position"))),
      turn_(new NumberField({"propTurn",
                             QObject::tr("Turn"),
                             QObject::tr("Anticlockwise, as seen from above"),
                             QStringLiteral("°"),
                             {-180.0, 180.0},
                             0,
                             5.0})),
      putBack_(new QPushButton(QObject::tr("Put it back"))) {
    choice_->setPlaceholderText(QObject::tr("Choose one"));
    connect(choice_, &QComboBox::activated, this, [this](int prop) { state_.selectProp(std::size_t(prop)); });
    position_->onChanged = [this](vec3 position) {
        adjust("move prop", [&](std::size_t prop) { return Pose{position, state_.site()->props[prop].pose.turn}; });
    };
    turn_->onChanged = [this](double degrees) {
        adjust("turn prop", [&](std::size_t prop) { return state_.site()->props[prop].turnedTo(float(degrees)); });
    };
    position_->input.onFinished = turn_->input.onFinished = [this] { gesture_.reset(); };
    putBack_->setObjectName("putPropBack");
    putBack_->setToolTip(state.authoring() ? QObject::tr("Where the scene has it")
                                           : QObject::tr("Where it stood at the start"));
    connect(putBack_, &QPushButton::clicked, this, [this] {
        adjust("move prop", [&](std::size_t prop) { return startingPose(prop); });
        gesture_.reset();
    });
    addRow(position_);
    addRow(turn_);
    addWide(putBack_);

    state.observe(
        [this](EditorState::Change change) { change == EditorState::Change::Scene ? listProps() : refresh(); });
    listProps();
}

Pose PropPanel::startingPose(std::size_t prop) const {
    return state_.props()[prop].poseIn(state_.setup().start.poses);
}

void PropPanel::adjust(const char* gesture, const std::function<Pose(std::size_t)>& pose) {
    if (const std::optional<std::size_t> prop = state_.selectedProp()) {
        if (!gesture_) {
            gesture_.emplace(state_, gesture);
        }
        gesture_->pose(*prop, pose(*prop));
    }
}

void PropPanel::listProps() {
    choice_->clear();
    for (const Prop& prop : state_.props()) {
        choice_->addItem(QString::fromStdString(prop.name));
    }
    refresh();
}

void PropPanel::refresh() {
    const std::optional<std::size_t> prop = state_.selectedProp();
    choice_->setCurrentIndex(prop ? int(*prop) : -1);
    setRowState(position_, prop.has_value());
    setRowState(turn_, prop.has_value());
    putBack_->setVisible(prop.has_value());
    if (prop) {
        const Pose pose = state_.site()->props[*prop].pose;
        position_->display(pose.position);
        turn_->display(degreesBetween(0.0f, pose.turn));
        putBack_->setEnabled(pose != startingPose(*prop));
    }
}

} // namespace matchlight
