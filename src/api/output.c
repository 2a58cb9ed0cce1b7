#include "api/bridge.h"

#include "engine/wording/translate.h"
#include "formats/army_list.h"
#include "formats/file.h"
#include "formats/import/roster.h"
#include "formats/import/spreadsheet.h"

#include <sys/stat.h>

typedef enum Contents {
    HOLDS_OTHER,
    HOLDS_ARMY_FILE,
    HOLDS_LIST,
    HOLDS_ARMY_LIST,
    HOLDS_SCENARIO,
    HOLDS_SAVE
} Contents;

static bool has(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

/* Our own figures may have a column of units, as a spreadsheet has. Most are known by their last headings, which a
 * spreadsheet that saves them again keeps. An answer for each of several units has headings of its own. */
static bool is_spreadsheet_of_figures(const char *text, const Header *header)
{
    static const char ENDINGS[] = "(?-i)^[^\\n]*[,;\\t]\"?(side_wins|mean_turns(\\W[^\\n]*\\.points)?|value\\W+chance|"
                                  "share\\W+low\\W+high(\\W+points)?)\"?\\r?\\n";
    static const char FOR_EACH_UNIT[] = "(?-i)^(\"[a-z_.]+\",)*\"unit\"(,\"[a-z_.0-9]+\")+\\n";
    return has(text, ENDINGS) || (has(text, FOR_EACH_UNIT) && header->row && header->known < header->width &&
                                  !header_column(header, "models") && !header_column(header, "points"));
}

/* A file with a mistake in it is the user's work too, so the look of it is enough. */
static Contents contents_of_text(Importer *importer, const char *text)
{
    if (has(text, "^\\s*<"))
        return has(text, "^\\s*(<[?!][^>]*>\\s*)*<roster\\b") ? HOLDS_LIST : HOLDS_OTHER;
    Header header = header_seek_in_text(importer, text);
    if (is_spreadsheet_of_figures(text, &header))
        return HOLDS_OTHER;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    if (has(text, "entries") && is_army_list(bytes))
        return HOLDS_ARMY_LIST;
    if (has(text, "(^|[\\s{,])[\"']?sides[\"']?\\s*:"))
        return HOLDS_SCENARIO;
    if (has(text, "(^|[\\s{,])[\"']?units[\"']?\\s*:"))
        return HOLDS_ARMY_FILE;
    bool is_list = has(text, "\"forces\"\\s*:") || header.name_column ||
                   (list_fits(importer, text) && list_to_roster(importer, text));
    return is_list ? HOLDS_LIST : HOLDS_OTHER;
}

static Contents contents_of(const char *path)
{
    static const char *const ENCODINGS[] = {NULL, "windows-1251", "windows-1250"};
    struct stat status;
    char *data = NULL;
    size_t size = 0;
    if (store_is_database(path))
        return HOLDS_SAVE;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !file_fits(path, (size_t)status.st_size, NULL) ||
        !g_file_get_contents(path, &data, &size, NULL))
        return HOLDS_OTHER;
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    g_autoptr(Document) document = document_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    Importer importer = {document, path, warnings};
    for (int index = 0; index < COUNT_OF(ENCODINGS); index++) {
        g_autofree char *text = importer_text(&importer, bytes, ENCODINGS[index]);
        Contents contents = text ? contents_of_text(&importer, text) : HOLDS_OTHER;
        if (contents != HOLDS_OTHER || (text && !ENCODINGS[index]))
            return contents;
    }
    /* A zipped roster, or a workbook. */
    return g_str_has_prefix(data, "PK\3\4") ? HOLDS_LIST : HOLDS_OTHER;
}

static bool may_replace(const char *path, Contents contents, hm_error **error)
{
    if (contents == HOLDS_OTHER)
        return true;
    return refuse_at(as_gerror(error), (Place){.file = path}, "%s",
                     contents == HOLDS_SAVE        ? _("This is a saved game or campaign, and will not be overwritten.")
                     : contents == HOLDS_ARMY_LIST ? _("That would overwrite an army list. Name another file.")
                     : contents == HOLDS_SCENARIO  ? _("That would overwrite a scenario. Name another file.")
                                                   : _("That would overwrite an army. Name another file."));
}

bool hm_check_result_file(const char *path, hm_error **error)
{
    return may_replace(path, contents_of(path), error) &&
           (!file_was_read(path) || refuse_at(as_gerror(error), (Place){.file = path},
                                              _("That would overwrite a file that is being read. Name another.")));
}

bool result_write(const char *path, const void *data, size_t size, hm_error **error)
{
    return hm_check_result_file(path, error) && file_write(path, data, size, as_gerror(error));
}

bool picture_write(const char *path, GBytes *picture, hm_error **error)
{
    g_autoptr(GBytes) owned = picture;
    return owned && result_write(path, g_bytes_get_data(owned, NULL), g_bytes_get_size(owned), error);
}

bool output_write(const char *path, const void *data, size_t size, hm_error **error)
{
    Contents contents = contents_of(path);
    return (contents == HOLDS_ARMY_FILE || may_replace(path, contents, error)) &&
           file_write(path, data, size, as_gerror(error));
}
