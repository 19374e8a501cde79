#include "render/rays/embree.h"

#include "core/base/error.h"
#include "core/scene/mesh.h"
#include "core/terrain/terrain.h"
#include "render/kernels/kernels.h"

#if MATCHLIGHT_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>

namespace matchlight {
namespace {

template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, void (*)(Handle)>;

Owned<RTCDevice> openDevice() {
    Owned<RTCDevice> device(rtcNewDevice(nullptr), rtcReleaseDevice);
    if (!device) {
        throw Error("the ray tracer could not start (Embree error {})", int(rtcGetDeviceError(nullptr)));
    }
    return device;
}

void throwOnFailure(RTCDevice device) {
    if (const RTCError error = rtcGetDeviceError(device); error != RTC_ERROR_NONE) {
        throw Error("the model could not be prepared for ray tracing: {}",
                    error == RTC_ERROR_OUT_OF_MEMORY ? "out of memory" : fmt::format("Embree error {}", int(error)));
    }
}

#if MATCHLIGHT_EMBREE_MAJOR >= 4
void intersectOne(RTCScene scene, RTCRayHit& query) {
    rtcIntersect1(scene, &query);
}

void occludeOne(RTCScene scene, RTCRay& query) {
    rtcOccluded1(scene, &query);
}

void intersectPacket(const int* valid, RTCScene scene, RTCRayHit16& query) {
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
    rtcIntersect16(valid, scene, &query, &arguments);
}
#else
RTCIntersectContext contextWith(RTCIntersectContextFlags flags) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.flags = flags;
    return context;
}

void intersectOne(RTCScene scene, RTCRayHit& query) {
    RTCIntersectContext context = contextWith(RTC_INTERSECT_CONTEXT_FLAG_INCOHERENT);
    rtcIntersect1(scene, &context, &query);
}

void occludeOne(RTCScene scene, RTCRay& query) {
    RTCIntersectContext context = contextWith(RTC_INTERSECT_CONTEXT_FLAG_INCOHERENT);
    rtcOccluded1(scene, &context, &query);
}

void intersectPacket(const int* valid, RTCScene scene, RTCRayHit16& query) {
    RTCIntersectContext context = contextWith(RTC_INTERSECT_CONTEXT_FLAG_COHERENT);
    rtcIntersect16(valid, scene, &context, &query);
}
#endif

RTCRay embreeRay(const Ray& ray, float from, float to) {
    const auto& [origin, direction] = ray;
    return {origin.x, origin.y, origin.z, from, direction.x, direction.y, direction.z, 0.0f, to, ~0U, 0, 0};
}

template <typename Element>
void fillBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, const std::vector<Element>& elements) {
    if (void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Element), elements.size())) {
        std::memcpy(buffer, elements.data(), elements.size() * sizeof(Element));
    }
}

/// A node as Embree's builder makes it, in memory that the builder owns.
struct BuiltNode {
    static constexpr unsigned maxChildren = 8;
    static constexpr unsigned maxTriangles = 4;

    unsigned childCount = 0;
    unsigned triangleCount = 0;
    std::array<std::uint32_t, maxTriangles> triangles{};
    std::array<const BuiltNode*, maxChildren> children{};
    Bounds bounds;

    [[nodiscard]] std::span<const BuiltNode* const> childList() const { return {children.data(), childCount}; }
};

const BuiltNode emptyLeaf{.bounds = {vec3(1e18f), vec3(-1e18f)}};

BuiltNode* newBuiltNode(RTCThreadLocalAllocator allocator) {
    return new (rtcThreadLocalAlloc(allocator, sizeof(BuiltNode), alignof(BuiltNode))) BuiltNode;
}

void setBuilderCallbacks(RTCBuildArguments& arguments) {
    arguments.createNode = [](RTCThreadLocalAllocator allocator, unsigned, void*) -> void* {
        return newBuiltNode(allocator);
    };
    arguments.setNodeChildren = [](void* address, void** children, unsigned count, void*) {
        auto& node = *static_cast<BuiltNode*>(address);
        node.childCount = count;
        for (unsigned i = 0; i < count; ++i) {
            node.children[i] = static_cast<const BuiltNode*>(children[i]);
            node.bounds.grow(node.children[i]->bounds.lower);
            node.bounds.grow(node.children[i]->bounds.upper);
        }
    };
    arguments.setNodeBounds = [](void*, const RTCBounds**, unsigned, void*) {};
    arguments.createLeaf = [](RTCThreadLocalAllocator allocator, const RTCBuildPrimitive* boxes, std::size_t count,
                              void*) -> void* {
        BuiltNode* leaf = newBuiltNode(allocator);
        for (const RTCBuildPrimitive& box : std::span(boxes, count)) {
            leaf->triangles[leaf->triangleCount++] = box.primID;
            leaf->bounds.grow({box.lower_x, box.lower_y, box.lower_z});
            leaf->bounds.grow({box.upper_x, box.upper_y, box.upper_z});
        }
        return leaf;
    };
}

std::vector<RTCBuildPrimitive> triangleBoxes(const Mesh& mesh) {
    std::vector<RTCBuildPrimitive> boxes;
    boxes.reserve(mesh.triangles.size());
    for (const uvec3& corners : mesh.triangles) {
        Bounds box;
        for (int corner = 0; corner < 3; ++corner) {
            box.grow(mesh.positions[corners[corner]]);
        }
        // Rounding must not let a ray slip past a flat box.
        const vec3 slack = 5e-7f * (abs(box.lower) + abs(box.upper));
        const vec3 lower = box.lower - slack;
        const vec3 upper = box.upper + slack;
        boxes.push_back({lower.x, lower.y, lower.z, 0, upper.x, upper.y, upper.z, unsigned(boxes.size())});
    }
    return boxes;
}

struct BuiltTree {
    Owned<RTCDevice> device = openDevice();
    Owned<RTCBVH> memory{rtcNewBVH(device.get()), rtcReleaseBVH};
    BuiltNode root; ///< Never a leaf.

    BuiltTree(std::span<RTCBuildPrimitive> boxes, int width) {
        RTCBuildArguments arguments = rtcDefaultBuildArguments();
        arguments.bvh = memory.get();
        arguments.maxBranchingFactor = width;
        arguments.maxDepth = BoxTree<4>::maxDepth;
        arguments.maxLeafSize = BuiltNode::maxTriangles;
        arguments.traversalCost = width == 8 ? 4.0f : 1.0f; // A bundle tests triangles more cheaply than one ray does.
        arguments.primitives = boxes.data();
        arguments.primitiveCount = boxes.size();
        arguments.primitiveArrayCapacity = boxes.size();
        setBuilderCallbacks(arguments);
        const auto* top = boxes.empty() ? &emptyLeaf : static_cast<const BuiltNode*>(rtcBuildBVH(&arguments));
        throwOnFailure(device.get());
        root = top->childCount > 0 ? *top : BuiltNode{.childCount = 1, .children = {top}, .bounds = top->bounds};
    }
};

template <int Width>
std::uint32_t appendNode(BoxTree<Width>& tree, std::span<const BuiltNode* const> children) {
    const auto index = std::uint32_t(tree.nodes.size());
    tree.nodes.emplace_back();
    typename BoxTree<Width>::Node node{};
    for (std::size_t i = 0; i < Width; ++i) {
        const BuiltNode& child = i < children.size() ? *children[i] : emptyLeaf;
        for (int axis = 0; axis < 3; ++axis) {
            node.lower[axis][i] = child.bounds.lower[axis];
            node.upper[axis][i] = child.bounds.upper[axis];
        }
        node.children[i] = child.childCount > 0
                               ? appendNode(tree, child.childList())
                               : kernels::leafReference(std::uint32_t(tree.triangles.size()), child.triangleCount);
        std::copy_n(child.triangles.begin(), child.triangleCount, std::back_inserter(tree.triangles));
    }
    tree.nodes[index] = node;
    return index;
}

} // namespace

struct Intersector::Handles {
    Owned<RTCDevice> device = openDevice();
    Owned<RTCScene> scene{rtcNewScene(device.get()), rtcReleaseScene};
};

Intersector::Intersector(const Mesh& mesh) : handles_(std::make_unique<Handles>()) {
    const Owned<RTCGeometry> geometry(rtcNewGeometry(handles_->device.get(), RTC_GEOMETRY_TYPE_TRIANGLE),
                                      rtcReleaseGeometry);
    fillBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.positions);
    fillBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
    rtcSetGeometryMask(geometry.get(), ~0U);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(handles_->scene.get(), geometry.get());
    rtcSetSceneFlags(handles_->scene.get(), RTC_SCENE_FLAG_ROBUST); // Or rays slip between triangles.
    rtcCommitScene(handles_->scene.get());
    throwOnFailure(handles_->device.get());
}

Intersector::~Intersector() = default;

Hit Intersector::nearest(const Ray& ray, float from, float to) const {
    RTCRayHit query{.ray = embreeRay(ray, from, to),
                    .hit = {.primID = Hit::nothing, .geomID = RTC_INVALID_GEOMETRY_ID}};
    intersectOne(handles_->scene.get(), query);
    const RTCHit& hit = query.hit;
    return {hit.primID, {hit.u, hit.v}, query.ray.tfar, {hit.Ng_x, hit.Ng_y, hit.Ng_z}};
}

HitPacket Intersector::nearest(const RayPacket& rays) const {
    alignas(RTCRayHit16) std::array<int, raysPerPacket> valid{};
    RTCRayHit16 query{};
    for (std::size_t i = 0; i < raysPerPacket; ++i) {
        valid[i] = -1;
        query.ray.org_x[i] = rays[i].origin.x;
        query.ray.org_y[i] = rays[i].origin.y;
        query.ray.org_z[i] = rays[i].origin.z;
        query.ray.dir_x[i] = rays[i].direction.x;
        query.ray.dir_y[i] = rays[i].direction.y;
        query.ray.dir_z[i] = rays[i].direction.z;
        query.ray.tfar[i] = std::numeric_limits<float>::infinity();
        query.ray.mask[i] = ~0U;
        query.hit.primID[i] = Hit::nothing;
        query.hit.geomID[i] = RTC_INVALID_GEOMETRY_ID;
    }
    intersectPacket(valid.data(), handles_->scene.get(), query);
    HitPacket hits;
    const RTCHit16& hit = query.hit;
    for (std::size_t i = 0; i < raysPerPacket; ++i) {
        hits[i] = {hit.primID[i], {hit.u[i], hit.v[i]}, query.ray.tfar[i], {hit.Ng_x[i], hit.Ng_y[i], hit.Ng_z[i]}};
    }
    return hits;
}

bool Intersector::blocked(const Ray& ray, float to) const {
    RTCRay query = embreeRay(ray, 0.0f, to);
    occludeOne(handles_->scene.get(), query);
    return query.tfar < 0.0f;
}

template <int Width>
BoxTree<Width> buildBoxTree(const Mesh& mesh, const Terrain* terrain) {
    std::vector<RTCBuildPrimitive> boxes = triangleBoxes(mesh);
    BoxTree<Width> tree;
    tree.triangles.reserve(boxes.size());
    if (terrain == nullptr) {
        appendNode(tree, BuiltTree(boxes, Width).root.childList());
        return tree;
    }
    const auto ofTerrain =
        std::ranges::partition(boxes, [&](const RTCBuildPrimitive& box) { return !terrain->hasTriangle(box.primID); });
    const BuiltTree standing({boxes.begin(), ofTerrain.begin()}, Width);
    const BuiltTree ground(ofTerrain, Width);
    appendNode(tree, std::array{&standing.root, &ground.root});
    return tree;
}

template BoxTree<4> buildBoxTree(const Mesh&, const Terrain*);
template BoxTree<8> buildBoxTree(const Mesh&, const Terrain*);

} // namespace matchlight
