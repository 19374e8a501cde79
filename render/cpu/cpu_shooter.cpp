#include "render/cpu/cpu_shooter.h"

#include "core/base/parallel.h"
#include "render/cpu/patch_lighting.h"
#include "render/radiosity/hemicube.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <atomic>
#include <utility>

namespace matchlight {
namespace {

/// The pixels of a coarser hemicube look too far apart to gain from going as a packet.
constexpr std::uint32_t coarsestForPackets = 512;

MATCHLIGHT_VECTORISED RayPacket aimPacket(const kernels::Shot shot, std::uint32_t first,
                                          const kernels::HemicubePixel* pixels, const kernels::PatchPoint* spots) {
    RayPacket rays;
    Lanes<std::uint32_t, raysPerPacket> normals;
    Lanes<std::uint32_t, raysPerPacket> faces;
    std::array<Lanes<float, raysPerPacket>, 4> cells;
    for (std::uint32_t lane = 0; lane < raysPerPacket; ++lane) {
        const kernels::PatchPoint spot = spots[kernels::spotOfPixel(shot, first + lane)];
        const kernels::HemicubePixel& pixel = pixels[first + lane];
        rays[lane].origin = spot.position;
        normals[lane] = spot.normal;
        faces[lane] = pixel.face;
        for (int k = 0; k < 4; ++k) {
            cells[k][lane] = vec4(pixel.corner, pixel.extent)[k];
        }
    }
    VectorLanes<raysPerPacket> directions;
    forEachLane(raysPerPacket, [&](std::size_t lane) {
        const kernels::HemicubePixel pixel{.corner = {cells[0][lane], cells[1][lane]},
                                           .extent = {cells[2][lane], cells[3][lane]},
                                           .face = faces[lane]};
        directions.set(lane, kernels::shotDirection(shot, pixel, normals[lane]));
    });
    for (std::size_t lane = 0; lane < raysPerPacket; ++lane) {
        rays[lane].direction = directions[lane];
    }
    return rays;
}

class CpuShooter final : public Shooter {
public:
    CpuShooter(std::shared_ptr<const Stage> stage, std::shared_ptr<const Elements> elements)
        : stage_(std::move(stage)), elements_(std::move(elements)), patches_(elements_->pointPatches()),
          tracer_(*stage_), patchLighting_(patches_, elements_->points, tracer_, stage_->reach()),
          bids_(elements_->points.size()), landings_(raysPerStep()), tallies_(2 * elements_->all.size(), uvec4(0)) {}

    [[nodiscard]] std::uint32_t raysPerStep() const override { return 1U << 18; }
    [[nodiscard]] Backend backend() const override { return Backend::Cpu; }

    [[nodiscard]] std::vector<vec4> lightPoints(std::span<const LitLamp> lamps, const Progress& progress) override {
        std::vector<vec4> sum(patches_.size(), vec4(0.0f));
        std::vector<float> light;
        for (const LitLamp& lit : lamps) {
            progress.throwIfCancelled();
            patchLighting_.light(lit.lamp, light);
            for (std::size_t i = 0; i < sum.size(); ++i) {
                sum[i] += light[i] * vec4(lit.strength, 0.0f);
            }
        }
        return sum;
    }

    void placeSpots(std::vector<kernels::PatchPoint> spots) override { spots_ = std::move(spots); }
    [[nodiscard]] std::vector<kernels::PatchPoint> spots() const override { return spots_; }

    [[nodiscard]] std::vector<uvec4> shoot(std::span<const kernels::Shot> shots) override {
        forEachIndex(shots.size(), [&](std::size_t i) { shootHemicube(shots[i], tallies_.local()); });
        std::vector<uvec4> sum(2 * elements_->all.size(), uvec4(0));
        for (std::vector<uvec4>& tally : tallies_) {
            for (std::size_t i = 0; i < sum.size(); ++i) {
                sum[i] += std::exchange(tally[i], uvec4(0));
            }
        }
        return sum;
    }

    void renewSpots(std::span<const float> shares) override {
        forEachRun(shares.size(), 256, [&](std::size_t begin, std::size_t end) {
            for (std::size_t element = begin; element < end; ++element) {
                if (shares[element] > 0.0f) {
                    renewSpotsOf(std::uint32_t(element), shares[element]);
                }
            }
            for (std::size_t spot = begin * kernels::spotsPerElement; spot < end * kernels::spotsPerElement; ++spot) {
                bids_[spot].store(0, std::memory_order_relaxed);
            }
        });
    }

private:
    void shootHemicube(const kernels::Shot& shot, std::vector<uvec4>& tally) {
        const kernels::HemicubePixel* pixels = &Hemicubes::table().pixels[shot.firstPixel];
        for (std::uint32_t first = 0; first < shot.pixelCount; first += raysPerPacket) {
            const RayPacket rays = aimPacket(shot, first, pixels, spots_.data());
            const HitPacket hits = cast(shot, first, rays);
            const auto elements = elements_->at(hits, rays);
            for (std::uint32_t lane = 0; lane < raysPerPacket; ++lane) {
                const std::size_t place = hits[lane] ? elements[lane] : elements_->all.size() + shot.element;
                tally[place] += uvec4(kernels::unitsCarried(shot, pixels[first + lane]), 0);
            }
            for (std::uint32_t lane = 0; lane < raysPerPacket; ++lane) {
                if (const std::uint32_t ray = shot.firstRay + first + lane; hits[lane] && kernels::bids(ray)) {
                    landings_[ray] = kernels::landingPoint(
                        rays[lane].origin, hits[lane].distance * rays[lane].direction, hits[lane].plane);
                    bid(bids_[kernels::spotBidFor(elements[lane], ray)], kernels::bidOf(ray));
                }
            }
        }
    }

    /// Where the rays come to rest, passing each pane of glass by chance.
    [[nodiscard]] HitPacket cast(const kernels::Shot& shot, std::uint32_t first, const RayPacket& rays) const {
        HitPacket hits;
        if (shot.pixelCount >= coarsestForPackets) {
            hits = stage_->cast(rays);
        } else {
            std::ranges::transform(rays, hits.begin(), [&](const Ray& ray) { return stage_->cast(ray); });
        }
        for (std::uint32_t lane = 0; lane < raysPerPacket && !stage_->veils().veils.empty(); ++lane) {
            Hit& hit = hits[lane];
            for (std::uint32_t layer = 0;
                 hit && kernels::veilChance(shot, first + lane, layer) >= stage_->opacityAt(hit); ++layer) {
                hit = stage_->castPast(rays[lane], hit);
            }
        }
        return hits;
    }

    void renewSpotsOf(std::uint32_t element, float share) {
        for (std::uint32_t i = 0; i < kernels::spotsPerElement; ++i) {
            const std::uint32_t spot = element * kernels::spotsPerElement + i;
            std::uint32_t winner = 0;
            for (std::uint32_t steps = 0; winner == 0 && steps < kernels::spotsPerElement; ++steps) {
                winner = bids_[kernels::spotAfter(spot, steps)].load(std::memory_order_relaxed);
            }
            if (winner == 0) {
                return;
            }
            if (kernels::takesSpot(winner, spot, share)) {
                spots_[spot] = landings_[kernels::rayOfBid(winner)];
            }
        }
    }

    static void bid(std::atomic<std::uint32_t>& highest, std::uint32_t offer) {
        std::uint32_t seen = highest.load(std::memory_order_relaxed);
        while (seen < offer && !highest.compare_exchange_weak(seen, offer, std::memory_order_relaxed)) {
        }
    }

    std::shared_ptr<const Stage> stage_;
    std::shared_ptr<const Elements> elements_;
    std::vector<kernels::Patch> patches_;
    ShadowTracer tracer_;
    PatchLighting patchLighting_;
    std::vector<kernels::PatchPoint> spots_;
    std::vector<std::atomic<std::uint32_t>> bids_;
    std::vector<kernels::PatchPoint> landings_; ///< By ray.
    tbb::enumerable_thread_specific<std::vector<uvec4>> tallies_;
};

} // namespace

std::unique_ptr<Shooter> makeCpuShooter(std::shared_ptr<const Stage> stage, std::shared_ptr<const Elements> elements) {
    return std::make_unique<CpuShooter>(std::move(stage), std::move(elements));
}

} // namespace matchlight
