find_package(embree REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RenderLibraries REQUIRED IMPORTED_TARGET egl libxxhash qhull_r)

matchlight_library(render)
matchlight_optimise(matchlight_render)
target_link_libraries(matchlight_render PUBLIC matchlight::core PRIVATE embree PkgConfig::RenderLibraries Qt6::OpenGL
                                                                        TBB::tbb)
target_compile_definitions(matchlight_render PRIVATE MATCHLIGHT_EMBREE_MAJOR=${embree_VERSION_MAJOR})

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} kernels/*.glsl gl/shaders/*)
qt_add_resources(matchlight_render shaders PREFIX /render FILES ${shaders})
