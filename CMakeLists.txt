cmake_minimum_required(VERSION 3.22)
project(Matchlight VERSION 0.1.0 LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The program looks for this beside its own folder, as it does once installed.
set(MATCHLIGHT_RESOURCE_FOLDER ${PROJECT_BINARY_DIR}/share/matchlight)

include(cmake/Targets.cmake)
option(BUILD_TESTING "Build the tests" ON)
enable_testing()

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui OpenGL Widgets)
find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
    add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE) # Keeps fmt::format in <fmt/core.h>, where Debian 12 has it.
endif()
find_package(glm REQUIRED)
find_package(TBB REQUIRED)

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(study)
add_subdirectory(resources)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(cmake/Packaging.cmake)
