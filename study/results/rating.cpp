#include "study/results/rating.h"

#include "study/log/curation.h"
#include "study/protocol/study.h"
#include "study/statistics/random.h"

namespace matchlight {
namespace {

struct RatedImage {
    TrialKey trial;
    std::string condition;
};

struct TaskImages {
    Task task;
    std::vector<RatedImage> images;
};

/// By task and scene, since images of different revisions of a scene cannot be compared.
std::map<std::string, TaskImages> imagesToRate(LogReader& log, const std::vector<SessionRecord>& sessions) {
    std::map<std::string, TaskImages> groups;
    for (const SessionRecord& session : sessions) {
        for (const StepRecord& step : log.steps(session.uuid)) {
            const Task* const task = findById(log.revisionOf(session).protocol.tasks, step.planned.task);
            if (task != nullptr && step.planned.kind == StepKind::Block && step.trial && !step.trial->reference &&
                (step.end == EndReason::Done || step.end == EndReason::Timeout) &&
                log.hasImage(session.uuid, step.index, ImageRole::Final)) {
                TaskImages& group = groups[task->id + step.trial->sceneDigest];
                group.task = *task;
                group.images.push_back({{session.uuid, step.index}, step.planned.condition});
            }
        }
    }
    return groups;
}

void pairOff(TaskImages group, SeededRandom& random, std::vector<PairToRate>& pairs) {
    std::vector<RatedImage>& images = group.images;
    random.shuffle(images);
    while (images.size() >= 2) {
        const RatedImage first = images.back();
        images.pop_back();
        auto second = std::ranges::find_if(images, [&](const auto& any) { return any.condition != first.condition; });
        second = second == images.end() ? images.begin() : second;
        pairs.push_back(
            {random.uniform() < 0.5 ? RatingPair{first.trial, second->trial} : RatingPair{second->trial, first.trial},
             group.task});
        images.erase(second);
    }
}

} // namespace

std::vector<PairToRate> pairsToRate(LogReader& log, const std::vector<SessionRecord>& sessions,
                                    const std::string& judge, int rounds) {
    const std::string judgeCode = comparableCode(judge);
    std::set<std::pair<TrialKey, TrialKey>> seen;
    for (const Rating& rating : readRatings(log)) {
        if (comparableCode(rating.judge) == judgeCode) {
            seen.insert(std::minmax(rating.pair.first, rating.pair.second));
        }
    }
    SeededRandom random(std::stoull(digestOf(judgeCode).substr(0, 15), nullptr, 16));
    const std::map<std::string, TaskImages> groups = imagesToRate(log, sessions);
    std::vector<PairToRate> pairs;
    for (int round = 0; round < rounds; ++round) {
        std::vector<PairToRate> drawn;
        for (const auto& [name, group] : groups) {
            pairOff(group, random, drawn);
        }
        random.shuffle(drawn);
        for (PairToRate& candidate : drawn) {
            if (seen.insert(std::minmax(candidate.pair.first, candidate.pair.second)).second) {
                pairs.push_back(std::move(candidate));
            }
        }
    }
    return pairs;
}

void storeRating(Database& database, const Rating& rating) {
    const auto& [first, second] = rating.pair;
    database.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", rating.judge, first.session, first.step,
                 second.session, second.step, rating.firstPreferred, rating.ratedAt);
}

std::vector<Rating> readRatings(LogReader& log) {
    std::vector<Rating> ratings;
    Query row = log.database().query("SELECT * FROM ratings ORDER BY judge, rated_at, 2, 3, 4, 5");
    while (row.step()) {
        Rating& rating = ratings.emplace_back();
        auto& [first, second] = rating.pair;
        row.read(rating.judge, first.session, first.step, second.session, second.step, rating.firstPreferred,
                 rating.ratedAt);
    }
    return ratings;
}

} // namespace matchlight
