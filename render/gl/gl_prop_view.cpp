#include "render/gl/gl_prop_view.h"

#include "core/base/limits.h"
#include "core/scene/props.h"
#include "render/probes/probe_net.h"
#include "render/transfer/transfer.h"

#define CONSTANT inline constexpr

namespace matchlight::kernels {

#include "render/gl/shaders/prop_frame.glsl"

static_assert(mostProps == limits::props && tileWidth == tileSide);

} // namespace matchlight::kernels

#undef CONSTANT

namespace matchlight {
namespace {

using kernels::pixelsPerTile;

constexpr std::size_t samplesPerSlot = std::size_t(pixelsPerTile) * kernels::samplesPerPropPixel;
constexpr std::size_t tileStatesOffset = sizeof(kernels::PropFrame) + kernels::mostProps * sizeof(kernels::PlacedProp);

/// For a block that holds one part of a fixed size and then an array.
std::vector<std::byte> joinedBytes(std::span<const std::byte> head, std::span<const std::byte> tail) {
    std::vector<std::byte> bytes(head.begin(), head.end());
    bytes.insert(bytes.end(), tail.begin(), tail.end());
    return bytes;
}

/// Lays the props' trees end to end, and tells each prop where its own begins.
std::unique_ptr<GlShadowTree> joinPropTrees(const GlContext& context, const std::vector<Prop>& models,
                                            std::vector<kernels::PlacedProp>& props) {
    std::vector<ShadowTree<4>::Node> nodes;
    std::vector<kernels::ShadowTriangle> triangles;
    std::vector<kernels::Veil> veils;
    std::vector<std::uint32_t> maskWords;
    for (std::size_t i = 0; i < models.size(); ++i) {
        const Stage stage(sceneOf(models[i]));
        const ShadowTree<4> tree(stage);
        props[i].treeRoot = std::uint32_t(nodes.size());
        for (ShadowTree<4>::Node node : tree.nodes) {
            for (std::uint32_t& child : node.children) {
                const bool empty = child == kernels::leafFlag;
                child += empty                              ? 0
                         : (child & kernels::leafFlag) != 0 ? std::uint32_t(triangles.size())
                                                            : props[i].treeRoot;
            }
            nodes.push_back(node);
        }
        for (kernels::ShadowTriangle triangle : tree.triangles) {
            triangle.veil += triangle.veil == kernels::noVeil ? 0 : std::uint32_t(veils.size());
            triangles.push_back(triangle);
        }
        for (kernels::Veil veil : stage.veils().veils) {
            veil.firstBit += 32 * std::uint32_t(maskWords.size());
            veils.push_back(veil);
        }
        maskWords.insert(maskWords.end(), stage.veils().maskWords.begin(), stage.veils().maskWords.end());
    }
    return std::make_unique<GlShadowTree>(context, nodes, triangles, veils, maskWords);
}

} // namespace

GlPropView::Slots::Slots(const GlContext& context, std::size_t tiles)
    : tileCount(tiles), hits(context, tiles * pixelsPerTile * sizeof(kernels::PixelHits)),
      covers(context, tiles * pixelsPerTile * sizeof(kernels::Cover)),
      samples(context, tiles * samplesPerSlot / kernels::packetSize * sizeof(kernels::SamplePacket)),
      gloss(context, tiles * samplesPerSlot / kernels::packetSize * sizeof(kernels::GlossPacket)),
      lighting(context, tiles * samplesPerSlot * sizeof(kernels::PropLighting)),
      pastScene(context, tiles * samplesPerSlot * sizeof(float)),
      pastProps(context, tiles * samplesPerSlot * sizeof(float)),
      colors(context, tiles * samplesPerSlot * sizeof(vec4)) {
    samples.clear(); // The terrain's shadows read the positions of empty lanes too.
}

GlPropView::GlPropView(const GlContext& context, const Scene& scene, const Transfer& transfer, const View& view)
    : GlPropView(context, scene, transfer, view, kernels::ProbeNet(transfer.probes)) {}

GlPropView::GlPropView(const GlContext& context, const Scene& scene, const Transfer& transfer, const View& view,
                       const kernels::ProbeNet& net)
    : context_(context), scene_(scene), fields_(transfer.occlusion),
      set_(scene_.props, fields_, transfer.selfTransfers), tiles_(scene_, fields_, view),
      tilesAcross_((view.size.width + tileSide - 1) / tileSide), probeCount_(net.probes.size()),
      tree_(joinPropTrees(context, scene.props, set_.props)),
      props_(context, tileStatesOffset + 2 * view.tiles.size() * sizeof(std::uint32_t)), facets_(context, set_.facets),
      finishes_(context,
                joinedBytes(std::as_bytes(std::span(set_.lobeTable)), std::as_bytes(std::span(set_.finishTexels)))),
      fieldCells_(context, fields_.cells),
      net_(context, joinedBytes(std::as_bytes(std::span(&net.netIndex, 1)), std::as_bytes(std::span(net.tetrahedra)))),
      probes_(context, net.probes), isBlended_(context, probeCount_ * sizeof(float)),
      pastSceneImage_(context, emptyShadowImage(view).pixels), pastPropsImage_(context, emptyShadowImage(view).pixels),
      slots_(std::make_unique<Slots>(context, 0)), clear_(context, "clear_prop_marks"), find_(context, "find_props"),
      sample_(context, "sample_props") {}

std::uint32_t GlPropView::sampleCount() const {
    return std::uint32_t(tiles_.covered().size() * samplesPerSlot);
}

void GlPropView::find(const Poses& poses) {
    set_.pose(scene_.props, poses);
    tiles_.pose(poses);
    const std::size_t covered = tiles_.covered().size();
    if (covered > slots_->tileCount) {
        slots_ = std::make_unique<Slots>(context_, std::min(2 * covered, tiles_.count()));
    }
    const kernels::PropFrame frame{.toCorner = tiles_.projection().toCorner,
                                   .propCount = std::uint32_t(set_.props.size()),
                                   .tilesAcross = tilesAcross_,
                                   .tileCount = std::uint32_t(tiles_.count())};
    props_.write(0, joinedBytes(std::as_bytes(std::span(&frame, 1)), std::as_bytes(std::span(set_.props))));
    markTiles({}, {});

    const auto pixels = std::uint32_t(covered * pixelsPerTile);
    const std::uint32_t rays = pixels * kernels::raysPerPropPixel;
    clear_.start(std::max(pixels, probeCount_), {props_, pastSceneImage_, pastPropsImage_, isBlended_},
                 {pixels, probeCount_, 0, 0});
    find_.run(rays, {tree_->nodes, tree_->triangles, tree_->veils, tree_->maskWords, props_, slots_->hits},
              {rays, 0, 0, 0});
}

void GlPropView::sample(const GlView& scene) const {
    const auto pixels = std::uint32_t(tiles_.covered().size() * pixelsPerTile);
    sample_.run(pixels,
                {props_, slots_->hits, facets_, finishes_, fieldCells_, net_, probes_, scene.firstSlot_,
                 scene.sampleInSlot_, scene.fronts_, slots_->samples, slots_->gloss, slots_->lighting, slots_->covers,
                 isBlended_},
                {pixels, 0, 0, 0});
}

void GlPropView::markTiles(const TileList& changed, const TileList& stale) {
    std::vector<std::uint32_t> states(tiles_.count());
    for (const std::uint32_t tile : changed) {
        states[tile] |= kernels::tileIsChanged;
    }
    for (const std::uint32_t tile : stale) {
        states[tile] |= kernels::tileIsStale;
    }
    for (const std::uint32_t tile : tiles_.covered()) {
        states[tile] |= kernels::tileIsCovered | std::uint32_t(states.size() - tiles_.count())
                                                     << kernels::tileSlotShift;
        states.push_back(tile);
    }
    props_.write(tileStatesOffset, std::as_bytes(std::span(states)));
}

} // namespace matchlight
