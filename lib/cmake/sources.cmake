# Adds the sources of a folder and its subfolders to a target. With MATECORE_UNITY each folder is compiled as one
# unit, so the standard library, fmt and Catch2 are read once for the folder and not once for each file.
# EXCEPT names files and subfolders to leave out.
function(matecore_add_folder target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" EXCEPT)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(exception IN LISTS arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/${exception}(/[^/]*)?$")
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MATECORE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        get_filename_component(parent ${source} DIRECTORY)
        file(RELATIVE_PATH parent ${PROJECT_SOURCE_DIR} ${parent})
        string(MAKE_C_IDENTIFIER ${parent} group)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
