#include "render/bake/cache.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "render/bake/bake.h"
#include "render/bake/budget.h"
#include "render/bake/probe_bake.h"
#include "render/base/version.h"
#include "render/rays/stage.h"
#include "render/transfer/transfer_file.h"

#include <QStandardPaths>
#include <xxhash.h>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t cacheLimitBytes = std::uintmax_t(8) << 30;

/// Near ratios share a transfer, so that resizing a window bakes nothing.
float bakedAspect(ImageSize size) {
    constexpr float stepsPerOctave = 24.0f;
    constexpr float usual = 4.0f / 3.0f;
    return usual * std::exp2(std::round(stepsPerOctave * std::log2(size.aspect() / usual)) / stepsPerOctave);
}

class Digest {
public:
    template <typename Value>
    void add(const Value& value) {
        addAll(std::span(&value, 1));
    }

    void addAll(const auto& values) {
        const auto bytes = std::as_bytes(std::span(values));
        const std::array parts{sum_, XXH3_128bits(bytes.data(), bytes.size())};
        sum_ = XXH3_128bits(parts.data(), sizeof parts);
    }

    [[nodiscard]] std::string hex() const { return fmt::format("{:016x}{:016x}", sum_.high64, sum_.low64); }

private:
    XXH128_hash_t sum_{};
};

void addModel(Digest& digest, const Mesh& mesh, const std::vector<Material>& materials) {
    digest.addAll(mesh.positions);
    digest.addAll(mesh.normals);
    digest.addAll(mesh.uvs);
    digest.addAll(mesh.tints);
    digest.addAll(mesh.triangles);
    digest.addAll(mesh.materialOfTriangle);
    for (const Material& material : materials) {
        digest.add(material.finish);
        digest.add(material.metallic);
        digest.add(material.opacity);
        digest.add(material.relief);
        for (const Texture& map : {material.albedoMap, material.emissionMap, material.metalRoughMap, material.cutoutMap,
                                   material.normalMap}) {
            digest.add(map ? map->size : ImageSize{});
            digest.addAll(map ? std::span(map->pixels) : std::span<const Rgba8>());
        }
    }
}

/// Made from the content of all that the bake reads, wherever its files lie and whatever they are called.
std::string cacheKey(const Scene& scene, ImageSize size, Quality quality) {
    Digest digest;
    digest.addAll(rendererVersion);
    digest.add(budgetFor(quality));
    digest.add(bakedAspect(size));
    digest.add(scene.camera);
    addModel(digest, *scene.mesh, scene.materials);
    for (const Prop& prop : scene.props) {
        digest.add(probeBudgetFor(quality));
        addModel(digest, *prop.mesh, prop.materials); // Not its pose.
    }
    return digest.hex();
}

fs::path entryPath(const std::string& key) {
    const QString root = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return fs::path(root.toStdString()) / "matchlight" / (key + ".transfer");
}

std::shared_ptr<const Transfer> readEntry(const std::string& key, Quality quality) {
    const fs::path path = entryPath(key);
    try {
        std::optional<Transfer> transfer = decodeTransfer(readFile(path), key);
        std::error_code ignored;
        fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
        if (!transfer) {
            return nullptr;
        }
        transfer->quality = quality;
        return std::make_shared<const Transfer>(std::move(*transfer));
    } catch (const Error&) {
        return nullptr;
    }
}

/// Removes the entries that have gone unused longest.
void trimCache(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".transfer") {
            entries.emplace_back(entry.last_write_time(), entry.path());
        }
    }
    std::ranges::sort(entries, std::greater());
    std::uintmax_t kept = 0;
    for (const auto& [time, path] : entries) {
        kept += fs::file_size(path);
        if (kept > cacheLimitBytes) {
            fs::remove(path);
        }
    }
}

} // namespace

std::shared_ptr<const Transfer> findCachedTransfer(const Stage& stage, ImageSize size, Quality quality) {
    return readEntry(cacheKey(stage.scene(), size, quality), quality);
}

std::shared_ptr<const Transfer> obtainTransfer(const Stage& stage, ImageSize size, Quality quality,
                                               const Progress& progress) {
    const auto cached = findCachedTransfer(stage, size, quality);
    return cached ? cached : bakeAndCacheTransfer(stage, size, quality, progress);
}

std::shared_ptr<const Transfer> bakeAndCacheTransfer(const Stage& stage, ImageSize size, Quality quality,
                                                     const Progress& progress) {
    const std::string key = cacheKey(stage.scene(), size, quality);
    auto transfer = std::make_shared<const Transfer>(bakeTransfer(stage, bakedAspect(size), quality, progress));
    try {
        replaceFile(entryPath(key), encodeTransfer(*transfer, key));
        trimCache(entryPath(key).parent_path());
    } catch (const std::runtime_error& error) {
        progress.warn(fmt::format("the cache could not be updated: {}", error.what()));
    }
    return transfer;
}

} // namespace matchlight
