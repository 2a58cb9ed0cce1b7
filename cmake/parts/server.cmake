# `hetman serve`. Each src/hosts/server/routes/NAME.c is registered by being there.
hetman_need_libraries(SERVER libmicrohttpd>=0.9.75 libqrencode)
hetman_list(routes.def "src/hosts/server/routes/*.c" batches) # Only the module, which has no thread, takes those.

hetman_sources(server_sources hosts/server)
add_library(hetman_server STATIC ${server_sources})
target_link_libraries(hetman_server PUBLIC hetman_library PkgConfig::SERVER)
target_link_libraries(hetman PRIVATE -Wl,--whole-archive hetman_server -Wl,--no-whole-archive)
if(HETMAN_TESTS)
  target_link_libraries(hetman_test_support PUBLIC hetman_server)
endif()
if(HETMAN_FUZZ)
  target_compile_options(hetman_server PRIVATE ${FUZZ_COVERAGE})
endif()
