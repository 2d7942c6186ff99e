# Compiles and runs every ```cpp block of the README and the docs, as one program.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(OUTPUT examples.cpp DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake ${pages} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=examples.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake)

add_executable(test-examples ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
target_include_directories(test-examples PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test-examples PRIVATE matecore fmt::fmt-header-only)
target_compile_options(test-examples PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>
                                            $<$<CXX_COMPILER_ID:MSVC>:/utf-8 /bigobj>)
set_target_properties(test-examples PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# The files that the examples open.
file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/files/*)
foreach(sample IN LISTS samples)
    configure_file(${CMAKE_CURRENT_SOURCE_DIR}/${sample} ${sample} COPYONLY)
endforeach()
add_test(NAME examples COMMAND test-examples WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/files)
