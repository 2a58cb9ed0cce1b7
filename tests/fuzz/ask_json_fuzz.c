#include "fuzz.h"

#include <hetman/ask.h>
#include <hetman/referee.h>
#include <jansson.h>

static void require_json(char *answer, bool *refused)
{
    json_t *json = json_loads(answer, 0, NULL);
    if (!json || *refused != (json_object_get(json, "error") != NULL))
        abort();
    *refused = false;
    json_decref(json);
    hm_free(answer);
}

/* Any request, in a batch or from a form, gets JSON back, which is an error just when it was refused. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bool refused = false;
    require_json(hm_ask_json((const char *)data, size, &refused), &refused);
    require_json(hm_referee_call("ask", (const char *)data, size, &refused), &refused);
    return 0;
}
