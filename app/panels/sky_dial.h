#pragma once

#include "app/panels/held_input.h"
#include "core/terrain/sun_position.h"

#include <QWidget>

#include <memory>
#include <vector>

namespace matchlight {

struct SceneSite;

/// The sky as a map, with north at the top and the zenith in the middle, on which the sun is dragged.
class SkyDial : public QWidget {
public:
    SkyDial();

    /// On a terrain it shows the skyline round the site, too.
    void display(SkyPoint sun, const std::shared_ptr<const SceneSite>& site);
    [[nodiscard]] QPointF placeOf(SkyPoint point) const;

    std::function<void(SkyPoint)> onChanged;
    HeldInput input{this};

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPointF centre() const;
    void report(SkyPoint sun);

    SkyPoint sun_;
    std::weak_ptr<const SceneSite> site_;
    float cameraAzimuth_ = 0.0f;
    std::vector<SkyPoint> skyline_;
};

} // namespace matchlight
