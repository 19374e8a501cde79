#include "core/json/json.h"

#include "core/json/json_reader.h"
#include "tests/support/errors.h"
#include "tests/support/temp_folder.h"

#include <bit>
#include <cmath>
#include <random>

namespace matchlight {
namespace {

JsonReader jsonFrom(std::string_view text) {
    return JsonReader::parse(text, "a.json");
}

TEST(Json, IsWrittenInOrderAndBrokenOnlyWhereItIsWide) {
    const Json::Object json{{"z", vec3(0.1f, 2, -3)}, {"a", Json::Object{{"text", "Růžička \"\n"}, {"on", true}}}};
    EXPECT_EQ(formatJson(json, JsonLayout::OneLine),
              R"({"z": [0.1, 2, -3], "a": {"text": "Růžička \"\n", "on": true}})");
    EXPECT_EQ(formatJson(Json::Object{{"a", Json::Array{1, 2}}}), "{\n  \"a\": [1, 2]\n}\n");
}

TEST(Json, EveryFloatSurvivesWritingAndReading) {
    std::mt19937 random(1);
    for (int i = 0; i < 20000; ++i) {
        const float number = i == 0 ? 7.038531e-26f : std::bit_cast<float>(std::uint32_t(random()));
        if (std::isfinite(number)) {
            ASSERT_EQ(jsonFrom(formatJson(number)).as<float>(), number);
        }
    }
}

TEST(Json, FilesFromNotepadAreRead) {
    using namespace std::string_view_literals;
    const TempFolder folder;
    for (const std::string_view bytes :
         {"\xEF\xBB\xBF// note\r\n{\"a\": /* why */ \"č\"}\r\n"sv, "\xFF\xFE{\0\"\0a\0\"\0:\0\"\0\x0D\x01\"\0}\0"sv}) {
        EXPECT_EQ(JsonReader::load(folder.write("a.json", bytes))["a"].as<std::string>(), "č");
    }
}

TEST(Json, SyntaxErrorsNameTheLineAndTheField) {
    EXPECT_TRUE(
        failsWith([] { return jsonFrom("{\"a\": [{},\n{\"b\": NaN}]}"); }, {"a.json: a[1].b", "line 2", "NaN"}));
    EXPECT_TRUE(failsWith([] { return jsonFrom(R"({"a": 1, "a": 2})"); }, {"a.json: a: is given twice"}));
    EXPECT_TRUE(failsWith([] { return jsonFrom(R"({"a": 1e999})"); }, {"a.json: a", "overflow"}));
    EXPECT_TRUE(failsWith([] { return jsonFrom(""); }, {"a.json: is empty"}));
    EXPECT_TRUE(failsWith([] { return jsonFrom(std::string(100000, '[')); }, {"nested deeper"}));
}

TEST(Json, FaultsInValuesNameTheirPlace) {
    const JsonReader item = jsonFrom(R"({"list": [{"size": [1, -2], "colour": "1,5", "n": 1.5}]})")["list"].items()[0];
    EXPECT_TRUE(failsWith(
        [&] {
            item.allowOnly({"size", "color", "n"});
        },
        {"list[0].colour", "did you mean \"color\""}));
    EXPECT_TRUE(failsWith([&] { return item["size"].within<vec2>(0); }, {"list[0].size[1]", "at least 0", "-2"}));
    EXPECT_TRUE(failsWith([&] { return item["size"].as<vec3>(); }, {"list of 3 numbers"}));
    EXPECT_TRUE(failsWith([&] { return item["colour"].as<float>(); }, {"must be a number", "\"1,5\""}));
    EXPECT_TRUE(failsWith([&] { return item["n"].as<int>(); }, {"whole number"}));
    EXPECT_TRUE(failsWith([&] { return item["name"]; }, {"list[0]", "\"name\" is missing"}));
}

TEST(Json, ALaterVersionIsRefused) {
    EXPECT_EQ(jsonFrom("{}").version(2), 1);
    EXPECT_TRUE(failsWith([] { jsonFrom(R"({"version": 3})").version(2); }, {"version", "update"}));
}

} // namespace
} // namespace matchlight
