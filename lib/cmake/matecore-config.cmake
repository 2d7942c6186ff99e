# What find_package(matecore) reads. It defines the targets matecore::matecore and matecore::core.
include(CMakeFindDependencyMacro)
find_dependency(Threads)  # Some systems keep std::thread in a library of its own.
include("${CMAKE_CURRENT_LIST_DIR}/matecore-targets.cmake")
