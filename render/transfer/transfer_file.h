#pragma once

#include "render/transfer/transfer.h"

#include <optional>
#include <string>
#include <string_view>

namespace matchlight {

/// The bytes of a cache entry: the transfer's arrays, each after its length, and a checksum that covers `key` too.
[[nodiscard]] std::string encodeTransfer(const Transfer& transfer, std::string_view key);

/// Empty if the bytes are damaged, or were written under another key.
[[nodiscard]] std::optional<Transfer> decodeTransfer(std::string_view bytes, std::string_view key);

} // namespace matchlight
