find_package(assimp REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(TIFF REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

matchlight_library(core)
matchlight_optimise(matchlight_core)
# stb comes first, since some builds of Assimp export a copy of their own.
target_link_libraries(matchlight_core
    PUBLIC fmt::fmt glm::glm
    PRIVATE PkgConfig::stb assimp::assimp nlohmann_json::nlohmann_json OpenEXR::OpenEXR Qt6::Gui TBB::tbb TIFF::CXX
            TIFF::TIFF)

if(MATCHLIGHT_SANITIZE STREQUAL thread)
    # oneTBB's headers read tasks that its library, unseen by the sanitizer, passes between threads.
    set_source_files_properties(base/parallel.cpp PROPERTIES
                                COMPILE_OPTIONS "-fno-sanitize=thread;-DMATCHLIGHT_ANNOTATE_LOOPS")
endif()
