#include "core/base/error.h"
#include "core/image/radiance_formats.h"
#include "core/json/json_reader.h"
#include "core/rig/rig_file.h"
#include "core/scene/import/far_origin.h"
#include "core/scene/import/precheck.h"
#include "core/scene/import/wavefront.h"
#include "tests/support/mutation.h"

#include <gmock/gmock.h>

namespace matchlight {
namespace {

/// Each mutant must pass `check` or be refused with an Error that names its file, and some must go each way.
void fuzzReader(const std::vector<std::string>& samples, const std::function<void(std::string)>& check) {
    constexpr int rounds = 5000;
    int refused = 0;
    for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
        const std::string bytes = mutated(samples);
        SCOPED_TRACE(bytes);
        try {
            check(bytes);
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::StartsWith("mutant"));
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, rounds);
}

/// Whatever passes the precheck must still pass once it has been moved.
void checkAndMove(std::string bytes, const char* name) {
    precheckModel(bytes, name);
    const glm::dvec3 origin = moveVerticesToOrigin(bytes, name);
    EXPECT_TRUE(std::isfinite(origin.x + origin.y + origin.z));
    EXPECT_NO_THROW(precheckModel(bytes, name));
}

TEST(Fuzz, Pfm) {
    fuzzReader({encodePfm(Image({3, 2}, vec3(0.5f))), "Pf\r\n2 1\r\n1.0\r\nABCDEFGH"}, [](const std::string& bytes) {
        const Image image = decodePfm(bytes, "mutant");
        EXPECT_LT(image.pixels.size() * sizeof(float), bytes.size());
        EXPECT_EQ(encodePfm(decodePfm(encodePfm(image), "again")), encodePfm(image));
    });
}

TEST(Fuzz, Ply) {
    const std::string header =
        " 1.0\ncomment A\nelement vertex 3\nproperty double x\nproperty double y\nproperty double z\n"
        "element face 1\nproperty list uchar uchar vertex_indices\nend_header\n";
    const std::array<double, 9> far{9e5, 0, 0, 9e5 + 1, 0, 0, 9e5, 1, 0};
    const std::string binary =
        std::string(reinterpret_cast<const char*>(far.data()), sizeof far) + std::string{3, 0, 1, 2};
    fuzzReader({"ply\nformat ascii" + header + "900000 0 0\n900001 0 0\n900000 1 0\n3 0 1 2\n",
                "ply\nformat binary_little_endian" + header + binary,
                "ply\nformat binary_big_endian" + header + binary},
               [](std::string bytes) { checkAndMove(std::move(bytes), "mutant.ply"); });
}

TEST(Fuzz, ObjAndStl) {
    fuzzReader({"  V 900000,5 0 0 # A\r\nv 900001 0 0\r\n\tv 900000 .1 \\\r\n0 1 1 1\r\nusemtl A#1\r\nf 1 2 3",
                "solid\nvertex 900000 0 0\nvertex 900001 0 0\n"},
               [](std::string bytes) {
                   checkAndMove(bytes, "mutant.stl");
                   bytes = tidyObj(bytes, "mutant");
                   checkAndMove(bytes, "mutant.obj");
                   EXPECT_TRUE(bytes.find('\\') != std::string::npos || tidyObj(bytes, "again") == bytes);
               });
}

TEST(Fuzz, Nesting) {
    fuzzReader({R"(<scene><node id="a"><node/><node></node></node></scene>)", "<"},
               [](const std::string& bytes) { precheckModel(bytes, "mutant.dae"); });
}

TEST(Fuzz, Mtl) {
    fuzzReader({"newmtl A b\r\n\tKD 0,5 .25 1 # c\r\nKs 1\r\nNs 48\r\nd 1\r\nillum 2\r\nmap_Kd -s 1 1 a.png"},
               [](std::string bytes) {
                   const TidyMtl mtl = tidyMtl(std::move(bytes));
                   const TidyMtl again = tidyMtl(mtl.text);
                   EXPECT_EQ(again.text, mtl.text);
                   EXPECT_THAT(again.faults, testing::IsEmpty());
                   if (!mtl.faults.empty()) {
                       throw Error("mutant: {}", mtl.faults[0]);
                   }
               });
}

TEST(Fuzz, Rig) {
    fuzzReader({R"({"version": 1, /* typed */ "lights": [{"id": 2, "name": "Sv\u011Btlo", "type": "Spot", "role": "key",
                   "color": [1, 0.8, 0.6], "intensity": 6.5, "position": [-0.75, 1.75, 0.85], "target": [0.3, 0.4, 0],
                   "inner_angle": 22, "outer_angle": 36}]})"},
               [](const std::string& bytes) {
                   const Rig rig = readRig(JsonReader::parse(bytes, "mutant"));
                   EXPECT_TRUE(parseRig(formatRig(rig), "again") == rig);
               });
}

} // namespace
} // namespace matchlight
