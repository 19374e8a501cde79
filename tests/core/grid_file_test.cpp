#include "core/image/image_file.h"
#include "core/terrain/formats/formats.h"
#include "core/terrain/grid_file.h"
#include "tests/support/errors.h"
#include "tests/support/mutation.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>

namespace matchlight {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsNan;

constexpr std::string_view gridHeader = "ncols 3\nnrows 2\nxllcorner 1000\nyllcorner 2000\ncellsize 10\n";

Grid loadGridText(std::string_view text) {
    return loadHeightGrid(TempFolder().write("a.asc", text));
}

/// Big-endian signed 16-bit heights, 3 by 2 in one 16 by 16 tile, placed by the centre of the first in degrees.
std::string tiffByHand(const std::string& metadata = "<GDALMetadata/>") {
    std::string bytes = "MM";
    const auto put = [&](std::uint64_t value, int count) {
        while (count-- > 0) {
            bytes += char(value >> (8 * count));
        }
    };
    put(42, 2);
    put(8, 4);
    constexpr std::uint32_t data = 8 + 2 + 14 * 12 + 4;
    const auto letters = std::uint32_t(metadata.size() + 1);
    // Tag, type, count, and the value or where it is.
    const std::vector<std::array<std::uint32_t, 4>> fields{{256, 4, 1, 3},
                                                           {257, 4, 1, 2},
                                                           {258, 3, 1, 16 << 16},
                                                           {262, 3, 1, 1 << 16},
                                                           {322, 4, 1, 16},
                                                           {323, 4, 1, 16},
                                                           {324, 4, 1, data + 96},
                                                           {325, 4, 1, 512},
                                                           {339, 3, 1, 2 << 16},
                                                           {33550, 12, 3, data},
                                                           {33922, 12, 6, data + 24},
                                                           {34735, 3, 12, data + 72},
                                                           {42112, 2, letters, data + 608},
                                                           {42113, 2, 3, 0x2d370000}};
    put(fields.size(), 2);
    for (const auto& [tag, type, count, value] : fields) {
        put(tag << 16 | type, 4);
        put(std::uint64_t(count) << 32 | value, 8);
    }
    put(0, 4);
    for (const double number : {0.5, 0.25, 0.0, 0.0, 0.0, 0.0, 10.0, 60.125, 0.0}) {
        put(std::bit_cast<std::uint64_t>(number), 8);
    }
    for (const int key : {1, 1, 0, 2, 1024, 0, 1, 2, 1025, 0, 1, 2}) {
        put(key, 2);
    }
    for (int i = 0; i < 256; ++i) {
        put(i == 1 ? -7 : i - 2, 2);
    }
    return bytes + metadata + '\0';
}

TEST(AsciiGrid, ReadsTheSameHoweverItIsWritten) {
    for (const std::string& text : {
             std::string(gridHeader) + "NODATA_value -1\n1 2.5 3\n4 -1 6\n",
             std::string(gridHeader) + "1 2.5 3 4 -9999 6",
             std::string(gridHeader) + "nodata_value nan\n+1 2,5 3e0\n\n4 NaN 6\n\x1a",
             std::string(gridHeader) + "NODATA_value -3.40282346639e38\n1 2.5 3\n4 -3.402823e38 6\n",
             std::string("\xEF\xBB\xBFNROWS\t2\r\nNCOLS 3\r\nDX 10\r\nDY 10\r\nXLLCENTER 1005\r\nYllCenter 2005\r\n"
                         " 1 2.5 3\r\n 4 -32768 6\r\n"),
         }) {
        SCOPED_TRACE(text);
        const Grid grid = loadGridText(text);
        EXPECT_EQ(grid.values.size, (ImageSize{3, 2}));
        EXPECT_THAT(grid.values.pixels, ElementsAre(1, 2.5f, 3, 4, IsNan(), 6));
        EXPECT_EQ(grid.place.corner, dvec2(1000, 2000));
        EXPECT_EQ(grid.cellInMetres(), dvec2(10));
    }
}

TEST(AsciiGrid, NamesWhatIsWrong) {
    const auto refuses = [](const std::string& text, std::string_view cause) {
        return failsWith([&] { return loadGridText(text); }, {"a.asc", cause});
    };
    const std::string header(gridHeader);
    EXPECT_TRUE(refuses("", "no ncols"));
    EXPECT_TRUE(refuses(header + "1 2 3\n4", "cut short: it ends after 4 of its 3 by 2"));
    EXPECT_TRUE(refuses(header + "1 2 3\n4 5 6 7", "line 7: there are more"));
    EXPECT_TRUE(refuses(header + "1 2 3\n4 5m 6", "line 7: \"5m\" is not a number"));
    EXPECT_TRUE(refuses(header + "nodata 0\n", "NODATA_value"));
    EXPECT_TRUE(refuses(header + "NODATA_value 0\n0 0 0 0 0 0", "no data in any cell"));
    EXPECT_TRUE(refuses(header + "1 2 3 4 5 -999999", "no-data value"));
    EXPECT_TRUE(refuses("ncols 100000\nnrows 100000\n", "from 1 to 8192"));
    EXPECT_TRUE(refuses("ncols 1 nrows 1 xllcorner 0 yllcorner 0 cellsize 0 5", "cells of 0 by 0 m"));
}

TEST(GridFile, TurnsDegreesAndFeetIntoMetres) {
    // Tables give 85,394 m for a degree of longitude at 40 degrees north, and 111,035 m for one of latitude.
    const TempFolder folder;
    const auto path = folder.write("a.asc", "ncols 2 nrows 2 xllcorner -105 yllcorner 39.999 cellsize 0.001 1 2 3 10");
    EXPECT_LT(distance(loadHeightGrid(path).cellInMetres(), dvec2(85.394, 111.035)), 0.002);

    folder.write("a.prj", R"(PROJCS["State plane",GEOGCS["NAD83",UNIT["Degree",0.01745]],UNIT["Foot_US",0.3048]])");
    const Grid inFeet = loadHeightGrid(path);
    EXPECT_NEAR(inFeet.cellInMetres().x, 0.0003048, 1e-9);
    EXPECT_FLOAT_EQ(inFeet.values.pixels[3], 3.048f);
    EXPECT_THAT(filesOfGrid(path), ElementsAre(path, folder / "a.prj"));

    EXPECT_EQ(loadGridText("ncols 2 nrows 1 xllcorner 0 yllcorner 0 cellsize 0.5 0 90").cellInMetres(), dvec2(0.5));
}

TEST(GeoTiff, ReadsTilesKeysAndNoData) {
    const Grid grid = loadHeightGrid(TempFolder().write("a.TIF", tiffByHand()));
    EXPECT_THAT(grid.values.pixels, ElementsAre(-2, IsNan(), 0, 14, 15, 16));
    EXPECT_EQ(grid.place.unit, MapUnit::Degree);
    EXPECT_EQ(grid.place.corner, dvec2(9.75, 59.75));
    EXPECT_EQ(grid.place.cell, dvec2(0.5, 0.25));
    EXPECT_TRUE(failsWith([] { return decodeGeoTiff(tiffByHand().substr(0, 400), "a.tif"); }, {"a.tif", "cut short"}));
}

TEST(GeoTiff, AppliesTheScaleOffsetAndUnitOfItsBand) {
    const Grid grid = loadHeightGrid(TempFolder().write("a.tif", tiffByHand(R"(<GDALMetadata>
        <Item name="STATISTICS_MEAN" sample="0">7</Item>
        <Item name="OFFSET" sample="0" role="offset">92</Item>
        <Item name="SCALE" sample="0" role="scale">0.5</Item>
        <Item name="UNITTYPE" sample="0" role="unittype">ft</Item></GDALMetadata>)")));
    EXPECT_THAT(grid.values.at(1, 0), IsNan());
    EXPECT_FLOAT_EQ(grid.values.at(2, 1), 30.48f);
}

TEST(GridUnits, AProjectionGivesThoseOfTheMapAndOfTheHeightsApart) {
    const auto units = [](std::string_view text) { return unitsOfProjection(text, "a.prj"); };
    const std::string plane = R"(PROJCS["Plane",GEOGCS["NAD83",UNIT["Degree",0.01745]],)";
    EXPECT_THAT(units(plane + R"(UNIT["Foot_US",0.3048006]],VERTCS["NAVD_1988",UNIT["Meter",1.0]])"),
                FieldsAre(MapUnit::Foot, 1.0));
    EXPECT_THAT(units(R"(COMPD_CS["Plane + height in feet",)" + plane +
                      R"(UNIT["metre", 1, AUTHORITY["EPSG","9001"]]],VERT_CS["NAVD88",UNIT["foot",0.3048]]])"),
                FieldsAre(MapUnit::Metre, 0.3048));
    EXPECT_THAT(units("Projection UTM\r\nZunits FEET\r\nUnits METERS\r\n"), FieldsAre(MapUnit::Metre, 0.3048));
    EXPECT_THAT(units("Projection GEOGRAPHIC\nZunits NO\nUnits DD"), FieldsAre(MapUnit::Degree, std::nullopt));
    EXPECT_THAT(units("unknown"), FieldsAre(std::nullopt, std::nullopt));
    EXPECT_TRUE(failsWith([&] { return units(plane + R"(UNIT["Kilometer",1000]])"); }, {"a.prj", "unit of 1000 m"}));
}

TEST(GridUnits, GeoKeysGiveThemByCodeBySizeOrByName) {
    const auto units = [](const std::vector<std::uint16_t>& key, const std::string& text) {
        GeoKeys keys{{1, 1, 0, 2, 1024, 0, 1, 1}, {0.3048006}, text};
        keys.directory.insert(keys.directory.end(), key.begin(), key.end());
        return unitsOfGeoKeys(keys, "a.tif");
    };
    EXPECT_THAT(units({3076, 0, 1, 9003}, ""), FieldsAre(MapUnit::Foot, std::nullopt));
    EXPECT_THAT(units({3077, 34736, 1, 0}, ""), FieldsAre(MapUnit::Foot, std::nullopt));
    EXPECT_THAT(units({4099, 0, 1, 9002}, ""), FieldsAre(MapUnit::Metre, 0.3048));
    EXPECT_THAT(units({3072, 0, 1, 2231}, "Colorado North (ftUS) + NAVD88 height|"), FieldsAre(MapUnit::Foot, 1.0));
    EXPECT_THAT(units({3072, 0, 1, 32613}, "UTM 13N + NAVD88 height (ftUS)|"), FieldsAre(MapUnit::Metre, 0.3048));
    EXPECT_THAT(units({3076, 0, 1, 9001}, R"(Web|ESRI PE String = PROJCS["Mercator_Auxiliary_Sphere"]|)"),
                FieldsAre(MapUnit::WebMercator, std::nullopt));
    EXPECT_TRUE(failsWith([&] { return units({3076, 0, 1, 9036}, ""); }, {"a.tif", "unit of 1000 m"}));
}

TEST(GridFile, AWorldFileIsFoundByEachOfItsNames) {
    for (const char* name : {"a.pgw", "a.pngw", "A.WLD"}) {
        const TempFolder folder;
        folder.write(name, "5\n0\n0\n-5\n100\n200\n");
        EXPECT_EQ(loadHeightGrid(folder.write("a.png", encodePngGrid({Raster<float>({2, 2})}))).place.cell, dvec2(5));
    }
}

TEST(GridFile, EachFormatKeepsAMapsPlaceAndGaps) {
    const TempFolder folder;
    Grid map = loadHeightGrid(folder.write("source.tif", tiffByHand()));
    map.values.pixels = {0, noData, 1, 1, 0, 1};
    map.place.projection = R"(GEOGCS["WGS 84"])";
    for (const auto& [name, white] : {std::pair("a.asc", 1.0f), {"b.tif", 1.0f}, {"c.png", 65535.0f}}) {
        SCOPED_TRACE(name);
        saveGrid(folder / name, map);
        const Grid read = loadHeightGrid(folder / name);
        EXPECT_THAT(read.values.pixels, ElementsAre(0, IsNan(), white, white, 0, white));
        EXPECT_EQ(read.place.corner, map.place.corner);
        EXPECT_EQ(read.cellInMetres(), map.cellInMetres());
    }
    EXPECT_EQ(loadHeightGrid(folder / "b.tif").place, map.place);
}

TEST(PngGrid, RefusesPicturesAndTruncatedFiles) {
    EXPECT_TRUE(failsWith([] { return decodePngGrid(encodePng(DisplayImage({2, 2})), "a.png"); }, {"needs 16"}));
    const std::string whole = encodePngGrid({Raster<float>({40, 40}, 0.5f)});
    EXPECT_EQ(decodePngGrid(whole, "a.png").grid.values.at(39, 39), 32768.0f);
    EXPECT_TRUE(failsWith([&] { return decodePngGrid(whole.substr(0, whole.size() - 20), "a.png"); }, {"cut short"}));
}

TEST(Fuzz, Grids) {
    const TempFolder folder;
    const Grid small = loadGridText(std::string(gridHeader) + "0.1 0.2 0.3 0.4 -9999 0.6");
    for (const auto& [name, sample] : {std::pair("a.asc", encodeAsciiGrid(small)),
                                       {"b.png", encodePngGrid(small)},
                                       {"c.tif", encodeGeoTiff(small)},
                                       {"d.tif", tiffByHand()}}) {
        int accepted = 0;
        for (int round = 0; round < 300; ++round) {
            try {
                const Grid grid = loadHeightGrid(folder.write(name, mutated({&sample, 1})));
                ASSERT_EQ(grid.values.pixels.size(), grid.values.size.pixelCount());
                ASSERT_TRUE(std::isfinite(length(rangeOf(grid.values)) + length(grid.centre())));
                ASSERT_TRUE(all(greaterThan(grid.cellInMetres(), dvec2(0.0))));
                ++accepted;
            } catch (const Error& error) {
                ASSERT_THAT(error.what(), testing::HasSubstr(name));
            }
        }
        EXPECT_THAT(accepted, testing::AllOf(testing::Gt(0), testing::Lt(300))) << name;
    }
}

} // namespace
} // namespace matchlight
