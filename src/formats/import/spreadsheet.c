/* Goes down a spreadsheet's rows, and tells units from headings, totals and remarks. */
#include "formats/import/spreadsheet.h"

#include "engine/wording/translate.h"
#include "formats/import/words.h"

#include <string.h>

static bool read_unit(Spreadsheet *spreadsheet, const Node *row)
{
    Importer *importer = spreadsheet->importer;
    const Header *header = spreadsheet->header;
    const Node *name = header_cell(header, row, "name");
    if (!name)
        return refuse_at(importer->error, (Place){importer->path, row->value.place.line, header->name_column},
                         _("This row has no name for its unit."));
    for_each_child (cell, row) {
        if (cell->value.place.column > header->width && header->delimiter)
            return refuse_at(importer->error, cell->value.place,
                             _("'%s' lies beyond the last heading. Give its column a heading or, if a cell before "
                               "it holds a '%c', put that cell in quotation marks."),
                             cell->value.text, header->delimiter);
        spreadsheet->filled[cell->value.place.column] = true;
    }
    Node *unit = document_node(importer->document, NODE_MAP, row->value.place);
    put_copy(importer->document, unit, "name", name);
    if (!importer_add_unit(importer, spreadsheet->units, spreadsheet->unit_count++, unit))
        return false;
    spreadsheet->last_line = row_read(spreadsheet, row, unit);
    return spreadsheet->last_line > 0;
}

/* It is labelled so, or it comes last with nothing but numbers. One with other words is a unit with an odd name. */
static bool is_totals_row(const Spreadsheet *spreadsheet, const Node *row)
{
    bool labelled = false;
    bool only_numbers = !row->next && !header_cell(spreadsheet->header, row, "name");
    for_each_child (cell, row) {
        bool is_number = g_ascii_isdigit(cell->value.text[0]) || is_dash(cell->value.text);
        bool is_label = !is_number && our_value("row", cell->value.text);
        if (!is_number && !is_label && *header_path(spreadsheet->header, cell))
            return false;
        labelled |= is_label;
        only_numbers &= is_number;
    }
    return labelled || (only_numbers && spreadsheet->unit_count > 0);
}

static bool repeats_header(const Spreadsheet *spreadsheet, const Node *row)
{
    const Node *heading = spreadsheet->header->row->first;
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
    spreadsheet->section = spreadsheet->header->ruleset == roster_ruleset() ? our_value("section", text) : NULL;
    if (spreadsheet->section)
        importer_warn(spreadsheet->importer, _("Row %d is the heading '%s', so the units under it are '%s'."),
                      row->value.place.line, text, spreadsheet->section);
    else
        importer_warn(spreadsheet->importer,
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
        has_total |= our_value("row", *word) != NULL;
        has_section |= our_value("section", *word) || our_value("kind", *word);
    }
    return (has_total && has_section) || our_value("budget", name);
}

static bool read_row(Spreadsheet *spreadsheet, const Node *row)
{
    if (row->value.place.line <= spreadsheet->last_line || repeats_header(spreadsheet, row) || is_ruled_line(row))
        return true;
    const Node *named = header_cell(spreadsheet->header, row, "name");
    const char *label = (named ? named : row->first)->value.text;
    bool is_bare = !row_has_ratings(spreadsheet->header, row);
    bool is_lone = !row->first->next && spreadsheet->header->row->first->next;
    bool is_uncounted =
        header_column(spreadsheet->header, "models") && !header_cell(spreadsheet->header, row, "models");
    if (is_bare && is_running_sum(label)) {
        spreadsheet->section = NULL;
        importer_warn(spreadsheet->importer, _("Row %d, '%s', is taken for a sum and not a unit."),
                      row->value.place.line, label);
    } else if (is_totals_row(spreadsheet, row)) {
        spreadsheet->total = header_cell(spreadsheet->header, row, "points");
    } else if (is_lone || (is_bare && is_uncounted && our_value("section", label))) {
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

/* Of those that are not used, are missing, or are in centimetres. */
static void warn_of_columns(const Spreadsheet *spreadsheet)
{
    Importer *importer = spreadsheet->importer;
    const Header *header = spreadsheet->header;
    for (int32_t column = 1; column <= MAX_COLUMNS; column++) {
        const Node *heading = cell_in_column(header->row, column);
        if (heading && !header->paths[column])
            importer_warn(importer, _("The column '%s' is not used."), heading->value.text);
        else if (!heading && spreadsheet->filled[column])
            importer_warn(importer, _("Column %d has no heading, and is not used."), column);
    }
    for (const char *const *key = (const char *const[]){"models", "points", NULL}; *key; key++)
        if (army_key(header->ruleset, "models") && header_lacks(header, *key) &&
            !gives_to_all(spreadsheet->units, *key))
            importer_warn(importer, _("No column gives '%s', so the units have the default."), *key);
    for_each_child (heading, header->row) {
        const char *bracket = strchr(heading->value.text, '(');
        if (bracket && *header_path(header, heading) && header->ruleset == roster_ruleset() &&
            our_value("centimetres", bracket + 1))
            importer_warn(importer, _("The column '%s' is not converted, and '%s' measures in inches."),
                          heading->value.text, ruleset_name(header->ruleset));
    }
}

/* A total that cannot be read, as "1,500", is no reason to refuse the units. */
static void check_stated_total(const Spreadsheet *spreadsheet)
{
    Importer quiet = {spreadsheet->importer->document};
    const Header *header = spreadsheet->header;
    const char *text =
        spreadsheet->total && !header->prices_each ? cell_number(&quiet, header, spreadsheet->total) : NULL;
    int64_t stated = 0;
    if (text && read_decimal(text, &stated))
        importer_check_total(spreadsheet->importer, spreadsheet->units, stated);
}

/* `header` is settled. */
static Node *read_rows(Importer *importer, const Header *header, const Node *rows)
{
    Node *army = document_node(importer->document, NODE_MAP, whole_file(importer));
    Node *units = put_branch(importer->document, army, "units", NODE_LIST);
    Spreadsheet spreadsheet = {importer, header, units, .last_line = header->row->value.place.line};
    for_each_child (row, rows)
        if (!read_row(&spreadsheet, row))
            return NULL;
    warn_of_columns(&spreadsheet);
    check_stated_total(&spreadsheet);
    return army;
}

Node *spreadsheet_read(Importer *importer, const char *text, Header *header)
{
    g_autoptr(GError) cause = NULL;
    const Node *rows = grid_read(importer->document, text, importer->path, header->delimiter, INT32_MAX, &cause);
    /* The search saw only the first rows, and what a column holds is judged by all of them. */
    for (const Node *row = rows && header->row ? rows->first : NULL; row; row = row->next)
        if (row->value.place.line == header->row->value.place.line)
            header->row = row;
    if (!rows && header->name_column) {
        g_propagate_error(importer->error, g_steal_pointer(&cause));
        return NULL;
    }
    return header_settle(importer, header) ? read_rows(importer, header, rows) : NULL;
}

/* A spreadsheet that counts its models is an army, where one that does not may be a book of profiles. */
static int32_t claim_to_be_army(const Header *header)
{
    if (!header->name_column || header->known < 2 || !header->row->next)
        return header->known > 0;
    return header_column(header, "models") ? 3 : 2;
}

Node *worksheets_read(Importer *importer, const Node *worksheets)
{
    Header best = {0};
    for_each_child (rows, worksheets) {
        Header header = {0};
        header_seek(importer->document, rows, 0, &header);
        if (claim_to_be_army(&header) > claim_to_be_army(&best))
            best = header;
    }
    if (!header_settle(importer, &best))
        return NULL;
    const Node *chosen = best.row->parent;
    for_each_child (rows, worksheets)
        if (rows != chosen && rows->first)
            importer_warn(importer, _("The sheet '%s' is not read. The army is taken from '%s'."), rows->key.text,
                          chosen->key.text);
    return read_rows(importer, &best, chosen);
}
