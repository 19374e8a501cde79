#pragma once

#include "app/threads/request_slot.h"
#include "app/threads/worker.h"
#include "core/image/metrics.h"

#include <QImage>

namespace matchlight {

struct Difference {
    QImage map; ///< Each pixel's FLIP error, from black through red to pale yellow.
    ImageMetrics metrics;
};

/// Compares images in the background: one pair at a time, and then the newest.
class DifferenceLoop {
public:
    DifferenceLoop(std::function<void(const Difference&)> onDifference, const Worker::OnFailure& onFailure);

    void request(QImage image, QImage reference);

private:
    void startNext();

    std::function<void(const Difference&)> onDifference_;
    RequestSlot<std::pair<QImage, QImage>> slot_;
    Worker worker_;
};

} // namespace matchlight
