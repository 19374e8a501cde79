#include "render/transfer/transfer_file.h"

#include <xxhash.h>

#include <cstring>
#include <span>

namespace matchlight {
namespace {

using Word = std::uint64_t;

/// The one list of what a file holds, for reading and writing alike.
void forEachArray(auto& transfer, auto visit) {
    visit(transfer.patches);
    visit(transfer.points);
    visit(transfer.hierarchy.pairs);
    for (auto* matrix : {&transfer.bounce, &transfer.finalGather, &transfer.probeMaps}) {
        visit(matrix->firstColumn);
        visit(matrix->columns);
        visit(matrix->levels);
        visit(matrix->outlooks);
    }
    visit(transfer.folded.firstCell);
    visit(transfer.folded.zoneOfCell);
    visit(transfer.folded.cellShares);
    visit(transfer.folded.matrix);
    visit(transfer.receivers.all);
    visit(transfer.receivers.neighbours);
    visit(transfer.receivers.finder.nodes);
    visit(transfer.probes);
    visit(transfer.occlusion.fields);
    visit(transfer.occlusion.cells);
    visit(transfer.selfTransfers.grids);
    visit(transfer.selfTransfers.surfelInSlot);
    visit(transfer.selfTransfers.surfels);
    visit(transfer.selfTransfers.links);
}

Word checksumOf(std::string_view bytes, std::string_view key) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), XXH3_64bits(key.data(), key.size()));
}

void appendWord(std::string& bytes, Word word) {
    bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

Word wordAt(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

} // namespace

std::string encodeTransfer(const Transfer& transfer, std::string_view key) {
    std::size_t size = sizeof(Word);
    forEachArray(transfer, [&](const auto& array) { size += sizeof(Word) + std::span(array).size_bytes(); });
    std::string bytes;
    bytes.reserve(size);
    forEachArray(transfer, [&](const auto& array) {
        appendWord(bytes, array.size());
        bytes.append(reinterpret_cast<const char*>(array.data()), std::span(array).size_bytes());
    });
    appendWord(bytes, checksumOf(bytes, key));
    return bytes;
}

std::optional<Transfer> decodeTransfer(std::string_view bytes, std::string_view key) {
    if (bytes.size() < sizeof(Word)) {
        return std::nullopt;
    }
    std::string_view rest = bytes.substr(0, bytes.size() - sizeof(Word));
    bool sound = wordAt(rest.data() + rest.size()) == checksumOf(rest, key);
    Transfer transfer;
    forEachArray(transfer, [&]<typename Element>(std::vector<Element>& array) {
        sound = sound && rest.size() >= sizeof(Word) &&
                wordAt(rest.data()) <= (rest.size() - sizeof(Word)) / sizeof(Element);
        if (sound) {
            array.resize(wordAt(rest.data()));
            rest.remove_prefix(sizeof(Word));
            rest.remove_prefix(rest.copy(reinterpret_cast<char*>(array.data()), std::span(array).size_bytes()));
        }
    });
    return sound && rest.empty() ? std::optional(std::move(transfer)) : std::nullopt;
}

} // namespace matchlight
