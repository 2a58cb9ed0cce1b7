#include "formats/army.h"

#include "engine/wording/translate.h"
#include "formats/file.h"
#include "formats/import/list.h"
#include "formats/import/loan.h"
#include "formats/import/roster.h"
#include "formats/import/roster_file.h"
#include "formats/import/sheet.h"
#include "formats/import/workbook.h"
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

static bool has_extension(const Intake *intake, const char *extension)
{
    const char *dot = strrchr(intake->path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

static bool starts_with(GBytes *bytes, const char mark[static 4])
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= 4 && memcmp(data, mark, 4) == 0;
}

static bool is_sheet_by_name(const Intake *intake)
{
    return has_extension(intake, "csv") || has_extension(intake, "tsv");
}

static Format format_of(const Intake *intake, const char *text)
{
    static GRegex *kept;
    const GRegex *page = kept_pattern(
        &kept, "^(?:<[?!][^>]{0,200}>\\s{0,9}){0,3}<(?:!DOCTYPE html|html|head|body|div|table|meta|style)\\b");
    const char *start = text + strspn(text, " \t\r\n");
    char first = *start;
    if (first == '<' && g_regex_match(page, start, 0, NULL))
        return HTML;
    if (is_sheet_by_name(intake))
        return TEXT;
    if (first == '<' || has_extension(intake, "ros") || has_extension(intake, "rosz"))
        return XML;
    if (first == '{' || has_extension(intake, "json"))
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
static bool could_be_army(Intake *intake, const Node *root)
{
    if (node_entry(root, "units"))
        return true;
    if (node_entry(root, "sides"))
        return refuse_at(intake->error, whole_file(intake),
                         _("This is a scenario, not an army. An army file has 'units' at the top."));
    if (is_builders(root))
        return refuse_at(intake->error, whole_file(intake),
                         _("This Old World Builder list has no profiles (M, WS, S, T and so on), so its units cannot "
                           "fight. There, export it as text with its stats shown, and import that."));
    return true;
}

static Node *read_tree(Intake *intake, Node *root)
{
    if (!root)
        return NULL;
    const Node *roster = node_entry(root, "forces") ? root : node_entry(root, "roster");
    if (roster)
        return roster_read(intake, roster);
    return could_be_army(intake, root) ? root : NULL;
}

static Node *read_yaml(Intake *intake, GBytes *bytes)
{
    return read_tree(intake, yaml_read(intake->document, bytes, intake->path, intake->error));
}

static Node *read_xml(Intake *intake, const char *text)
{
    Node *root = tree_from_xml(intake, text);
    if (!root || node_entry(root, "roster"))
        return read_tree(intake, root);
    refuse_at(intake->error, whole_file(intake), _("This XML is a '%s', not a roster."), root->first->key.text);
    return NULL;
}

/* A line of a list may hold one word that could head a column, such as "Troops". */
static Node *read_sheet_or_list(Intake *intake, const char *text)
{
    Header header = header_seek_in_text(intake, text);
    bool is_sheet = header.known > 1 && header.name_column;
    is_sheet |= header.known > 0 && is_sheet_by_name(intake);
    if (!is_sheet && !header.name_column && !list_fits(intake, text))
        return NULL;
    is_sheet |= !list_fits(&(Intake){0}, text);
    const Node *roster = is_sheet ? NULL : list_to_roster(intake, text);
    return roster ? roster_read(intake, roster) : sheet_read(intake, text, &header);
}

static Node *read_zip(Intake *intake, GBytes *bytes, const char *encoding)
{
    g_autoptr(zip_t) zip = archive_open(intake, bytes);
    if (zip && is_workbook(zip)) {
        const Node *sheets = workbook_read(intake, zip);
        return sheets ? sheets_read(intake, sheets) : NULL;
    }
    g_autofree char *text = zip ? archive_roster(intake, zip, encoding) : NULL;
    return text ? read_xml(intake, text) : NULL;
}

static Node *read_text(Intake *intake, const char *text, bool is_yaml)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    switch (is_yaml ? YAML : format_of(intake, text)) {
    case TEXT:
        return read_sheet_or_list(intake, text);
    case HTML:
        intake->is_printout = true;
        refuse_at(intake->error, whole_file(intake),
                  _("This is a web page, such as a roster's printable HTML export. Export the roster itself, as .rosz, "
                    ".ros or JSON, and import that."));
        return NULL;
    case XML:
        return read_xml(intake, text);
    case JSON:
        /* Our own JSON is read as YAML, which keeps its lines for later errors. */
        if (strstr(text, "\"forces\""))
            return read_tree(intake, tree_from_json(intake, text));
        return read_yaml(intake, bytes);
    default:
        return read_yaml(intake, bytes);
    }
}

static Node *read_any(Intake *intake, GBytes *bytes, const char *encoding)
{
    bool is_yaml = has_extension(intake, "yaml") || has_extension(intake, "yml");
    if (is_yaml && !encoding)
        return read_yaml(intake, bytes);
    if (starts_with(bytes, "PK\3\4") || starts_with(bytes, "PK\5\6"))
        return read_zip(intake, bytes, encoding);
    if (starts_with(bytes, "%PDF") || starts_with(bytes, "\xD0\xCF\x11\xE0")) {
        intake->is_printout = starts_with(bytes, "%PDF");
        refuse_at(intake->error, whole_file(intake),
                  intake->is_printout
                      ? _("This is a PDF, made for printing. Export the roster itself, as .rosz, .ros or JSON, or "
                          "paste its text into a file, and import that.")
                      : _("This is an old .xls workbook, or one with a password. Save it as .xlsx, .ods or CSV, with "
                          "no password."));
        return NULL;
    }
    g_autofree char *text = intake_text(intake, bytes, encoding);
    return text ? read_text(intake, text, is_yaml) : NULL;
}

/* The `warnings` and `ledger` that an earlier import wrote have been given once, and are not passed on. */
static Node *tidy_army(Intake *intake, const Node *given)
{
    ArmyFile file = {0};
    if (!read_record(given, ARMY_KEYS, &file, intake->error))
        return NULL;
    if (file.units->kind != NODE_LIST || !file.units->first) {
        refuse_at(intake->error, file.units->value.place, _("The army has no units. It needs a list of one or more."));
        return NULL;
    }
    int64_t stated = 0;
    if (file.points && (!read_decimal(entry_text(given, "points"), &stated) || stated < 0)) {
        refuse_at(intake->error, file.points->value.place, _("The army's 'points' must be a number, 0 or more."));
        return NULL;
    }
    int32_t count = 0;
    Node *army = document_node(intake->document, NODE_MAP, given->value.place);
    for_each_child (entry, given)
        if (entry != file.units && entry != file.warnings && entry != file.ledger)
            document_put(intake->document, army, entry->key.text, document_copy(intake->document, entry));
    Node *units = put_branch(intake->document, army, "units", NODE_LIST);
    for_each_child (unit, file.units)
        if (!intake_add_unit(intake, units, count++, document_copy(intake->document, unit)))
            return NULL;
    if (file.points && total_points(units) > 0)
        intake_check_total(intake, units, stated);
    return army;
}

Node *army_take(Intake *intake, GBytes *bytes, const char *encoding)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) lender_names = intake->lender ? loan_index(intake->lender) : NULL;
    intake->names = names;
    intake->lender_names = lender_names;
    Node *army = read_any(intake, bytes, encoding);
    intake->names = intake->lender_names = NULL;
    if (army && intake->traits)
        document_put(intake->document, army, "traits", intake->traits);
    return army ? tidy_army(intake, army) : NULL;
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
    Intake intake = {scratch, name, warnings, &cause};
    bool is_army = !could_be_scenario(root, bytes) &&
                   (army_take(&intake, bytes, NULL) || intake.lacks_profiles || is_builders(root));
    if (is_army)
        refuse_at(error, whole_file(&intake),
                  _("This is an army or a roster, not a scenario. Name it as a side's 'army' in a scenario, or import "
                    "it: with 'hetman import', or among the armies of the browser's editor."));
    else if (intake.is_printout)
        g_propagate_error(error, g_steal_pointer(&cause));
    else if (slip)
        g_propagate_error(error, g_steal_pointer(&slip));
    return is_army || intake.is_printout ? NULL : root;
}

Node *army_read(Document *document, const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GPtrArray) unplaced = g_ptr_array_new_with_free_func(g_free);
    Intake intake = {document, document_keep(document, path), unplaced, error};
    g_autoptr(GBytes) bytes = file_read(path, error);
    Node *army = bytes ? army_take(&intake, bytes, NULL) : NULL;
    for (guint index = 0; army && index < unplaced->len; index++)
        g_ptr_array_add(warnings, placed_message(whole_file(&intake), unplaced->pdata[index]));
    return army;
}
