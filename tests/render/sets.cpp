#include "tests/render/sets.h"

#include "render/bake/bake.h"
#include "render/gl/platform.h"
#include "render/open_relighter.h"

#include <cmath>

namespace matchlight {
namespace {

class OpenGlEnvironment : public testing::Environment {
    void SetUp() override { platform_ = std::make_unique<OpenGlPlatform>(); }
    void TearDown() override { platform_.reset(); }

    std::unique_ptr<OpenGlPlatform> platform_;
};

[[maybe_unused]] const auto* const openGlEnvironment = testing::AddGlobalTestEnvironment(new OpenGlEnvironment);

Texture checkerboard(Rgba8 even, Rgba8 odd) {
    Raster<Rgba8> texels({16, 16});
    for (int i = 0; i < 256; ++i) {
        texels.pixels[i] = (i % 16 / 4 + i / 64) % 2 == 0 ? even : odd;
    }
    return std::make_shared<const Raster<Rgba8>>(texels);
}

std::shared_ptr<const Stage> furnishedStage() {
    const vec3 x(1, 0, 0);
    const vec3 y(0, 1, 0);
    const vec3 z(0, 0, 1);
    SetBuilder set;
    set.paint({.albedoMap = checkerboard({250, 240, 200}, {120, 140, 160})}).quad({0, 0, 0}, x, z);
    set.matte(0.7f).quad({0, 1, -1}, x, y).quad({0, 2, -0.5f}, x, 0.5f * z);
    set.paint({.finish = {.albedo = {0.7f, 0.1f, 0.1f}}}).quad({-1, 1, 0}, y, z);
    set.paint({.finish = {.albedo = vec3(0.3f)}, .opacity = 0.2f}).quad({1, 1, 0}, y, z);
    set.paint({.finish = {{0.1f, 0.3f, 0.5f}, vec3(0.1f), 0.25f}}).box({-0.4f, 0.25f, 0.1f}, vec3(0.25f));
    set.paint({.finish = {vec3(0.0f), vec3(0.9f), 0.0f}}).quad({0.3f, 1.2f, -0.99f}, 0.3f * x, 0.3f * y);
    set.paint({.finish = {.emission = {2.0f, 1.5f, 1.0f}}}).quad({0, 1.98f, -0.5f}, 0.15f * x, 0.15f * z);
    set.paint({.cutoutMap = checkerboard({0, 0, 0, 255}, {0, 0, 0, 0})}).quad({0.5f, 0.35f, 0}, 0.3f * x, 0.3f * y);
    return set.seenBy({{0, 1, 3}, {0, 0.9f, 0}, y, 38.0f});
}

} // namespace

SetBuilder& SetBuilder::paint(Material material) {
    materials_.push_back(std::move(material));
    return *this;
}

SetBuilder& SetBuilder::quad(vec3 centre, vec3 a, vec3 b) {
    const auto first = std::uint32_t(mesh_.positions.size());
    for (const vec2 uv : {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}) {
        mesh_.positions.push_back(centre + (2.0f * uv.x - 1.0f) * a + (2.0f * uv.y - 1.0f) * b);
        mesh_.uvs.push_back(uv);
    }
    mesh_.triangles.insert(mesh_.triangles.end(), {first + uvec3(0, 1, 2), first + uvec3(0, 2, 3)});
    mesh_.materialOfTriangle.resize(mesh_.triangles.size(), materials_.size() - 1);
    return *this;
}

SetBuilder& SetBuilder::box(vec3 centre, vec3 halfSize) {
    const std::array<vec3, 3> axes{{{halfSize.x, 0, 0}, {0, halfSize.y, 0}, {0, 0, halfSize.z}}};
    for (int face = 0; face < 6; ++face) {
        quad(centre + (face < 3 ? 1.0f : -1.0f) * axes[face % 3], axes[(face + 1) % 3], axes[(face + 2) % 3]);
    }
    return *this;
}

SetBuilder& SetBuilder::sphere(vec3 centre, float radius) {
    constexpr int steps = 24;
    const std::size_t first = mesh_.positions.size();
    for (int face = 0; face < 6; ++face) {
        for (int cell = 0; cell < steps * steps; ++cell) {
            vec3 middle(face < 3 ? steps : -steps);
            vec3 a(0.0f);
            vec3 b(0.0f);
            middle[(face + 1) % 3] = float(2 * (cell % steps) + 1 - steps);
            middle[(face + 2) % 3] = float(2 * (cell - cell % steps) + steps) / steps - steps;
            a[(face + 1) % 3] = b[(face + 2) % 3] = 1.0f;
            quad(middle, a, b);
        }
    }
    for (vec3& position : std::span(mesh_.positions).subspan(first)) {
        position = centre + radius * normalize(position);
    }
    return *this;
}

std::shared_ptr<const Stage> SetBuilder::seenBy(const Camera& camera) const {
    auto mesh = std::make_shared<Mesh>(mesh_);
    mesh->normals.resize(mesh->positions.size(), vec3(0.0f));
    for (const vec3 position : mesh->positions) {
        mesh->bounds.grow(position);
    }
    return std::make_shared<const Stage>(Scene{mesh, materials_, camera});
}

BakedSet::BakedSet(std::shared_ptr<const Stage> set, Quality quality)
    : stage(std::move(set)), transfer(std::make_shared<const Transfer>(bakeTransfer(*stage, size.aspect(), quality))) {}

std::unique_ptr<Relighter> BakedSet::open(Backend backend, ImageSize imageSize) const {
    return makeRelighter(stage, transfer, imageSize, backend);
}

Image BakedSet::render(Backend backend, const Rig& rig, Shown shown) const {
    const auto relighter = open(backend);
    relighter->render(rig, {shown});
    return relighter->radiance();
}

const BakedSet& furnishedSet() {
    static const BakedSet set(furnishedStage(), Quality::Coarse);
    return set;
}

Rig randomRig(Random& random) {
    const auto inCube = [&] { return vec3{random.share(), random.share(), random.share()} - 0.5f; };
    Rig rig;
    for (std::uint32_t count = 1 + random.below(4); count > 0; --count) {
        rig.lights.push_back({.id = LightId(count),
                              .type = LightType(random.below(5)),
                              .role = random.below(3) == 0 ? LightRole::Fill : LightRole::Key,
                              .color = 0.8f + 0.4f * inCube(),
                              .intensity = 1.0f + random.share(),
                              .position = vec3(0.0f, 1.3f, 0.3f) + inCube(),
                              .target = vec3(0.0f, 0.3f, -0.5f) + inCube(),
                              .size = {0.5f, 0.3f},
                              .direction = vec3(-0.3f, -0.7f, -0.7f) + inCube(),
                              .angle = 6.0f * float(random.below(2))});
    }
    return rig;
}

float meanOf(const Image& image) {
    double sum = 0.0;
    for (const vec3 pixel : image.pixels) {
        sum += pixel.r + pixel.g + pixel.b;
    }
    return float(sum / (3.0 * double(image.pixels.size())));
}

} // namespace matchlight
