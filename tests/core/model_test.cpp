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
Model loadGltfWith(std::string_view fields, const std::string& moreAttributes = "") {
    const std::string triangle = R"("asset": {"version": "2.0"}, "scene": 0,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0)" +
                                 moreAttributes + R"(}, "material": 0}]}],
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
        EXPECT_THAT(model.faults, testing::IsEmpty());
    }
}

TEST(Model, FilesFromWindowsReadAsCleanOnesDo) {
    const TempFolder folder;
    folder.write("My Paints.MTL", "\xEF\xBB\xBFnewmtl Paint\r\n\tKd 1 0 0\r\n");
    const Model model = loadModel(folder.write(
        "A.OBJ", "\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nmtllib .\\my paints.mtl\r\nusemtl Paint\r\nf 1 2 3"));
    EXPECT_EQ(model.mesh->positions, std::vector<vec3>({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}));
    EXPECT_EQ(model.materials.at(0).finish.albedo, vec3(1, 0, 0));
    EXPECT_THAT(model.faults, testing::IsEmpty());
}

TEST(Model, IndentedLinesAndGreysOfOneNumberAreRead) {
    const TempFolder folder;
    folder.write("a.mtl", "newmtl Paint\r\n  Kd 0.5\r\n");
    const Model model =
        loadModel(folder.write("a.obj", " mtllib a.mtl\nusemtl Paint\n  v 0 0 0\n\tv 1 0 0\nv 0 1 0\n f 1 2 3\n"));
    EXPECT_EQ(model.mesh->bounds.upper, vec3(1, 1, 0));
    EXPECT_EQ(model.materials.at(0).finish.albedo, vec3(0.5f));
}

TEST(Model, KeywordsAreReadInAnyCaseAndNumbersInAnyForm) {
    const TempFolder folder;
    folder.write("a.mtl",
                 "NEWMTL Paint\rKD .5 2,5e-1 1 # blue\rks 0.125, 0, 0\rNS 48\rD 0.25\rdecal none.png\rILLUM 2");
    const Model model =
        loadModel(folder.write("a.obj", "MTLLIB a.mtl\rUseMtl Paint\rV 0 0 0\rV 1 0 0 # east\rV 0 1 0\rF 1 2 3 # 4"));
    const Material& material = model.materials.at(0);
    EXPECT_EQ(model.mesh->bounds.upper, vec3(1, 1, 0));
    EXPECT_EQ(material.finish.albedo, vec3(0.5f, 0.25f, 1.0f));
    EXPECT_EQ(material.finish.specular, vec3(0.125f, 0.0f, 0.0f));
    EXPECT_FLOAT_EQ(material.finish.alpha, 0.2f);
    EXPECT_EQ(material.opacity, 0.25f);
    EXPECT_THAT(model.faults, testing::IsEmpty());
}

TEST(Model, NoObjVertexIsLeftOut) {
    const TempFolder folder;
    const Model model = loadModel(
        folder.write("a.obj", "# C:\\\nv .5 -.25 0\nv 1 0 0 0 0 1 1\no Lid\nv 0 \\\r\n1 +2\nvt .5\nf 1/1 2/1 3/1\n"));
    EXPECT_EQ(model.mesh->positions, std::vector<vec3>({{0.5f, -0.25f, 0}, {1, 0, 0}, {0, 1, 2}}));
    EXPECT_EQ(model.mesh->tints, std::vector<vec3>({{1, 1, 1}, {0, 0, 1}, {1, 1, 1}}));
    EXPECT_EQ(model.mesh->uvs.at(0), vec2(0.5f, 0.0f));
    for (const std::string line : {"v 1 2", "v 1 two 3"}) {
        EXPECT_TRUE(
            failsWith([&] { return loadModel(folder.write("a.obj", "v 0 0 0\n" + line)); }, {"a.obj: line 2", line}));
    }
}

TEST(Model, NestingPastTheLimitIsRefused) {
    std::string gltf = R"("scenes": [{"nodes": [0]}], "materials": [{}], "nodes": [)";
    std::string collada;
    for (int depth = 1; depth < 1000; ++depth) {
        gltf += fmt::format(R"({{"children": [{}]}},)", depth);
        collada += "<node>";
    }
    EXPECT_EQ(loadGltfWith(gltf + R"({"mesh": 0}])").mesh->triangles.size(), 1);
    EXPECT_TRUE(failsWith([&] { return loadGltfWith(gltf + R"({"children": [1000]}, {"mesh": 0}])"); }, {"nested"}));
    EXPECT_NO_THROW(precheckModel(collada + "<node/><node></node><node>", "a.dae"));
    EXPECT_TRUE(failsWith([&] { precheckModel(collada + "<node><node>", "a.dae"); }, {"a.dae", "nested"}));
}

TEST(Model, MtlLinesThatMakeNoSenseAreNamed) {
    using testing::HasSubstr;
    const TempFolder folder;
    EXPECT_THAT(loadWithMaterial(folder, "Kdd 1 0 0\nKs 1 0\nNs nan\nKe -1").faults,
                testing::ElementsAre(HasSubstr(R"(a.mtl: line 2: "Kdd" is an unknown keyword; did you mean "Kd"?)"),
                                     HasSubstr("line 3"), HasSubstr("line 4"), HasSubstr("line 5")));
    folder.write("a.mtl", "newmtl paint\nKd 1 0 0\n");
    EXPECT_THAT(loadModel(folder / "a.obj").faults,
                testing::ElementsAre(HasSubstr(R"("Paint"; did you mean "paint"?)")));
}

TEST(Model, VertexColoursAreTheAlbedoOfAModelWithoutMaterials) {
    const TempFolder folder;
    const vec3 orange(1.0f, 0.21586f, 0.0f); // 255, 128, 0 in sRGB.
    for (const auto& file :
         {folder.write("a.obj", "v 0 0 0 1 0.50196 0\nv 1 0 0 1 1 1\nv 0 1 0 0 0 1\nf 1 2 3\n"),
          folder.write("b.obj", "v 0 0 0 255 128 0\nv 1 0 0 255 255 255\nv 0 1 0 0 0 255\nf 1 2 3\n"),
          folder.write("c.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                                "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
                                "element face 1\nproperty list uchar int vertex_indices\nend_header\n"
                                "0 0 0 255 128 0\n1 0 0 255 255 255\n0 1 0 0 0 255\n3 0 1 2\n")}) {
        const Model model = loadModel(file);
        ASSERT_EQ(model.mesh->tints.size(), 3) << file;
        EXPECT_LT(distance(model.materials.at(0).finishAt({}, model.mesh->tints[0]).albedo, orange), 1e-4f) << file;
        EXPECT_EQ(model.mesh->tints[2], vec3(0, 0, 1));
    }
    EXPECT_THAT(loadWithMaterial(folder, "Kd 1").mesh->tints, testing::IsEmpty());
}

TEST(Model, GltfVertexColoursMultiplyTheBaseColour) {
    const Model model = loadGltfWith(R"("scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 1, 1], "metallicFactor": 0}}])",
                                     R"(, "COLOR_0": 0)");
    EXPECT_EQ(model.materials.at(0).finishAt({}, model.mesh->tints.at(1)).albedo, vec3(0.5f, 0, 0));
}

TEST(Model, GltfGlowsAsStronglyAsItSays) {
    const Model model = loadGltfWith(R"("scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "materials": [
        {"emissiveFactor": [1, 0.5, 0], "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 40}}}])");
    EXPECT_EQ(model.materials.at(0).finish.emission, vec3(40, 20, 0));
}

TEST(Model, GltfMapsArriveInTheirPlaces) {
    const TempFolder folder;
    const Model model = loadGltfWith(fmt::format(R"("scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "images": [{{"uri": "{}"}}, {{"uri": "{}"}}], "textures": [{{"source": 0}}, {{"source": 1}}],
        "materials": [{{"pbrMetallicRoughness": {{"metallicRoughnessTexture": {{"index": 0}}}},
                        "normalTexture": {{"index": 1, "scale": 0.5}}}}])",
                                                 folder.write("rough.png", texelPng({0, 51, 0})).string(),
                                                 folder.write("lean.png", texelPng({255, 0, 255})).string()));
    EXPECT_FLOAT_EQ(model.materials.at(0).finishAt({}).alpha, 0.04f);
    ASSERT_TRUE(model.materials.at(0).normalMap);
    EXPECT_EQ(model.materials.at(0).mappedNormalAt({}), vec3(0.5f, -0.5f, 1.0f));
}

TEST(Model, ABumpMapIsUsedIfItHoldsNormalsAndNamedIfItHoldsHeights) {
    const TempFolder folder;
    folder.write("lean.png", texelPng({204, 51, 255}));
    for (const char* line : {"map_Bump -bm 0.5 lean.png", "norm -bm 0.5 lean.png"}) {
        const Material material = loadWithMaterial(folder, line).materials.at(0);
        ASSERT_TRUE(material.normalMap) << line;
        EXPECT_LT(distance(material.mappedNormalAt({}), vec3(0.3f, -0.3f, 1.0f)), 1e-6f) << line;
    }
    folder.write("heights.png", texelPng({90, 90, 90}));
    std::string warning;
    EXPECT_FALSE(
        loadWithMaterial(folder, "bump heights.png", {.onWarning = [&](std::string_view text) { warning = text; }})
            .materials.at(0)
            .normalMap);
    EXPECT_THAT(warning, testing::HasSubstr("heights.png"));
}

TEST(Model, OneFarFromItsOriginKeepsItsShape) {
    const std::array<double, 9> far{500000.01, 0, -5400000.02, 500001.5, 0, -5400000, 500000, 1.25, -5400000};
    const auto lines = [&](std::string_view start) {
        std::string text;
        for (std::size_t i = 0; i < far.size(); i += 3) {
            text += fmt::format("{}{} {} {}\n", start, far[i], far[i + 1], far[i + 2]);
        }
        return text;
    };
    const std::string header = " 1.0\nelement vertex 3\nproperty double x\nproperty double y\nproperty double z\n"
                               "element face 1\nproperty list uchar uchar vertex_indices\nend_header\n";
    const std::string doubles(reinterpret_cast<const char*>(far.data()), sizeof far);
    const std::string binary = "ply\nformat binary_little_endian" + header + doubles + std::string{3, 0, 1, 2};
    const TempFolder folder;
    for (const auto& file : {folder.write("a.obj", lines("v ") + "f 1 2 3\n"),
                             folder.write("a.stl", "solid a\nfacet normal 0 0 1\nouter loop\n" + lines("  vertex ") +
                                                       "endloop\nendfacet\nendsolid a\n"),
                             folder.write("a.ply", "ply\nformat ascii" + header + lines("") + "3 0 1 2\n"),
                             folder.write("b.ply", binary)}) {
        std::string warning;
        const Model model = loadModel(file, {.onWarning = [&](std::string_view text) { warning = text; }});
        EXPECT_LT(distance(model.mesh->positions.at(0), vec3(0.01f, 0.0f, -0.02f)), 1e-7f) << file;
        EXPECT_EQ(model.mesh->bounds.upper, vec3(1.5f, 1.25f, 0.0f)) << file;
        EXPECT_THAT(warning, testing::HasSubstr("(500000, 0, -5400000)"));
    }
}

TEST(Model, AFarNodeComesToTheOriginWithItsCameraUnlessItsPartsWereRounded) {
    const Model model = loadGltfWith(R"("scenes": [{"nodes": [0]}], "materials": [{}],
        "nodes": [{"translation": [500000, 0, -5400000], "children": [1, 2]},
                  {"mesh": 0, "translation": [0, 0, 0.01]}, {"camera": 0, "translation": [0, 0, 3.1]}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.1}}])");
    EXPECT_LT(distance(model.mesh->bounds.upper, vec3(1, 1, 0.01f)), 1e-7f);
    EXPECT_EQ(model.cameras.at(0).camera.position, vec3(0, 0, 3.1f));
    EXPECT_TRUE(failsWith(
        [] {
            return loadGltfWith(R"("scenes": [{"nodes": [0, 1]}], "materials": [{}],
            "nodes": [{"mesh": 0, "translation": [5400000, 0, 0]}, {"mesh": 0, "translation": [5400001.2, 0, 0]}])");
        },
        {"move it to the origin"}));
}

TEST(Model, MissingFilesAreNamedInWarnings) {
    const TempFolder folder;
    std::vector<std::string> warnings;
    const Progress progress{.onWarning = [&](std::string_view message) { warnings.emplace_back(message); }};
    EXPECT_THAT(loadModel(folder.write("b.obj", paintedTriangleObj), progress).faults,
                testing::ElementsAre(testing::HasSubstr("a.mtl")));
    EXPECT_THAT(loadWithMaterial(folder, "map_Kd oak.png", progress).faults,
                testing::ElementsAre(testing::HasSubstr("oak.png")));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("a.mtl"), testing::HasSubstr("oak.png")));
    folder.write("oak.png", "not an image");
    EXPECT_THAT(loadWithMaterial(folder, "map_Kd oak.png").faults, testing::ElementsAre(testing::HasSubstr("oak.png")));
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
        EXPECT_THAT(model.faults, testing::IsEmpty());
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
