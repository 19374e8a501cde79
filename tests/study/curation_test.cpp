#include "core/base/files.h"
#include "study/log/curation.h"
#include "study/log/merge.h"
#include "study/log/schema.h"
#include "study/results/rating.h"
#include "study/results/results.h"
#include "study/scoring/verify.h"
#include "tests/study/study_fixture.h"
#include "tests/support/errors.h"

#include <gmock/gmock.h>

namespace matchlight {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Every row of every table, in no order.
std::multiset<std::string> contentOf(const fs::path& study) {
    LogReader log(study);
    std::map<std::string, std::string> columns;
    for (Query row = log.database().query("SELECT m.name, group_concat('quote(' || c.name || ')', ' || ') FROM "
                                          "sqlite_master m, pragma_table_info(m.name) c GROUP BY m.name");
         row.step();) {
        const auto table = row.next<std::string>();
        row.read(columns[table]);
    }
    std::multiset<std::string> rows;
    for (const auto& [table, expression] : columns) {
        for (Query row = log.database().query(fmt::format("SELECT {} FROM {}", expression, table)); row.step();) {
            rows.insert(table + row.next<std::string>());
        }
    }
    return rows;
}

class Curation : public StudyTest {
protected:
    /// Takes the log away, as if it had been written on another machine.
    fs::path carryOff(const std::string& name) {
        close();
        fs::rename(logFileOf(path), folder / name);
        return folder / name;
    }
    fs::path merged(const std::string& name, const std::vector<std::vector<fs::path>>& rounds) {
        fs::create_directory(folder / name);
        for (const std::vector<fs::path>& logs : rounds) {
            mergeLogs(folder / name, logs);
        }
        return folder / name;
    }
};

TEST_F(Curation, MergesGiveTheSameDataInAnyOrderAndHoweverOften) {
    excludeSession(path, playThrough("A1"), "arrived late");
    const fs::path first = carryOff("first.sqlite");
    playThrough("B1");
    begin("B2").frameShown({});
    drag({0.0f, 0.0f, 0.0f});
    session->recorder().settle();
    const fs::path early = folder / "early.sqlite";
    backUpLog(path, early); // While it is in use.
    session->stop("left");
    session->recorder().settle();
    const fs::path late = carryOff("late.sqlite");

    const fs::path one = merged("one", {{first, early, late}});
    EXPECT_EQ(contentOf(merged("two", {{late}, {first, first}, {early}, {late}})), contentOf(one));
    const std::vector<SessionRecord> sessions = LogReader(one).sessions();
    ASSERT_EQ(sessions.size(), 3);
    EXPECT_EQ(sessions[0].exclusion, "arrived late");
    EXPECT_EQ(sessions[2].status, SessionStatus::Stopped);
    EXPECT_EQ(LogReader(merged("three", {{early}})).sessions().at(1).status, SessionStatus::Open);
}

TEST_F(Curation, ALogInUseCanBeMergedFrom) {
    begin().frameShown({});
    drag({0.0f, 0.0f, 0.0f});
    session->recorder().settle();
    EXPECT_EQ(contentOf(merged("target", {{logFileOf(path)}})), contentOf(path));
}

TEST_F(Curation, ClashingCodesAndRevisionsAreReported) {
    playThrough("P1");
    const fs::path other = carryOff("other.sqlite");
    protocol.tasks[0].timeLimit = 90;
    playThrough("p1");
    mergeLogs(path, {other});
    LogReader reader(path);
    EXPECT_THAT(gatherResults(reader, {}).cautions,
                ElementsAre(HasSubstr("names 2 sessions"), HasSubstr("Slot 0"), HasSubstr("different revisions")));
    EXPECT_EQ(gatherResults(reader, {.revision = 2}).participants.at(0).session.participant, "p1");
    EXPECT_TRUE(failsWith([&] { std::ignore = findSession(path, "P1"); }, {"2 sessions", "UUID"}));
}

TEST_F(Curation, ARefusedFileLeavesTheTargetUntouched) {
    playThrough("A1");
    const fs::path good = carryOff("good.sqlite");
    playThrough("B1");
    const std::string before = readFile(logFileOf(path));
    fs::copy_file(good, folder / "newer.sqlite");
    Database(folder / "newer.sqlite", Database::Mode::Existing).execute("PRAGMA user_version = 99");
    Database(folder / "foreign.sqlite", Database::Mode::CreateIfMissing).execute("CREATE TABLE sessions (x)");
    folder.write("notes.txt", "These are not the sessions that you are looking for.");
    folder.write("cut.sqlite", before.substr(0, before.size() / 2));

    for (const auto& [name, cause] : {std::pair("newer.sqlite", "newer Matchlight"),
                                      {"foreign.sqlite", "not a Matchlight log"},
                                      {"notes.txt", "not a database"},
                                      {"cut.sqlite", "malformed"},
                                      {"absent.sqlite", "No such file"}}) {
        EXPECT_TRUE(failsWith([&, file = folder / name] { mergeLogs(path, {good, file}); }, {name, cause}));
    }
    EXPECT_EQ(readFile(logFileOf(path)), before);
}

TEST_F(Curation, ADamagedPageIsFoundAndBlamedOnItsOwnLog) {
    playThrough("A1");
    close();
    const auto offset = LogReader(path).database().find<std::int64_t>(
        "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = 'images'");
    replaceFile(logFileOf(path), readFile(logFileOf(path)).replace(offset.value(), 100, 100, 'x'));
    const std::string complaint = logFileOf(path).string() + ": is damaged";

    fs::create_directory(folder / "target");
    EXPECT_TRUE(failsWith([&] { mergeLogs(folder / "target", {path}); }, {complaint}));
    EXPECT_TRUE(fs::is_empty(folder / "target"));
    EXPECT_TRUE(failsWith([&] { std::ignore = verifyLog(path, blobImages()); }, {complaint}));
    EXPECT_TRUE(failsWith([&] { backUpLog(path, folder / "copy.sqlite"); }, {complaint}));
    EXPECT_TRUE(fs::exists(folder / "copy.sqlite"));
}

TEST_F(Curation, ASessionResumedOnTwoMachinesIsRefused) {
    begin().frameShown({});
    close();
    fs::copy_file(logFileOf(path), folder / "copy.sqlite");
    restart().addNote("here");
    const fs::path here = carryOff("here.sqlite");
    fs::rename(folder / "copy.sqlite", logFileOf(path));
    restart().addNote("there");
    close();
    EXPECT_TRUE(failsWith([&] { mergeLogs(path, {here}); }, {"continued differently"}));
}

TEST_F(Curation, ErasedDataLeavesTheBytesAndStaysAway) {
    playThrough("Kept");
    begin("Secretname").addNote("Secretnote");
    const std::string uuid = session->record().uuid;
    session->stop("Secretreason");
    session->recorder().settle();
    close();
    excludeSession(path, uuid, "Secretexclusion");
    const fs::path elsewhere = merged("elsewhere", {{path}});
    backUpLog(path, folder / "backup.sqlite");
    const auto holdsSecret = [](const fs::path& place) {
        return readFile(logFileOf(place)).find("Secret") != std::string::npos;
    };
    ASSERT_TRUE(holdsSecret(path));

    eraseSession(path, uuid);
    EXPECT_FALSE(holdsSecret(path));
    mergeLogs(path, {folder / "backup.sqlite"});
    EXPECT_FALSE(holdsSecret(path));
    EXPECT_EQ(mergeLogs(elsewhere, {path}).erased, 1);
    EXPECT_FALSE(holdsSecret(elsewhere));
    EXPECT_EQ(contentOf(elsewhere), contentOf(path));
    EXPECT_EQ(verifyLog(path, blobImages()).rigs, 2);
}

TEST_F(Curation, AnExclusionKeepsTheDataAndNeedsAReason) {
    const std::string uuid = playThrough("P1");
    EXPECT_TRUE(failsWith([&] { excludeSession(path, uuid, " "); }, {"reason"}));
    excludeSession(path, uuid, "misunderstood");
    LogReader reader(path);
    EXPECT_THAT(gatherResults(reader, {}).participants.at(0).trials, IsEmpty());
    EXPECT_EQ(gatherResults(reader, {.excluded = true}).participants.at(0).trials.size(), 2);
    reader.database().execute("UPDATE exclusions SET decided_at = '2999-01-01T00:00:00.000Z'");
    readmitSession(path, uuid);
    EXPECT_EQ(reader.sessions().at(0).exclusion, std::nullopt);
}

TEST_F(Curation, VerifyFindsAlteredEditsAndScores) {
    playThrough("P1");
    const Verification sound = verifyLog(path, blobImages());
    EXPECT_THAT(sound.mismatches, IsEmpty());
    EXPECT_EQ(sound.rigs, 2);
    EXPECT_EQ(sound.rendered, 6);

    const ImageSource later{[](const SceneView&) -> RenderRig { throw Error("must not render"); }, "later"};
    const Verification byImages = verifyLog(path, later);
    EXPECT_THAT(byImages.mismatches, IsEmpty());
    EXPECT_EQ(byImages.fromStoredImages, 2);
    EXPECT_THAT(byImages.notes, ElementsAre(HasSubstr("stored images")));

    LogReader(path).database().execute("UPDATE events SET z = 0.001 WHERE step = 0 AND z IS NOT NULL;"
                                       "UPDATE scores SET flip = flip + 0.002 WHERE step = 1");
    for (const ImageSource& images : {blobImages(), later}) {
        EXPECT_THAT(verifyLog(path, images).mismatches, ElementsAre(HasSubstr("final rig"), HasSubstr("its score")));
    }
}

TEST_F(Curation, JudgesCompareOpenTrialsAcrossConditions) {
    protocol.tasks[0].kind = TaskKind::Open;
    protocol.tasks[0].brief = {"Evening."};
    for (const char* code : {"P1", "P22", "P333", "P4444"}) {
        playThrough(code);
    }
    LogReader reader(path);
    const std::vector<PairToRate> pairs = pairsToRate(reader, reader.sessions(), "Judge");
    ASSERT_GE(pairs.size(), 2);
    const auto conditionOf = [&](const TrialKey& key) { return reader.steps(key.session)[key.step].planned.condition; };
    for (const PairToRate& candidate : pairs) {
        EXPECT_EQ(candidate.task.id, "a");
        EXPECT_NE(conditionOf(candidate.pair.first), conditionOf(candidate.pair.second));
    }

    storeRating(reader.database(), {"Judge", pairs[0].pair, false, timestampNow()});
    EXPECT_EQ(pairsToRate(reader, reader.sessions(), "judge").size(), pairs.size() - 1);
    std::vector<std::string> winners;
    for (const ParticipantResult& participant : gatherResults(reader, {}).participants) {
        for (const TrialResult& trial : participant.trials) {
            winners.insert(winners.end(), trial.wins, participant.session.uuid);
        }
    }
    EXPECT_THAT(winners, ElementsAre(pairs[0].pair.second.session));
}

} // namespace
} // namespace matchlight
