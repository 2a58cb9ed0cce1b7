#include "api/bridge.h"
#include "formats/file.h"
#include "formats/json.h"

const char *hm_error_message(const hm_error *error)
{
    return ((const GError *)error)->message;
}

bool hm_error_is_bad_input(const hm_error *error)
{
    return g_error_matches((const GError *)error, PROBLEM, PROBLEM_INPUT);
}

void hm_error_free(hm_error *error)
{
    if (error)
        g_error_free((GError *)error);
}

void hm_free(void *memory)
{
    g_free(memory);
}

const char *hm_version(void)
{
    return HETMAN_VERSION;
}

/* Nine digits at most: short enough to read out across a table. */
uint64_t hm_draw_seed(void)
{
    return (uint64_t)g_random_int_range(0, 1000000000);
}

bool hm_check_json_size(const char *text, size_t size, hm_error **error)
{
    return json_fits(text, size, MAX_JSON_VALUES, NOWHERE, as_gerror(error));
}

const char *hm_page(const char *name, size_t *size)
{
    g_autofree char *path = g_strconcat("web/", name, NULL);
    g_autoptr(GBytes) bytes = builtin_read(path);
    return bytes ? g_bytes_get_data(bytes, size) : NULL;
}
