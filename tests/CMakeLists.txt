find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(matchlight_test_support OBJECT support/temp_folder.cpp support/private_folders.cpp)
matchlight_configure(matchlight_test_support)
target_link_libraries(matchlight_test_support PUBLIC matchlight::core GTest::gtest GTest::gmock)
target_compile_definitions(matchlight_test_support PRIVATE MATCHLIGHT_TEST_HOME="${CMAKE_CURRENT_BINARY_DIR}/home")
if(MATCHLIGHT_SANITIZE)
    target_sources(matchlight_test_support PRIVATE sanitizers/keep_libraries.cpp)
endif()

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/home)

# One program, LAYER_tests, from every source under the layer's folder.
function(matchlight_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "LIBRARIES;LAUNCHER")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp ${layer}/*.h)
    if(NOT sources)
        return()
    endif()
    add_executable(${layer}_tests ${sources})
    matchlight_configure(${layer}_tests)
    target_link_libraries(${layer}_tests PRIVATE matchlight::${layer} matchlight_test_support ${tests_LIBRARIES})
    add_dependencies(${layer}_tests matchlight_resources)
    add_test(NAME ${layer} COMMAND ${tests_LAUNCHER} $<TARGET_FILE:${layer}_tests> --gtest_brief=1)
endfunction()

matchlight_tests(core LIBRARIES GTest::gtest_main Qt6::Core)
matchlight_tests(render LIBRARIES GTest::gtest_main TBB::tbb)
target_compile_options(render_tests PRIVATE -fopenmp-simd)
matchlight_tests(study LIBRARIES GTest::gtest_main)
matchlight_tests(app LIBRARIES Qt6::Test
                 LAUNCHER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24")

target_compile_definitions(app_tests PRIVATE MATCHLIGHT_PROGRAM="$<TARGET_FILE:matchlight>")
add_dependencies(app_tests matchlight)

foreach(benchmark editor_benchmark study_benchmark)
    add_executable(${benchmark} benchmarks/${benchmark}.cpp)
    matchlight_configure(${benchmark})
    target_link_libraries(${benchmark} PRIVATE matchlight::app)
    add_dependencies(${benchmark} matchlight_resources)
endforeach()
