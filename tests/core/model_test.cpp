#include "core/scene/model.h"

#include "core/image/image_file.h"
#include "core/scene/import/precheck.h"
#include "tests/support/errors.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace matchlight {
namespace {

constexpr std::string_view paintedTriangleObj = "mtllib a.mtl\nusemtl Paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

std::string texelPng(Rgba8 texel) {
    return encodePng(DisplayImage({1, 1}, texel));
}

Model loadWithMaterial(const TempFolder& folder, std::string_view properties, const Progress& progress = {}) {
    folder.write("a.mtl", fmt::format("newmtl Paint\n{}\n", properties));
    return loadModel(folder.write("a.obj", paintedTriangleObj), progress);
}

/// One triangle, (0, 0, 0), (1, 0, 0), (0, 1, 0), as mesh 0 with material 0.
Model loadGltfWith(std::string_view fields) {
    constexpr std::string_view triangle = R"("asset": {"version": "2.0"}, "scene": 0,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36,
            "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}])";
    return loadModel(TempFolder().write("a.gltf", fmt::format("{{{}, {}}}", triangle, fields)));
}

vec3 facingOf(const Mesh& mesh, std::size_t triangle) {
    const uvec3 corners = mesh.triangles.at(triangle);
    const vec3 origin = mesh.positions[corners.x];
    return normalize(cross(mesh.positions[corners.y] - origin, mesh.positions[corners.z] - origin));
}

TEST(Model, MtlValuesFollowTheConvention) {
    const Material material =
        loadWithMaterial(TempFolder(), "Kd 0.5 0.25 1\nKs 0.125 0 0\nNs 48\nKe 8 0 0\nd 0.25\nPm 1").materials.at(0);
    const Finish finish = material.finishAt({});
    EXPECT_EQ(material.name, "Paint");
    EXPECT_EQ(finish.albedo, vec3(0.5f, 0.25f, 1.0f));
    EXPECT_EQ(finish.specular, vec3(0.125f, 0.0f, 0.0f));
    EXPECT_FLOAT_EQ(finish.alpha, 0.2f);
    EXPECT_EQ(finish.emission, vec3(8.0f, 0.0f, 0.0f));
    EXPECT_EQ(material.opacity, 0.25f);
    EXPECT_EQ(loadWithMaterial(TempFolder(), "Kd 1 1 1").materials.at(0).finish.specular, vec3(0.0f));
}

TEST(Model, CornersAreSharedAndUselessFacesDropped) {
    const Model model = loadModel(TempFolder().write(
        "a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\nf 1 2 3\nf 1 3 4\nf 3 2 1\nf 1 2 5\nf 1 1 2\nl 1 2\n"));
    EXPECT_EQ(model.mesh->triangles.size(), 2);
    EXPECT_EQ(model.mesh->normals, std::vector(4, vec3(0.0f)));
    EXPECT_EQ(model.mesh->bounds.upper, vec3(1, 1, 0));
}

TEST(Model, TexturesAreFoundHoweverTheyAreNamed) {
    const TempFolder folder;
    const auto texture = folder.write("Textures/Dřevo tmavé.png", texelPng({255, 0, 0}));
    for (const char* name : {"Textures/Dřevo tmavé.png", "textures\\DŘEVO TMAVÉ.PNG", "Dr\u030Cevo tmave\u0301.png",
                             R"(C:\Users\Lab\maps\Dřevo tmavé.png)", "/home/lab/Textures/Dřevo tmavé.png"}) {
        const Model model = loadWithMaterial(folder, fmt::format("map_Kd {}", name));
        EXPECT_EQ(model.materials.at(0).finishAt({}).albedo, vec3(1, 0, 0)) << name;
        EXPECT_EQ(model.files, std::vector({folder / "a.obj", folder / "a.mtl", texture}));
        EXPECT_THAT(model.missingFiles, testing::IsEmpty());
    }
}

TEST(Model, FilesFromWindowsReadAsCleanOnesDo) {
    const TempFolder folder;
    folder.write("My Paints.MTL", "\xEF\xBB\xBFnewmtl Paint\r\n\tKd 1 0 0\r\n");
    const Model model = loadModel(folder.write(
        "A.OBJ", "\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nmtllib .\\my paints.mtl\r\nusemtl Paint\r\nf 1 2 3"));
    EXPECT_EQ(model.mesh->positions, std::vector<vec3>({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}));
    EXPECT_EQ(model.materials.at(0).finish.albedo, vec3(1, 0, 0));
    EXPECT_THAT(model.missingFiles, testing::IsEmpty());
}

TEST(Model, IndentedLinesAndGreysOfOneNumberAreRead) {
    const TempFolder folder;
    folder.write("a.mtl", "newmtl Paint\r\n  Kd 0.5\r\n");
    const Model model =
        loadModel(folder.write("a.obj", " mtllib a.mtl\nusemtl Paint\n  v 0 0 0\n\tv 1 0 0\nv 0 1 0\n f 1 2 3\n"));
    EXPECT_EQ(model.mesh->bounds.upper, vec3(1, 1, 0));
    EXPECT_EQ(model.materials.at(0).finish.albedo, vec3(0.5f));
}

TEST(Model, MissingFilesAreNamedInWarnings) {
    const TempFolder folder;
    std::vector<std::string> warnings;
    const Progress progress{.onWarning = [&](std::string_view message) { warnings.emplace_back(message); }};
    EXPECT_THAT(loadModel(folder.write("b.obj", paintedTriangleObj), progress).missingFiles,
                testing::ElementsAre("a.mtl"));
    EXPECT_THAT(loadWithMaterial(folder, "map_Kd oak.png", progress).missingFiles, testing::ElementsAre("oak.png"));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("a.mtl"), testing::HasSubstr("oak.png")));
    folder.write("oak.png", "not an image");
    EXPECT_THAT(loadWithMaterial(folder, "map_Kd oak.png").missingFiles, testing::ElementsAre("oak.png"));
}

TEST(Model, ACutOutComesFromAlphaOrElseFromBrightness) {
    const TempFolder folder;
    for (const Rgba8 hole : {Rgba8{255, 255, 255, 0}, Rgba8{0, 0, 0, 255}}) {
        folder.write("mask.png", texelPng(hole));
        const Texture cutout = loadWithMaterial(folder, "map_d mask.png").materials.at(0).cutoutMap;
        ASSERT_TRUE(cutout);
        EXPECT_EQ(cutout->at(0, 0).a, 0);
    }
}

TEST(Model, ACompressedTargaTextureIsRead) {
    using namespace std::string_view_literals;
    const TempFolder folder;
    folder.write("red.tga", "\0\0\x0A\0\0\0\0\0\0\0\0\0\x02\0\x02\0\x18\0\x83\0\0\xFF"sv);
    EXPECT_EQ(loadWithMaterial(folder, "map_Kd red.tga").materials.at(0).finishAt({}).albedo, vec3(1, 0, 0));
}

TEST(Model, AnStlIsFlatShadedMatteGrey) {
    const Model model = loadModel(TempFolder().write("a.stl", "solid a\nfacet normal 1 0 0\nouter loop\n"
                                                              "vertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"
                                                              "endloop\nendfacet\nendsolid a\n"));
    EXPECT_EQ(model.mesh->normals, std::vector(3, vec3(0.0f)));
    EXPECT_EQ(model.materials.at(0).finish.albedo, vec3(0.8f));
    EXPECT_EQ(model.materials.at(0).finish.specular, vec3(0.0f));
}

TEST(Model, APlyFileThatIsCutAnywhereIsRefused) {
    using namespace std::string_literals;
    const std::string header = " 1.0\nelement vertex 3\nproperty uchar x\nproperty uchar y\nproperty uchar z\n"
                               "element face 1\nproperty list uchar short vertex_indices\nend_header\n";
    const TempFolder folder;
    for (std::string bytes : {"ply\nformat ascii" + header + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2",
                              "ply\nformat binary_big_endian" + header + "\0\0\0\1\0\0\0\1\0\3\0\0\0\1\0\2"s}) {
        EXPECT_EQ(loadModel(folder.write("a.ply", bytes)).mesh->bounds.upper, vec3(1, 1, 0));
        ++bytes.back();
        EXPECT_TRUE(failsWith([&] { return loadModel(folder.write("a.ply", bytes)); }, {"vertex that is not there"}));
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            EXPECT_TRUE(failsWith([&] { precheckModel(bytes.substr(0, size), "a.ply"); }, {"a.ply"})) << size;
        }
    }
}

TEST(Model, AMaterialFileIsFoundByAPaddedOrAbsoluteName) {
    const TempFolder elsewhere;
    const std::string mtl = elsewhere.write("a.mtl", "newmtl Paint\nKd 1 0 0\n");
    for (const std::string& name : {mtl, mtl + "  "}) {
        const std::string obj =
            "mtllib " + name + std::string(paintedTriangleObj.substr(paintedTriangleObj.find('\n')));
        const Model model = loadModel(TempFolder().write("b.obj", obj));
        EXPECT_EQ(model.materials.at(0).finish.albedo, vec3(1, 0, 0));
        EXPECT_THAT(model.missingFiles, testing::IsEmpty());
    }
}

TEST(Model, BadModelsAreNamed) {
    const TempFolder folder;
    const auto refuses = [&](const char* name, std::string_view bytes, std::string_view cause) {
        return failsWith([&] { return loadModel(folder.write(name, bytes)); }, {name, cause});
    };
    EXPECT_TRUE(refuses("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "index"));
    EXPECT_TRUE(refuses("a.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "no surfaces"));
    EXPECT_TRUE(refuses("a.obj", "v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n", "nan"));
    EXPECT_TRUE(refuses("a.obj", "v 500000 0 0\nv 500001 0 0\nv 500000 1 0\nf 1 2 3\n", "move it to the origin"));
    EXPECT_TRUE(refuses("a.ply", "ply\nformat ascii 1.0\nelement face 4000000000\nend_header\n", "the limit is"));
    EXPECT_TRUE(refuses("a.glb", "glTF", "cannot be read as a model"));
    EXPECT_TRUE(refuses("a.docx", "words", "cannot be read as a model"));
    EXPECT_TRUE(failsWith([&] { return loadModel(folder / "none.obj"); }, {"none.obj", "No such file"}));
}

TEST(Model, GltfMetalAndMirroredNodesArriveRight) {
    const Model model = loadGltfWith(R"("scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0}, {"mesh": 0, "scale": [-2, 1, 1]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1], "roughnessFactor": 0.5}}])");
    EXPECT_EQ(model.mesh->bounds.lower.x, -2.0f);
    EXPECT_EQ(facingOf(*model.mesh, 0), vec3(0, 0, 1));
    EXPECT_EQ(facingOf(*model.mesh, 1), vec3(0, 0, 1));
    const Finish finish = model.materials.at(0).finishAt({});
    EXPECT_EQ(finish.albedo, vec3(0.0f));
    EXPECT_EQ(finish.specular, vec3(1, 0.5f, 0));
    EXPECT_EQ(finish.alpha, 0.25f);
}

TEST(Model, GltfCamerasAndSharedLightsArriveRight) {
    const Model model = loadGltfWith(R"("scenes": [{"nodes": [0]}], "materials": [{}],
        "nodes": [{"mesh": 0, "translation": [0, 0, 1], "children": [1, 2, 3]},
                  {"camera": 0, "translation": [3, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678]},
                  {"translation": [0, 2, 0], "extensions": {"KHR_lights_punctual": {"light": 0}}},
                  {"translation": [0, 4, 0], "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "aspectRatio": 2, "znear": 0.1}}],
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": {"KHR_lights_punctual": {"lights": [
            {"type": "spot", "color": [1, 0.5, 0], "intensity": 20, "spot": {"outerConeAngle": 0.5}}]}})");
    const Camera camera = model.cameras.at(0).camera;
    EXPECT_EQ(camera.position, vec3(3, 0, 1));
    EXPECT_LT(distance(normalize(camera.target - camera.position), vec3(-1, 0, 0)), 1e-5f);
    EXPECT_NEAR(camera.fov, 28.6479f, 1e-3f);
    ASSERT_EQ(model.lights.size(), 2);
    EXPECT_EQ(model.lights[0].position, vec3(0, 2, 1));
    EXPECT_EQ(model.lights[1].position, vec3(0, 4, 1));
    EXPECT_EQ(model.lights[1].color * model.lights[1].intensity, vec3(20, 10, 0));
    EXPECT_EQ(axesOf(model.lights[1]).forward, vec3(0, 0, -1));
    EXPECT_NEAR(model.lights[1].outerAngle, 28.6479f, 1e-3f);
}

TEST(Material, TexturesRepeatAndStartAtTheBottomLeft) {
    DisplayImage texture({2, 2});
    texture.at(0, 1) = {255, 255, 255};
    const Material material{.finish = {vec3(0.5f)}, .albedoMap = std::make_shared<DisplayImage>(texture)};
    EXPECT_EQ(material.finishAt({0.25f, 0.25f}).albedo, vec3(0.5f));
    EXPECT_EQ(material.finishAt({-2.75f, 7.25f}).albedo, vec3(0.5f));
    EXPECT_EQ(material.finishAt({0.25f, 0.75f}).albedo, vec3(0.0f));
    EXPECT_EQ(material.finishAt({1.0f, 0.25f}).albedo, vec3(0.25f));
}

} // namespace
} // namespace matchlight
