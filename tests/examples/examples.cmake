# Adds the test NAME, which compiles and runs every ```cpp block of a source tree's README and docs as one program.
function(matecore_add_examples name tree)
    set(folder ${tree}/tests/examples)
    file(GLOB pages CONFIGURE_DEPENDS ${tree}/README.md ${tree}/docs/*.md)
    add_custom_command(OUTPUT examples.cpp DEPENDS ${folder}/extract.cmake ${pages} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=examples.cpp -P ${folder}/extract.cmake)

    add_executable(test-${name} ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
    target_include_directories(test-${name} PRIVATE ${folder})
    target_link_libraries(test-${name} PRIVATE matecore fmt::fmt-header-only)
    target_compile_options(test-${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>
                                                $<$<CXX_COMPILER_ID:MSVC>:/utf-8 /bigobj>)
    set_target_properties(test-${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

    # The files that the examples open.
    file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/files/*)
    foreach(sample IN LISTS samples)
        configure_file(${folder}/${sample} ${sample} COPYONLY)
    endforeach()
    add_test(NAME ${name} COMMAND test-${name} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/files)
endfunction()
