#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace matchlight {

/// Text as words between white space. `source` names it in errors.
class GridWords {
public:
    GridWords(std::string_view text, std::string_view source) : text_(text), source_(source), rest_(text) { advance(); }

    /// Empty at the end.
    [[nodiscard]] std::string_view word() const { return word_; }
    /// As much of the word as suits a message.
    [[nodiscard]] std::string_view excerpt() const { return word_.substr(0, longestExcerpt); }

    void advance() { word_ = takeWord(rest_); }

    double takeNumber() {
        const auto value = numberIn(word_);
        if (!value) {
            fail(word_.empty() ? "ends where a number should be" : fmt::format("\"{}\" is not a number", excerpt()));
        }
        advance();
        return *value;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error("{}: line {}: {}", source_, std::count(text_.data(), word_.data(), '\n') + 1, cause);
    }

private:
    static constexpr std::size_t longestExcerpt = 64;

    std::string_view text_;
    std::string_view source_;
    std::string_view rest_;
    std::string_view word_;
};

} // namespace matchlight
