#include "study/session/enrolment.h"

#include "study/log/curation.h"

#include <QRandomGenerator>
#include <QUuid>
#include <build_name.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matchlight {
namespace {

const SessionRecord* sessionWithCode(const std::vector<SessionRecord>& sessions, const std::string& participant) {
    const auto found = std::ranges::find(sessions, comparableCode(participant),
                                         [](const SessionRecord& other) { return comparableCode(other.participant); });
    return found == sessions.end() ? nullptr : &*found;
}

} // namespace

int nextFreeSlot(const Protocol& protocol, const std::vector<SessionRecord>& sessions, SessionKind kind,
                 const std::string& machine) {
    const bool isDealt = kind == SessionKind::Real && !protocol.machines.empty();
    if (isDealt && std::ranges::count(protocol.machines, machine) == 0) {
        throw Error("the study's slots are dealt to machines: say whether this one is {}",
                    fmt::join(protocol.machines, " or "));
    }
    std::set<int> held;
    for (const SessionRecord& session : sessions) {
        if (session.kind == kind && !session.exclusion &&
            (session.status == SessionStatus::Open || session.status == SessionStatus::Completed)) {
            held.insert(session.slot);
        }
    }
    int slot = 0;
    while (held.contains(slot) || (isDealt && protocol.machines[machineOfSlot(protocol, slot)] != machine)) {
        ++slot;
    }
    return slot;
}

SessionRecord enrol(const Study& study, const std::vector<SessionRecord>& sessions, const Enrolment& enrolment) {
    const std::string code = QString::fromStdString(enrolment.participant).simplified().toStdString();
    if (code.empty()) {
        throw Error("the participant needs a code");
    }
    if (const SessionRecord* const earlier = sessionWithCode(sessions, code)) {
        throw Error(
            "the code \"{}\" was already used on {}; {}", earlier->participant, earlier->startedAt.substr(0, 10),
            earlier->status == SessionStatus::Open ? "resume that session, or choose another code" : "choose another");
    }
    // 31 bits, which every spreadsheet and R hold exactly.
    const std::uint64_t seed = enrolment.seed.value_or(QRandomGenerator::system()->generate()) & 0x7fff'ffffU;
    return {.uuid = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
            .participant = code,
            .kind = enrolment.kind,
            .machine = enrolment.machine,
            .slot = nextFreeSlot(study.protocol(), sessions, enrolment.kind, enrolment.machine),
            .seed = std::int64_t(seed),
            .language = enrolment.language,
            .protocol = study.fingerprint(),
            .apparatus = {.build = MATCHLIGHT_BUILD_NAME},
            .startedAt = timestampNow()};
}

std::string unusedCode(const std::vector<SessionRecord>& sessions, const std::string& prefix, int number) {
    std::set<std::string> used;
    for (const SessionRecord& session : sessions) {
        used.insert(comparableCode(session.participant));
    }
    while (used.contains(comparableCode(fmt::format("{}{:03}", prefix, number)))) {
        ++number;
    }
    return fmt::format("{}{:03}", prefix, number);
}

} // namespace matchlight
