#include "formats/import/archive.h"

#include "engine/wording/translate.h"
#include "formats/file.h"

#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_file_t, zip_fclose)

static void refuse_zip(Intake *intake, zip_error_t *cause)
{
    refuse_at(intake->error, whole_file(intake), _("The zip cannot be read: %s."), zip_error_strerror(cause));
}

/* The size that a zip states is not trusted. */
static GBytes *extract(Intake *intake, zip_t *zip, zip_uint64_t index)
{
    const size_t limit = (size_t)MAX_FILE_MIB << 20;
    g_autoptr(zip_file_t) file = zip_fopen_index(zip, index, 0);
    if (!file) {
        refuse_zip(intake, zip_get_error(zip));
        return NULL;
    }
    g_autoptr(GByteArray) data = g_byte_array_new();
    guint8 block[BUFSIZ];
    zip_int64_t size = 0;
    while (data->len <= limit && (size = zip_fread(file, block, sizeof block)) > 0)
        g_byte_array_append(data, block, (guint)size);
    if (size < 0)
        refuse_zip(intake, zip_file_get_error(file));
    else if (data->len > limit)
        refuse_at(intake->error, whole_file(intake),
                  _("Unzipped, a file in it is larger than %d MiB, which is the limit."), MAX_FILE_MIB);
    else
        return g_byte_array_free_to_bytes(g_steal_pointer(&data));
    return NULL;
}

/* libzip loads the whole directory on opening, so its records are counted first, by their signature. */
static bool has_few_entries(Intake *intake, const char *data, size_t size)
{
    int32_t count = 0;
    for (size_t at = 0; at + 4 <= size; at++)
        count += data[at] == 'P' && (memcmp(data + at, "PK\1\2", 4) == 0 || memcmp(data + at, "PK\5\6", 4) == 0);
    return count <= MAX_ZIP_ENTRIES + 1 ||
           refuse_at(intake->error, whole_file(intake), _("The zip holds more than %d files, which is the limit."),
                     MAX_ZIP_ENTRIES);
}

zip_t *archive_open(Intake *intake, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (!has_few_entries(intake, data, size))
        return NULL;
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(data, size, 0, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip) {
        zip_source_free(source);
        refuse_zip(intake, &cause);
    }
    zip_error_fini(&cause);
    return zip;
}

char *archive_text(Intake *intake, zip_t *zip, zip_uint64_t index, const char *encoding)
{
    g_autoptr(GBytes) bytes = extract(intake, zip, index);
    return bytes ? intake_text(intake, bytes, encoding) : NULL;
}

/* The index of the only roster, or -1. macOS adds a twin of each file, under __MACOSX. */
static zip_int64_t find_roster(Intake *intake, zip_t *zip)
{
    zip_int64_t found = -1;
    int32_t count = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip, 0); index++) {
        const char *name = zip_get_name(zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW);
        g_autofree char *lower = g_ascii_strdown(name ? name : "", -1);
        if (g_str_has_suffix(lower, ".ros") && !g_str_has_prefix(lower, "__macosx/")) {
            found = index;
            count++;
        }
    }
    if (count == 0)
        refuse_at(intake->error, whole_file(intake),
                  _("This zip holds no .ros roster, and is not an .xlsx or .ods workbook."));
    if (count > 1)
        refuse_at(intake->error, whole_file(intake),
                  translate_count("This zip holds %d roster. Unzip the one to import.",
                                  "This zip holds %d rosters. Unzip the one to import.", count),
                  count);
    return count == 1 ? found : -1;
}

char *archive_roster(Intake *intake, zip_t *zip, const char *encoding)
{
    zip_int64_t index = find_roster(intake, zip);
    return index < 0 ? NULL : archive_text(intake, zip, (zip_uint64_t)index, encoding);
}
