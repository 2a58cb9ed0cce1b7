#include "formats/army.h"

#include "engine/wording/translate.h"
#include "formats/file.h"
#include "formats/import/builder.h"
#include "formats/import/roster.h"
#include "formats/import/spreadsheet.h"
#include "formats/import/zip_xml.h"
#include "formats/yaml.h"

#include <string.h>

typedef enum Format { TEXT, HTML, XML, JSON, YAML } Format;

typedef struct ArmyFile {
    char name[NAME_SIZE];
    const Node *points, *units, *traits, *warnings, *ledger;
} ArmyFile;

static const Key ARMY_KEYS[] = {
    {"name", KEY_TEXT, offsetof(ArmyFile, name), .size = NAME_SIZE},
    {"points", KEY_NODE, offsetof(ArmyFile, points)},
    {"units", KEY_NODE, offsetof(ArmyFile, units), .required = true},
    {"traits", KEY_NODE, offsetof(ArmyFile, traits)},
    {"warnings", KEY_NODE, offsetof(ArmyFile, warnings)},
    {"ledger", KEY_NODE, offsetof(ArmyFile, ledger)},
    {0},
};

static bool has_extension(const Importer *importer, const char *extension)
{
    const char *dot = strrchr(importer->path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

static bool starts_with(GBytes *bytes, const char mark[static 4])
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= 4 && memcmp(data, mark, 4) == 0;
}

static bool is_spreadsheet_by_name(const Importer *importer)
{
    return has_extension(importer, "csv") || has_extension(importer, "tsv");
}

static Format format_of(const Importer *importer, const char *text)
{
    static GRegex *kept;
    const GRegex *page = kept_pattern(
        &kept, "^(?:<[?!][^>]{0,200}>\\s{0,9}){0,3}<(?:!DOCTYPE html|html|head|body|div|table|meta|style)\\b");
    const char *start = text + strspn(text, " \t\r\n");
    char first = *start;
    if (first == '<' && g_regex_match(page, start, 0, NULL))
        return HTML;
    if (is_spreadsheet_by_name(importer))
        return TEXT;
    if (first == '<' || has_extension(importer, "ros") || has_extension(importer, "rosz"))
        return XML;
    if (first == '{' || has_extension(importer, "json"))
        return JSON;
    bool has_units = g_str_has_prefix(text, "units:") || strstr(text, "\nunits:");
    return has_units || g_str_has_prefix(text, "sides:") || strstr(text, "\nsides:") ? YAML : TEXT;
}

/* Old World Builder's own JSON. */
static bool is_builders(const Node *root)
{
    return root && root->kind == NODE_MAP && node_entry(root, "game") && node_entry(root, "army");
}

/* Says what a file is, if it is a likely mistake for an army. */
static bool could_be_army(Importer *importer, const Node *root)
{
    if (node_entry(root, "units"))
        return true;
    if (node_entry(root, "sides"))
        return refuse_at(importer->error, whole_file(importer),
                         _("This is a scenario, not an army. An army file has 'units' at the top."));
    if (is_builders(root))
        return refuse_at(importer->error, whole_file(importer),
                         _("This Old World Builder list has no profiles (M, WS, S, T and so on), so its units cannot "
                           "fight. There, export it as text with its stats shown, and import that."));
    return true;
}

static Node *read_tree(Importer *importer, Node *root)
{
    if (!root)
        return NULL;
    const Node *roster = node_entry(root, "forces") ? root : node_entry(root, "roster");
    if (roster)
        return roster_read(importer, roster);
    return could_be_army(importer, root) ? root : NULL;
}

static Node *read_yaml(Importer *importer, GBytes *bytes)
{
    return read_tree(importer, yaml_read(importer->document, bytes, importer->path, importer->error));
}

static Node *read_xml(Importer *importer, const char *text)
{
    Node *root = tree_from_xml(importer, text);
    if (!root || node_entry(root, "roster"))
        return read_tree(importer, root);
    refuse_at(importer->error, whole_file(importer), _("This XML is a '%s', not a roster."), root->first->key.text);
    return NULL;
}

/* A line of a list may hold one word that could head a column, such as "Troops". */
static Node *read_spreadsheet_or_list(Importer *importer, const char *text)
{
    Header header = header_seek_in_text(importer, text);
    bool is_spreadsheet = header.known > 1 && header.name_column;
    is_spreadsheet |= header.known > 0 && is_spreadsheet_by_name(importer);
    if (!is_spreadsheet && !header.name_column && !list_fits(importer, text))
        return NULL;
    is_spreadsheet |= !list_fits(&(Importer){0}, text);
    const Node *roster = is_spreadsheet ? NULL : list_to_roster(importer, text);
    return roster ? roster_read(importer, roster) : spreadsheet_read(importer, text, &header);
}

static Node *read_zip(Importer *importer, GBytes *bytes, const char *encoding)
{
    g_autoptr(zip_t) zip = archive_open(importer, bytes);
    if (zip && is_workbook(zip)) {
        const Node *worksheets = workbook_read(importer, zip);
        return worksheets ? worksheets_read(importer, worksheets) : NULL;
    }
    g_autofree char *text = zip ? archive_roster(importer, zip, encoding) : NULL;
    return text ? read_xml(importer, text) : NULL;
}

static Node *read_text(Importer *importer, const char *text, bool is_yaml)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    switch (is_yaml ? YAML : format_of(importer, text)) {
    case TEXT:
        return read_spreadsheet_or_list(importer, text);
    case HTML:
        importer->is_printout = true;
        refuse_at(importer->error, whole_file(importer),
                  _("This is a web page, such as a roster's printable HTML export. Export the roster itself, as .rosz, "
                    ".ros or JSON, and import that."));
        return NULL;
    case XML:
        return read_xml(importer, text);
    case JSON:
        /* Our own JSON is read as YAML, which keeps its lines for later errors. */
        if (strstr(text, "\"forces\""))
            return read_tree(importer, tree_from_json(importer, text));
        return read_yaml(importer, bytes);
    default:
        return read_yaml(importer, bytes);
    }
}

static Node *read_any(Importer *importer, GBytes *bytes, const char *encoding)
{
    bool is_yaml = has_extension(importer, "yaml") || has_extension(importer, "yml");
    if (is_yaml && !encoding)
        return read_yaml(importer, bytes);
    if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "PK\5\6"))
        return read_zip(importer, bytes, encoding);
    if (starts_with(bytes, "%PDF") || starts_with(bytes, "\xD0\xCF\x11\xE0")) {
        importer->is_printout = starts_with(bytes, "%PDF");
        refuse_at(importer->error, whole_file(importer),
                  importer->is_printout
                      ? _("This is a PDF, made for printing. Export the roster itself, as .rosz, .ros or JSON, or "
                          "paste its text into a file, and import that.")
                      : _("This is an old .xls workbook, or one with a password. Save it as .xlsx, .ods or CSV, with "
                          "no password."));
        return NULL;
    }
    g_autofree char *text = importer_text(importer, bytes, encoding);
    return text ? read_text(importer, text, is_yaml) : NULL;
}

/* The `warnings` and `ledger` that an earlier import wrote have been given once, and are not passed on. */
static Node *tidy_army(Importer *importer, const Node *given)
{
    ArmyFile file = {0};
    if (!read_record(given, ARMY_KEYS, &file, importer->error))
        return NULL;
    if (file.units->kind != NODE_LIST || !file.units->first) {
        refuse_at(importer->error, file.units->value.place,
                  _("The army has no units. It needs a list of one or more."));
        return NULL;
    }
    int64_t stated = 0;
    if (file.points && (!read_decimal(entry_text(given, "points"), &stated) || stated < 0)) {
        refuse_at(importer->error, file.points->value.place, _("The army's 'points' must be a number, 0 or more."));
        return NULL;
    }
    int32_t count = 0;
    Node *army = document_node(importer->document, NODE_MAP, given->value.place);
    for_each_child (entry, given)
        if (entry != file.units && entry != file.warnings && entry != file.ledger)
            document_put(importer->document, army, entry->key.text, document_copy(importer->document, entry));
    Node *units = put_branch(importer->document, army, "units", NODE_LIST);
    for_each_child (unit, file.units)
        if (!importer_add_unit(importer, units, count++, document_copy(importer->document, unit)))
            return NULL;
    if (file.points && total_points(units) > 0)
        importer_check_total(importer, units, stated);
    return army;
}

Node *army_take(Importer *importer, GBytes *bytes, const char *encoding)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) lender_names = importer->lender ? lender_index(importer->lender) : NULL;
    importer->names = names;
    importer->lender_names = lender_names;
    Node *army = read_any(importer, bytes, encoding);
    importer->names = importer->lender_names = NULL;
    if (army && importer->traits)
        document_put(importer->document, army, "traits", importer->traits);
    return army ? tidy_army(importer, army) : NULL;
}

/* A scenario with a slip in it, or a setting with no sides, must keep its own error. */
static bool could_be_scenario(const Node *root, GBytes *bytes)
{
    static const char *const KEYS[] = {"sides", "rules",   "house_rules", "turns",
                                       "field", "terrain", "objectives",  NULL};
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    for (const char *const *key = KEYS; *key; key++) {
        g_autofree char *entry = g_strconcat(*key, ":", NULL);
        if (root ? root->kind == NODE_MAP && node_entry(root, *key)
                 : size > 0 && g_strstr_len(text, (gssize)size, entry))
            return true;
    }
    return false;
}

Node *scenario_tree_read(Document *document, GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(GError) slip = NULL;
    Node *root = yaml_read(document, bytes, name, &slip);
    g_autoptr(Document) scratch = document_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) cause = NULL;
    Importer importer = {scratch, name, warnings, &cause};
    bool is_army = !could_be_scenario(root, bytes) &&
                   (army_take(&importer, bytes, NULL) || importer.lacks_profiles || is_builders(root));
    if (is_army)
        refuse_at(error, whole_file(&importer),
                  _("This is an army or a roster, not a scenario. Name it as a side's 'army' in a scenario, or import "
                    "it: with 'hetman import', or among the armies of the browser's editor."));
    else if (importer.is_printout)
        g_propagate_error(error, g_steal_pointer(&cause));
    else if (slip)
        g_propagate_error(error, g_steal_pointer(&slip));
    return is_army || importer.is_printout ? NULL : root;
}

Node *army_read(Document *document, const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GPtrArray) unplaced = g_ptr_array_new_with_free_func(g_free);
    Importer importer = {document, document_keep(document, path), unplaced, error};
    g_autoptr(GBytes) bytes = file_read(path, error);
    Node *army = bytes ? army_take(&importer, bytes, NULL) : NULL;
    for (guint index = 0; army && index < unplaced->len; index++)
        g_ptr_array_add(warnings, placed_message(whole_file(&importer), unplaced->pdata[index]));
    return army;
}
