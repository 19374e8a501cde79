#include "render/transfer/transfer_file.h"
#include "tests/support/mutation.h"

#include <gtest/gtest.h>
#include <xxhash.h>

namespace matchlight {
namespace {

/// With a right checksum, so that the lengths inside are reached.
std::string sealedEntry(const std::string& body) {
    const XXH64_hash_t sum = XXH3_64bits_withSeed(body.data(), body.size(), XXH3_64bits("key", 3));
    return body + std::string(reinterpret_cast<const char*>(&sum), sizeof sum);
}

TEST(Fuzz, TransferFile) {
    Transfer small;
    small.patches.resize(2);
    small.hierarchy.pairs = {{0, 1}};
    small.bounce.levels = {1, 2, 3};
    const std::string sound = encodeTransfer(small, "key");
    const std::array bodies{sound.substr(0, sound.size() - sizeof(XXH64_hash_t))};
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        const std::string damaged = mutated({&sound, 1});
        ASSERT_EQ(decodeTransfer(damaged, "key").has_value(), damaged == sound);
        const std::string sealed = sealedEntry(mutated(bodies));
        if (const auto transfer = decodeTransfer(sealed, "key")) {
            ASSERT_EQ(encodeTransfer(*transfer, "key"), sealed);
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 0);
}

} // namespace
} // namespace matchlight
