#include "core/scene/import/textures.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/image/image_file.h"

#include <assimp/scene.h>

#include <algorithm>

namespace matchlight {
namespace {

struct TextureJob {
    std::string name;
    std::string_view bytes;
    bool embeddedTarga = false; ///< Which its name may not show.
    Texture texture;
    std::string fault;
};

Texture fromRawTexels(const aiTexture& embedded) {
    DisplayImage image({int(embedded.mWidth), int(embedded.mHeight)});
    std::transform(embedded.pcData, embedded.pcData + image.pixels.size(), image.pixels.begin(),
                   [](const aiTexel& texel) {
                       return Rgba8{texel.r, texel.g, texel.b, texel.a};
                   });
    return std::make_shared<const DisplayImage>(std::move(image));
}

} // namespace

std::map<std::string, Texture> importTextures(const aiScene& scene, const std::set<std::string>& names,
                                              ModelFiles& files, const Progress& progress) {
    std::map<std::string, Texture> textures;
    std::vector<TextureJob> jobs;
    for (const std::string& name : names) {
        const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str());
        if (embedded != nullptr && embedded->mHeight > 0) {
            textures[name] = fromRawTexels(*embedded);
        } else if (embedded != nullptr) {
            jobs.push_back({name,
                            {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth},
                            embedded->CheckFormat("tga")});
        } else if (const auto bytes = files.read(name)) {
            jobs.push_back({name, *bytes});
        }
    }
    forEachIndex(jobs.size(), [&](std::size_t index) {
        TextureJob& job = jobs[index];
        progress.throwIfCancelled();
        try {
            const auto decode = job.embeddedTarga ? decodeWithoutPlugins : decodeTexture;
            job.texture = std::make_shared<const DisplayImage>(decode(job.bytes, job.name));
        } catch (const Error& error) {
            job.fault = error.what();
        }
    });
    for (const TextureJob& job : jobs) {
        textures[job.name] = job.texture;
        if (!job.texture) {
            progress.warn(job.fault);
            files.noteMissing(job.name);
        }
    }
    return textures;
}

bool hasTransparency(const Raster<Rgba8>& texture) {
    return std::ranges::any_of(texture.pixels, [](Rgba8 texel) { return texel.a < 255; });
}

bool looksLikeNormalMap(const Raster<Rgba8>& texture) {
    const auto facesOut = [](Rgba8 texel) { return texel.b > std::max(texel.r, texel.g); };
    return 2 * std::size_t(std::ranges::count_if(texture.pixels, facesOut)) > texture.pixels.size();
}

Texture cutoutFrom(const Texture& texture, std::uint8_t Rgba8::*channel, float threshold) {
    const auto isSolid = [&](Rgba8 texel) { return float(texel.*channel) >= 255.0f * threshold; };
    if (!texture || std::ranges::all_of(texture->pixels, isSolid)) {
        return nullptr;
    }
    if (channel == &Rgba8::a && threshold == 0.5f) {
        return texture;
    }
    auto cutout = std::make_shared<DisplayImage>(*texture);
    for (Rgba8& texel : cutout->pixels) {
        texel.a = isSolid(texel) ? 255 : 0;
    }
    return cutout;
}

} // namespace matchlight
