#include "study/protocol/mentions.h"

namespace matchlight {
namespace {

void redirectListed(Protocol& protocol, std::vector<std::string> Step::*list, const std::string& from,
                    const std::string& to) {
    for (Step& step : protocol.steps) {
        std::ranges::replace(step.*list, from, to);
        std::erase(step.*list, "");
    }
}

} // namespace

void redirectMentions(Protocol& protocol, const Task& task, const std::string& to) {
    redirectListed(protocol, &Step::tasks, task.id, to);
}

void redirectMentions(Protocol& protocol, const Condition& condition, const std::string& to) {
    redirectListed(protocol, &Step::conditions, condition.id, to);
}

void redirectMentions(Protocol& protocol, const Questionnaire& questionnaire, const std::string& to) {
    for (Step& step : protocol.steps) {
        for (std::string* mention : {&step.questionnaire, &step.afterTrial, &step.afterCondition}) {
            *mention = *mention == questionnaire.id ? to : *mention;
        }
    }
}

} // namespace matchlight
