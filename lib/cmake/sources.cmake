# Adds a folder's sources to a target. With MATECORE_UNITY they are compiled as one unit, so the standard library,
# fmt and Catch2 are read once for the folder and not once for each file.
function(matecore_add_folder target folder)
    get_filename_component(folder ${folder} ABSOLUTE)
    get_filename_component(name ${folder} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MATECORE_UNITY} UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${name})
endfunction()
