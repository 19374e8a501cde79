#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace matchlight {

/// A piece of a page. Plain text turns into one only by being escaped, so that users' words stay words.
class Html {
public:
    Html() = default;
    Html(std::string_view text);
    Html(const std::string& text) : Html(std::string_view(text)) {}
    Html(const char* text) : Html(std::string_view(text)) {}

    /// `opening` is a tag with any attributes, as in `p class="note"`, and must hold none of the users' words.
    [[nodiscard]] static Html element(std::string_view opening, const Html& content);
    /// Carries its bytes within the page.
    [[nodiscard]] static Html image(std::string_view mediaType, std::string_view bytes, const Html& description);
    [[nodiscard]] static Html table(const std::vector<Html>& headings, const std::vector<std::vector<Html>>& rows);
    /// A whole document, with its style.
    [[nodiscard]] static std::string page(const Html& title, const Html& body);

    [[nodiscard]] bool empty() const { return markup_.empty(); }
    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return std::move(first += second); }

private:
    [[nodiscard]] static Html markup(std::string markup);

    std::string markup_;
};

/// To three significant digits, or to the unit if it has more.
[[nodiscard]] std::string roundedText(double number);

} // namespace matchlight
