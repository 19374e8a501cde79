#include "core/base/error.h"
#include "core/base/text.h"
#include "core/terrain/formats/formats.h"

#include <QXmlStreamReader>
#include <tiffio.h>
#include <tiffio.hxx>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <span>
#include <sstream>

namespace matchlight {
namespace {

// The tags of OGC GeoTIFF 1.1, and GDAL's own two tags.
constexpr ttag_t pixelScaleTag = 33550;
constexpr ttag_t tiePointTag = 33922;
constexpr ttag_t transformationTag = 34264;
constexpr ttag_t keyDirectoryTag = 34735;
constexpr ttag_t keyNumbersTag = 34736;
constexpr ttag_t keyTextTag = 34737;
constexpr ttag_t metadataTag = 42112;
constexpr ttag_t noDataTag = 42113;

bool placesByCentres(const GeoKeys& keys) {
    constexpr std::uint16_t rasterTypeKey = 1025;
    constexpr std::uint16_t pixelIsPoint = 2;
    return keys.find(rasterTypeKey) == pixelIsPoint;
}

using TiffFile = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

thread_local std::array<char, 256> lastTiffFault;

/// libtiff would print them.
void catchTiffFaults() {
    [[maybe_unused]] static const bool caught = [] {
        TIFFSetWarningHandler(nullptr);
        TIFFSetErrorHandler([](const char*, const char* format, va_list arguments) {
            std::vsnprintf(lastTiffFault.data(), lastTiffFault.size(), format, arguments);
        });
        return true;
    }();
    lastTiffFault = {};
}

[[noreturn]] void failTiff(std::string_view source) {
    throw Error("{}: is not a TIFF, or is damaged or cut short ({})", source, lastTiffFault.data());
}

template <typename Value>
Value tiffField(TIFF* tiff, ttag_t tag) {
    Value value{};
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// Of a tag that libtiff does not know. Empty if it is absent or of another type.
template <typename Value>
std::vector<Value> tiffList(TIFF* tiff, ttag_t tag, TIFFDataType type) {
    const TIFFField* field = TIFFFindField(tiff, tag, type);
    std::uint32_t count = 0;
    const Value* values = nullptr;
    if (field != nullptr && TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
        TIFFGetField(tiff, tag, &count, &values);
    }
    return values != nullptr ? std::vector(values, values + count) : std::vector<Value>();
}

std::string tiffText(TIFF* tiff, ttag_t tag) {
    std::vector<char> letters = tiffList<char>(tiff, tag, TIFF_ASCII);
    letters.push_back('\0');
    return letters.data();
}

/// Strips count as tiles that are as wide as the image.
template <typename Sample>
void readTiffTiles(TIFF* tiff, Raster<float>& values, std::string_view source) {
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const auto stripRows =
        std::min<std::uint32_t>(tiffField<std::uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), values.size.height);
    const ImageSize tile =
        checkedGridSize(tiled ? tiffField<std::uint32_t>(tiff, TIFFTAG_TILEWIDTH) : values.size.width,
                        tiled ? tiffField<std::uint32_t>(tiff, TIFFTAG_TILELENGTH) : stripRows, source);
    std::vector<Sample> samples(tile.pixelCount());
    const auto read = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    std::uint32_t index = 0;
    for (int top = 0; top < values.size.height; top += tile.height) {
        for (int left = 0; left < values.size.width; left += tile.width, ++index) {
            if (TIFFGetStrileByteCount(tiff, index) == 0) {
                continue; // A sparse file leaves out tiles that have no data.
            }
            if (read(tiff, index, samples.data(), tmsize_t(std::span(samples).size_bytes())) < 0) {
                failTiff(source);
            }
            for (int y = 0; y < std::min(tile.height, values.size.height - top); ++y) {
                std::copy_n(&samples[std::size_t(y) * tile.width], std::min(tile.width, values.size.width - left),
                            &values.at(left, top + y));
            }
        }
    }
}

void readTiffSamples(TIFF* tiff, Raster<float>& values, std::string_view source) {
    const int format = tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT);
    const std::size_t bits = tiffField<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
    const auto readAs = [&]<typename Sample>(Sample) {
        const int own = std::floating_point<Sample> ? SAMPLEFORMAT_IEEEFP
                        : std::is_signed_v<Sample>  ? SAMPLEFORMAT_INT
                                                    : SAMPLEFORMAT_UINT;
        return format == own && bits == 8 * sizeof(Sample) && (readTiffTiles<Sample>(tiff, values, source), true);
    };
    if (!(readAs(float()) || readAs(double()) || readAs(std::uint8_t()) || readAs(std::int16_t()) ||
          readAs(std::uint16_t()) || readAs(std::int32_t()) || readAs(std::uint32_t()))) {
        throw Error("{}: holds a kind of {}-bit number that cannot be read; save it as 32-bit floats", source, bits);
    }
}

/// GDAL keeps a band's scale, offset and unit as XML, and its no-data value as text.
void readGdalTags(TIFF* tiff, DecodedGrid& decoded) {
    QXmlStreamReader xml(QString::fromStdString(tiffText(tiff, metadataTag)));
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        const std::string role = xml.attributes().value(QLatin1String("role")).toString().toStdString();
        const std::string value = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed().toStdString();
        if (role == "scale") {
            decoded.scale = numberIn(value).value_or(1.0);
        } else if (role == "offset") {
            decoded.offset = numberIn(value).value_or(0.0);
        } else if (role == "unittype") {
            decoded.units.metresPerHeight = metresPerUnitNamed(value);
        }
    }
    const std::string noDataText = tiffText(tiff, noDataTag);
    std::string_view mark = noDataText;
    decoded.noDataValue = numberIn(takeWord(mark));
}

/// Leaves the first image behind.
bool hasTiffMask(TIFF* tiff) {
    while (TIFFReadDirectory(tiff) != 0) {
        if ((tiffField<std::uint32_t>(tiff, TIFFTAG_SUBFILETYPE) & FILETYPE_MASK) != 0) {
            return true;
        }
    }
    return false;
}

void readTiffPlace(TIFF* tiff, DecodedGrid& decoded, std::string_view source) {
    Georeference& place = decoded.grid.place;
    place.keys = {tiffList<std::uint16_t>(tiff, keyDirectoryTag, TIFF_SHORT),
                  tiffList<double>(tiff, keyNumbersTag, TIFF_DOUBLE), tiffText(tiff, keyTextTag)};
    place.byCentres = placesByCentres(place.keys);
    const auto anchor = [&](dvec2 pixel, dvec2 point, dvec2 nextColumn, dvec2 nextRow) {
        pixel += place.byCentres ? 0.5 : 0.0;
        placeByAxes(decoded.grid, point - pixel.x * nextColumn - pixel.y * nextRow, nextColumn, nextRow, source);
        decoded.placed = true;
    };
    const auto scale = tiffList<double>(tiff, pixelScaleTag, TIFF_DOUBLE);
    const auto tie = tiffList<double>(tiff, tiePointTag, TIFF_DOUBLE);
    const auto matrix = tiffList<double>(tiff, transformationTag, TIFF_DOUBLE);
    if (scale.size() >= 2 && tie.size() >= 6) {
        anchor({tie[0], tie[1]}, {tie[3], tie[4]}, {scale[0], 0.0}, {0.0, -scale[1]});
    } else if (matrix.size() == 16) {
        anchor({0.0, 0.0}, {matrix[3], matrix[7]}, {matrix[0], matrix[4]}, {matrix[1], matrix[5]});
    } else if (!tie.empty()) {
        throw Error("{}: is placed by control points, and has no cell size; warp it so that north is up", source);
    }
}

template <typename Values>
void writeTiffList(TIFF* tiff, ttag_t tag, TIFFDataType type, const Values& values) {
    static std::string name = "GeoTIFF";
    const TIFFFieldInfo field{tag, TIFF_VARIABLE2, TIFF_VARIABLE2, type, FIELD_CUSTOM, 1, 1, name.data()};
    if (!values.empty()) {
        TIFFMergeFieldInfo(tiff, &field, 1);
        TIFFSetField(tiff, tag, std::uint32_t(values.size() + (type == TIFF_ASCII ? 1 : 0)), values.data());
    }
}

void writeTiffPlace(TIFF* tiff, const Grid& grid) {
    const Georeference& place = grid.place;
    const double inset = placesByCentres(place.keys) ? 0.5 : 0.0;
    const dvec2 anchor = grid.northWest() + inset * dvec2(place.cell.x, -place.cell.y);
    writeTiffList(tiff, pixelScaleTag, TIFF_DOUBLE, std::array{place.cell.x, place.cell.y, 0.0});
    writeTiffList(tiff, tiePointTag, TIFF_DOUBLE, std::array{0.0, 0.0, 0.0, anchor.x, anchor.y, 0.0});
    writeTiffList(tiff, keyDirectoryTag, TIFF_SHORT, place.keys.directory);
    writeTiffList(tiff, keyNumbersTag, TIFF_DOUBLE, place.keys.numbers);
    writeTiffList(tiff, keyTextTag, TIFF_ASCII, place.keys.text);
    writeTiffList(tiff, noDataTag, TIFF_ASCII, std::string("nan"));
}

} // namespace

DecodedGrid decodeGeoTiff(std::string bytes, std::string_view source) {
    catchTiffFaults();
    std::istringstream stream(std::move(bytes));
    const TiffFile file(TIFFStreamOpen("the file", &stream), TIFFClose);
    TIFF* tiff = file.get();
    if (tiff == nullptr) {
        failTiff(source);
    }
    if (const int bands = tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL); bands != 1) {
        throw Error("{}: has {} bands, and a grid of heights has one", source, bands);
    }
    const ImageSize size = checkedGridSize(tiffField<std::uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                                           tiffField<std::uint32_t>(tiff, TIFFTAG_IMAGELENGTH), source);
    DecodedGrid decoded{{Raster<float>(size, noData)}};
    readTiffSamples(tiff, decoded.grid.values, source);
    readTiffPlace(tiff, decoded, source);
    readGdalTags(tiff, decoded);
    decoded.units = decoded.units.completedBy(unitsOfGeoKeys(decoded.grid.place.keys, source));
    if (!decoded.noDataValue && hasTiffMask(tiff)) {
        throw Error("{}: marks its gaps with a mask; save it with a no-data value", source);
    }
    return decoded;
}

std::string encodeGeoTiff(const Grid& grid) {
    catchTiffFaults();
    std::ostringstream stream;
    TiffFile file(TIFFStreamOpen("the file", &stream), TIFFClose);
    const auto [columns, rows] = grid.values.size;
    for (const auto& [tag, value] : std::initializer_list<std::pair<ttag_t, int>>{
             {TIFFTAG_IMAGEWIDTH, columns},
             {TIFFTAG_IMAGELENGTH, rows},
             {TIFFTAG_BITSPERSAMPLE, 32},
             {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP},
             {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
             {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
             {TIFFTAG_ROWSPERSTRIP, 16},
         }) {
        TIFFSetField(file.get(), tag, value);
    }
    writeTiffPlace(file.get(), grid);
    for (int y = 0; y < rows; ++y) {
        std::vector row(&grid.values.at(0, y), &grid.values.at(0, y) + columns); // libtiff may change it.
        TIFFWriteScanline(file.get(), row.data(), y, 0);
    }
    file.reset();
    if (lastTiffFault[0] != '\0') {
        throw Error("a grid cannot be encoded as TIFF: {}", lastTiffFault.data());
    }
    return std::move(stream).str();
}

} // namespace matchlight
