#include "core/rig/rig_file.h"
#include "study/protocol/check.h"
#include "study/protocol/light_pairing.h"
#include "study/statistics/random.h"
#include "tests/study/study_fixture.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

#include <numeric>

namespace matchlight {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

template <typename Key>
bool isEven(const std::map<Key, int>& counts, std::size_t cells) {
    return counts.size() == cells &&
           std::ranges::all_of(counts, [&](const auto& entry) { return entry.second == counts.begin()->second; });
}

TEST(WilliamsSquare, BalancesPlacesAndNeighbours) {
    for (std::size_t n = 2; n <= 9; ++n) {
        std::map<std::pair<int, int>, int> places;
        std::map<std::pair<int, int>, int> neighbours;
        for (const std::vector<int>& row : williamsSquare(int(n))) {
            for (std::size_t place = 0; place < n; ++place) {
                ++places[{place, row[place]}];
                if (place > 0) {
                    ++neighbours[{row[place - 1], row[place]}];
                }
            }
        }
        EXPECT_TRUE(isEven(places, n * n)) << n;
        EXPECT_TRUE(isEven(neighbours, n * (n - 1))) << n;
    }
}

TEST(Plan, CrossesGroupsOrdersAndTasksWithinOneCycle) {
    for (std::size_t conditions = 2; conditions <= 4; ++conditions) {
        Step within{.kind = StepKind::Block, .id = "within"};
        Protocol protocol{.tasks = {{"t"}}};
        for (std::size_t index = 0; index < 2 * conditions; ++index) {
            within.tasks.push_back(std::to_string(index));
            protocol.tasks.push_back({.id = within.tasks.back(), .labels = {{"size", index % 2 == 0 ? "s" : "l"}}});
        }
        within.conditions.assign(within.tasks.begin(), within.tasks.begin() + std::ptrdiff_t(conditions));
        const Step between{
            .kind = StepKind::Block, .tasks = {"t"}, .conditions = {"x", "y"}, .design = Design::Between};
        protocol.steps = {between, within};

        std::map<std::tuple<std::string, std::size_t, std::string, std::string>, int> cells;
        for (int slot = 0; slot < balancedCycle(protocol, within); ++slot) {
            const std::vector<PlannedStep> plan = planSession(protocol, slot);
            std::set<std::string> met;
            for (std::size_t index = 1; index < plan.size(); ++index) {
                ++cells[{plan[0].condition, (index - 1) / 2, plan[index].condition, plan[index].task}];
                met.insert(plan[index].task);
            }
            EXPECT_EQ(met.size(), within.tasks.size());
            EXPECT_NE(findById(protocol.tasks, plan[1].task)->labels, findById(protocol.tasks, plan[2].task)->labels);
        }
        EXPECT_TRUE(isEven(cells, 2 * conditions * conditions * within.tasks.size())) << conditions;
    }
}

TEST(Slots, AreDealtToMachinesAndReusedAfterADropout) {
    const Protocol protocol{.participants = 32, .machines = {"A", "B", "C"}};
    std::set<int> slots;
    for (const auto& [machine, count] : {std::pair("A", 11), {"B", 11}, {"C", 10}}) {
        std::vector<SessionRecord> log; // Each machine knows only its own sessions.
        while (std::ssize(log) < count) {
            log.push_back({.slot = nextFreeSlot(protocol, log, SessionKind::Real, machine)});
            slots.insert(log.back().slot);
        }
        log[2].status = SessionStatus::Stopped;
        EXPECT_EQ(nextFreeSlot(protocol, log, SessionKind::Real, machine), log[2].slot);
        log[1].exclusion = "colour blind";
        EXPECT_EQ(nextFreeSlot(protocol, log, SessionKind::Real, machine), log[1].slot);
        EXPECT_EQ(nextFreeSlot(protocol, log, SessionKind::Pilot, machine), 0);
    }
    EXPECT_EQ(slots.size(), 32);
    EXPECT_EQ(*slots.rbegin(), 31);
    EXPECT_TRUE(failsWith([&] { std::ignore = nextFreeSlot(protocol, {}, SessionKind::Real, "D"); }, {"A or B or C"}));
}

TEST(LightPairing, FindsTheCheapestOfAllPairings) {
    SeededRandom random(7);
    const auto randomRig = [&](std::uint32_t count) {
        Rig rig;
        for (std::uint32_t id = 1; id <= count; ++id) {
            rig.lights.push_back(omniAt(id, float(random.normal()), float(random.normal())));
        }
        return rig;
    };
    for (int round = 0; round < 100; ++round) {
        const Rig few = randomRig(random.below(5));
        const Rig many = randomRig(few.lights.size() + random.below(3));
        std::vector<std::size_t> order(many.lights.size());
        std::iota(order.begin(), order.end(), 0);
        double cheapest = 1e9;
        do {
            double cost = 0.0;
            for (std::size_t index = 0; index < few.lights.size(); ++index) {
                cost += lightDissimilarity(few.lights[index], many.lights[order[index]]);
            }
            cheapest = std::min(cheapest, cost);
        } while (std::ranges::next_permutation(order).found);

        double found = 0.0;
        for (const LightPair& pair :
             round % 2 == 0 ? pairLights(few, many, lightDissimilarity) : pairLights(many, few, lightDissimilarity)) {
            found += lightDissimilarity(*pair.first, *pair.second);
        }
        EXPECT_NEAR(found, cheapest, 1e-9);
    }
}

class StudyCheck : public StudyTest {
protected:
    std::vector<std::string> found(Severity severity = Severity::Fault) {
        save();
        std::vector<std::string> messages;
        for (const Finding& finding : checkStudy(path, blobImages())) {
            if (finding.severity == severity && finding.message.find("disk space") == std::string::npos) {
                messages.push_back(finding.message);
            }
        }
        return messages;
    }
};

TEST_F(StudyCheck, PassesASoundStudy) {
    EXPECT_THAT(found(), IsEmpty());
    EXPECT_THAT(found(Severity::Warning), IsEmpty());
}

TEST_F(StudyCheck, ListsEveryMissingOrBrokenFile) {
    protocol.tasks[0].reference = "gone.rig.json";
    protocol.tasks[0].picture = "gone.png";
    folder.write("study/b.rig.json", "{\"lights\": [");
    EXPECT_THAT(found(), ElementsAre(HasSubstr("gone.rig.json"), HasSubstr("gone.png"), HasSubstr("b.rig.json")));
}

TEST_F(StudyCheck, FindsAMissingMaterialFile) {
    folder.write("study/scenes/floor.obj", "mtllib floor.mtl\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    EXPECT_THAT(found(), ElementsAre(HasSubstr("floor.mtl")));
}

TEST_F(StudyCheck, FindsReferencesThatAConditionForbids) {
    Restrictions& allowed = protocol.conditions[1].allowed;
    allowed = {.maxLights = 1};
    EXPECT_THAT(found(), ElementsAre(HasSubstr("task \"b\" under condition \"direct\": the reference has 2 lights")));
    allowed = {.types = {LightType::Spot}}; // The start's omni may stay one, but no second can be made.
    EXPECT_THAT(found(), ElementsAre(HasSubstr("of type omni")));
    allowed = {.roles = {LightRole::Fill}};
    EXPECT_THAT(found(), ElementsAre(HasSubstr("is a key")));
    allowed = {.locked = {Parameter::Intensity}};
    EXPECT_THAT(found(), ElementsAre(HasSubstr("\"Lamp 2\" differs in intensity")));
    allowed = {.locked = {Parameter::Cone, Parameter::Type}};
    EXPECT_THAT(found(), IsEmpty());
}

TEST_F(StudyCheck, FindsStartsAndDistractorsThatLookRight) {
    saveRig(path / "near.rig.json", {{omniAt(1, 0.5f, 0.502f)}});
    protocol.steps[0].conditions.clear();
    protocol.tasks[0].start = "near.rig.json";
    protocol.tasks[1].kind = TaskKind::Prediction;
    protocol.tasks[1].brief = {"It moves."};
    protocol.tasks[1].distractors = {"a.rig.json", "b.rig.json"};
    EXPECT_THAT(found(), ElementsAre(HasSubstr("already matches"), HasSubstr("b.rig.json looks like the right")));
}

TEST_F(StudyCheck, FindsAHintThatCannotBeFollowed) {
    protocol.tasks[0].allowed.locked = {Parameter::Color};
    protocol.steps.push_back({.kind = StepKind::Training, .tasks = {"a"}, .hints = {{{"Recolour it."}, "color"}}});
    EXPECT_THAT(found(), ElementsAre(HasSubstr("hint waits for \"color\"")));
}

TEST_F(StudyCheck, FindsUnbalancedDesigns) {
    protocol.participants = 30;
    EXPECT_THAT(found(Severity::Warning), ElementsAre(HasSubstr("multiples of 4")));
    protocol.steps[0].tasks.pop_back();
    EXPECT_THAT(found(), ElementsAre(HasSubstr("cannot be shared equally")));
    protocol.steps[0].conditions.pop_back();
    EXPECT_THAT(found(Severity::Warning),
                ElementsAre(HasSubstr("task \"b\": no step"), HasSubstr("\"direct\": no step")));
}

} // namespace
} // namespace matchlight
