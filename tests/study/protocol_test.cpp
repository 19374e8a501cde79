#include "core/base/files.h"
#include "core/rig/rig_file.h"
#include "core/scene_file/scene_source.h"
#include "study/protocol/authoring.h"
#include "study/protocol/check.h"
#include "study/protocol/protocol_file.h"
#include "tests/study/study_fixture.h"
#include "tests/support/errors.h"

namespace matchlight {
namespace {

using ProtocolFile = StudyTest;

TEST_F(ProtocolFile, SavingKeepsACopyOfWhateverTypingItWouldLose) {
    protocol.title = "See https://example.org/*";
    save();
    EXPECT_EQ(saveProtocol(path, protocol), std::nullopt);

    const std::string plain = formatProtocol(protocol);
    const std::map<std::string, std::string> typed{{"study.json.as-typed", "// Ask Růžena.\n" + plain},
                                                   {"study.json.as-typed-2", plain + "/* Or not. */"},
                                                   {"study.json.as-typed-3", R"({"titel": "Misspelt"})"},
                                                   {"study.json.as-typed-4", R"({"title": "Half a)"}};
    for (const auto& [copy, text] : typed) {
        replaceFile(protocolFileOf(path), text);
        EXPECT_EQ(saveProtocol(path, protocol), path / copy);
        EXPECT_EQ(loadProtocol(path), protocol);
    }
    for (const auto& [copy, text] : typed) {
        EXPECT_EQ(readFile(path / copy), text);
    }
}

TEST_F(ProtocolFile, SavingARigOrASceneKeepsItsCommentsToo) {
    const std::filesystem::path rig = path / protocol.tasks[0].reference;
    const std::filesystem::path scene = folder / "room.scene.json";
    for (const std::filesystem::path& file : {rig, scene}) {
        replaceFile(file, "{} // Measured on site.");
    }
    for (int again = 0; again < 2; ++again) {
        saveRig(rig, {});
        saveSceneDescription(scene, {.model = folder / "room.obj"});
    }
    for (const std::filesystem::path& file : {rig, scene}) {
        EXPECT_EQ(readFile(file.string() + ".as-typed"), "{} // Measured on site.");
        EXPECT_FALSE(std::filesystem::exists(file.string() + ".as-typed-2"));
    }
}

TEST_F(ProtocolFile, ReadsUtf16AsNotepadSavesIt) {
    std::string bytes = "\xff\xfe";
    for (const char letter : formatProtocol(protocol)) {
        bytes += {letter, '\0'};
    }
    replaceFile(protocolFileOf(path), bytes);
    EXPECT_EQ(loadProtocol(path), protocol);
}

TEST_F(ProtocolFile, KeepsEveryField) {
    protocol.machines = {"A", "Učebna 2"};
    protocol.participants = 12;
    protocol.tasks.push_back({.id = "guess",
                              .kind = TaskKind::Prediction,
                              .brief = {"Which?", "Který?"},
                              .scene = "s.scene.json",
                              .distractors = {"x.rig.json", "y.rig.json"},
                              .picture = "p.png",
                              .referenceMethod = LightingMethod::Direct,
                              .timeLimit = 30,
                              .exposure = -0.5f,
                              .labels = {{"complexity", "simple"}},
                              .allowed = {.types = {LightType::Spot},
                                          .roles = {},
                                          .tools = {Tool::Pool},
                                          .locked = {Parameter::Cone},
                                          .maxLights = 3,
                                          .mayAddAndDelete = false}});
    protocol.conditions[1].showError = true;
    protocol.questionnaires = {
        {"ease", {"Ease"}, Scoring::Ease, {{"q", ItemKind::Scale, {"Easy?"}, true, 7, {"No"}, {"Yes"}}}},
        {"end", {}, Scoring::None, {{.id = "r", .kind = ItemKind::Ranking, .required = false, .options = {{"x"}}}}}};
    protocol.steps[0].design = Design::Between;
    protocol.steps[0].afterTrial = "ease";
    protocol.steps[0].afterCondition = "end";
    protocol.steps.push_back({.kind = StepKind::Break, .title = {"Rest"}, .text = {"Line\nbreak"}, .seconds = 5});
    protocol.steps.push_back({.kind = StepKind::Training, .tasks = {"a"}, .hints = {{{"Drag"}, "position"}}});
    protocol.steps.push_back({.kind = StepKind::Questionnaire, .questionnaire = "end"});
    save();
    EXPECT_EQ(loadProtocol(path), protocol);
}

TEST_F(ProtocolFile, NamesTheFieldAndTheCause) {
    const auto refuses = [](std::string_view text, std::initializer_list<std::string_view> phrases) {
        return failsWith([&] { std::ignore = parseProtocol(text, "study.json"); }, phrases);
    };
    EXPECT_TRUE(refuses(R"({"tasks": [{"id": "a", "time_limt": 5}]})", {"study.json", "time_limt", "time_limit"}));
    EXPECT_TRUE(refuses(R"({"tasks": [{"id": "a", "time_limit": -5}]})", {"tasks[0].time_limit", "at least"}));
    EXPECT_TRUE(refuses(R"({"tasks": [{"id": "a"}, {"id": "a"}]})", {"tasks[1].id", "twice"}));
    EXPECT_TRUE(refuses(R"({"tasks": [{"id": "../a"}]})", {"tasks[0].id", "letter"}));
    EXPECT_TRUE(refuses(R"({"steps": [{"kind": "block", "id": "b", "tasks": ["x"]}]})", {"no task \"x\""}));
    EXPECT_TRUE(refuses(R"({"steps": [{"kind": "consent", "seconds": 3}]})", {"steps[0]", "seconds"}));
    EXPECT_TRUE(refuses(R"({"version": 2})", {"version"}));
    EXPECT_TRUE(failsWith([&] { std::ignore = loadProtocol(folder.path()); }, {"not a study folder"}));
}

TEST_F(ProtocolFile, FingerprintFollowsWhatParticipantsMeet) {
    save();
    std::set<std::string> fingerprints{Study(path).fingerprint()};
    protocol.participants = 64;
    protocol.machines = {"A"};
    replaceFile(protocolFileOf(path), "// A comment\r\n" + formatProtocol(protocol));
    EXPECT_FALSE(fingerprints.insert(Study(path).fingerprint()).second);

    saveRig(path / "a.rig.json", {{omniAt(1, 0.4f, 0.5f)}});
    EXPECT_TRUE(fingerprints.insert(Study(path).fingerprint()).second);
    replaceFile(path / "scenes/floor.obj", "v 0 0 0\nv 2 0 0\nv 0 0 1\nf 1 2 3\n");
    EXPECT_TRUE(fingerprints.insert(Study(path).fingerprint()).second);
    protocol.tasks[0].timeLimit = 9;
    save();
    EXPECT_TRUE(fingerprints.insert(Study(path).fingerprint()).second);
}

TEST(Authoring, ASavedReferenceMakesAStudyThatStandsAlone) {
    TempFolder folder;
    folder.write("models/materials/room.mtl", "newmtl red\nKd 1 0 0\n");
    const auto model = folder.write("models/meshes/room.obj",
                                    "mtllib ../materials/room.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    SceneSource scene = loadSceneSource(model);
    scene.description.camera = Camera{.position = {0, 3, 3}};
    const Rig reference{{omniAt(1, 0.5f, 0.5f)}};
    saveTaskRig(folder / "study", "První", scene, {{omniAt(1, 0, 0)}});
    saveTaskRig(folder / "study", "První", scene, reference);
    saveTaskRig(folder / "study", "První", scene, {{omniAt(1, -1, 0)}}, RigUse::Start);
    scene.description.camera->fov = 20;
    saveTaskRig(folder / "study", "second", scene, reference);
    std::filesystem::remove_all(folder / "models");
    std::filesystem::rename(folder / "study", folder / "moved");

    EXPECT_EQ(taskIdsOf(folder / "moved"), (std::vector<std::string>{"První", "second"}));
    EXPECT_EQ(checkStudy(folder / "moved", blobImages()), std::vector<Finding>{});
    const Study study(folder / "moved");
    const Trial& first = study.trialOf({.task = "První"});
    EXPECT_EQ(first.reference, reference);
    const Scene stored = loadSceneSource(first.view.scene).compose();
    EXPECT_EQ(stored.camera.fov, 40);
    EXPECT_EQ(stored.materials.at(stored.mesh->materialOfTriangle.front()).finish.albedo, vec3(1, 0, 0));
}

TEST(Questionnaires, ScoreAsTheirAuthorsDefine) {
    const auto score = [](Scoring scoring, int odd, int even) {
        const Questionnaire questionnaire{.scoring = scoring, .items = blankItemsFor(scoring)};
        Answers answers;
        for (const Item& item : questionnaire.items) {
            answers.emplace(item.id, std::to_string(answers.size() % 2 == 0 ? odd : even));
        }
        return scoreOf(questionnaire, answers);
    };
    EXPECT_EQ(score(Scoring::Sus, 3, 3), 50.0);
    EXPECT_EQ(score(Scoring::Sus, 5, 1), 100.0);
    EXPECT_EQ(score(Scoring::Sus, 4, 2), 75.0);
    EXPECT_EQ(score(Scoring::RawTlx, 21, 5), 60.0);
    EXPECT_EQ(score(Scoring::Ease, 6, 0), 6.0);
    EXPECT_EQ(score(Scoring::Sus, 3, 6), std::nullopt);
}

TEST(Questionnaires, AcceptOnlyWholeAnswers) {
    const Item ranking{.kind = ItemKind::Ranking, .options = {{"a"}, {"b"}, {"c"}}};
    EXPECT_TRUE(accepts(ranking, "3 1 2"));
    for (const char* answer : {"", "3 1", "1 1 2", "1 2 4", "1 2 x"}) {
        EXPECT_FALSE(accepts(ranking, answer)) << answer;
    }
    EXPECT_FALSE(accepts({.kind = ItemKind::FreeText}, " \n"));
}

} // namespace
} // namespace matchlight
