#include "formats/import/sheet.h"

#include "engine/wording/translate.h"
#include "formats/import/cell.h"
#include "formats/import/lexicon.h"
#include "formats/import/row.h"

#include <string.h>

typedef struct Spreadsheet {
    Intake *intake;
    Rows rows;
    Node *units;
    int32_t unit_count;
    int32_t last_line; /* of the header, or of the last row that joined a unit */
    const Node *total; /* the points cell of the last totals row */
    bool filled[MAX_COLUMNS + 1];
} Spreadsheet;

static const Node *cell_for(const Spreadsheet *spreadsheet, const Node *row, const char *path)
{
    return header_cell(&spreadsheet->rows.header, row, path);
}

static bool note_columns(Spreadsheet *spreadsheet, const Node *row)
{
    const Header *header = &spreadsheet->rows.header;
    for_each_child (cell, row) {
        if (cell->value.place.column > header->width && header->delimiter)
            return refuse_at(spreadsheet->intake->error, cell->value.place,
                             _("'%s' lies beyond the last heading. Give its column a heading or, if a cell before "
                               "it holds a '%c', put that cell in quotation marks."),
                             cell->value.text, header->delimiter);
        spreadsheet->filled[cell->value.place.column] = true;
    }
    return true;
}

static bool read_unit(Spreadsheet *spreadsheet, const Node *row)
{
    Intake *intake = spreadsheet->intake;
    const Node *name = cell_for(spreadsheet, row, "name");
    if (!name)
        return refuse_at(intake->error,
                         (Place){intake->path, row->value.place.line, spreadsheet->rows.header.name_column},
                         _("This row has no name for its unit."));
    if (!note_columns(spreadsheet, row))
        return false;
    Node *unit = document_node(intake->document, NODE_MAP, row->value.place);
    document_put(intake->document, unit, "name", document_copy(intake->document, name));
    const Node *last = intake_add_unit(intake, spreadsheet->units, spreadsheet->unit_count++, unit)
                           ? row_read(&spreadsheet->rows, row, unit)
                           : NULL;
    spreadsheet->last_line = last ? last->value.place.line : 0;
    return last != NULL;
}

/* It is labelled so, or it comes last with nothing but numbers. One with other words is a unit with an odd name. */
static bool is_totals_row(const Spreadsheet *spreadsheet, const Node *row)
{
    bool labelled = false;
    bool only_numbers = !row->next && !cell_for(spreadsheet, row, "name");
    for_each_child (cell, row) {
        bool is_number = g_ascii_isdigit(cell->value.text[0]) || is_dash(cell->value.text);
        bool is_label = !is_number && lexicon_value("row", cell->value.text);
        if (!is_number && !is_label && *header_path(&spreadsheet->rows.header, cell))
            return false;
        labelled |= is_label;
        only_numbers &= is_number;
    }
    return labelled || (only_numbers && spreadsheet->unit_count > 0);
}

static bool repeats_header(const Spreadsheet *spreadsheet, const Node *row)
{
    const Node *heading = spreadsheet->rows.header.row->first;
    const Node *cell = row->first;
    for (; cell && heading && strcmp(cell->value.folded, heading->value.folded) == 0; cell = cell->next)
        heading = heading->next;
    return !cell && !heading;
}

/* As Markdown has under a table's header, or round a block. */
static bool is_ruled_line(const Node *row)
{
    for_each_child (cell, row)
        if (cell->value.text[strspn(cell->value.text, "-:=`")])
            return false;
    return true;
}

/* A heading such as "Core" or "Heroes" holds for the units under it. */
static void read_heading(Spreadsheet *spreadsheet, const Node *row, const char *text)
{
    Rows *rows = &spreadsheet->rows;
    rows->section = rows->header.dialect == fantasy_dialect() ? lexicon_value("section", text) : NULL;
    if (rows->section)
        intake_warn(spreadsheet->intake, _("Row %d is the heading '%s', so the units under it are '%s'."),
                    row->value.place.line, text, rows->section);
    else
        intake_warn(spreadsheet->intake,
                    _("Row %d holds only '%s', so it is taken for a heading or a note and not a unit."),
                    row->value.place.line, text);
}

/* As "Core total", "Total Heroes" or "Points left". */
static bool is_running_sum(const char *name)
{
    g_autofree char *plain = plain_name(name);
    g_auto(GStrv) words = g_strsplit(plain, "_", -1);
    bool has_total = false;
    bool has_section = false;
    for (char **word = words; *word; word++) {
        has_total |= lexicon_value("row", *word) != NULL;
        has_section |= lexicon_value("section", *word) || lexicon_value("kind", *word);
    }
    return (has_total && has_section) || lexicon_value("budget", name);
}

static bool read_row(Spreadsheet *spreadsheet, const Node *row)
{
    if (row->value.place.line <= spreadsheet->last_line || repeats_header(spreadsheet, row) || is_ruled_line(row))
        return true;
    const Node *named = cell_for(spreadsheet, row, "name");
    const char *label = (named ? named : row->first)->value.text;
    bool is_bare = !row_has_ratings(&spreadsheet->rows.header, row);
    bool is_lone = !row->first->next && spreadsheet->rows.header.row->first->next;
    bool is_uncounted = header_column(&spreadsheet->rows.header, "models") && !cell_for(spreadsheet, row, "models");
    if (is_bare && is_running_sum(label)) {
        spreadsheet->rows.section = NULL;
        intake_warn(spreadsheet->intake, _("Row %d, '%s', is taken for a sum and not a unit."), row->value.place.line,
                    label);
    } else if (is_totals_row(spreadsheet, row)) {
        spreadsheet->total = cell_for(spreadsheet, row, "points");
    } else if (is_lone || (is_bare && is_uncounted && lexicon_value("section", label))) {
        read_heading(spreadsheet, row, label);
    } else {
        spreadsheet->total = NULL;
        return read_unit(spreadsheet, row);
    }
    return true;
}

static bool gives_to_all(const Node *units, const char *key)
{
    for_each_child (unit, units)
        if (!node_entry(unit, key))
            return false;
    return true;
}

static void warn_of_missing_columns(const Spreadsheet *spreadsheet)
{
    const Header *header = &spreadsheet->rows.header;
    for (const char *const *key = (const char *const[]){"models", "points", NULL}; *key; key++)
        if (dialect_key(header->dialect, "models") && header_lacks(header, *key) &&
            !gives_to_all(spreadsheet->units, *key))
            intake_warn(spreadsheet->intake, _("No column gives '%s', so the units have the default."), *key);
}

static void warn_of_centimetres(const Spreadsheet *spreadsheet)
{
    const Header *header = &spreadsheet->rows.header;
    for_each_child (heading, header->row) {
        const char *bracket = strchr(heading->value.text, '(');
        if (bracket && *header_path(header, heading) && header->dialect == fantasy_dialect() &&
            lexicon_value("centimetres", bracket + 1))
            intake_warn(spreadsheet->intake, _("The column '%s' is not converted, and 'fantasy' measures in inches."),
                        heading->value.text);
    }
}

static void warn_of_unused_columns(const Spreadsheet *spreadsheet)
{
    const Node *heading = spreadsheet->rows.header.row->first;
    for (int32_t column = 1; column <= MAX_COLUMNS; column++) {
        bool headed = heading && heading->value.place.column == column;
        if (headed && !spreadsheet->rows.header.paths[column])
            intake_warn(spreadsheet->intake, _("The column '%s' is not used."), heading->value.text);
        else if (!headed && spreadsheet->filled[column])
            intake_warn(spreadsheet->intake, _("Column %d has no heading, and is not used."), column);
        heading = headed ? heading->next : heading;
    }
}

/* A total that cannot be read, as "1,500", is no reason to refuse the units. */
static void check_total(const Spreadsheet *spreadsheet)
{
    Intake quiet = {spreadsheet->intake->document};
    const char *text = spreadsheet->total && !spreadsheet->rows.header.prices_each
                           ? cell_number(&quiet, &spreadsheet->rows.header, spreadsheet->total)
                           : NULL;
    int64_t stated = 0;
    if (text && read_decimal(text, &stated))
        intake_check_total(spreadsheet->intake, spreadsheet->units, stated);
}

/* `header` is settled. */
static Node *read_rows(Intake *intake, const Header *header, const Node *rows)
{
    Node *army = document_node(intake->document, NODE_MAP, whole_file(intake));
    Spreadsheet spreadsheet = {intake,
                               {intake, *header},
                               put_branch(intake->document, army, "units", NODE_LIST),
                               .last_line = header->row->value.place.line};
    for_each_child (row, rows)
        if (!read_row(&spreadsheet, row))
            return NULL;
    warn_of_unused_columns(&spreadsheet);
    warn_of_missing_columns(&spreadsheet);
    warn_of_centimetres(&spreadsheet);
    check_total(&spreadsheet);
    return army;
}

Node *sheet_read(Intake *intake, const char *text, Header *header)
{
    g_autoptr(GError) cause = NULL;
    const Node *rows = grid_read(intake->document, text, intake->path, header->delimiter, INT32_MAX, &cause);
    /* The search saw only the first rows, and what a column holds is judged by all of them. */
    for (const Node *row = rows && header->row ? rows->first : NULL; row; row = row->next)
        if (row->value.place.line == header->row->value.place.line)
            header->row = row;
    if (!rows && header->name_column) {
        g_propagate_error(intake->error, g_steal_pointer(&cause));
        return NULL;
    }
    return header_settle(intake, header) ? read_rows(intake, header, rows) : NULL;
}

/* A sheet that counts its models is an army, where one that does not may be a book of profiles. */
static int32_t claim_to_be_army(const Header *header)
{
    if (!header->name_column || header->known < 2 || !header->row->next)
        return header->known > 0;
    return header_column(header, "models") ? 3 : 2;
}

Node *sheets_read(Intake *intake, const Node *sheets)
{
    Header best = {0};
    for_each_child (rows, sheets) {
        Header header = {0};
        header_seek(intake->document, rows, 0, &header);
        if (claim_to_be_army(&header) > claim_to_be_army(&best))
            best = header;
    }
    if (!header_settle(intake, &best))
        return NULL;
    const Node *chosen = best.row->parent;
    for_each_child (rows, sheets)
        if (rows != chosen && rows->first)
            intake_warn(intake, _("The sheet '%s' is not read. The army is taken from '%s'."), rows->key.text,
                        chosen->key.text);
    return read_rows(intake, &best, chosen);
}
