#include "study/protocol/authoring.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/rig/rig_file.h"
#include "core/scene/built_in_scenes.h"
#include "core/scene_file/scene_source.h"
#include "core/terrain/terrain_source.h"
#include "study/protocol/protocol_file.h"

namespace matchlight {
namespace {

namespace fs = std::filesystem;

/// Copies bytes and not permissions, since installed files are read-only.
void copyFolderEditably(const fs::path& from, const fs::path& to) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        if (entry.is_regular_file()) {
            replaceFile(to / entry.path().lexically_relative(from), readFile(entry.path()));
        }
    }
}

std::string nameInStudy(const fs::path& study, const fs::path& file) {
    return fs::relative(file, study).generic_string();
}

/// The first of NAME, NAME-2, NAME-3 and so on that `suits` accepts. Extensions stay at the end.
template <typename Suits>
fs::path firstSuitableName(const fs::path& folder, const std::string& name, Suits suits) {
    const std::size_t dot = std::min(name.find('.'), name.size());
    fs::path candidate = folder / name;
    for (int number = 2; !suits(candidate); ++number) {
        candidate = folder / fmt::format("{}-{}{}", name.substr(0, dot), number, name.substr(dot));
    }
    return candidate;
}

bool isFreeOrSame(const fs::path& copy, const fs::path& original) {
    return !fs::exists(copy) || (fs::is_regular_file(copy) && readFile(copy) == readFile(original));
}

/// Keeps the files' places relative to each other, by which the model finds its materials and textures.
fs::path importModel(const fs::path& study, const Model& model) {
    std::vector<fs::path> files = model.files;
    for (fs::path& file : files) {
        file = fs::absolute(file).lexically_normal();
    }
    if (liesWithin(files.front(), study)) {
        return files.front();
    }
    fs::path root = files.front().parent_path();
    for (const fs::path& file : files) {
        while (*file.lexically_relative(root).begin() == "..") {
            root = root.parent_path();
        }
    }
    const fs::path home = firstSuitableName(study / "scenes", files.front().stem(), [&](const fs::path& folder) {
        return std::ranges::all_of(
            files, [&](const fs::path& file) { return isFreeOrSame(folder / file.lexically_relative(root), file); });
    });
    for (const fs::path& file : files) {
        replaceFile(home / file.lexically_relative(root), readFile(file));
    }
    return fs::weakly_canonical(home / files.front().lexically_relative(root));
}

/// Each task's rigs have files of their own, so that saving one changes no other task.
std::string saveOwnRig(const fs::path& study, const Protocol& protocol, const std::string& name,
                       const std::string& replaced, const Rig& rig) {
    const auto uses = [&](const std::string& file) {
        std::ptrdiff_t count = 0;
        for (const Task& task : protocol.tasks) {
            count += int(task.start == file) + int(task.reference == file) + std::ranges::count(task.distractors, file);
        }
        return count;
    };
    const fs::path file = firstSuitableName(study / "rigs", name + ".rig.json", [&](const fs::path& candidate) {
        return !fs::exists(candidate) || (nameInStudy(study, candidate) == replaced && uses(replaced) == 1);
    });
    saveRig(file, rig);
    return nameInStudy(study, file);
}

} // namespace

bool liesWithin(const fs::path& file, const fs::path& folder) {
    const fs::path relative = fs::relative(fs::absolute(file), fs::absolute(folder));
    return !relative.empty() && *relative.begin() != "..";
}

void createDemoStudy(const fs::path& study) {
    if (fs::exists(study) && !(fs::is_directory(study) && fs::is_empty(study))) {
        throw Error("{}: already exists; a new study needs a new or empty folder", study.string());
    }
    const fs::path demo = resourceFolder() / "demo";
    std::set<fs::path> sceneFolders;
    for (const Task& task : loadProtocol(demo).tasks) {
        sceneFolders.insert(fs::path(task.scene).parent_path());
    }
    for (const fs::path& folder : sceneFolders) {
        copyFolderEditably(resourceFolder() / folder, study / folder);
    }
    copyFolderEditably(demo, study);
}

Protocol starterProtocol(const std::string& title) {
    return {.title = title,
            .steps = {{.kind = StepKind::Consent,
                       .title = {"Taking part", "Účast ve studii"},
                       .text = {"We record your edits to the lights, their timing and your answers, under a code. "
                                "You may stop at any time and ask for your data to be erased.",
                                "Zaznamenáváme vaše úpravy světel, jejich časy a vaše odpovědi, a to pod kódem. "
                                "Kdykoli můžete skončit a požádat o vymazání svých dat."}},
                      {.kind = StepKind::Instructions,
                       .title = {"What to do", "Co máte dělat"},
                       .text = {"Change the lights until your picture looks like the reference, then press **Done**.",
                                "Upravujte světla, dokud váš obrázek nevypadá jako předloha, a pak stiskněte "
                                "**Hotovo**."}},
                      {.kind = StepKind::Block, .id = "main"},
                      {.kind = StepKind::Debrief,
                       .title = {"Thank you", "Děkujeme"},
                       .text = {"That was the last task.", "To byla poslední úloha."}}}};
}

Task& obtainTask(Protocol& protocol, const std::string& taskId) {
    if (Task* const task = findById(protocol.tasks, taskId)) {
        return *task;
    }
    if (!isValidId(taskId)) {
        throw Error("\"{}\": a task's name {}", taskId, validIdRule);
    }
    if (std::ranges::count(protocol.steps, StepKind::Block, &Step::kind) == 1) {
        std::ranges::find(protocol.steps, StepKind::Block, &Step::kind)->tasks.push_back(taskId);
    }
    return protocol.tasks.emplace_back(Task{.id = taskId});
}

std::string importScene(const fs::path& study, const SceneSource& scene) {
    SceneDescription description = scene.description;
    if (scene.model.mesh) {
        description.model = importModel(study, scene.model);
    }
    if (scene.terrain) {
        (scene.model.mesh ? description.terrain.grid : description.model) =
            importModel(study, {.files = scene.terrain->gridFiles});
    }
    if (!description.terrain.texture.empty()) {
        description.terrain.texture = importModel(study, {.files = {description.terrain.texture}});
    }
    for (std::size_t index = 0; index < description.props.size(); ++index) {
        description.props[index].model = importModel(study, scene.propModels[index]);
    }
    const std::string name = description.model.stem().string() + ".scene.json";
    const fs::path file = firstSuitableName(description.model.parent_path(), name, [&](const fs::path& candidate) {
        return !fs::exists(candidate) || loadSceneDescription(candidate) == description;
    });
    if (!fs::exists(file)) {
        saveSceneDescription(file, description);
    }
    return nameInStudy(study, file);
}

std::string importScene(const fs::path& study, const BuiltInScene& scene) {
    const fs::path home = study / "scenes" / scene.name;
    if (!fs::exists(home)) {
        copyFolderEditably(scene.folder(), home);
    }
    const fs::path file = home / scene.sceneFile().filename();
    return fs::exists(file) ? nameInStudy(study, file) : importScene(study, loadSceneSource(scene.sceneFile()));
}

std::string importFile(const fs::path& study, const std::string& subfolder, const fs::path& file) {
    if (liesWithin(file, study)) {
        return nameInStudy(study, file);
    }
    const fs::path copy = firstSuitableName(study / subfolder, file.filename(),
                                            [&](const fs::path& candidate) { return isFreeOrSame(candidate, file); });
    replaceFile(copy, readFile(file));
    return nameInStudy(study, copy);
}

std::string saveNewRig(const fs::path& study, const std::string& name, const Rig& rig) {
    return saveOwnRig(study, {}, name, "", rig);
}

std::optional<fs::path> saveTaskRig(const fs::path& study, const std::string& taskId, const SceneSource& scene,
                                    const Rig& rig, RigUse use, float exposure) {
    Protocol protocol =
        fs::exists(protocolFileOf(study)) ? loadProtocol(study) : starterProtocol(study.filename().string());
    Task& task = obtainTask(protocol, taskId);
    task.scene = importScene(study, scene);
    task.exposure = exposure;
    switch (use) {
    case RigUse::Reference:
        task.reference = saveOwnRig(study, protocol, taskId + "-reference", task.reference, rig);
        break;
    case RigUse::Start:
        task.start = saveOwnRig(study, protocol, taskId + "-start", task.start, rig);
        break;
    case RigUse::Distractor:
        task.distractors.push_back(saveNewRig(study, taskId + "-distractor", rig));
        break;
    }
    return saveProtocol(study, protocol);
}

std::vector<std::string> taskIdsOf(const fs::path& study) {
    std::vector<std::string> ids;
    if (fs::exists(protocolFileOf(study))) {
        for (const Task& task : loadProtocol(study).tasks) {
            ids.push_back(task.id);
        }
    }
    return ids;
}

} // namespace matchlight
