find_package(Boost 1.74 REQUIRED CONFIG)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

matchlight_library(study)
target_link_libraries(matchlight_study PUBLIC matchlight::core
                      PRIVATE Boost::headers PkgConfig::xlsxwriter Qt6::Core Qt6::Gui SQLite::SQLite3 TBB::tbb)
set_source_files_properties(session/enrolment.cpp PROPERTIES COMPILE_DEFINITIONS
                            MATCHLIGHT_STUDY_BUILD="${PROJECT_VERSION}")
