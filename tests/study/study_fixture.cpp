#include "tests/study/study_fixture.h"

#include "core/rig/rig_file.h"
#include "study/protocol/light_pairing.h"
#include "study/protocol/protocol_file.h"

namespace matchlight {
namespace {

DisplayImage paintBlobs(const Rig& rig, ImageSize size) {
    DisplayImage image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const vec2 point = 2.0f * vec2(x, y) / vec2(size.width, size.height) - 1.0f;
            vec3 sum{0.0f};
            for (const Light* light : shiningLights(rig)) {
                const vec2 offset = point - vec2(light->position);
                const float glow = rig.method == LightingMethod::Transfer ? 0.1f : 0.0f;
                sum += light->color * light->intensity * (glow + 1.0f / (1.0f + 3.0f * dot(offset, offset)));
            }
            sum = 255.0f * min(sum, 1.0f);
            image.at(x, y) = {std::uint8_t(sum.x), std::uint8_t(sum.y), std::uint8_t(sum.z)};
        }
    }
    return image;
}

} // namespace

ImageSource blobImages() {
    return {[](const SceneView& view) { return [size = view.size](const Rig& rig) { return paintBlobs(rig, size); }; },
            "blobs"};
}

Light omniAt(std::uint32_t id, float x, float y, float intensity) {
    return {.id = LightId(id), .name = fmt::format("Lamp {}", id), .intensity = intensity, .position = {x, y, 0.0f}};
}

StudyTest::StudyTest() {
    folder.write("study/scenes/floor.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    saveRig(path / "start.rig.json", {{omniAt(1, -0.6f, -0.6f)}});
    saveRig(path / "a.rig.json", {{omniAt(1, 0.5f, 0.5f)}});
    saveRig(path / "b.rig.json", {{omniAt(1, 0.5f, -0.2f), omniAt(2, -0.5f, 0.6f, 0.3f)}});
    const auto task = [](const std::string& id) {
        return Task{.id = id, .scene = "scenes/floor.obj", .start = "start.rig.json", .reference = id + ".rig.json"};
    };
    protocol = {
        .title = "Blobs",
        .imageSize = {24, 16},
        .tasks = {task("a"), task("b")},
        .conditions = {{"global"}, {"direct", LightingMethod::Direct}},
        .steps = {{.kind = StepKind::Block, .id = "main", .tasks = {"a", "b"}, .conditions = {"global", "direct"}}}};
}

void StudyTest::save() const {
    saveProtocol(path, protocol);
}

void StudyTest::close() {
    session.reset();
    log.reset();
}

Session& StudyTest::begin(const std::string& participant, SessionKind kind) {
    close();
    save();
    study.emplace(path);
    const SessionRecord record = enrol(*study, LogReader(path).sessions(), {participant, kind});
    return session.emplace(
        *study, record, SessionServices{log.emplace(path), blobImages(), [this] { return time; }, ScoringPace::Full});
}

Session& StudyTest::restart() {
    close();
    study.emplace(path);
    time.awake = std::chrono::seconds(20);
    return session.emplace(
        *study, LogReader(path).sessions().back(),
        SessionServices{log.emplace(path), blobImages(), [this] { return time; }, ScoringPace::Full});
}

void StudyTest::pass(double seconds) {
    time.awake += Duration(std::llround(seconds * 1e6));
    session->tick();
}

void StudyTest::drag(vec3 to) {
    const std::shared_ptr<Document> document = session->document();
    Light light = document->rig().lights.front();
    const vec3 from = light.position;
    document->beginGesture("move");
    for (const float share : {0.25f, 0.5f, 1.0f}) {
        pass(1.0);
        light.position = mix(from, to, share);
        document->changeLight(light);
    }
    document->endGesture();
}

std::string StudyTest::playThrough(const std::string& participant, SessionKind kind) {
    begin(participant, kind);
    while (!session->isOver()) {
        session->frameShown({});
        drag({0.1f * float(participant.size()), 0.4f, 0.0f});
        session->proceed();
    }
    session->recorder().settle();
    std::string uuid = session->record().uuid;
    close();
    return uuid;
}

LogReader StudyTest::readLog() {
    if (session) {
        session->recorder().settle();
    }
    return LogReader(path);
}

std::vector<LogEvent> StudyTest::eventsOf(int step) {
    std::vector<LogEvent> events;
    readLog().forEachEvent(
        session->record().uuid, step, [&](const LogEvent& event) { events.push_back(event); },
        LogReader::Frames::Visit);
    return events;
}

} // namespace matchlight
