#pragma once

#include "study/protocol/authoring.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace matchlight {

// Each of these returns at once, and calls back only if the dialog is accepted.

using OnPath = std::function<void(const std::filesystem::path&)>;

void askForFileToOpen(QWidget* parent, const QString& title, const QStringList& filters, OnPath then);
void askForFolder(QWidget* parent, const QString& title, OnPath then);
void askForNewFolder(QWidget* parent, const QString& title, const std::filesystem::path& suggestion, OnPath then);

/// `complete` turns the name that was typed into the files that will be written, which are confirmed if any exists.
/// `then` gets the first of them.
void askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters,
                    const std::filesystem::path& suggestion,
                    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> complete,
                    OnPath then);

struct TaskDestination {
    std::filesystem::path study;
    std::string task;
    RigUse use = RigUse::Reference;
};

void askForTask(QWidget* parent, const TaskDestination& suggestion, std::function<void(const TaskDestination&)> then);

struct Answer {
    QString text;
    std::function<void()> run; ///< Empty for the one that does nothing, which Escape gives too.
};

/// The first answer is the default.
void ask(QWidget* parent, const QString& question, const QString& detail, const std::vector<Answer>& answers);

} // namespace matchlight
