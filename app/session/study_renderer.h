#pragma once

#include "render/frame/relighter.h"
#include "study/protocol/check.h"
#include "study/session/clock.h"

#include <list>
#include <mutex>

namespace matchlight {

/// The renderer as studies use it. It keeps the latest scenes and their transfers, so that a session's next trial,
/// its scorer and the next simulated participant need not read them again. Any thread may use it.
class StudyRenderer : public std::enable_shared_from_this<StudyRenderer> {
public:
    /// Only tests ask for another quality.
    explicit StudyRenderer(Backend backend = Backend::Auto, Quality quality = Quality::Standard)
        : backend_(backend), quality_(quality) {}

    [[nodiscard]] Backend backend() const { return backend_; } ///< Of the frames that participants see.
    [[nodiscard]] Quality quality() const { return quality_; }
    [[nodiscard]] std::shared_ptr<const Stage> stageOf(const std::filesystem::path& scene);

    /// Always from the CPU back end, so that scores do not depend on the machine. Bakes report to `progress`.
    [[nodiscard]] ImageSource images(const Progress& progress = {});

    /// checkStudy, and then whether this machine draws the study's frames fast enough.
    [[nodiscard]] std::vector<Finding> check(const std::filesystem::path& study, const Progress& progress,
                                             const Clock& clock = readSystemClock);

private:
    struct OpenScene {
        std::filesystem::path file;
        std::shared_ptr<const Stage> stage;
        std::map<float, std::shared_ptr<const Transfer>> transfers; ///< By aspect ratio.
    };

    OpenScene& open(const std::filesystem::path& scene);
    [[nodiscard]] std::unique_ptr<Relighter> relighterOf(const SceneView& view, Backend backend,
                                                         const Progress& progress);
    [[nodiscard]] double frameMilliseconds(const Trial& trial, const Progress& progress, const Clock& clock);

    Backend backend_;
    Quality quality_;
    std::mutex mutex_;
    std::list<OpenScene> scenes_; ///< The latest first.
};

} // namespace matchlight
