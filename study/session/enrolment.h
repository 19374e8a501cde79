#pragma once

#include "study/log/log_reader.h"
#include "study/protocol/study.h"

namespace matchlight {

struct Enrolment {
    std::string participant;
    SessionKind kind = SessionKind::Real;
    std::string machine; ///< For a real session, one of the protocol's machines if it names any.
    Language language = Language::English;
    std::optional<std::uint64_t> seed; ///< Drawn afresh if empty.
};

/// The machine's first slot that no session of this kind holds. A session that was stopped, declined or excluded
/// holds none. Only real sessions are dealt to machines.
[[nodiscard]] int nextFreeSlot(const Protocol& protocol, const std::vector<SessionRecord>& sessions, SessionKind kind,
                               const std::string& machine);

/// A session that is ready to begin. Throws an Error if the code is blank or has been used.
[[nodiscard]] SessionRecord enrol(const Study& study, const std::vector<SessionRecord>& sessions,
                                  const Enrolment& enrolment);

/// The first of PREFIX001, PREFIX002 and so on, from `number`, that no session has.
[[nodiscard]] std::string unusedCode(const std::vector<SessionRecord>& sessions, const std::string& prefix, int number);

} // namespace matchlight
