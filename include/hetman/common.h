/* What every part of Hetman's API shares.
 *
 * Errors. A function that can fail takes `hm_error **error` last: NULL, or the address of a pointer that is NULL. On
 * failure it returns NULL or false, and stores an error there for the caller to free.
 *
 * Pointers. Text is UTF-8. A returned `char *` is the caller's, to release with hm_free(). A `const char *` belongs to
 * the handle that it came from, until that is changed or freed. No argument is kept after the call, except a battle's
 * or an experiment's scenario. NULL may be given for a list that ends with NULL, to whatever frees or closes, and where
 * a comment says so.
 *
 * Structs. Start each as {0}, or with designated initialisers. Later releases take new fields out of `reserved`, in
 * which anything but zero is refused.
 *
 * Threads. A handle is for one thread at a time, even where it is const, but any number may read one scenario or play
 * its battles. Different handles, and functions that take none, may be used at once. */
#ifndef HETMAN_COMMON_H
#define HETMAN_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define HM_BEGIN_DECLS extern "C" {
#define HM_END_DECLS }
#else
#define HM_BEGIN_DECLS
#define HM_END_DECLS
#endif

HM_BEGIN_DECLS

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
/* A fresh seed, short enough to read out. It is no secret. */
uint64_t hm_draw_seed(void);
/* Refuses JSON that has too many values to be worth parsing, as the library's own readers do. */
bool hm_check_json_size(const char *text, size_t size, hm_error **error);
/* A built-in file of the browser's, such as "index.html", which lasts as long as the program. NULL if there is none. */
const char *hm_page(const char *name, size_t *size);

HM_END_DECLS

#endif
