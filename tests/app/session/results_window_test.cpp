#include "app/bridge/paths.h"
#include "app/bridge/pictures.h"
#include "app/results/launch.h"
#include "app/session/picture_button.h"
#include "core/base/files.h"
#include "study/log/schema.h"
#include "study/protocol/protocol_file.h"
#include "study/results/rating.h"
#include "study/results/results.h"
#include "study/simulation/simulation.h"
#include "tests/app/session/room_study.h"
#include "tests/support/csv.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSvgRenderer>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

namespace matchlight {
namespace {

using driving::eventually;

class ResultsOfAStudy : public RoomStudy {
public:
    ResultsOfAStudy() {
        Task open = protocol.tasks[0];
        open.id = "mood";
        open.kind = TaskKind::Open;
        open.brief = {"Make it moody."};
        protocol.tasks.push_back(open);
        protocol.conditions = {{"global"}, {"direct", LightingMethod::Direct}};
        protocol.steps[0].conditions = {"global", "direct"};
        protocol.steps.push_back(protocol.steps[0]);
        protocol.steps[1].id = "open";
        protocol.steps[1].tasks = {"mood"};
        protocol.steps[0].design = protocol.steps[1].design = Design::Crossed;
        saveProtocol(path, protocol);
        simulateParticipants(Study(path), renderer->images(), {.participants = 2});
    }

    QTreeWidget& openWithSimulated(int participants = 2) {
        window.reset(openResults(path, nullptr, renderer));
        driving::present(*window);
        clickOn(*window, "Simulated");
        auto& tree = *shown<QTreeWidget>(*window, "Participants");
        EXPECT_TRUE(eventually([&] { return tree.topLevelItemCount() == participants; }));
        return tree;
    }

    /// Deals with the next dialog of this type, which blocks whoever opens it.
    template <typename Dialog>
    void onDialog(const std::function<void(Dialog&)>& act) {
        auto* watch = new QTimer(window.get());
        QObject::connect(watch, &QTimer::timeout, watch, [watch, act] {
            if (auto* const dialog = dynamic_cast<Dialog*>(QApplication::activeModalWidget())) {
                watch->stop();
                act(*dialog);
            }
        });
        watch->start(10);
    }

    void clickAndChoose(const QString& button, const std::filesystem::path& file) {
        onDialog<QFileDialog>([file](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(toQString(file));
            static_cast<QDialog&>(dialog).accept();
        });
        clickOn(*window, button);
    }

    void awaitMessage(const QString& phrase) const {
        EXPECT_TRUE(eventually([&] { return shown<QLabel>(*window, "message")->text().contains(phrase); }));
    }

    std::unique_ptr<QWidget> window;
};

TEST_F(ResultsOfAStudy, TheReplayFollowsItsSliderAndItsGestures) {
    QTreeWidget& tree = openWithSimulated();
    EXPECT_TRUE(shown<QLabel>(*window, "cautions")->text().contains("simulated"));
    tree.setCurrentItem(tree.topLevelItem(0)->child(0));
    const auto* const image = shown<PictureButton>(*window, "replayImage");
    LogReader log(path);
    const std::string session = log.sessions().at(0).uuid;
    const auto showsScore = [&](const ScoreRecord& score) {
        const QString expected = QString::fromStdString(fmt::format("RMSE {:.4f}", score.metrics.rmse));
        return eventually([&] { return shown<QLabel>(*window, "replayScores")->text().startsWith(expected); });
    };
    const std::vector<ScoreRecord> scores = log.scores(session, 0);
    EXPECT_TRUE(showsScore(scores.back()));

    QTest::keyClick(shown(*window, "replayTime"), Qt::Key_Home);
    EXPECT_TRUE(showsScore(scores.front()));
    EXPECT_EQ(image->picture(),
              toQImage(renderer->images().open(Study(path).trialOf(log.steps(session)[0].planned).view)({{start}})));
    auto* const gestures = shown<QTreeWidget>(*window, "Gestures");
    gestures->setCurrentItem(gestures->topLevelItem(0));
    EXPECT_TRUE(showsScore(scores.at(1)));
}

TEST_F(ResultsOfAStudy, AJudgeRatesPairsWithoutSeeingConditions) {
    openWithSimulated();
    onDialog<QInputDialog>([this](QInputDialog& asking) {
        asking.setTextValue("J1");
        asking.accept();
        onDialog<QDialog>([](QDialog& rating) {
            for (const QLabel* label : rating.findChildren<QLabel*>()) {
                EXPECT_FALSE(label->text().contains("global") || label->text().contains("SIM"));
            }
            clickOn(rating, "Left");
            clickOn(rating, "Right");
            rating.close();
        });
    });
    clickOn(*window, "rate");
    LogReader log(path);
    const std::vector<Rating> ratings = readRatings(log);
    ASSERT_EQ(ratings.size(), 2);
    EXPECT_TRUE(ratings[0].firstPreferred && !ratings[1].firstPreferred);
}

TEST_F(ResultsOfAStudy, TheWindowVerifiesReportsAndErases) {
    QTreeWidget& tree = openWithSimulated();
    clickOn(*window, "verify");
    awaitMessage("8 final rigs");
    clickAndChoose("report", folder.path());
    awaitMessage("index.html");
    EXPECT_TRUE(std::filesystem::exists(folder / "figures/figure-1-main.svg"));

    ASSERT_TRUE(eventually([&] { return tree.topLevelItemCount() == 2; }));
    tree.setCurrentItem(tree.topLevelItem(1));
    onDialog<QMessageBox>([](QMessageBox& question) { question.button(QMessageBox::Yes)->click(); });
    clickOn(*window, "erase");
    awaitMessage("SIM002 is erased");
    EXPECT_EQ(LogReader(path).sessions().size(), 1);
}

TEST_F(ResultsOfAStudy, TheWindowMergesBacksUpAndExports) {
    const std::filesystem::path other = folder / "other machine";
    std::filesystem::copy(path, other, std::filesystem::copy_options::recursive);
    simulateParticipants(Study(other), renderer->images(), {.seed = 2});
    const QTreeWidget& tree = openWithSimulated();
    clickAndChoose("merge", logFileOf(other));
    ASSERT_TRUE(eventually([&] { return tree.topLevelItemCount() == 3; }));

    std::filesystem::create_directory(folder / "stick");
    clickAndChoose("backUp", logFileOf(folder / "stick"));
    awaitMessage("is copied to");
    EXPECT_EQ(LogReader(folder / "stick").sessions().size(), 3);

    clickAndChoose("export", folder / "stick");
    awaitMessage("the workbook");
    EXPECT_EQ(readCsv(folder / "stick/data/table-trials_data.csv").size(), 12);
}

TEST_F(ResultsOfAStudy, TheWindowKeepsToOneRevisionAndTakesAThreshold) {
    protocol.tasks[0].timeLimit = 100;
    saveProtocol(path, protocol);
    simulateParticipants(Study(path), renderer->images(), {.seed = 2});
    const QTreeWidget& tree = openWithSimulated(3);
    driving::enter(shown(*window, "Revision"), "2");
    ASSERT_TRUE(eventually([&] { return tree.topLevelItemCount() == 1; }));
    driving::enter(shown(*window, "Threshold"), "100");
    clickAndChoose("export", folder.path());
    awaitMessage("the workbook");
    EXPECT_EQ(readCsv(folder / "data/table-trials_data.csv").at(0).at("time_to_threshold_s"), "0");
}

TEST_F(ResultsOfAStudy, TheWindowExcludesWithAReasonAndReadmits) {
    QTreeWidget& tree = openWithSimulated();
    tree.setCurrentItem(tree.topLevelItem(1));
    onDialog<QInputDialog>([](QInputDialog& asking) {
        asking.setTextValue("Fell asleep");
        asking.accept();
    });
    clickOn(*window, "exclude");
    awaitMessage("SIM002 is excluded");
    EXPECT_EQ(LogReader(path).sessions().at(1).exclusion, "Fell asleep");

    ASSERT_TRUE(eventually([&] { return tree.topLevelItemCount() == 2; }));
    tree.setCurrentItem(tree.topLevelItem(1));
    clickOn(*window, "exclude");
    awaitMessage("SIM002 counts again");
    EXPECT_EQ(LogReader(path).sessions().at(1).exclusion, std::nullopt);
}

TEST_F(ResultsOfAStudy, TheReportCommandDrawsItsFiguresWithoutADisplay) {
    const ProgramRun run = runStudy("report", {"--out", toQString(folder / "out"), "--include", "simulated"});
    ASSERT_EQ(run.exitCode, 0) << run.output;
    const std::filesystem::path figure = folder / "out/figures/figure-1-main.svg";
    EXPECT_TRUE(QSvgRenderer(toQString(figure)).isValid());
    for (const char* label : {"Working time (s)", ">global<", ">direct<"}) {
        EXPECT_NE(readFile(figure).find(label), std::string::npos) << label;
    }
}

} // namespace
} // namespace matchlight
