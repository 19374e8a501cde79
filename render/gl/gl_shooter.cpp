#include "render/gl/gl_shooter.h"

#include "render/gl/gl_patches.h"
#include "render/gl/lamp_turns.h"
#include "render/radiosity/hemicube.h"

#include <QOpenGLFunctions_4_3_Core>

namespace matchlight {
namespace {

class GlShooter final : public Shooter {
public:
    GlShooter(std::unique_ptr<GlContext> context, const Stage& stage, const Elements& elements)
        : context_(std::move(context)), elementCount_(elements.all.size()), spotCount_(elements.points.size()),
          reach_(stage.reach()), tree_(*context_, ShadowTree<4>(stage), stage.veils()),
          turns_(*context_, {.reach = reach_}, stage.scene().terrain.get()),
          points_(*context_, elements.pointPatches(), elements.points), map_(*context_, elements.map),
          pixels_(*context_, Hemicubes::table().pixels), spots_(*context_, elements.points),
          shots_(*context_, raysPerStep() / Hemicubes::table().resolutions.front().pixelCount * sizeof(kernels::Shot)),
          tally_(*context_, tallyLength() * sizeof(uvec4)), bids_(*context_, spotCount_ * sizeof(std::uint32_t)),
          landings_(*context_, raysPerStep() * sizeof(kernels::PatchPoint)),
          shares_(*context_, elementCount_ * sizeof(float)), shoot_(*context_, "shoot"),
          moveSpots_(*context_, "move_spots") {
        context_->check("loading the scene");
    }

    [[nodiscard]] std::uint32_t raysPerStep() const override { return 1U << 21; }
    [[nodiscard]] Backend backend() const override { return Backend::Gpu; }

    [[nodiscard]] std::vector<vec4> lightPoints(std::span<const LitLamp> lamps, const Progress& progress) override {
        turns_.take(lamps, {}, [&](const kernels::Lamp& /*lamp*/, bool /*last*/) {
            progress.throwIfCancelled();
            points_.light(tree_);
            context_->gl().glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        });
        return fetched<vec4>(points_.direct(), spotCount_);
    }

    void placeSpots(std::vector<kernels::PatchPoint> spots) override {
        spots_.write(0, std::as_bytes(std::span(spots)));
    }
    [[nodiscard]] std::vector<kernels::PatchPoint> spots() const override {
        return fetched<kernels::PatchPoint>(spots_, spotCount_);
    }

    [[nodiscard]] std::vector<uvec4> shoot(std::span<const kernels::Shot> shots) override {
        const std::uint32_t rays = shots.back().firstRay + shots.back().pixelCount;
        shots_.write(0, std::as_bytes(shots));
        tally_.clear();
        bids_.clear();
        shoot_.run(rays,
                   {tree_.nodes, tree_.triangles, tree_.veils, tree_.maskWords, map_, pixels_, shots_, spots_, tally_,
                    bids_, landings_},
                   {rays, shots.size(), elementCount_, kernels::floatBitsToUint(reach_)});
        return fetched<uvec4>(tally_, tallyLength());
    }

    void renewSpots(std::span<const float> shares) override {
        shares_.write(0, std::as_bytes(shares));
        moveSpots_.run(spotCount_, {bids_, landings_, shares_, spots_}, {spotCount_, 0, 0, 0});
    }

private:
    [[nodiscard]] std::size_t tallyLength() const { return 2 * std::size_t(elementCount_); }

    template <typename Value>
    [[nodiscard]] std::vector<Value> fetched(const GlBuffer& buffer, std::size_t count) const {
        std::vector<Value> values(count);
        buffer.read(std::as_writable_bytes(std::span(values)));
        context_->check("shooting light");
        return values;
    }

    std::unique_ptr<GlContext> context_;
    std::uint32_t elementCount_;
    std::uint32_t spotCount_;
    float reach_;
    GlShadowTree tree_;
    LampTurns turns_;
    GlPatches points_;
    GlBuffer map_, pixels_, spots_, shots_, tally_, bids_, landings_, shares_;
    ComputeShader shoot_, moveSpots_;
};

} // namespace

std::unique_ptr<Shooter> makeGlShooter(std::unique_ptr<GlContext> context, const Stage& stage,
                                       const Elements& elements) {
    return std::make_unique<GlShooter>(std::move(context), stage, elements);
}

} // namespace matchlight
