#include "core/json/typed_copy.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace matchlight {

std::filesystem::path keepAsTyped(const std::filesystem::path& file) {
    const std::string bytes = readFile(file);
    std::filesystem::path copy = file.string() + ".as-typed";
    for (int number = 2; std::filesystem::exists(copy) && readFile(copy) != bytes; ++number) {
        copy = fmt::format("{}.as-typed-{}", file.string(), number);
    }
    replaceFile(copy, bytes);
    return copy;
}

std::optional<std::filesystem::path> keepIfCommented(const std::filesystem::path& file) {
    if (!std::filesystem::is_regular_file(file) || std::filesystem::is_empty(file) ||
        nlohmann::json::accept(decodeText(readFile(file)))) {
        return std::nullopt;
    }
    return keepAsTyped(file);
}

} // namespace matchlight
