/* Edits to a zip would only break its checksums, so the input is the workbook's files, each a line with its name, then
 * its text and a form feed. */
#include "fuzz.h"

#include <glib.h>
#include <zip.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);
    g_auto(GStrv) files = g_strsplit(text, "\f", 8);
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    for (char **file = files; *file; file++) {
        char *content = strchr(*file, '\n');
        if (!content)
            continue;
        *content++ = '\0';
        zip_source_t *source = zip_source_buffer(zip, content, strlen(content), 0);
        zip_int64_t index = zip_file_add(zip, *file, source, 0);
        if (index < 0)
            zip_source_free(source);
        else
            zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0);
    }
    if (zip_close(zip) != 0)
        zip_discard(zip);
    g_autofree uint8_t *zipped = g_malloc(3 * size + BUFSIZ);
    zip_int64_t length = zip_source_open(memory) == 0 ? zip_source_read(memory, zipped, 3 * size + BUFSIZ) : 0;
    zip_source_free(memory);
    return fuzz_import(zipped, (size_t)MAX(length, 0), "army.xlsx");
}
