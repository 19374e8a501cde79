# Writes HEADER, which names the build by its VERSION and the commit of SOURCE_FOLDER. The file is touched only when
# that name changes. Sources without their repository have only the version.

cmake_minimum_required(VERSION 3.22)
set(name ${VERSION})
find_package(Git QUIET)
if(GIT_FOUND AND EXISTS ${SOURCE_FOLDER}/.git)
    execute_process(COMMAND ${GIT_EXECUTABLE} describe --always --abbrev=12 --exclude=* --dirty=.modified
                    WORKING_DIRECTORY ${SOURCE_FOLDER} OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(commit)
        string(APPEND name +${commit})
    endif()
endif()
file(CONFIGURE OUTPUT ${HEADER} CONTENT "#pragma once\n#define MATCHLIGHT_BUILD_NAME \"@name@\"\n" @ONLY)
