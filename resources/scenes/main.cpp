// Writes the built-in scenes into the resource folder. The build runs it.

#include "resources/scenes/sets.h"

#include <fmt/core.h>

#include <exception>

int main() try {
    using namespace matchlight::modelling;
    constexpr std::array models{cornellBox, stillLife, sculpture, studio, livingRoom, courtyard, valley};
    static_assert(models.size() == matchlight::builtInScenes.size());
    for (std::size_t i = 0; i < models.size(); ++i) {
        writeSet(models[i](), matchlight::builtInScenes[i]);
    }
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
