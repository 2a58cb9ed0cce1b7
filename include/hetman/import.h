/* Turns a spreadsheet or a roster into an army file. */
#ifndef HETMAN_IMPORT_H
#define HETMAN_IMPORT_H

#include <hetman/common.h>

HM_BEGIN_DECLS

/* An army that has been read and checked. */
typedef struct hm_import hm_import;

/* Reads CSV, TSV, .ros, .rosz, New Recruit's JSON or an army file. `encoding` is one that iconv knows, such as
 * "windows-1250", or NULL for UTF-8. */
hm_import *hm_import_file(const char *path, const char *encoding, hm_error **error);
/* The same from memory. `name` stands for the path: errors give it, and its extension hints at the format. */
hm_import *hm_import_data(const void *data, size_t size, const char *name, const char *encoding, hm_error **error);
void hm_import_free(hm_import *import);

/* What was left out or approximated, a sentence at a time; NULL past the last. */
const char *hm_import_warning(const hm_import *import, size_t index);

/* The army file: YAML for HM_TEXT, or {"name", "points", "units", "warnings"} with any "traits". */
char *hm_import_describe(const hm_import *import, hm_format format);
/* Writes that to a file in one step. It refuses to replace the file that was imported. */
bool hm_import_save(const hm_import *import, const char *path, hm_format format, hm_error **error);

HM_END_DECLS

#endif
