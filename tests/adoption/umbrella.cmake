# matecore.hpp reaches every public header except the optional fmt.hpp.
include(${CMAKE_CURRENT_LIST_DIR}/includes.cmake)

file(GLOB_RECURSE unreached RELATIVE ${SOURCE}/include ${SOURCE}/include/*.hpp)
set(waiting matecore/matecore.hpp)
while(waiting)
    list(POP_FRONT waiting header)
    if(header IN_LIST unreached)
        list(REMOVE_ITEM unreached ${header})
        read_includes(include/${header} includes)
        list(TRANSFORM includes REPLACE "^[<\"]" "")
        list(APPEND waiting ${includes})
    endif()
endwhile()

if(NOT unreached STREQUAL "matecore/fmt.hpp")
    message(FATAL_ERROR "matecore.hpp should leave out only matecore/fmt.hpp, but leaves out: ${unreached}")
endif()
