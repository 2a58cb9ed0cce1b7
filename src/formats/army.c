#include "formats/army.h"

#include "formats/file.h"
#include "formats/import/roster.h"
#include "formats/import/roster_file.h"
#include "formats/import/sheet.h"
#include "formats/yaml.h"
#include "wording/translate.h"

#include <string.h>

typedef enum Format { SHEET, XML, JSON, YAML } Format;

typedef struct ArmyFile {
    char name[NAME_SIZE];
    const Node *points, *units, *traits, *warnings;
} ArmyFile;

static const Key ARMY_KEYS[] = {
    {"name", KEY_TEXT, offsetof(ArmyFile, name), .size = NAME_SIZE},
    {"points", KEY_NODE, offsetof(ArmyFile, points)},
    {"units", KEY_NODE, offsetof(ArmyFile, units), .required = true},
    {"traits", KEY_NODE, offsetof(ArmyFile, traits)},
    {"warnings", KEY_NODE, offsetof(ArmyFile, warnings)},
    {0},
};

static bool has_extension(const Intake *intake, const char *extension)
{
    const char *dot = strrchr(intake->path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

static bool is_zip(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= 4 && (memcmp(data, "PK\3\4", 4) == 0 || memcmp(data, "PK\5\6", 4) == 0);
}

static Format format_of(const Intake *intake, const char *text)
{
    char first = text[strspn(text, " \t\r\n")];
    if (has_extension(intake, "csv") || has_extension(intake, "tsv"))
        return SHEET;
    if (first == '<' || has_extension(intake, "ros") || has_extension(intake, "rosz"))
        return XML;
    if (first == '{' || has_extension(intake, "json"))
        return JSON;
    return g_str_has_prefix(text, "units:") || strstr(text, "\nunits:") ? YAML : SHEET;
}

/* Says what a file is, if it is a likely mistake for an army. */
static bool could_be_army(Intake *intake, const Node *root)
{
    if (node_entry(root, "units"))
        return true;
    if (node_entry(root, "sides"))
        return refuse_at(intake->error, whole_file(intake),
                         _("This is a scenario, not an army. An army file has 'units' at the top."));
    if (node_entry(root, "game") && node_entry(root, "army"))
        return refuse_at(intake->error, whole_file(intake),
                         _("This Old World Builder list has no profiles (M, WS, S, T and so on), so its units cannot "
                           "fight. Export the army from New Recruit or BattleScribe, or put it in a spreadsheet."));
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

static Node *read_text(Intake *intake, const char *text, bool is_yaml)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    switch (is_yaml ? YAML : format_of(intake, text)) {
    case SHEET:
        return sheet_read(intake, text);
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
    bool zipped = is_zip(bytes);
    g_autoptr(GBytes) content = zipped ? roster_unzip(intake, bytes) : g_bytes_ref(bytes);
    g_autofree char *text = content ? intake_text(intake, content, encoding) : NULL;
    if (!text)
        return NULL;
    return zipped ? read_xml(intake, text) : read_text(intake, text, is_yaml);
}

/* The `warnings` that an earlier import wrote have been given once, and are not passed on. */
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
        if (entry != file.units && entry != file.warnings)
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
    const Node *army = read_any(intake, bytes, encoding);
    return army ? tidy_army(intake, army) : NULL;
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
