#pragma once

#include "study/protocol/protocol.h"

#include <fmt/core.h>

// Keeping a protocol's steps in line with its tasks, conditions and questionnaires as they are renamed and removed.
namespace matchlight {

/// Makes the steps that name this entry name `to` instead, or nothing if that is empty.
void redirectMentions(Protocol& protocol, const Task& task, const std::string& to);
void redirectMentions(Protocol& protocol, const Condition& condition, const std::string& to);
void redirectMentions(Protocol& protocol, const Questionnaire& questionnaire, const std::string& to);
inline void redirectMentions(Protocol& /*protocol*/, const auto& /*neverMentioned*/, const std::string& /*to*/) {}

/// The first of STEM-1, STEM-2 and so on that no entry has.
template <typename Entry>
[[nodiscard]] std::string unusedId(const std::vector<Entry>& list, std::string_view stem) {
    for (int number = 1;; ++number) {
        if (std::string id = fmt::format("{}-{}", stem, number); findById(list, id) == nullptr) {
            return id;
        }
    }
}

} // namespace matchlight
