/* Turns a spreadsheet or a roster into an army file. */
#ifndef HETMAN_IMPORT_H
#define HETMAN_IMPORT_H

#include <hetman/common.h>

HM_BEGIN_DECLS

/* An army that has been read and checked. */
typedef struct hm_import hm_import;

/* A file, on disk or in memory. */
typedef struct hm_import_source {
    const char *name; /* errors give it, and its extension hints at the format */
    const void *data; /* with NULL, `name` is a path to read */
    size_t size;
} hm_import_source;

typedef struct hm_import_options {
    /* The army's: one that iconv knows, such as "windows-1250", or NULL for UTF-8. */
    const char *encoding;
    /* Up to 8 mapping files (docs/armies.md). Each outranks those before it, and Hetman's own. */
    const hm_import_source *mappings;
    size_t mapping_count;
    /* Another army, or NULL. A unit that has no profile takes that of its namesake there. */
    const hm_import_source *profiles;
    /* One that still has none takes the nearest in the bundled list. */
    bool stock_profiles;
    /* If not NULL, it is told whether the list was refused for having no profiles. */
    bool *lacks_profiles;
    uint64_t reserved[8];
} hm_import_options;

/* Reads a spreadsheet (CSV, TSV, .xlsx, .ods), a roster (.ros, .rosz, New Recruit's JSON), a list in text or Markdown,
 * or an army file. `options` may be NULL. */
hm_import *hm_import_read(const hm_import_source *army, const hm_import_options *options, hm_error **error);
/* The same with no option but the encoding, from a path or from memory. */
hm_import *hm_import_file(const char *path, const char *encoding, hm_error **error);
hm_import *hm_import_data(const void *data, size_t size, const char *name, const char *encoding, hm_error **error);
void hm_import_free(hm_import *import);

/* What was left out or approximated, a sentence at a time; NULL past the last. */
const char *hm_import_warning(const hm_import *import, size_t index);

/* The army file: YAML for HM_TEXT, or {"name", "points", "units", "warnings", "ledger"} with any "traits".
 * The ledger has {"unit", "items"} for each unit, and an item is {"name", "sort", "fate"} with perhaps "as". */
char *hm_import_describe(const hm_import *import, hm_format format);
/* Writes that to a file in one step. It refuses to replace the file that was imported. */
bool hm_import_save(const hm_import *import, const char *path, hm_format format, hm_error **error);

HM_END_DECLS

#endif
