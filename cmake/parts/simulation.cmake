# Threads, and many machines where Open MPI is installed.
option(HETMAN_MPI "Let mpirun spread simulations over ranks, if Open MPI is installed" ON)

find_package(OpenMP REQUIRED COMPONENTS C)
target_link_libraries(hetman_library PUBLIC OpenMP::OpenMP_C)

if(HETMAN_MPI)
  pkg_check_modules(OPEN_MPI IMPORTED_TARGET ompi-c)
endif()
if(HETMAN_MPI AND OPEN_MPI_FOUND)
  target_link_libraries(hetman PRIVATE PkgConfig::OPEN_MPI)
  set_property(SOURCE src/hosts/cli/study.c APPEND PROPERTY COMPILE_DEFINITIONS HETMAN_MPI)
endif()

add_executable(bench_exact bench/exact.c)
target_link_libraries(bench_exact PRIVATE hetman_library)
if(NOT HETMAN_TESTS)
  set_target_properties(bench_exact PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
