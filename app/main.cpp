#include "app/cli/program.h"

int main(int argc, char** argv) {
    return matchlight::runCommandLine({argv + 1, argv + argc}, matchlight::addCommands);
}
