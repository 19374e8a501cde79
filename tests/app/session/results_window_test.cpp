#include "app/results/launch.h"
#include "app/session/picture_button.h"
#include "app/viewport/pictures.h"
#include "app/workstation/paths.h"
#include "core/base/files.h"
#include "study/protocol/protocol_file.h"
#include "study/results/rating.h"
#include "study/results/results.h"
#include "study/simulation/simulation.h"
#include "tests/app/session/room_study.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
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

    QTreeWidget& openWithSimulated() {
        window.reset(openResults(path, nullptr, renderer));
        driving::present(*window);
        clickOn(*window, "Simulated");
        auto& tree = *shown<QTreeWidget>(*window, "Participants");
        EXPECT_TRUE(eventually([&] { return tree.topLevelItemCount() == 2; }));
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

    void awaitMessage(const QString& phrase) {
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
    onDialog<QFileDialog>([this](QFileDialog& dialog) {
        dialog.selectFile(toQString(folder.path()));
        static_cast<QDialog&>(dialog).accept();
    });
    clickOn(*window, "report");
    awaitMessage("index.html");
    EXPECT_TRUE(std::filesystem::exists(folder / "figures/figure-1-main.svg"));

    ASSERT_TRUE(eventually([&] { return tree.topLevelItemCount() == 2; }));
    tree.setCurrentItem(tree.topLevelItem(1));
    onDialog<QMessageBox>([](QMessageBox& question) { question.button(QMessageBox::Yes)->click(); });
    clickOn(*window, "erase");
    awaitMessage("SIM002 is erased");
    EXPECT_EQ(LogReader(path).sessions().size(), 1);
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
