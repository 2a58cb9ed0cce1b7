#include "formats/import/sheet.h"

#include "formats/import/cell.h"
#include "formats/import/kit.h"
#include "formats/import/lexicon.h"
#include "formats/import/lineup.h"
#include "wording/translate.h"

#include <string.h>

enum { MAX_KIT_ITEMS = 50000 };

typedef struct Sheet {
    Intake *intake;
    Header header;
    Node *units;
    int32_t unit_count, kit_items;
    const Node *total; /* the points cell of the last totals row */
    bool filled[MAX_COLUMNS + 1];
} Sheet;

static const char *path_of(const Sheet *sheet, const Node *cell)
{
    const char *path = sheet->header.paths[cell->value.place.column];
    return path ? path : "";
}

static const Node *cell_for(const Sheet *sheet, const Node *row, const char *path)
{
    for_each_child (cell, row)
        if (strcmp(path_of(sheet, cell), path) == 0)
            return cell;
    return NULL;
}

/* A `weapon` column may name equipment, as "Longbow" or "Spear, shield". */
static bool is_kit(const Sheet *sheet, const Node *cell)
{
    const char *path = path_of(sheet, cell);
    if (strcmp(path, "weapon") != 0)
        return strcmp(path, SPECIAL_RULES) == 0 || strcmp(path, EQUIPMENT) == 0;
    return sheet->header.dialect == fantasy_dialect() && !strchr(cell->value.text, ':') &&
           !dialect_accepts(fantasy_dialect(), "weapon.kind", cell->value.text);
}

static bool take_kit(Sheet *sheet, Kit *kit, const Node *cell)
{
    g_auto(GStrv) items = cell_items(is_dash(cell->value.text) ? "" : cell->value.text);
    for (char **item = items; *item; item++) {
        if (sheet->kit_items++ == MAX_KIT_ITEMS)
            return refuse_at(sheet->intake->error, cell->value.place,
                             _("There are more than %d special rules and pieces of equipment, which is the limit."),
                             MAX_KIT_ITEMS);
        if (!lexicon_value("nothing", *item))
            kit_take(kit, *item);
    }
    return true;
}

/* A gap in one of these columns is more likely a slip than a wish for the default. */
static void remark_on_gaps(const Sheet *sheet, const Node *unit, Remarks *remarks)
{
    for_each_child (heading, sheet->header.row) {
        const char *path = path_of(sheet, heading);
        bool is_expected =
            choice_index(STAT_KEYS, path) >= 0 || strcmp(path, "models") == 0 || strcmp(path, "points") == 0;
        if (is_expected && !node_entry(unit, path)) {
            g_autofree char *what = g_strdup_printf(_("no number under '%s'"), heading->value.text);
            remark_approximated(remarks, what, _("the default"));
        }
    }
}

/* A column for a key outranks what the kit implies. */
static bool fill_unit(Sheet *sheet, const Node *row, Node *unit)
{
    Intake *intake = sheet->intake;
    g_auto(Remarks) remarks = remarks_new();
    Node *implied = document_node(intake->document, NODE_MAP, row->value.place);
    Kit kit = {intake->document, &remarks, implied, implied};
    for_each_child (cell, row) {
        sheet->filled[cell->value.place.column] = true;
        bool read = is_kit(sheet, cell) ? take_kit(sheet, &kit, cell)
                                        : !*path_of(sheet, cell) || cell_put(intake, &sheet->header, cell, unit);
        if (!read)
            return false;
    }
    if (!cell_for(sheet, row, "save"))
        put_save(intake->document, implied, kit.protection);
    fill_gaps(intake->document, unit, implied);
    remark_on_gaps(sheet, unit, &remarks);
    remarks_report(&remarks, intake, unit);
    return true;
}

static bool read_unit(Sheet *sheet, const Node *row)
{
    Intake *intake = sheet->intake;
    const Node *name = cell_for(sheet, row, "name");
    if (!name)
        return refuse_at(intake->error, (Place){intake->path, row->value.place.line, sheet->header.name_column},
                         _("This row has no name for its unit."));
    for_each_child (cell, row)
        if (cell->value.place.column > sheet->header.width)
            return refuse_at(intake->error, cell->value.place,
                             _("'%s' lies beyond the last heading. Give its column a heading or, if a cell before "
                               "it holds a '%c', put that cell in quotation marks."),
                             cell->value.text, sheet->header.delimiter);
    Node *unit = document_node(intake->document, NODE_MAP, row->value.place);
    document_put(intake->document, unit, "name", document_copy(intake->document, name));
    return intake_add_unit(intake, sheet->units, sheet->unit_count++, unit) && fill_unit(sheet, row, unit);
}

/* It is labelled so, or it comes last with nothing but numbers. One that has ratings is a unit with an odd name. */
static bool is_totals_row(const Sheet *sheet, const Node *row)
{
    bool labelled = false;
    bool only_numbers = !row->next && !cell_for(sheet, row, "name");
    for_each_child (cell, row) {
        bool is_number = g_ascii_isdigit(cell->value.text[0]) || is_dash(cell->value.text);
        bool is_label = !is_number && lexicon_value("row", cell->value.text);
        if (!is_number && !is_label && *path_of(sheet, cell))
            return false;
        labelled |= is_label;
        only_numbers &= is_number;
    }
    return labelled || (only_numbers && sheet->unit_count > 0);
}

static bool repeats_header(const Sheet *sheet, const Node *row)
{
    const Node *heading = sheet->header.row->first;
    const Node *cell = row->first;
    for (; cell && heading && strcmp(cell->value.folded, heading->value.folded) == 0; cell = cell->next)
        heading = heading->next;
    return !cell && !heading;
}

static bool read_row(Sheet *sheet, const Node *row)
{
    if (row->value.place.line <= sheet->header.row->value.place.line || repeats_header(sheet, row))
        return true;
    if (is_totals_row(sheet, row)) {
        sheet->total = cell_for(sheet, row, "points");
        return true;
    }
    if (row->first->next || !sheet->header.row->first->next) {
        sheet->total = NULL;
        return read_unit(sheet, row);
    }
    intake_warn(sheet->intake, _("Row %d holds only '%s', so it is taken for a heading or a note and not a unit."),
                row->value.place.line, row->first->value.text);
    return true;
}

static void warn_of_unused_columns(const Sheet *sheet)
{
    const Node *heading = sheet->header.row->first;
    for (int32_t column = 1; column <= sheet->header.width; column++) {
        bool headed = heading->value.place.column == column;
        if (headed && !sheet->header.paths[column])
            intake_warn(sheet->intake, _("The column '%s' is not used."), heading->value.text);
        else if (!headed && sheet->filled[column])
            intake_warn(sheet->intake, _("Column %d has no heading, and is not used."), column);
        heading = headed ? heading->next : heading;
    }
}

/* A total that cannot be read, as "1,500", is no reason to refuse the units. */
static void check_total(const Sheet *sheet)
{
    Intake quiet = {sheet->intake->document};
    const char *text = sheet->total ? cell_number(&quiet, &sheet->header, sheet->total) : NULL;
    int64_t stated = 0;
    if (text && read_decimal(text, &stated))
        intake_check_total(sheet->intake, sheet->units, stated);
}

Node *sheet_read(Intake *intake, const char *text)
{
    Node *army = document_node(intake->document, NODE_MAP, whole_file(intake));
    Sheet sheet = {intake, .units = put_branch(intake->document, army, "units", NODE_LIST)};
    if (!header_find(intake, text, &sheet.header))
        return NULL;
    g_autoptr(GError) cause = NULL;
    const Node *rows = grid_read(intake->document, text, intake->path, sheet.header.delimiter, INT32_MAX, &cause);
    if (!rows) {
        g_propagate_error(intake->error, g_steal_pointer(&cause));
        return NULL;
    }
    for_each_child (row, rows)
        if (!read_row(&sheet, row))
            return NULL;
    warn_of_unused_columns(&sheet);
    check_total(&sheet);
    return army;
}
