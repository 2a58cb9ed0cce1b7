/* What every part of Hetman's API shares.
 *
 * A function that can fail takes `hm_error **error` last. On failure it returns NULL or false and, unless `error` is
 * NULL, stores an error there for the caller to free. Text is UTF-8. A returned `char *` is the caller's, to release
 * with hm_free(); a `const char *` belongs to the handle that it came from. */
#ifndef HETMAN_COMMON_H
#define HETMAN_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Seeds lie below this, so that JSON holds them exactly. */
#define HM_SEED_LIMIT (UINT64_C(1) << 53)

typedef enum hm_format {
    HM_TEXT, /* for people; its wording may change */
    HM_JSON, /* one line, for programs */
} hm_format;

typedef struct hm_error hm_error;

const char *hm_error_message(const hm_error *error);
/* True if the user can mend it: a fault in a file, a name or a number that they gave. */
bool hm_error_is_bad_input(const hm_error *error);
void hm_error_free(hm_error *error);

void hm_free(void *memory);
const char *hm_version(void);
/* An unpredictable seed. */
uint64_t hm_draw_seed(void);
/* A built-in file of the browser's, such as "index.html", which lasts as long as the program. NULL if there is none. */
const char *hm_page(const char *name, size_t *size);

#endif
