#include "study/report/html.h"

#include <QString>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr std::string_view reportStyle = R"css(
body { font: 15px/1.5 Inter, system-ui, sans-serif; color: #1d1f23; background: white; max-width: 1040px;
       margin: 40px auto; padding: 0 24px; }
h1 { font-size: 30px; margin-bottom: 8px; }
h2 { margin-top: 48px; padding-bottom: 6px; border-bottom: 2px solid #1d1f23; }
h3 { margin: 28px 0 6px; break-after: avoid; }
p, li { max-width: 80ch; }
table { border-collapse: collapse; margin: 10px 0; font-size: 13px; font-variant-numeric: tabular-nums; }
th { text-align: left; font-weight: 600; border-bottom: 1px solid #1d1f23; }
td { border-bottom: 1px solid #e1e3e6; vertical-align: top; }
th, td { padding: 4px 16px 4px 0; }
figure { margin: 0; }
figure img { max-width: 100%; }
figcaption, .note { color: #5a5f68; font-size: 13px; }
blockquote { margin: 6px 0; padding-left: 12px; border-left: 3px solid #e1e3e6; white-space: pre-wrap; }
.caution { max-width: none; background: #fff3d6; border-left: 4px solid #d98e04; padding: 10px 14px; font-weight: 600; }
.beside { display: flex; flex-wrap: wrap; gap: 8px 32px; align-items: flex-start; }
.beside figure { flex: 0 1 480px; }
.sheet { display: grid; grid-template-columns: repeat(auto-fill, 124px); gap: 6px; margin-bottom: 10px; }
.sheet figcaption { font-size: 11px; overflow-wrap: anywhere; }
.sheet img { display: block; }
)css";

} // namespace

Html::Html(std::string_view text)
    : markup_(QString::fromUtf8(text.data(), qsizetype(text.size())).toHtmlEscaped().toStdString()) {}

Html Html::markup(std::string markup) {
    Html html;
    html.markup_ = std::move(markup);
    return html;
}

Html Html::element(std::string_view opening, const Html& content) {
    return markup(fmt::format("<{}>{}</{}>", opening, content.markup_, opening.substr(0, opening.find(' '))));
}

Html Html::image(std::string_view mediaType, std::string_view bytes, const Html& description) {
    const QByteArray encoded = QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())).toBase64();
    return markup(
        fmt::format(R"(<img alt="{}" src="data:{};base64,{}">)", description.markup_, mediaType, encoded.constData()));
}

Html Html::table(const std::vector<Html>& headings, const std::vector<std::vector<Html>>& rows) {
    const auto rowOf = [](std::string_view tag, const std::vector<Html>& cells) {
        Html row;
        for (const Html& cell : cells) {
            row += element(tag, cell);
        }
        return element("tr", row) + "\n";
    };
    Html content = rowOf("th", headings);
    for (const std::vector<Html>& row : rows) {
        content += rowOf("td", row);
    }
    return element("table", content);
}

std::string Html::page(const Html& title, const Html& body) {
    return fmt::format("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<title>{}</title>\n<style>{}</style>\n</head>\n<body>\n{}\n</body>\n</html>\n",
                       title.markup_, reportStyle, body.markup_);
}

Html& Html::operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
}

std::string roundedText(double number) {
    if (std::abs(number - std::round(number)) < 1e-9) {
        return fmt::format("{}", std::llround(number));
    }
    return fmt::format("{:.{}f}", number, std::clamp(2 - int(std::floor(std::log10(std::abs(number)))), 0, 6));
}

} // namespace matchlight
