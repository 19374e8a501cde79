#pragma once

#include <QWidget>

#include <vector>

namespace matchlight {

/// Shares that fall from 1, step by step, on a logarithmic scale.
class DecayPlot : public QWidget {
public:
    DecayPlot() { setFixedHeight(150); }

    void setShares(std::vector<float> shares);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<float> shares_;
};

} // namespace matchlight
