#pragma once

#include "core/base/error.h"
#include "core/image/image.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace matchlight {

/// A wrong call, which exits with 2. Any other exception exits with 1.
class UsageError : public Error {
public:
    using Error::Error;
};

// Each of these reads one argument, in any locale, or throws a UsageError.
void parseArgument(const std::string& text, std::string& value);
void parseArgument(const std::string& text, std::filesystem::path& value);
void parseArgument(const std::string& text, int& value);
void parseArgument(const std::string& text, std::uint64_t& value);
void parseArgument(const std::string& text, float& value);
void parseArgument(const std::string& text, ImageSize& value); ///< WxH, within the limits.

template <typename T>
void parseArgument(const std::string& text, std::optional<T>& value) {
    parseArgument(text, value.emplace());
}

/// An option or a positional argument that has been declared.
class Argument {
public:
    explicit Argument(CLI::Option& option) : option_(&option) {}

    Argument& required();
    Argument& within(double least, double most);

private:
    CLI::Option* option_;
};

/// The program or one of its subcommands. It keeps CLI11, which is slow to compile, in one file.
///
///     Command bake = program.subcommand("bake", "Fill the cache");
///     auto& options = bake.keep<BakeOptions>();
///     bake.option("SCENE", options.scene, "A scene file or a model").required();
///     bake.option("--size WxH", options.size, "The image size");
///     bake.onRun([&options] { runBake(options); });
///
/// A name without dashes is positional. The word after an option's name stands for its value in the help.
class Command {
public:
    struct Shared;
    Command(CLI::App& app, Shared& shared) : app_(&app), shared_(&shared) {}

    [[nodiscard]] Command subcommand(const std::string& name, const std::string& description);

    /// A value that lives until the command has run.
    template <typename T>
    [[nodiscard]] T& keep() {
        auto value = std::make_shared<T>();
        retain(value);
        return *value;
    }

    template <typename T>
    Argument option(std::string_view name, T& value, const std::string& help) {
        return add(name, help, Count::One, [&value](const std::string& text) { parseArgument(text, value); });
    }

    template <typename T>
    Argument option(std::string_view name, std::vector<T>& values, const std::string& help) {
        return add(name, help, Count::Many,
                   [&values](const std::string& text) { parseArgument(text, values.emplace_back()); });
    }

    /// Takes the enumerator whose place in `names` holds the argument. The names must outlive the command.
    template <typename Enum>
    Argument choice(std::string_view name, Enum& value, std::span<const std::string_view> names,
                    const std::string& help) {
        return addChoice(name, names, std::size_t(value), help, [&value](std::size_t index) { value = Enum(index); });
    }

    void flag(const std::string& name, bool& value, const std::string& help);

    /// The action runs if no subcommand of this one is given. Without an action, a subcommand is required.
    void onRun(std::function<void()> action);

private:
    enum class Count : std::uint8_t { One, Many };

    void retain(std::shared_ptr<void> value);
    Argument add(std::string_view name, const std::string& help, Count count,
                 const std::function<void(const std::string&)>& parse);
    Argument addChoice(std::string_view name, std::span<const std::string_view> names, std::size_t preset,
                       const std::string& help, const std::function<void(std::size_t)>& choose);

    CLI::App* app_;
    Shared* shared_;
};

/// Declares the commands, runs the one that the arguments name, reports any failure, and returns the exit code.
[[nodiscard]] int runCommandLine(const std::vector<std::string>& arguments,
                                 const std::function<void(Command&)>& declare);

} // namespace matchlight
