#include "app/panels/sky_dial.h"
#include "tests/app/editor/editor_fixture.h"

#include <QAbstractButton>
#include <QDateTimeEdit>

namespace matchlight {
namespace {

using SunControls = EditorWindow;

TEST_F(SunControls, ADragOnTheDialIsOneStep) {
    open(LightType::Sun);
    auto* dial = named<SkyDial>(*editor, "skyDial");
    const QPoint middle = dial->placeOf({0.0f, 90.0f}).toPoint();
    driving::drag(dial, middle, middle + QPoint(44, 0));
    EXPECT_TRUE(within(light().direction, {-0.866f, -0.5f, 0.0f}, 0.03f)) << "in the east, a third of the way up";
    driving::drag(dial, middle, middle - QPoint(0, 80));
    EXPECT_TRUE(within(light().direction, {0.0f, 0.0f, 1.0f}, 0.03f)) << "it stops at the northern horizon";
    dial->setFocus();
    driving::hit(Qt::Key_Up);
    EXPECT_NEAR(skyPointAlong(-light().direction).elevation, 2.0f, 1e-3f);
    EXPECT_EQ(undoAll(), 3);
}

TEST_F(SunControls, TheDialObeysALockedAim) {
    setup.restrictions.locked = {Parameter::Aim};
    open(LightType::Sun);
    EXPECT_FALSE(named(*editor, "skyDial")->isEnabled());
}

TEST_F(SunControls, PlaceDateAndTimeSetTheSun) {
    setup.audience = Audience::Author;
    open(LightType::Sun);
    named<QAbstractButton>(*editor, "byClock")->click();
    driving::enter(named(*editor, "latitude"), "39.74");
    driving::enter(named(*editor, "longitude"), "-105.18");
    driving::enter(named(*editor, "zone"), "-7");
    named<QDateEdit>(*editor, "date")->setDate({2003, 10, 17});
    named<QTimeEdit>(*editor, "time")->setTime({12, 30});
    EXPECT_TRUE(within(-light().direction, directionOf({194.2f, 39.9f}), 0.005f));
}

} // namespace
} // namespace matchlight
