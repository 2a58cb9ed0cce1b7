/* Finds a spreadsheet's header, and from it the delimiter, the ruleset and what each column holds. */
#include "formats/import/spreadsheet.h"

#include "engine/wording/translate.h"
#include "formats/import/mapping.h"
#include "formats/import/words.h"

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

const char *text_under(const Header *header, const Node *row, const char *path)
{
    const Node *cell = header_cell(header, row, path);
    return cell ? cell->value.text : "";
}

int32_t header_column(const Header *header, const char *path)
{
    const Node *heading = header_cell(header, header->row, path);
    return heading ? heading->value.place.column : 0;
}

bool header_lacks(const Header *header, const char *path)
{
    return army_key(header->ruleset, path) && !header_column(header, path);
}

/* A key's own name outranks an alias, unless brackets change its sense. "Weapon range" is weapon.range. */
static Column column_of(Document *document, const Ruleset *ruleset, const char *heading, Languages languages)
{
    Column alias = our_column(heading, languages);
    if (alias.key && choice_index(PRICES, alias.key) >= 0)
        return alias;
    g_autofree char *own = plain_name(heading);
    char *gap = strchr(own, '_');
    if (gap && !army_key(ruleset, own))
        *gap = '.';
    if (army_key(ruleset, own))
        return (Column){document_keep(document, own), BY_OWN_NAME};
    if (alias.key && !army_key(ruleset, alias.key) && our_value("counterpart", alias.key))
        alias.key = our_value("counterpart", alias.key);
    bool is_equipment = g_strcmp0(alias.key, SPECIAL_RULES) == 0 || g_strcmp0(alias.key, EQUIPMENT) == 0;
    bool is_taken = alias.key && (is_equipment ? ruleset == roster_ruleset() : army_key(ruleset, alias.key) != NULL);
    return is_taken ? alias : (Column){0};
}

/* How many of its columns are understood, but first whether one is the name. */
static int32_t claim_of(const Header *header)
{
    return header->known + (header->name_column ? MAX_COLUMNS : 0);
}

static void header_try(Document *document, const Node *row, char delimiter, Header *best)
{
    Languages languages = header_languages(row);
    for (int index = 0; ruleset_to_try(index); index++) {
        Header trial = {delimiter, ruleset_to_try(index), row};
        for_each_child (cell, row) {
            Column column = column_of(document, trial.ruleset, cell->value.text, languages);
            trial.width = cell->value.place.column;
            trial.paths[trial.width] = column.key;
            trial.claims[trial.width] = (uint8_t)column.claim;
            if (g_strcmp0(column.key, "name") == 0)
                trial.name_column = trial.width;
            trial.known += column.key != NULL;
        }
        if (claim_of(&trial) > claim_of(best))
            *best = trial;
    }
}

void header_seek(Document *document, const Node *rows, char delimiter, Header *best)
{
    const Node *row = rows->first;
    for (int count = 0; row && count < ROWS_SEARCHED; row = row->next, count++)
        header_try(document, row, delimiter, best);
}

Header header_seek_in_text(Importer *importer, const char *text)
{
    Header best = {','};
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++)
        header_seek(importer->document,
                    grid_read(importer->document, text, importer->path, *delimiter, ROWS_SEARCHED, NULL), *delimiter,
                    &best);
    return best;
}

static int64_t number_under(const Header *header, const Node *row, const char *path)
{
    int64_t number = 0;
    return read_decimal(text_under(header, row, path), &number) ? number : 0;
}

static int64_t price_of_one(const Header *header, const Node *row)
{
    int64_t models = header->prices_each ? 1 : number_under(header, row, "models") / ONE;
    return number_under(header, row, "points") / MAX(models, 1);
}

/* Beside plain points, a total may be the unit's where they are one model's, or else a running sum. */
static bool totals_are_products(const Header *header)
{
    bool any = false;
    for (const Node *row = header->row->next; row; row = row->next) {
        const Node *name = header_cell(header, row, "name");
        int64_t models = number_under(header, row, "models") / ONE;
        int64_t total = number_under(header, row, "points_in_all");
        if (!name || our_value("row", name->value.text) || models < 2 || total == 0)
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

static bool is_repeated(const Header *header, const Node *heading)
{
    const char *path = header_path(header, heading);
    for_each_child (other, header->row)
        if (*path && other != heading && strcmp(header_path(header, other), path) == 0)
            return true;
    return false;
}

/* "No." may count the models, or the rows. */
static void drop_serial_numbers(Header *header)
{
    const Node *heading = header->row->first;
    if (!our_value("serial", heading->value.text))
        return;
    int32_t count = 0;
    for (const Node *row = header->row->next; row; row = row->next) {
        int64_t number = 0;
        bool is_below = row->first->value.place.column == heading->value.place.column;
        if (is_below && read_decimal(row->first->value.text, &number) && number != WHOLE(++count))
            return;
    }
    if (count > 1 || (count == 1 && is_repeated(header, heading)))
        header->paths[heading->value.place.column] = NULL;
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

/* Beside Name, a Unit that runs on over a row with no count names the unit, and Name each of its models. */
static void settle_two_names(Header *header)
{
    int32_t columns[2] = {0};
    for_each_child (heading, header->row)
        if (strcmp(header_path(header, heading), "name") == 0)
            columns[header->claims[heading->value.place.column] == BY_OWN_NAME] = heading->value.place.column;
    bool runs_on = false;
    for (const Node *row = header->row->next; columns[0] && columns[1] && row && row->next; row = row->next) {
        const Node *unit = cell_in_column(row, columns[0]);
        const Node *next = cell_in_column(row->next, columns[0]);
        runs_on |= unit && (!next || strcmp(unit->value.text, next->value.text) == 0) &&
                   cell_in_column(row->next, columns[1]) && !header_cell(header, row->next, "models");
    }
    if (runs_on)
        header->paths[columns[1]] = MODEL_NAME;
}

static bool holds_figures(const Header *header, int32_t column)
{
    for (const Node *row = header->row->next; row; row = row->next)
        if (cell_in_column(row, column) && strpbrk(cell_in_column(row, column)->value.text, "0123456789"))
            return true;
    return false;
}

/* "Model" or "Profile" names each row's model, unless it holds a count or ratings. */
static void find_model_names(Header *header)
{
    for_each_child (heading, header->row)
        if (!*header_path(header, heading) && our_value(MODEL_NAME, heading->value.text) &&
            !header_column(header, MODEL_NAME) && !holds_figures(header, heading->value.place.column))
            header->paths[heading->value.place.column] = MODEL_NAME;
}

/* The better claim stands, as Move against M, or BS against the Polish US. */
static void settle_repeats_by_claim(Header *header)
{
    for_each_child (heading, header->row) {
        int32_t column = heading->value.place.column;
        for_each_child (other, header->row)
            if (g_strcmp0(header_path(header, other), header->paths[column]) == 0 &&
                header->claims[other->value.place.column] > header->claims[column])
                header->paths[column] = NULL;
    }
}

/* Bare numbers under Armour may be saves, or another game's, where more is better. Then the dearer troops have more. */
static void doubt_armour(Importer *importer, Header *header)
{
    enum { NO_SAVE = 7 };
    int64_t trend = 0;
    bool is_bare = false;
    bool exceeds = false;
    const Node *previous = NULL;
    for (const Node *row = header->row->next; row; row = row->next) {
        int64_t armour = 0;
        if (!read_decimal(text_under(header, row, "armour"), &armour))
            continue;
        is_bare = true;
        exceeds |= armour > WHOLE(NO_SAVE);
        int64_t dearer = previous ? price_of_one(header, row) - price_of_one(header, previous) : 0;
        int64_t more = previous ? armour - number_under(header, previous, "armour") : 0;
        trend += dearer == 0 || more == 0 ? 0 : (dearer > 0) == (more > 0) ? 1 : -1;
        previous = row;
    }
    const Node *heading = header_cell(header, header->row, "armour");
    if (!is_bare)
        return;
    if (!exceeds && trend <= 0 && !header_column(header, "save")) {
        importer_warn(importer, _("The numbers under '%s' are read as saves, where lower is better: 4 is 4+."),
                      heading->value.text);
        return;
    }
    importer_warn(importer,
                  _("The numbers under '%s' do not look like saves, where lower is better. To use them, write "
                    "each as a roll, such as 4+, in a column 'Save'."),
                  heading->value.text);
    header->paths[heading->value.place.column] = NULL;
}

/* A lone letter may be a musician in a cell, but is too slight for a heading. */
static void find_ticked_columns(const Mapping *mapping, Header *header)
{
    for_each_child (heading, header->row) {
        const char *text = heading->value.text;
        bool is_option =
            mapping_known(mapping, text).rule || (our_value("command", text) && g_utf8_strlen(text, -1) > 1);
        if (is_option && !*header_path(header, heading) && !our_key(text))
            header->paths[heading->value.place.column] = TICKED;
    }
}

static bool runs_downward(Importer *importer, const Header *header)
{
    int32_t headings = 0;
    for (const Node *row = header->row->next; row; row = row->next) {
        const char *key = our_key(row->first->value.text);
        headings += g_strcmp0(key, "models") == 0 || g_strcmp0(key, "points") == 0 || g_strcmp0(key, "melee") == 0;
    }
    return headings < 2 || !header_lacks(header, "models") || !header_lacks(header, "points") ||
           refuse_at(importer->error, header->row->value.place,
                     _("This sheet has a column for each unit. Transpose it, so that each has a row."));
}

static bool has_distinct_columns(Importer *importer, const Header *header)
{
    for_each_child (cell, header->row) {
        const char *path = header->paths[cell->value.place.column];
        const Node *earlier = path ? header_cell(header, header->row, path) : cell;
        if (earlier != cell)
            return refuse_at(importer->error, cell->value.place,
                             _("The columns '%s' and '%s' both give '%s'. Rename or remove one."), earlier->value.text,
                             cell->value.text, path);
    }
    return true;
}

/* Under a heading such as "Profile" may stand a second row of headings, which has no name. It takes the first's
 * where it has none of its own, and becomes the header. */
static void join_second_row(Document *document, Header *header)
{
    Node *lower = header->name_column ? (Node *)header->row->next : NULL;
    if (!lower || cell_in_column(lower, header->name_column))
        return;
    int32_t known = 0;
    for_each_child (cell, lower)
        known += our_key(cell->value.text) != NULL;
    if (known < 2 || 2 * known <= node_count(lower))
        return;
    for_each_child (heading, header->row)
        grid_insert(document, lower, heading);
    header->known = 0;
    header_try(document, lower, header->delimiter, header);
}

bool header_settle(Importer *importer, Header *header)
{
    join_second_row(importer->document, header);
    if (header->known == 0)
        return refuse_file(
            importer,
            !header->delimiter
                ? _("No header was found. One of the first %d rows of a sheet must name the columns, such "
                    "as Name, Models and Points.")
                : _("No header was found. One of the first %d rows must name the columns, as in "
                    "'Name,Models,Points', with commas, semicolons or tabs between them."),
            ROWS_SEARCHED);
    if (!header->name_column)
        return refuse_at(importer->error, header->row->value.place,
                         _("The header needs a column 'Name', for the units' names."));
    header->first_node = document_node_count(importer->document);
    choose_price(header);
    drop_serial_numbers(header);
    settle_repeats_by_place(header);
    settle_two_names(header);
    settle_repeats_by_claim(header);
    header->name_column = header_column(header, "name");
    if (!runs_downward(importer, header) || !has_distinct_columns(importer, header))
        return false;
    if (header->ruleset == roster_ruleset()) {
        find_model_names(header);
        find_ticked_columns(importer->mapping, header);
        doubt_armour(importer, header);
    }
    return true;
}
