# Builds the browser's pages with Vite, and into the program as the resources /hetman/web/.
option(HETMAN_WEB "Build the browser's pages, which needs Node" ON)
if(NOT HETMAN_WEB)
  return()
endif()
hetman_need_node(18)

set(WEB "${PROJECT_SOURCE_DIR}/web")
set(web_modules "${WEB}/node_modules/.package-lock.json")
# Not a custom command's output, or each new build folder would install the shared modules again.
add_custom_target(web_modules
  COMMAND test "${web_modules}" -nt package-lock.json || "${NPM}" ci --ignore-scripts --no-audit --no-fund --silent
  WORKING_DIRECTORY "${WEB}" VERBATIM)

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS "${WEB}/src/*" "${WEB}/tools/*" "${PROJECT_SOURCE_DIR}/po/*.po")
set(vite "${NPM}" exec --no -- vite build --logLevel warn --outDir "${GENERATED}/web" --mode)
set(web_pages report.html)
set(web_commands COMMAND ${vite} report)
# The WebAssembly module is inside the page, and does not serve it.
if(NOT EMSCRIPTEN)
  list(APPEND web_pages index.html hetman.js hetman.css)
  list(APPEND web_commands COMMAND ${vite} index)
endif()
list(TRANSFORM web_pages PREPEND "web/")
list(TRANSFORM web_pages PREPEND "${GENERATED}/" OUTPUT_VARIABLE web_outputs)
add_custom_command(
  OUTPUT ${web_outputs}
  ${web_commands}
  DEPENDS web_modules ${web_sources} "${WEB}/index.html" "${WEB}/report.html" "${WEB}/vite.config.ts"
    "${WEB}/package-lock.json" "${PROJECT_SOURCE_DIR}/package/hetman.svg"
  WORKING_DIRECTORY "${WEB}" COMMENT "Building the browser's pages" VERBATIM)
hetman_embed("${GENERATED}" ${web_pages})
