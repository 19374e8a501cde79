#pragma once

#include "study/log/database.h"
#include "study/log/records.h"

#include <functional>

namespace matchlight {

struct ProtocolRevision {
    int number = 0; ///< From 1, in the order in which the revisions were first run.
    Protocol protocol;
};

/// Reads a log, even one in use: each call holds it only for a moment. Use it on one thread at a time.
class LogReader {
public:
    /// A study that has never been run reads as an empty log.
    explicit LogReader(const std::filesystem::path& study);

    [[nodiscard]] std::vector<SessionRecord> sessions(); ///< In the order in which they began.
    [[nodiscard]] const ProtocolRevision& revisionOf(const SessionRecord& session);
    [[nodiscard]] std::vector<StepRecord> steps(const std::string& session);

    /// Frames are half of all events, and change nothing.
    enum class Frames : std::uint8_t { Skip, Visit };
    void forEachEvent(const std::string& session, int step, const std::function<void(const LogEvent&)>& visit,
                      Frames frames = Frames::Skip);
    [[nodiscard]] Answers answers(const std::string& session, int step);
    [[nodiscard]] std::vector<ScoreRecord> scores(const std::string& session, int step); ///< In time order.
    [[nodiscard]] std::optional<std::string> png(const std::string& session, int step, ImageRole role);
    [[nodiscard]] bool hasImage(const std::string& session, int step, ImageRole role);

    [[nodiscard]] Database& database() { return database_; }

private:
    template <typename Enum, std::size_t count>
    [[nodiscard]] std::optional<Enum> readName(Query& row, const std::array<std::string_view, count>& names) const;
    [[nodiscard]] std::optional<Rig> readRig(Query& row) const;
    [[nodiscard]] std::optional<LightChange> readLightChange(Query& row) const;

    std::filesystem::path file_;
    Database database_;
    std::map<std::string, ProtocolRevision> revisions_;
};

} // namespace matchlight
