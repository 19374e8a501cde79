#include "app/cli/terrain_command.h"

#include "app/cli/backend_option.h"
#include "app/cli/bench_figures.h"
#include "app/cli/terminal_progress.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/scene_file/scene_source.h"
#include "core/terrain/grid_file.h"
#include "core/terrain/sun_position.h"
#include "core/terrain/terrain_source.h"
#include "render/gl/platform.h"
#include "render/terrain/roofs.h"
#include "render/terrain_mapper.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

struct AnglePair {
    float first;
    float second;
};

void parseArgument(const std::string& text, AnglePair& angles) {
    const QStringList parts = QString::fromStdString(text).split(QLatin1Char(','));
    if (parts.size() != 2) {
        throw UsageError("expected two angles in degrees, such as 135,22.5, not \"{}\"", text);
    }
    matchlight::parseArgument(parts[0].trimmed().toStdString(), angles.first);
    matchlight::parseArgument(parts[1].trimmed().toStdString(), angles.second);
}

struct Moment {
    std::int64_t time; ///< See sunSeenFrom.
};

void parseArgument(const std::string& text, Moment& moment) {
    const QDateTime time = QDateTime::fromString(QString::fromStdString(text), Qt::ISODate);
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime) {
        throw UsageError("expected a time with its offset from UTC, such as 2026-06-21T18:30+02:00, not \"{}\"", text);
    }
    moment.time = time.toSecsSinceEpoch();
}

struct TerrainOptions {
    std::filesystem::path input;
    std::filesystem::path out;
    std::optional<AnglePair> sun;
    std::optional<Moment> time;
    std::optional<AnglePair> place;
    std::optional<float> angle;
    bool skyView = false;
    std::optional<int> directions;
    std::optional<float> cellSize;
    std::optional<float> heightScale;
    Backend backend = Backend::Auto;
    bool bench = false;
};

void checkTerrainOptions(const TerrainOptions& options) {
    if (int(options.sun.has_value()) + int(options.time.has_value()) + int(options.skyView) != 1) {
        throw UsageError("give one of --sun, --time and --sky-view");
    }
    if (options.skyView ? options.angle.has_value() : options.directions.has_value()) {
        throw UsageError("--directions is for --sky-view, and --angle for the sun");
    }
    if (options.place && !options.time) {
        throw UsageError("--place needs --time");
    }
    if ((options.sun && std::abs(options.sun->second) > 90.0f) ||
        (options.place && std::abs(options.place->first) > 90.0f)) {
        throw UsageError("{} must be from -90 to 90 degrees", options.sun ? "the sun's elevation" : "the latitude");
    }
    if (!isGridFile(options.out)) {
        throw UsageError("{}: a map's name must end in {}", options.out.string(), listAlternatives(gridExtensions));
    }
}

SkyPoint sunOf(const TerrainOptions& options, const Grid& grid) {
    if (options.sun) {
        return {options.sun->first, options.sun->second};
    }
    if (options.place) {
        return sunSeenFrom({options.place->first, options.place->second}, options.time->time);
    }
    if (!grid.onEarth()) {
        throw UsageError("{}: is not in degrees of latitude and longitude, so --time needs --place",
                         options.input.string());
    }
    return sunSeenFrom(*grid.onEarth(), options.time->time);
}

SceneSource loadTerrainInput(const TerrainOptions& options, const Progress& progress) {
    if (!isSceneFile(options.input) && !isGridFile(options.input)) {
        throw Error("{}: is not a scene file, and a grid's name must end in {}", options.input.string(),
                    listAlternatives(gridExtensions));
    }
    SceneSource source = loadSceneSource(options.input, progress);
    if (!source.terrain) {
        throw Error("{}: has no terrain", options.input.string());
    }
    TerrainDescription& terrain = source.description.terrain;
    for (const std::filesystem::path& own : {source.terrain->gridFiles[0], terrain.texture}) {
        if (std::error_code absent; equivalent(own, options.out, absent)) {
            throw UsageError("{}: the map would overwrite its own input", options.out.string());
        }
    }
    terrain.cellSize = options.cellSize ? options.cellSize : terrain.cellSize;
    terrain.heightScale = options.heightScale.value_or(terrain.heightScale);
    return source;
}

/// Every cell of the grid, under whatever stands on it.
Terrain terrainToMap(const SceneSource& source) {
    Terrain terrain;
    TerrainTile& ground = terrain.tiles.emplace_back(source.ground());
    if (const auto& clouds = source.description.terrain.clouds) {
        terrain.clouds.emplace(*clouds, ground.bounds());
    }
    if (source.model.mesh || !source.propModels.empty()) {
        raiseToRoofs(ground, source.compose());
    }
    return terrain;
}

double medianMilliseconds(int runs, const std::function<void(int run)>& work) {
    std::vector<double> times;
    for (int run = 1; run <= runs; ++run) {
        times.push_back(1000.0 * secondsTaken([&] { work(run); }));
    }
    std::ranges::sort(times);
    return times[runs / 2];
}

void runTerrain(const TerrainOptions& options) {
    checkTerrainOptions(options);
    TerminalProgress progress;
    const SceneSource source = loadTerrainInput(options, progress);
    const SkyPoint sun = options.skyView ? SkyPoint() : sunOf(options, source.terrain->grid);
    const auto openGl = options.backend == Backend::Cpu ? nullptr : std::make_unique<OpenGlPlatform>();
    const auto mapper = openTerrainMapper(terrainToMap(source), options.backend, progress);

    // Timed suns go once round the sky, and end where the wanted one stands.
    const int runs = !options.bench ? 1 : options.skyView ? 3 : 45;
    const double taken = medianMilliseconds(runs, [&](int run) {
        if (options.skyView) {
            mapper->mapSkyView(options.directions.value_or(64), progress);
            return;
        }
        const vec3 towards = directionOf({sun.azimuth + 360.0f * float(run % runs) / float(runs), sun.elevation});
        mapper->mapSunlight({.type = LightType::Sun, .direction = -towards, .angle = options.angle.value_or(0.0f)});
    });

    Grid map{mapper->map(), source.terrain->grid.place};
    for (float& share : map.values.pixels) {
        share = std::round(1e4f * std::clamp(share, 0.0f, 1.0f)) / 1e4f;
    }
    saveGrid(options.out, map);
    progress.finish();
    if (options.bench) {
        fmt::print("{:.3f} ms, the median of {} maps on {}\n", taken, runs, mapper->device());
    }
}

} // namespace

void addTerrainCommand(Command& program) {
    Command command = program.subcommand("terrain", "Map the shadows on a height grid, or what it sees of the sky");
    auto& options = command.keep<TerrainOptions>();
    command.option("GRID", options.input, "A grid (.asc, 16-bit .png or .tif), or a scene that stands on one")
        .required();
    command.option("--out FILE", options.out, "The map, from 0 to 1: .asc, .png or .tif").required();
    command.option("--sun AZIMUTH,ELEVATION", options.sun, "Maps its light; degrees, clockwise from north");
    command.option("--time TIME", options.time, "Maps the sun's light at a time such as 2026-06-21T18:30+02:00");
    command.option("--place LATITUDE,LONGITUDE", options.place, "For --time, unless the grid is in degrees");
    command.option("--angle DEGREES", options.angle, "The sun's diameter, which softens shadows (default 0)")
        .within(0, 6);
    command.flag("--sky-view", options.skyView, "Maps the cosine-weighted share of sky");
    command.option("--directions N", options.directions, "For --sky-view (default 64)")
        .within(4, TerrainMapper::mostDirections);
    command.option("--cell-size METRES", options.cellSize, "In place of what the grid says")
        .within(limits::smallestCell, limits::largestCell);
    command.option("--height-scale FACTOR", options.heightScale, "Multiplies the heights")
        .within(limits::smallestHeightScale, limits::largestHeightScale);
    addBackendOption(command, options.backend);
    command.flag("--bench", options.bench, "Makes the map several times, and prints how long that takes");
    command.onRun([&options] { runTerrain(options); });
}

} // namespace matchlight
