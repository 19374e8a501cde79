#include "app/cli/program.h"

#include <QThread>

int main(int argc, char** argv) {
    // Qt takes the first thread that it meets for the main one. Were that a worker, in a command that opens no window,
    // the image plugins would outlive their thread and corrupt the heap at exit.
    QThread::currentThread();
    return matchlight::runCommandLine({argv + 1, argv + argc}, matchlight::addCommands);
}
