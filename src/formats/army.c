#include "formats/army.h"

#include "engine/wording/translate.h"
#include "formats/army_list.h"
#include "formats/builtin.h"
#include "formats/file.h"
#include "formats/import/roster.h"
#include "formats/import/spreadsheet.h"
#include "formats/import/zip_xml.h"
#include "formats/yaml.h"

#include <string.h>

typedef struct ArmyFile {
    char name[NAME_SIZE];
    const Node *points, *units, *traits, *warnings, *ledger, *list, *seed;
    int32_t points_limit;
} ArmyFile;

static const Key ARMY_KEYS[] = {
    {"name", KEY_TEXT, offsetof(ArmyFile, name), .size = NAME_SIZE},
    {"points", KEY_NODE, offsetof(ArmyFile, points)},
    {"units", KEY_NODE, offsetof(ArmyFile, units), .required = true},
    {"traits", KEY_NODE, offsetof(ArmyFile, traits)},
    {"list", KEY_NODE, offsetof(ArmyFile, list)},
    {"points_limit", KEY_INTEGER, offsetof(ArmyFile, points_limit), .min = 1, .max = MAX_ARMY_POINTS},
    {"seed", KEY_NODE, offsetof(ArmyFile, seed)},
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

/* Old World Builder's own JSON. */
static bool is_builders(const Node *root)
{
    return root && node_entry(root, "game") && node_entry(root, "army");
}

static Node *read_tree(Importer *importer, Node *root)
{
    if (!root)
        return NULL;
    if (is_army_list_tree(root)) {
        refuse_list_for_army(whole_file(importer), importer->error);
        return NULL;
    }
    const Node *roster = node_entry(root, "forces") ? root : node_entry(root, "roster");
    if (roster)
        return roster_read(importer, roster);
    if (node_entry(root, "units") || (!node_entry(root, "sides") && !is_builders(root)))
        return root;
    /* These two are likely mistakes for an army. */
    return refuse_null(
        importer->error, whole_file(importer),
        node_entry(root, "sides")
            ? _("This is a scenario, not an army. An army file has 'units' at the top.")
            : _("This Old World Builder list has no profiles (M, WS, S, T and so on), so its units cannot "
                "fight. There, export it as text with its stats shown, and import that."));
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
    return refuse_null(importer->error, whole_file(importer), _("This XML is a '%s', not a roster."),
                       root->first->key.text);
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
    if (zip && is_workbook(zip))
        return workbook_read(importer, zip);
    g_autofree char *text = zip ? archive_roster(importer, zip, encoding) : NULL;
    return text ? read_xml(importer, text) : NULL;
}

static Node *read_text(Importer *importer, const char *text, bool is_yaml)
{
    static const char WEB_PAGE[] =
        "^(?:<[?!][^>]{0,200}>\\s{0,9}){0,3}<(?:!DOCTYPE html|html|head|body|div|table|meta|style)\\b";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    const char *start = text + strspn(text, " \t\r\n");
    if (is_yaml)
        return read_yaml(importer, bytes);
    importer->is_printout = *start == '<' && has_match(WEB_PAGE, start);
    if (importer->is_printout)
        return refuse_null(
            importer->error, whole_file(importer),
            _("This is a web page, such as a roster's printable HTML export. Export the roster itself, as .rosz, "
              ".ros or JSON, and import that."));
    if (is_spreadsheet_by_name(importer))
        return read_spreadsheet_or_list(importer, text);
    if (*start == '<' || has_extension(importer, "ros") || has_extension(importer, "rosz"))
        return read_xml(importer, text);
    /* Our own JSON is read as YAML, which keeps its lines for later errors. */
    bool is_json = *start == '{' || has_extension(importer, "json");
    if (is_json && strstr(text, "\"forces\""))
        return read_tree(importer, tree_from_json(importer, text));
    bool is_ours = is_json || has_match("(?-i)(?:\\A|\\n)(?:units|sides|entries):", text);
    return is_ours ? read_yaml(importer, bytes) : read_spreadsheet_or_list(importer, text);
}

static Node *read_any(Importer *importer, GBytes *bytes, const char *encoding)
{
    bool is_yaml = has_extension(importer, "yaml") || has_extension(importer, "yml");
    if (is_yaml && !encoding)
        return read_yaml(importer, bytes);
    if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "PK\5\6"))
        return read_zip(importer, bytes, encoding);
    importer->is_printout = starts_with(bytes, "%PDF");
    if (importer->is_printout)
        return refuse_null(importer->error, whole_file(importer),
                           _("This is a PDF, made for printing. Export the roster itself, as .rosz, .ros or JSON, or "
                             "paste its text into a file, and import that."));
    if (starts_with(bytes, "\xD0\xCF\x11\xE0"))
        return refuse_null(
            importer->error, whole_file(importer),
            _("This is an old .xls workbook, or one with a password. Save it as .xlsx, .ods or CSV, with "
              "no password."));
    g_autofree char *text = importer_text(importer, bytes, encoding);
    return text ? read_text(importer, text, is_yaml) : NULL;
}

/* The `warnings` and `ledger` that an earlier import wrote have been given once, and are not passed on. */
static Node *tidy_army(Importer *importer, const Node *given)
{
    ArmyFile file = {0};
    if (!read_record(given, ARMY_KEYS, &file, importer->error))
        return NULL;
    if (file.units->kind != NODE_LIST || !file.units->first)
        return refuse_null(importer->error, file.units->value.place,
                           _("The army has no units. It needs a list of one or more."));
    int64_t stated = 0;
    if (file.points && (!read_decimal(entry_text(given, "points"), &stated) || stated < 0))
        return refuse_null(importer->error, file.points->value.place,
                           _("The army's 'points' must be a number, 0 or more."));
    int32_t count = 0;
    Node *army = document_node(importer->document, NODE_MAP, given->value.place);
    for_each_child (entry, given)
        if (entry != file.units && entry != file.warnings && entry != file.ledger)
            put_copy(importer->document, army, entry->key.text, entry);
    Node *units = put_branch(importer->document, army, "units", NODE_LIST);
    bool some_take_their_price = false;
    for_each_child (unit, file.units) {
        some_take_their_price |= !node_scalar(unit, "points");
        if (!importer_add_unit(importer, units, count++, document_copy(importer->document, unit)))
            return NULL;
    }
    /* Prices depend on the rules in force, so they may account for any total above the points that are listed. */
    if (file.points && total_points(units) > (some_take_their_price ? stated : 0))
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
        if (root ? node_entry(root, *key) != NULL : size > 0 && g_strstr_len(text, (gssize)size, entry))
            return true;
    }
    return false;
}

Node *scenario_tree_read(Document *document, GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(GError) slip = NULL;
    Node *root = yaml_read(document, bytes, name, &slip);
    if (root && is_army_list_tree(root)) {
        refuse_list_for_army((Place){.file = name}, error);
        return NULL;
    }
    g_autoptr(Document) scratch = document_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) cause = NULL;
    Importer importer = {scratch, name, warnings, &cause};
    if (!could_be_scenario(root, bytes) &&
        (army_take(&importer, bytes, NULL) || importer.lacks_profiles || is_builders(root)))
        return refuse_null(error, whole_file(&importer),
                           _("This is an army or a roster, not a scenario. Import it under Build in the browser, or "
                             "with 'hetman import', or name it as a side's 'army' in a scenario."));
    if (root && !importer.is_printout)
        return root;
    g_propagate_error(error, importer.is_printout ? g_steal_pointer(&cause) : g_steal_pointer(&slip));
    return NULL;
}

Node *army_read(Document *document, const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GPtrArray) unplaced = g_ptr_array_new_with_free_func(g_free);
    Importer importer = {document, document_keep(document, path), unplaced, error};
    g_autoptr(GBytes) bytes = names_no_list(path, error) ? file_read(path, error) : NULL;
    Node *army = bytes ? army_take(&importer, bytes, NULL) : NULL;
    for (guint index = 0; army && index < unplaced->len; index++)
        g_ptr_array_add(warnings, placed_message(whole_file(&importer), unplaced->pdata[index]));
    return army;
}

static void list_units(Source *source, const Node *holder, const Node *side)
{
    const Spelling *side_name = node_scalar(side, "name");
    for_each_child (unit, entry_list(holder, "units")) {
        const Spelling *name = node_scalar(unit, "name");
        if (!name)
            continue;
        g_autofree char *full_name =
            side_name ? g_strjoin("/", side_name->text, name->text, NULL) : g_strdup(name->text);
        SourceUnit listing = {unit, side, *name, document_spell(source->document, full_name, NOWHERE)};
        g_array_append_val(source->listings, listing);
    }
}

/* `side` is NULL for an army that stands alone. */
static bool list_army(Source *source, const char *path, const Node *side, GError **error)
{
    const Node *army = army_read(source->document, path, source->warnings, error);
    if (!army)
        return false;
    if (!side)
        source->root = army;
    if (node_entry(army, "traits"))
        g_ptr_array_add(source->traits, (Node *)node_entry(army, "traits"));
    list_units(source, army, side ? side : army);
    return true;
}

static bool list_sides(Source *source, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    for_each_child (side, node_entry(source->root, "sides")) {
        g_autofree char *army = node_scalar(side, "army") ? file_beside(folder, entry_text(side, "army")) : NULL;
        list_units(source, side, side);
        if (army && !list_army(source, army, side, error))
            return false;
    }
    return true;
}

Source *source_read(const char *path, GError **error)
{
    g_autoptr(Source) source = g_new(Source, 1);
    *source = (Source){document_new(),
                       NULL,
                       g_array_new(false, false, sizeof(SourceUnit)),
                       g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new(),
                       g_strdup(path)};
    g_autoptr(GBytes) bundled = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? NULL : example_read(path);
    source->root =
        bundled ? yaml_read(source->document, bundled, path, NULL) : yaml_read_file(source->document, path, NULL);
    /* What is no scenario is taken for an army, whose reader knows more formats and reports any fault. */
    bool is_scenario = source->root && node_entry(source->root, "sides");
    if (!(is_scenario ? list_sides(source, path, error) : list_army(source, path, NULL, error)))
        return NULL;
    return source->listings->len > 0 ? g_steal_pointer(&source)
                                     : refuse_null(error, NOWHERE, _("'%s' has no named units."), path);
}

void source_free(Source *source)
{
    if (!source)
        return;
    document_free(source->document);
    g_array_unref(source->listings);
    g_ptr_array_unref(source->warnings);
    g_ptr_array_unref(source->traits);
    g_free(source->path);
    g_free(source);
}

const char *source_warning(const Source *source, size_t index)
{
    return index < source->warnings->len ? source->warnings->pdata[index] : NULL;
}

const SourceUnit *source_find(const Source *source, const Spelling *name, GError **error)
{
    const SourceUnit *found = NULL;
    Nearest nearest = nearest_to(name->text);
    for (guint index = 0; index < source->listings->len; index++) {
        const SourceUnit *listing = &g_array_index(source->listings, SourceUnit, index);
        nearest_offer(&nearest, listing->name.text);
        nearest_offer(&nearest, listing->full_name.text);
        if (!g_str_equal(listing->name.folded, name->folded) && !g_str_equal(listing->full_name.folded, name->folded))
            continue;
        if (found && found->side == listing->side)
            return refuse_null(error, listing->name.place, _("Two units of one side are called '%s'. Rename one."),
                               listing->name.text);
        if (found)
            return refuse_null(error, name->place, _("'%s' is ambiguous. Did you mean '%s' or '%s'?"), name->text,
                               found->full_name.text, listing->full_name.text);
        found = listing;
    }
    if (!found)
        refuse_unknown(error, name->place, _("The file has no unit '%s'."), &nearest);
    return found;
}
