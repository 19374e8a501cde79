#include "app/workstation/framing_page.h"

#include "app/panels/form.h"
#include "app/panels/number_field.h"
#include "app/panels/vector_field.h"
#include "app/theme/colors.h"
#include "app/theme/widgets.h"
#include "app/viewport/framing_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace matchlight {
namespace {

template <typename Run>
QPushButton* makeFramingButton(const char* id, const QString& text, Run run) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(id));
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

QWidget* sideBySide(QWidget* left, QWidget* right) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->addWidget(left);
    row->addWidget(right);
    return pair;
}

void addCameraFields(Form& form, FramingView* view) {
    auto* lens = new NumberField({"fov",
                                  QObject::tr("Lens"),
                                  QObject::tr("The angle of view from top to bottom"),
                                  QStringLiteral("°"),
                                  {1.0, 150.0},
                                  1});
    auto* position = new VectorField("cameraPosition", QObject::tr("Position"));
    auto* target = new VectorField("cameraTarget", QObject::tr("Aimed at"));
    lens->setSliderRange({10.0, 100.0});
    const auto setter = [view]<typename Value>(Value Camera::*field) {
        return [view, field](auto value) {
            Camera camera = view->camera();
            camera.*field = Value(value);
            view->setCamera(camera);
        };
    };
    lens->onChanged = setter(&Camera::fov);
    position->onChanged = setter(&Camera::position);
    target->onChanged = setter(&Camera::target);
    view->onMoved = [=] {
        lens->display(view->camera().fov);
        position->display(view->camera().position);
        target->display(view->camera().target);
    };
    view->onMoved();
    form.addRow(lens);
    form.addRow(position);
    form.addRow(target);
}

void addModelCameras(Form& form, FramingView* view, const std::vector<NamedCamera>& cameras) {
    QComboBox* choice =
        form.addChoice("modelCameras", QObject::tr("From model"), QObject::tr("The model's own cameras"));
    choice->setPlaceholderText(QObject::tr("Choose a camera"));
    for (const NamedCamera& camera : cameras) {
        choice->addItem(QString::fromStdString(camera.name));
    }
    QObject::connect(choice, &QComboBox::activated, view,
                     [view, cameras](int index) { view->setCamera(cameras[std::size_t(index)].camera); });
    form.setRowState(choice, !cameras.empty());
}

void addFramingHelp(Form& form) {
    form.addHeading(QObject::tr("Moving the camera"));
    for (const auto& [input, effect] : {std::pair{QObject::tr("Drag"), QObject::tr("Circle round what you hold")},
                                        {QObject::tr("Right-drag"), QObject::tr("Look around")},
                                        {QObject::tr("Shift-drag"), QObject::tr("Slide sideways")},
                                        {QObject::tr("Scroll"), QObject::tr("Go nearer, even through walls")},
                                        {QObject::tr("Double-click"), QObject::tr("Face that point")},
                                        {QStringLiteral("W A S D"), QObject::tr("Walk; Q and E go down and up")},
                                        {QObject::tr("Arrow keys"), QObject::tr("Turn")}}) {
        QLabel* line = makeLabel(effect);
        line->setAccessibleName(input);
        form.addRow(line);
    }
}

} // namespace

QWidget* makeFramingPage(std::shared_ptr<const SceneSite> site, float aspect,
                         const std::vector<NamedCamera>& modelCameras, bool startAfresh,
                         const std::function<void(std::optional<Camera>)>& onDone) {
    auto* view = new FramingView(std::move(site), aspect);
    if (startAfresh) {
        view->lookFromOutside();
    }
    auto* form = new Form;
    form->addHeading(QObject::tr("Camera"));
    form->addWide(
        sideBySide(makeFramingButton("lookFromOutside", QObject::tr("See it all"), [view] { view->lookFromOutside(); }),
                   makeFramingButton("standInside", QObject::tr("Stand inside"), [view] { view->standInside(); })));
    addModelCameras(*form, view, modelCameras);
    addCameraFields(*form, view);
    addFramingHelp(*form);

    QPushButton* cancel = makeFramingButton("cancelFraming", QObject::tr("Cancel"), [onDone] { onDone(std::nullopt); });
    QPushButton* apply =
        makeFramingButton("applyFraming", QObject::tr("Apply"), [onDone, view] { onDone(view->camera()); });
    new QShortcut(Qt::Key_Escape, cancel, cancel, &QPushButton::click);
    new QShortcut(Qt::CTRL | Qt::Key_Return, apply, apply, &QPushButton::click);
    apply->setToolTip(QObject::tr("Use this camera  (Ctrl+Return)"));
    apply->setProperty("primary", true);
    QWidget* buttons = sideBySide(cancel, apply);
    buttons->setContentsMargins(12, 12, 12, 12);

    auto* backdrop = new QWidget;
    backdrop->setPalette(QPalette(colors::canvas));
    backdrop->setAutoFillBackground(true);
    auto* inset = new QVBoxLayout(backdrop);
    inset->setContentsMargins(12, 2, 12, 12);
    inset->addWidget(view);

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(backdrop, 0, 0, 2, 1);
    grid->addWidget(scrollable(form), 0, 1);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, Form::panelWidth);
    view->setFocus();
    return page;
}

} // namespace matchlight
