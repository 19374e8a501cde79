#pragma once

#include "study/protocol/questionnaire.h"

#include <functional>

class QWidget;

namespace matchlight {

/// The controls that answer one item. Nothing is selected unless `answer` holds what was said before a session was
/// cut off. They are named ITEM.1, ITEM.2 and so on, and a text box ITEM.
[[nodiscard]] QWidget* makeAnswerField(const Item& item, Language language, const std::string& answer,
                                       const std::function<void(const std::string&)>& onAnswer);

} // namespace matchlight
