# Shortens the builds under sanitizers. The release build and the linter still see only what each file includes.
if(HETMAN_SANITIZE)
  target_precompile_headers(hetman_library PRIVATE <glib.h> <jansson.h>)
endif()
