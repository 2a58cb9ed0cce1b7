# What is installed and packaged: the program, libhetman, the manual and the completion.
if(HETMAN_TESTS)
  # Compiled with the tests, so that it is linted.
  add_library(hetman_example OBJECT examples/library/referee.c)
  target_include_directories(hetman_example PRIVATE include)
endif()
if(HETMAN_TESTS OR HETMAN_SANITIZE)
  return()
endif()
include(GNUInstallDirs)
set(PACKAGE "${PROJECT_SOURCE_DIR}/package")

set_target_properties(hetman_core hetman_library PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(hetman_core PRIVATE -fno-semantic-interposition)

# Both forms of libhetman are made from one object in which only hm_ names are global, so that not even a static link
# can clash with its user's names.
set(whole "${PROJECT_BINARY_DIR}/whole.o")
set(public "${PROJECT_BINARY_DIR}/libhetman.o")
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(machine_code -flto=auto -flinker-output=nolto-rel)
else()
  set(machine_code -flto -fuse-ld=lld)
endif()
get_target_property(is_bytecode hetman_core INTERPROCEDURAL_OPTIMIZATION_RELEASE)
add_custom_command(
  OUTPUT "${public}"
  BYPRODUCTS "${whole}"
  COMMAND "${CMAKE_C_COMPILER}" -r -nostdlib "$<$<BOOL:${is_bytecode}>:${machine_code}>" -o "${whole}"
          -Wl,--whole-archive $<TARGET_FILE:hetman_library>
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--keep-global-symbol=hm_*" "${whole}" "${public}"
  DEPENDS hetman_library
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(hetman_static STATIC "${public}")
add_library(hetman_shared SHARED "${public}")
# Or both would make the object at once.
add_dependencies(hetman_shared hetman_static)
target_link_libraries(hetman_shared PRIVATE $<TARGET_PROPERTY:hetman_library,LINK_LIBRARIES>)
target_link_options(hetman_shared PRIVATE -Wl,--no-undefined)
set_target_properties(hetman_static hetman_shared PROPERTIES OUTPUT_NAME hetman LINKER_LANGUAGE C)
set_target_properties(hetman_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The .pc file finds the rest from where it lies, so that any --prefix will do.
file(RELATIVE_PATH PC_TO_LIBRARIES "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH PC_TO_HEADERS "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(PC_LIBRARIES ${GLIB_LIBRARIES} ${LIBS_LIBRARIES} ${SQLITE_LIBRARIES} ${ROSTER_LIBS_LIBRARIES} csv m)
list(REMOVE_DUPLICATES PC_LIBRARIES)
list(JOIN PC_LIBRARIES " -l" PC_LIBRARIES)
configure_file("${PACKAGE}/hetman.pc.in" hetman.pc @ONLY)

list(TRANSFORM example_files REPLACE "^examples/(.+)\\.yaml$" "\\1" OUTPUT_VARIABLE EXAMPLES)
list(JOIN EXAMPLES " " EXAMPLES)
configure_file("${PACKAGE}/hetman.bash" hetman.bash @ONLY)

set(man_page "${PROJECT_BINARY_DIR}/hetman.1")
add_custom_command(
  OUTPUT "${man_page}.gz"
  COMMAND "${PACKAGE}/describe-commands" $<TARGET_FILE:hetman> man "${man_page}"
  COMMAND gzip -9nf "${man_page}"
  DEPENDS hetman "${PACKAGE}/describe-commands" "${PACKAGE}/hetman.1.in"
  VERBATIM)
add_custom_target(man_page ALL DEPENDS "${man_page}.gz")

install(TARGETS hetman hetman_static hetman_shared)
install(DIRECTORY include/hetman TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/hetman.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${man_page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_BINARY_DIR}/hetman.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        RENAME hetman)
install(FILES "${PACKAGE}/hetman.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${PACKAGE}/hetman.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hetman authors")
set(CPACK_PACKAGE_DESCRIPTION "Hetman plays five rule systems, explains every roll, commands the other side
and gives odds from the rules that it plays, at a prompt or in a browser.
The package includes the C library and its headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, fonts-noto-cjk")
include(CPack)
