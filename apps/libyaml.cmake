# Makes the target yaml-parser, if libyaml is installed.
option(MATECORE_YAML "Let the programs read Olive's collections, if libyaml is installed" ON)
if(MATECORE_YAML AND NOT CMAKE_CROSSCOMPILING AND NOT TARGET yaml-parser)
    find_path(MATECORE_YAML_INCLUDE_DIR yaml.h)
    # The static library is preferred, since a shared one slows every start.
    find_library(MATECORE_YAML_LIBRARY NAMES libyaml.a yaml)
    mark_as_advanced(MATECORE_YAML_INCLUDE_DIR MATECORE_YAML_LIBRARY)
    if(MATECORE_YAML_INCLUDE_DIR AND MATECORE_YAML_LIBRARY)
        add_library(yaml-parser INTERFACE IMPORTED GLOBAL)
        target_compile_definitions(yaml-parser INTERFACE MATECORE_HAS_YAML)
        target_include_directories(yaml-parser INTERFACE ${MATECORE_YAML_INCLUDE_DIR})
        target_link_libraries(yaml-parser INTERFACE ${MATECORE_YAML_LIBRARY})
    endif()
endif()
