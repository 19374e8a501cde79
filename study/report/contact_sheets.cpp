#include "core/base/parallel.h"
#include "study/report/sections.h"

#include <QBuffer>
#include <QImage>

namespace matchlight {
namespace {

/// Of each task under each condition. The export has them all.
constexpr std::size_t mostThumbnails = 31;

struct Thumbnail {
    std::string caption;
    std::string bytes;
};

std::string shrunkToJpeg(const std::string& png) {
    QBuffer jpeg;
    QImage::fromData(QByteArray::fromRawData(png.data(), qsizetype(png.size())))
        .scaledToWidth(248, Qt::SmoothTransformation)
        .save(&jpeg, "JPEG", 85);
    return jpeg.data().toStdString();
}

Html contactSheet(LogReader& log, const Analysis& analysis, const std::vector<CountedTrial>& trials) {
    std::vector<Thumbnail> thumbnails;
    const auto add = [&](const CountedTrial& counted, ImageRole role) {
        const SessionRecord& session = analysis.participants[counted.participant]->session;
        if (auto png = log.png(session.uuid, counted.trial->step.index, role)) {
            thumbnails.push_back({role == ImageRole::Reference ? "Reference" : session.participant, std::move(*png)});
        }
    };
    add(trials.front(), ImageRole::Reference);
    for (std::size_t index = 0; index < std::min(trials.size(), mostThumbnails); ++index) {
        add(trials[index], ImageRole::Final);
    }
    forEachIndex(thumbnails.size(),
                 [&](std::size_t index) { thumbnails[index].bytes = shrunkToJpeg(thumbnails[index].bytes); });
    Html sheet;
    for (const auto& [caption, bytes] : thumbnails) {
        sheet +=
            Html::element("figure", Html::image("image/jpeg", bytes, caption) + Html::element("figcaption", caption));
    }
    return Html::element(R"(div class="sheet")", sheet);
}

} // namespace

Html contactSheets(LogReader& log, const Analysis& analysis, const Progress& progress) {
    std::map<std::string, std::vector<CountedTrial>> groups;
    for (const BlockAnalysis& block : analysis.blocks) {
        for (const CountedTrial& counted : block.trials) {
            const PlannedStep& planned = counted.trial->step.planned;
            if (counted.trial->record.final) {
                groups[planned.task + (planned.condition.empty() ? "" : ", " + planned.condition)].push_back(counted);
            }
        }
    }
    Html sheets;
    float done = 0.0f;
    for (const auto& [name, trials] : groups) {
        progress.report("Making contact sheets", done++ / float(groups.size()));
        const std::string part =
            trials.size() > mostThumbnails ? fmt::format(" (the first {} of {})", mostThumbnails, trials.size()) : "";
        sheets += Html::element("h3", name + part) + contactSheet(log, analysis, trials);
    }
    return sheets.empty() ? sheets : Html::element("h2", "Final images") + sheets;
}

} // namespace matchlight
