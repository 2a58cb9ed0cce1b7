#include "fuzz.h"

#include "engine/base/basics.h"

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

/* Any request, to any call, gets JSON back, which is an error just when it was refused. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const CALLS[] = {"ask", "carry", "deal", "order", "enlist_fantasy", "enlist_medieval"};
    bool refused = false;
    require_json(hm_ask_json((const char *)data, size, &refused), &refused);
    for (int index = 0; index < COUNT_OF(CALLS); index++)
        require_json(hm_referee_call(CALLS[index], (const char *)data, size, &refused), &refused);
    return 0;
}
