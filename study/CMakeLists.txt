find_package(Boost 1.74 REQUIRED CONFIG)
find_package(SQLite3 3.35 REQUIRED)
# Its pkg-config file names packages that Debian 13 does not install with it.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

matchlight_library(study)
target_link_libraries(matchlight_study PUBLIC matchlight::core
                      PRIVATE Boost::headers ${XLSXWRITER_LIBRARY} Qt6::Core Qt6::Gui ${SQLite3_LIBRARIES} TBB::tbb)
target_include_directories(matchlight_study SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})

# Sessions log which build ran them. It is named at every build, and now as well, for tools that build nothing.
set(build_name_header ${CMAKE_CURRENT_BINARY_DIR}/generated/build_name.h)
set(name_build ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DSOURCE_FOLDER=${PROJECT_SOURCE_DIR}
               -DHEADER=${build_name_header} -P ${PROJECT_SOURCE_DIR}/cmake/BuildName.cmake)
execute_process(COMMAND ${name_build})
add_custom_target(matchlight_build_name COMMAND ${name_build} BYPRODUCTS ${build_name_header} VERBATIM)
add_dependencies(matchlight_study matchlight_build_name)
target_include_directories(matchlight_study SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
