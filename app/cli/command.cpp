#include "app/cli/command.h"

#include "core/base/text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cstdio>
#include <map>

namespace matchlight {

struct Command::Shared {
    std::vector<std::shared_ptr<void>> kept;
    std::map<const CLI::App*, std::function<void()>> actions;
};

namespace {

constexpr int exitOnFailure = 1;
constexpr int exitOnWrongCall = 2;

const CLI::App& chosenCommand(const CLI::App& app) {
    return app.get_subcommands().empty() ? app : chosenCommand(*app.get_subcommands().front());
}

std::string fullNameOf(const CLI::App& app) {
    return app.get_parent() == nullptr ? app.get_name() : fullNameOf(*app.get_parent()) + " " + app.get_name();
}

/// Puts the argument's name before any fault that `parse` finds.
void parseNaming(const std::string& name, const std::function<void()>& parse) {
    try {
        parse();
    } catch (const UsageError& error) {
        throw UsageError("{}: {}", name, error.what());
    }
}

int reportWrongCall(const CLI::App& program, std::string_view cause) {
    fmt::print(stderr, "matchlight: {}\nSee \"{} --help\".\n", cause, fullNameOf(chosenCommand(program)));
    return exitOnWrongCall;
}

int reportFailure(std::string_view cause) {
    fmt::print(stderr, "matchlight: {}\n", cause);
    return exitOnFailure;
}

} // namespace

Argument& Argument::required() {
    option_->required();
    return *this;
}

Argument& Argument::within(double least, double most) {
    option_->each([=, name = option_->get_name()](const std::string& text) {
        float number = 0.0f;
        parseNaming(name, [&] {
            parseArgument(text, number);
            if (number < float(least) || number > float(most)) {
                throw UsageError("must be from {} to {}, but is {}", least, most, text);
            }
        });
    });
    return *this;
}

Command Command::subcommand(const std::string& name, const std::string& description) {
    app_->require_subcommand(0, 1);
    return {*app_->add_subcommand(name, description)->group("Commands"), *shared_};
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag_callback(
        name, [&value] { value = true; }, help);
}

void Command::onRun(std::function<void()> action) {
    shared_->actions[app_] = std::move(action);
}

void Command::retain(std::shared_ptr<void> value) {
    shared_->kept.push_back(std::move(value));
}

Argument Command::add(std::string_view name, const std::string& help, Count count,
                      const std::function<void(const std::string&)>& parse) {
    const std::size_t space = name.find(' ');
    const std::string bareName(name.substr(0, space));
    const auto parseAll = [bareName, parse](const CLI::results_t& texts) {
        parseNaming(bareName, [&] { std::ranges::for_each(texts, parse); });
        return true;
    };
    CLI::Option* option = app_->add_option(bareName, CLI::callback_t(parseAll), help);
    option->type_name(space == std::string_view::npos ? "" : std::string(name.substr(space + 1)));
    if (count == Count::Many) {
        option->expected(1, -1)->allow_extra_args();
    }
    return Argument(*option);
}

Argument Command::addChoice(std::string_view name, std::span<const std::string_view> names, std::size_t preset,
                            const std::string& help, const std::function<void(std::size_t)>& choose) {
    const std::string fullHelp = fmt::format("{}: {} (default {})", help, listAlternatives(names), names[preset]);
    const std::string fullName = std::string(name) + (name.find(' ') == std::string_view::npos ? " NAME" : "");
    return add(fullName, fullHelp, Count::One, [names, choose](const std::string& text) {
        const auto index = indexOfName(text, names);
        if (!index) {
            throw UsageError("expected {}, not \"{}\"", listAlternatives(names), text);
        }
        choose(*index);
    });
}

int runCommandLine(const std::vector<std::string>& arguments, const std::function<void(Command&)>& declare) {
    CLI::App program("A workstation for lighting-design usability studies.", "matchlight");
    program.set_version_flag("--version", "Matchlight " MATCHLIGHT_VERSION);
    Command::Shared shared;
    try {
        Command root(program, shared);
        declare(root);
        program.parse(std::vector(arguments.rbegin(), arguments.rend()));
        const auto action = shared.actions.find(&chosenCommand(program));
        if (action == shared.actions.end()) {
            throw UsageError("a command is required");
        }
        action->second();
        return std::fflush(stdout) == 0 ? 0 : reportFailure("standard output cannot be written");
    } catch (const CLI::Success& helpOrVersion) {
        return program.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        return reportWrongCall(program, error.what());
    } catch (const UsageError& error) {
        return reportWrongCall(program, error.what());
    } catch (const std::bad_alloc&) {
        return reportFailure("out of memory");
    } catch (const std::exception& error) {
        return reportFailure(error.what());
    }
}

} // namespace matchlight
