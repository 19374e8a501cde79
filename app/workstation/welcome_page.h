#pragma once

#include "core/scene/built_in_scenes.h"

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace matchlight {

/// What the workstation shows while nothing is open.
class WelcomePage : public QWidget {
public:
    /// Each of `starts` becomes a button, the first one accented.
    WelcomePage(const QList<QAction*>& starts, const std::function<void(const BuiltInScene&)>& openBuiltIn,
                std::function<void(const std::filesystem::path&)> openRecent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::function<void(const std::filesystem::path&)> openRecent_;
    QWidget* recent_ = nullptr;
    QVBoxLayout* column_;
};

} // namespace matchlight
