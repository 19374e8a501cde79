# The icons are compiled into whatever links the application, as :/icons/NAME.svg.
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg icons/scenes/*.jpg)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(matchlight_qt_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(matchlight_qt_resources PRIVATE Qt6::Core)
qt_add_resources(matchlight_qt_resources icons PREFIX / FILES ${icons})

# The demo study is copied to the resource folder.
file(GLOB_RECURSE demo_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} demo/*)
foreach(file IN LISTS demo_files)
    configure_file(${file} ${MATCHLIGHT_RESOURCE_FOLDER}/${file} COPYONLY)
endforeach()

# The built-in scenes are modelled in C++, which keeps the repository small.
file(GLOB_RECURSE modelling_sources CONFIGURE_DEPENDS scenes/*.cpp scenes/*.h)
add_executable(model_scenes ${modelling_sources})
matchlight_configure(model_scenes)
target_link_libraries(model_scenes PRIVATE matchlight::core)
add_custom_command(OUTPUT scenes.stamp
    COMMAND model_scenes
    COMMAND ${CMAKE_COMMAND} -E touch scenes.stamp
    DEPENDS model_scenes
    COMMENT "Modelling the built-in scenes")

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set_source_files_properties(translations/matchlight_cs.ts PROPERTIES
                            OUTPUT_LOCATION ${MATCHLIGHT_RESOURCE_FOLDER}/translations)
qt_add_translation(compiled_translations translations/matchlight_cs.ts OPTIONS -silent)

add_custom_target(matchlight_resources ALL DEPENDS scenes.stamp ${compiled_translations})
