# Settings that every target of the project shares.

option(MATCHLIGHT_WERROR "Treat compiler warnings as errors" OFF)
set(MATCHLIGHT_SANITIZE "" CACHE STRING "address (with undefined behaviour), thread, or nothing")

if(MATCHLIGHT_SANITIZE)
    set(sanitizers -fsanitize=${MATCHLIGHT_SANITIZE})
    if(MATCHLIGHT_SANITIZE STREQUAL address)
        list(APPEND sanitizers -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    endif()
    add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

function(matchlight_configure target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    # Qt's `emit` macro breaks oneTBB's headers.
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                             $<$<BOOL:${MATCHLIGHT_WERROR}>:-Werror>)
    if(MATCHLIGHT_SANITIZE) # Instrumented code draws false warnings of this kind from GCC.
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    endif()
    # Inner loops ask for more with matchlight_optimise(); elsewhere more only slows the build.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# A static library of every source file under the calling folder, apart from a program's main.cpp.
function(matchlight_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(matchlight_${name} STATIC ${sources})
    add_library(matchlight::${name} ALIAS matchlight_${name})
    matchlight_configure(matchlight_${name})
endfunction()

# For targets whose speed users feel. The maths flags let loops vectorise without changing any result.
function(matchlight_optimise target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math -fopenmp-simd)
endfunction()
