# Icons and the like are compiled into whatever links the application.
file(GLOB_RECURSE collections CONFIGURE_DEPENDS *.qrc)
add_library(matchlight_qt_resources INTERFACE)
if(collections)
    qt_add_resources(compiled_collections ${collections})
    add_library(matchlight_qt_resource_objects OBJECT ${compiled_collections})
    target_link_libraries(matchlight_qt_resource_objects PRIVATE Qt6::Core)
    target_sources(matchlight_qt_resources INTERFACE $<TARGET_OBJECTS:matchlight_qt_resource_objects>)
endif()

# The demo study is copied to the resource folder.
file(GLOB_RECURSE demo_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} demo/*)
foreach(file IN LISTS demo_files)
    configure_file(${file} ${MATCHLIGHT_RESOURCE_FOLDER}/${file} COPYONLY)
endforeach()

add_custom_target(matchlight_resources ALL)
