#include "study/scoring/scoring_thread.h"
#include "tests/study/study_fixture.h"

#include <future>

namespace matchlight {
namespace {

TEST(ScoringThread, StartsNoJobWhileItIsHeld) {
    std::atomic<bool> isDragging = true;
    std::promise<bool> ranDuringDrag;
    ScoringThread scoring(blobImages(), ScoringPace::Yielding);
    scoring.setHeld(true);
    scoring.post([&](Scorer&, const std::stop_token&) { ranDuringDrag.set_value(isDragging); });
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    isDragging = false;
    scoring.setHeld(false);
    EXPECT_FALSE(ranDuringDrag.get_future().get());
}

} // namespace
} // namespace matchlight
