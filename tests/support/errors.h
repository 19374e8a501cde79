#pragma once

#include "core/base/error.h"

#include <gtest/gtest.h>

#include <initializer_list>
#include <string_view>

namespace matchlight {

/// For EXPECT_TRUE: the action throws an Error whose message holds each of the phrases.
template <typename Action>
testing::AssertionResult failsWith(Action action, std::initializer_list<std::string_view> phrases) {
    try {
        action();
    } catch (const Error& error) {
        for (const std::string_view phrase : phrases) {
            if (std::string_view(error.what()).find(phrase) == std::string_view::npos) {
                return testing::AssertionFailure() << '"' << error.what() << "\" lacks \"" << phrase << '"';
            }
        }
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "no Error was thrown";
}

} // namespace matchlight
