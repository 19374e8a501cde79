#include "app/theme/application.h"

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const matchlight::GuiApplication application;
    return RUN_ALL_TESTS();
}
