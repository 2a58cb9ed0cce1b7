# The library and its routes as WebAssembly, for the page that needs no server: hetman.js, and hetman.bin, which is
# hetman.wasm gzipped. scripts/module configures this with Emscripten.
set(HETMAN_MODULE_LIBRARIES "" CACHE PATH "The folder that scripts/module-libraries prints")

hetman_list(routes.def "src/hosts/server/routes/*.c" qr)
hetman_sources(host_sources hosts/browser hosts/server)
list(FILTER host_sources EXCLUDE REGEX "/src/hosts/server/(http|job_thread|routes/qr)\\.c$")
add_executable(hetman ${host_sources})

target_include_directories(hetman_library SYSTEM PUBLIC "${HETMAN_MODULE_LIBRARIES}/include")
file(GLOB archives "${HETMAN_MODULE_LIBRARIES}/lib/*.a")
target_link_libraries(hetman PRIVATE hetman_library ${archives})
file(COPY "${HETMAN_MODULE_LIBRARIES}/licences" DESTINATION "${PROJECT_BINARY_DIR}")

# Random123 refuses a processor that it has not heard of. For RISC-V it uses portable C.
target_compile_definitions(hetman_core PRIVATE __riscv)
# Battles are what a user waits for. All else is built for size.
target_compile_options(hetman_core PRIVATE $<$<CONFIG:Release>:-O3 -flto>)
target_compile_options(hetman_library PRIVATE -Wno-unknown-pragmas $<$<CONFIG:Release>:-Os>)
target_compile_options(hetman PRIVATE $<$<CONFIG:Release>:-Os>)

target_link_options(hetman PRIVATE --no-entry
  -sEXPORTED_FUNCTIONS=_browser_open,_browser_answer,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=16MB
  # GLib calls functions through pointers of other types, which WebAssembly would trap.
  -sEMULATE_FUNCTION_POINTER_CASTS)
add_custom_command(TARGET hetman POST_BUILD COMMAND gzip --best --no-name <hetman.wasm >hetman.bin)

include(cmake/parts/web.cmake)
hetman_compile_resources(hetman_library)
