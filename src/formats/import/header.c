#include "formats/import/header.h"

#include "formats/import/lexicon.h"
#include "wording/translate.h"

#include <string.h>

enum { ROWS_SEARCHED = 30 };

/* Each of these becomes `points`, unless one before it does. */
static const char *const PRICES[] = {"points_in_all", "points", "points_each", NULL};

const char *header_path(const Header *header, const Node *cell)
{
    const char *path = header->paths[cell->value.place.column];
    return path ? path : "";
}

const Node *header_cell(const Header *header, const Node *row, const char *path)
{
    for_each_child (cell, row)
        if (strcmp(header_path(header, cell), path) == 0)
            return cell;
    return NULL;
}

int32_t header_column(const Header *header, const char *path)
{
    const Node *heading = header_cell(header, header->row, path);
    return heading ? heading->value.place.column : 0;
}

bool header_lacks(const Header *header, const char *path)
{
    return dialect_key(header->dialect, path) && !header_column(header, path);
}

/* A key's own name outranks an alias, unless brackets change its sense. "Weapon range" is weapon.range. */
static const char *path_of(Document *document, const Dialect *dialect, const char *heading)
{
    const char *alias = lexicon_column(heading);
    if (alias && choice_index(PRICES, alias) >= 0)
        return alias;
    g_autofree char *own = plain_name(heading);
    char *gap = strchr(own, '_');
    if (gap && !dialect_key(dialect, own))
        *gap = '.';
    if (dialect_key(dialect, own))
        return document_keep(document, own);
    if (alias && !dialect_key(dialect, alias) && lexicon_value("counterpart", alias))
        alias = lexicon_value("counterpart", alias);
    bool is_kit = g_strcmp0(alias, SPECIAL_RULES) == 0 || g_strcmp0(alias, EQUIPMENT) == 0;
    return alias && (is_kit ? dialect == fantasy_dialect() : dialect_key(dialect, alias) != NULL) ? alias : NULL;
}

/* Returns its claim to be the header: how many of its columns are understood, but first whether one is the name. */
static int32_t read_headings(Document *document, Header *header)
{
    int32_t known = 0;
    for_each_child (cell, header->row) {
        const char *path = path_of(document, header->dialect, cell->value.text);
        header->width = cell->value.place.column;
        header->paths[header->width] = path;
        if (g_strcmp0(path, "name") == 0)
            header->name_column = header->width;
        known += path != NULL;
    }
    return known + (header->name_column ? MAX_COLUMNS : 0);
}

static int64_t number_under(const Header *header, const Node *row, const char *path)
{
    const Node *cell = header_cell(header, row, path);
    int64_t number = 0;
    return cell && read_decimal(cell->value.text, &number) ? number : 0;
}

/* Beside plain points, a total may be the unit's where they are one model's, or else a running sum. */
static bool totals_are_products(const Header *header)
{
    bool any = false;
    for (const Node *row = header->row->next; row; row = row->next) {
        const Node *name = header_cell(header, row, "name");
        int64_t models = number_under(header, row, "models") / ONE;
        int64_t total = number_under(header, row, "points_in_all");
        if (!name || lexicon_value("row", name->value.text) || models < 2 || total == 0)
            continue;
        if (total / models < number_under(header, row, "points"))
            return false;
        any = true;
    }
    return any;
}

static void choose_price(Header *header)
{
    const char *const *best = PRICES + (header_column(header, "points") && !totals_are_products(header));
    while (*best && !header_column(header, *best))
        best++;
    header->prices_each = g_strcmp0(*best, "points_each") == 0;
    for_each_child (heading, header->row) {
        const char *path = header_path(header, heading);
        if (choice_index(PRICES, path) >= 0)
            header->paths[heading->value.place.column] = g_strcmp0(path, *best) == 0 ? "points" : NULL;
    }
}

/* "No." may count the models, or the rows. */
static void drop_serial_numbers(Header *header)
{
    const Node *heading = header->row->first;
    if (!lexicon_value("serial", heading->value.text))
        return;
    int32_t count = 0;
    for (const Node *row = header->row->next; row; row = row->next) {
        int64_t number = 0;
        bool is_below = row->first->value.place.column == heading->value.place.column;
        if (is_below && read_decimal(row->first->value.text, &number) && number != WHOLE(++count))
            return;
    }
    if (count > 1)
        header->paths[heading->value.place.column] = NULL;
}

static bool is_repeated(const Header *header, const Node *heading)
{
    const char *path = header_path(header, heading);
    for_each_child (other, header->row)
        if (*path && other != heading && strcmp(header_path(header, other), path) == 0)
            return true;
    return false;
}

/* Toughness follows strength, even as a second Russian "С" or a Polish "W". A weapon's strength follows its range. */
static void settle_repeats_by_place(Header *header)
{
    for_each_child (heading, header->row) {
        const char **path = &header->paths[heading->value.place.column];
        if (!is_repeated(header, heading))
            continue;
        if (g_strcmp0(path[-1], "strength") == 0 && header_lacks(header, "toughness"))
            *path = "toughness";
        else if (g_strcmp0(path[-1], "weapon.range") == 0 && strcmp(*path, "strength") == 0)
            *path = "weapon.strength";
    }
}

/* A lone letter may be a musician in a cell, but is too slight for a heading. */
static void find_ticked_columns(Header *header)
{
    for_each_child (heading, header->row) {
        const char *text = heading->value.text;
        bool is_option = lexicon_rule(text) || (lexicon_value("command", text) && g_utf8_strlen(text, -1) > 1);
        if (is_option && !*header_path(header, heading))
            header->paths[heading->value.place.column] = TICKED;
    }
}

static bool runs_downward(Intake *intake, const Header *header)
{
    int32_t headings = 0;
    for (const Node *row = header->row->next; row; row = row->next) {
        const char *key = lexicon_column(row->first->value.text);
        headings += g_strcmp0(key, "models") == 0 || g_strcmp0(key, "points") == 0 || g_strcmp0(key, "melee") == 0;
    }
    return headings < 2 || !header_lacks(header, "models") || !header_lacks(header, "points") ||
           refuse_at(intake->error, header->row->value.place,
                     _("This sheet has a column for each unit. Transpose it, so that each has a row."));
}

static bool has_distinct_columns(Intake *intake, const Header *header)
{
    for_each_child (cell, header->row) {
        const char *path = header->paths[cell->value.place.column];
        for (const Node *earlier = header->row->first; path && earlier != cell; earlier = earlier->next)
            if (g_strcmp0(path, header->paths[earlier->value.place.column]) == 0)
                return refuse_at(intake->error, cell->value.place,
                                 _("The columns '%s' and '%s' both give '%s'. Rename or remove one."),
                                 earlier->value.text, cell->value.text, path);
    }
    return true;
}

bool header_find(Intake *intake, const char *text, Header *header)
{
    int32_t best = 0;
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        for_each_child (row, grid_read(intake->document, text, intake->path, *delimiter, ROWS_SEARCHED, NULL)) {
            for (int index = 0; dialect_at(index); index++) {
                Header trial = {*delimiter, dialect_at(index), row};
                int32_t claim = read_headings(intake->document, &trial);
                if (claim > best)
                    *header = trial;
                best = greater(best, claim);
            }
        }
    }
    if (best == 0)
        return refuse_at(intake->error, whole_file(intake),
                         _("No header was found. One of the first %d rows must name the columns, as in "
                           "'Name,Models,Points', with commas, semicolons or tabs between them."),
                         ROWS_SEARCHED);
    if (!header->name_column)
        return refuse_at(intake->error, header->row->value.place,
                         _("The header needs a column 'Name', for the units' names."));
    header->first_node = document_node_count(intake->document);
    choose_price(header);
    drop_serial_numbers(header);
    settle_repeats_by_place(header);
    if (!runs_downward(intake, header) || !has_distinct_columns(intake, header))
        return false;
    if (header->dialect == fantasy_dialect())
        find_ticked_columns(header);
    return true;
}
