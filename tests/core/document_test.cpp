#include "core/rig/document.h"

#include "tests/core/random_light.h"
#include "tests/support/errors.h"

namespace matchlight {
namespace {

void actAtRandom(Document& document, std::mt19937& random) {
    const std::vector<Light>& lights = document.rig().lights;
    Light light = randomLight(random);
    light.id = lights.empty() ? LightId{} : lights[random() % lights.size()].id;
    const std::vector<std::function<void()>> actions{
        [&] { document.addLight(light); },
        [&] { document.beginGesture("move"); },
        [&] { document.endGesture(); },
        [&] { document.cancelGesture(); },
        [&] { document.setMethod(LightingMethod(random() % 2)); },
        [&] {
            document.poseProp(random() % 2 == 0 ? "Vase" : "Chair", Pose{light.position, float(random() % 2)});
        },
        [&] { document.poseProp("Vase", std::nullopt); },
        [&] { document.undo(); },
        [&] { document.redo(); },
        [&] { document.changeLight(light); },
        [&] { document.changeLight(light); },
        [&] { document.removeLight(light.id); },
    };
    constexpr std::size_t actionsNeedingALight = 3;
    actions[random() % (actions.size() - (lights.empty() ? actionsNeedingALight : 0))]();
}

void setIntensity(Document& document, LightId id, float intensity) {
    Light light = *document.rig().find(id);
    light.intensity = intensity;
    document.changeLight(light);
}

TEST(Document, AnySequenceOfEditsUndosAndRedosReplaysToTheSameRig) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const Rig start{{Light{.id = LightId{4}}}};
        Document document(start);
        Rig replayed = start;
        std::uint64_t edits = 0;
        const auto subscription = document.observe([&](const DocumentEvent& event) {
            if (event.edit) {
                applyEdit(replayed, *event.edit);
                ++edits;
            }
            EXPECT_EQ(event.revision, Revision{edits});
        });
        for (int step = 0; step < 100; ++step) {
            actAtRandom(document, random);
            ASSERT_EQ(replayed, document.rig());
        }

        document.endGesture();
        const Rig end = document.rig();
        int undone = 0;
        for (; document.canUndo(); ++undone) {
            document.undo();
        }
        ASSERT_EQ(replayed, start);
        while (undone-- > 0) {
            document.redo();
        }
        ASSERT_EQ(replayed, end);
    }
}

TEST(Document, AGestureIsOneStepYetEachEditIsReported) {
    using enum DocumentEvent::Kind;
    Document document;
    const LightId id = document.addLight({});
    std::vector<DocumentEvent::Kind> kinds;
    auto subscription = document.observe([&](const DocumentEvent& event) { kinds.push_back(event.kind); });
    document.beginGesture("brightness");
    setIntensity(document, id, 2.0f);
    setIntensity(document, id, 3.0f);
    document.endGesture();
    document.undo();
    EXPECT_EQ(document.rig().find(id)->intensity, 1.0f);
    subscription.reset();
    document.redo();
    EXPECT_EQ(document.rig().find(id)->intensity, 3.0f);
    EXPECT_EQ(kinds, std::vector({GestureBegan, Edited, Edited, GestureEnded, Undone}));
}

TEST(Document, ACancelledOrFruitlessGestureLeavesTheHistoryAlone) {
    Document document(Rig{{Light{.id = LightId{1}}}});
    const Rig start = document.rig();
    setIntensity(document, LightId{1}, 2.0f);
    document.undo();

    document.beginGesture("brightness");
    setIntensity(document, LightId{1}, 5.0f);
    document.cancelGesture();
    document.beginGesture("brightness");
    setIntensity(document, LightId{1}, 5.0f);
    setIntensity(document, LightId{1}, 1.0f);
    document.endGesture();

    EXPECT_EQ(document.rig(), start);
    EXPECT_FALSE(document.canUndo());
    EXPECT_TRUE(document.canRedo());
}

TEST(Document, AnIdIsNeverGivenTwice) {
    Document document(Rig{{Light{.id = LightId{7}}}});
    document.removeLight(LightId{7});
    EXPECT_EQ(document.addLight({}), LightId{8});
    document.undo();
    EXPECT_EQ(document.addLight({}), LightId{9});
}

TEST(Edit, OneThatDoesNotFitIsRefused) {
    const Light light{.id = LightId{1}};
    Rig rig{{light}};
    const Light other{.id = light.id, .intensity = 2.0f};
    for (const Edit& edit : {Edit(LightEdit{light.id, 0, other, light}), Edit(LightEdit{light.id, 1, light, other}),
                             Edit(LightEdit{light.id, 0, std::nullopt, light}),
                             Edit(MethodEdit{LightingMethod::Direct, LightingMethod::Transfer})}) {
        EXPECT_TRUE(failsWith([&] { applyEdit(rig, edit); }, {"does not start from"}));
    }
    EXPECT_EQ(rig, Rig{{light}});
}

} // namespace
} // namespace matchlight
