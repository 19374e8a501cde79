#pragma once

#include "study/protocol/check.h"

#include <QListWidget>

namespace matchlight {

/// What a check of a study found, faults first.
class FindingsList : public QListWidget {
public:
    FindingsList();

    void setFindings(std::vector<Finding> findings);
};

} // namespace matchlight
