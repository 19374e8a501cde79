#pragma once

#include "study/log/log_reader.h"

// Blind rating: judges compare the final images of trials that have no reference, two at a time.
namespace matchlight {

struct TrialKey {
    std::string session;
    int step = 0;

    auto operator<=>(const TrialKey&) const = default;
};

/// Two images of one task, left and right.
struct RatingPair {
    TrialKey first;
    TrialKey second;
};

struct Rating {
    std::string judge;
    RatingPair pair;
    bool firstPreferred = false;
    std::string ratedAt;
};

struct PairToRate {
    RatingPair pair;
    Task task;
};

/// Pairs that the judge has not yet seen, in random order and on random sides. They come in rounds, in each of which
/// an image stands against one of another condition where there is one, so that a judge who stops early has still
/// covered the images evenly. The same judge gets the same pairs again.
[[nodiscard]] std::vector<PairToRate> pairsToRate(LogReader& log, const std::vector<SessionRecord>& sessions,
                                                  const std::string& judge, int rounds = 4);

void storeRating(Database& database, const Rating& rating);
[[nodiscard]] std::vector<Rating> readRatings(LogReader& log);

} // namespace matchlight
