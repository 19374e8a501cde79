#include <cstdlib>

namespace matchlight {
namespace {

/// Keeps every test, and any program that it starts, out of the user's own cache and settings.
[[gnu::constructor]] void usePrivateFolders() {
    setenv("XDG_CACHE_HOME", MATCHLIGHT_TEST_HOME "/cache", 1);
    setenv("XDG_CONFIG_HOME", MATCHLIGHT_TEST_HOME "/config", 1);
    setenv("XDG_DATA_HOME", MATCHLIGHT_TEST_HOME "/data", 1);
    setenv("XDG_STATE_HOME", MATCHLIGHT_TEST_HOME "/state", 1);
}

} // namespace
} // namespace matchlight
