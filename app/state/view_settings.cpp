#include "app/state/view_settings.h"

#include "study/protocol/names.h"

#include <fmt/core.h>

#include <array>

namespace matchlight {

std::map<std::string, std::string> describe(const ViewSettings& view) {
    constexpr std::array comparisons{"side-by-side", "flip", "wipe", "difference"};
    constexpr std::array workspaces{"hidden", "orbit", "top", "front", "side"};
    constexpr std::array shown{"all", "direct", "indirect"};
    const auto onOrOff = [](bool on) { return on ? "on" : "off"; };
    return {
        {"tool", std::string(toolNames[std::size_t(view.tool)])},
        {"compare", comparisons[std::size_t(view.comparison)]},
        {"flip", view.flipped ? "reference" : "live"},
        {"workspace", workspaces[std::size_t(view.workspace)]},
        {"cut-away", onOrOff(view.cutAway)},
        {"handles", onOrOff(view.handles)},
        {"solo", view.solo ? std::to_string(std::uint32_t(*view.solo)) : "off"},
        {"light", shown[std::size_t(view.shown)]},
        {"gather-samples", onOrOff(view.gatherSamples)},
        {"probes", onOrOff(view.probes)},
        {"selected-prop", view.selectedProp.value_or("")},
        {"exposure", fmt::format("{:.2f}", view.exposure)},
    };
}

} // namespace matchlight
