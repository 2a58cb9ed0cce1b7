#include "fuzz.h"

#include <hetman/ask.h>
#include <jansson.h>

/* Any request gets JSON back, which is an error just when it was refused. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bool refused = false;
    char *answer = hm_ask_json((const char *)data, size, &refused);
    json_t *json = json_loads(answer, 0, NULL);
    if (!json || refused != (json_object_get(json, "error") != NULL))
        abort();
    json_decref(json);
    hm_free(answer);
    return 0;
}
