find_package(CLI11 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Charts Concurrent OpenGLWidgets Svg)

matchlight_library(app)
target_compile_definitions(matchlight_app PUBLIC MATCHLIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(matchlight_app
    PUBLIC matchlight::core $<TARGET_NAME_IF_EXISTS:matchlight::render> $<TARGET_NAME_IF_EXISTS:matchlight::study>
           matchlight_qt_resources Qt6::Concurrent Qt6::OpenGLWidgets Qt6::Svg Qt6::Widgets
    PRIVATE CLI11::CLI11 Qt6::Charts TBB::tbb)

add_executable(matchlight main.cpp)
matchlight_configure(matchlight)
target_link_libraries(matchlight PRIVATE matchlight::app)
add_dependencies(matchlight matchlight_resources)
