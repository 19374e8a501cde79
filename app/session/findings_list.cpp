#include "app/session/findings_list.h"

#include "app/session/words.h"
#include "app/theme/colors.h"

namespace matchlight {

FindingsList::FindingsList() {
    setObjectName("findings");
    setAccessibleName("What the check found");
    setWordWrap(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FindingsList::setFindings(std::vector<Finding> findings) {
    constexpr QColor faultColor{0xff, 0x8a, 0x80};
    clear();
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    for (const auto& [severity, message] : findings) {
        auto* item = new QListWidgetItem((severity == Severity::Fault ? "Fault: " : "Warning: ") + qt(message), this);
        item->setForeground(severity == Severity::Fault ? faultColor : colors::accent);
    }
    if (!hasFault(findings)) {
        addItem("The study is ready to run.");
    }
}

} // namespace matchlight
