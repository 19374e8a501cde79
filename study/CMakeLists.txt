find_package(Boost 1.74 REQUIRED CONFIG)
find_package(SQLite3 3.35 REQUIRED)
# Its pkg-config file names packages that Debian 13 does not install with it.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

matchlight_library(study)
target_link_libraries(matchlight_study PUBLIC matchlight::core
                      PRIVATE Boost::headers ${XLSXWRITER_LIBRARY} Qt6::Core Qt6::Gui SQLite::SQLite3 TBB::tbb)
set_source_files_properties(session/enrolment.cpp PROPERTIES COMPILE_DEFINITIONS
                            MATCHLIGHT_STUDY_BUILD="${PROJECT_VERSION}")
