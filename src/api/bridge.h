/* Between the public API and the library's own types. */
#pragma once

#include "formats/document.h"
#include "formats/json.h"
#include "formats/scenario.h"

#include <hetman/common.h>
#include <hetman/scenario.h>

/* An hm_error is a GError that callers cannot look inside. */
static inline GError **as_gerror(hm_error **error)
{
    return (GError **)error;
}

/* Each of these refuses an argument that only a mistaken program, or one written for a later release, would give. */
bool require_argument(bool sound, const char *name, hm_error **error);
bool require_seed(uint64_t seed, hm_error **error);
bool require_zeros(const void *reserved, size_t size, hm_error **error);
#define require_unreserved(given, error) require_zeros((given)->reserved, sizeof(given)->reserved, error)

/* What stands behind the handles that several parts of the API share. */

static inline LoadedScenario *as_loaded(const hm_scenario *scenario)
{
    return (LoadedScenario *)scenario;
}

/* For the functions that take JSON and give JSON. */

Node *request_read(Document *document, const char *request, size_t length, GError **error);
/* {"error"} */
char *request_refusal(const GError *error);

/* The files that callers ask to have written. None replaces what could not be made again. */

/* Refuses a file that has been read, or that holds an army, a scenario, a saved game or a campaign. */
bool is_place_for_result(const char *path, hm_error **error);
/* For figures, pictures and pages. */
bool result_write(const char *path, const void *data, size_t size, hm_error **error);
/* For an army file, which may also take the place of another. */
bool output_write(const char *path, const void *data, size_t size, hm_error **error);
