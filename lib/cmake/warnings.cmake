# What every target of the project is compiled with. None of it reaches the library's users.
function(matecore_set_warnings target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                                                 $<$<BOOL:${MATECORE_WERROR}>:-Werror>)
    endif()
    if(MSVC)
        # Sources and literals are UTF-8, and a unity build has more sections than an object holds by default.
        target_compile_options(${target} PRIVATE /utf-8 /bigobj /permissive-)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    endif()
    # The whole of windows.h defines min, max, small and byte, which a unity build would pass on to other sources.
    target_compile_definitions(${target} PRIVATE "$<$<PLATFORM_ID:Windows>:NOMINMAX;WIN32_LEAN_AND_MEAN>"
                                                 $<$<CONFIG:Debug>:MATECORE_NO_FORCED_INLINING>)
    # A source in a unity build is an included file, which g++ takes for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # g++ 12 reports overlapping copies in std::string's operator+ that cannot happen.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()
