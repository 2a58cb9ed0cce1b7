/* One row of a spreadsheet as a unit's keys. */
#include "formats/import/spreadsheet.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"
#include "formats/import/roster.h"
#include "formats/import/words.h"

#include <string.h>

enum { MAX_EQUIPMENT_ITEMS = 50000 };

typedef struct Row {
    Spreadsheet *spreadsheet;
    Importer *importer;
    const Header *header;
    Document *document;
    Node *unit; /* has what the cells state, which outranks what `builder` implies */
    UnitBuilder builder;
    UnitBuilder *taker; /* that, or its steed's */
    bool is_machine;
} Row;

static const char *heading_of(const Row *row, const Node *cell)
{
    return cell_in_column(row->header->row, cell->value.place.column)->value.text;
}

/* As if the cell held this text, under this key. */
static bool put_as(Row *row, const Node *cell, const char *path, const char *text)
{
    return cell_put(row->importer, row->header, document_scalar(row->document, text, cell->value.place), path,
                    row->unit);
}

static bool take_item(Row *row, const Node *cell, const char *item)
{
    if (row->spreadsheet->equipment_count++ == MAX_EQUIPMENT_ITEMS)
        return refuse_at(row->importer->error, cell->value.place,
                         _("There are more than %d special rules and pieces of equipment, which is the limit."),
                         MAX_EQUIPMENT_ITEMS);
    ItemKind sort = strcmp(header_path(row->header, cell), SPECIAL_RULES) == 0 ? ITEM_RULE : ITEM_EQUIPMENT;
    if (*item && !means_none(item))
        builder_take(row->taker, inventory_item(row->builder.inventory, item, sort));
    return true;
}

static bool take_equipment(Row *row, const Node *cell)
{
    g_auto(GStrv) items = list_items(is_dash(cell->value.text) ? "" : cell_lines(cell));
    for (char **item = items; *item; item++)
        if (!take_item(row, cell, *item))
            return false;
    return true;
}

/* The cell may hold a cross, or the option's price, the leader's name, or whom the unit hates. */
static bool take_tick(Row *row, const Node *cell)
{
    const char *text = cell->value.text;
    const char *heading = heading_of(row, cell);
    const char *officer = our_value("command", heading);
    if (means_none(text) || g_strcmp0(our_value("flag", text), "false") == 0)
        return true;
    if (officer) {
        builder_appoint(&row->builder, officer);
        return true;
    }
    g_autofree char *plain = plain_name(text);
    bool is_tick = !*plain || strspn(plain, "0123456789") == strlen(plain) || our_value("flag", text);
    g_autofree char *item = is_tick ? g_strdup(heading) : g_strdup_printf("%s (%s)", heading, text);
    return take_item(row, cell, item);
}

static bool is_value_of(const char *path, const char *text)
{
    return our_value(path, text) || army_key_accepts(roster_ruleset(), path, text);
}

/* People put "Infantry", "Core" and "Hero" alike under Type or Category. */
static bool take_class(Row *row, const Node *cell, const char *path)
{
    const char *text = cell->value.text;
    const char *likeness = our_value("likeness", text);
    if (is_value_of("kind", text) || is_value_of("slot", text))
        return put_as(row, cell, is_value_of("kind", text) ? "kind" : "slot", text);
    if (our_value("category", text)) {
        put_member(row->document, row->builder.unit, "traits", "character");
    } else if (likeness) {
        row->is_machine = strcmp(likeness, "machine") == 0;
        put_text(row->document, row->builder.unit, "kind", row->is_machine ? "infantry" : likeness);
        inventory_guess(row->builder.inventory, text, entry_text(row->builder.unit, "kind"));
    } else {
        return put_as(row, cell, path, text);
    }
    return true;
}

/* Of "4+/3+", as with and without a shield, the first is taken. */
static bool take_roll(Row *row, const Node *cell, const char *path)
{
    const char *text = cell->value.text;
    if (!g_ascii_isdigit(*text) || !strpbrk(text, "/(*"))
        return put_as(row, cell, path, text);
    g_autofree char *first = g_strndup(text, strspn(text, "0123456789"));
    g_autofree char *what = g_strdup_printf("%s '%s'", heading_of(row, cell), text);
    inventory_guess(row->builder.inventory, what, first);
    return put_as(row, cell, path, first);
}

/* Under Armour stands our `armour`, a save, or a list such as "Light, shield". */
static bool take_armour(Row *row, const Node *cell)
{
    const char *text = cell->value.text;
    bool has_save_column = header_column(row->header, "save") > 0;
    if (g_ascii_isdigit(*text))
        return take_roll(row, cell, has_save_column ? "armour" : "save");
    g_auto(GStrv) items = list_items(is_dash(text) ? "none" : cell_lines(cell));
    for (char **item = items; *item; item++) {
        const char *weight = our_value("armour", *item);
        bool is_suit = weight && strcmp(weight, "none") != 0;
        g_autofree char *name =
            is_suit && !mapping_known(NULL, *item).rule ? g_strconcat(weight, " armour", NULL) : NULL;
        if (weight && !is_dash(text) && !put_as(row, cell, "armour", weight))
            return false;
        if ((is_suit || !weight) && !take_item(row, cell, name ? name : *item))
            return false;
    }
    return true;
}

/* None of our traits has brackets, so "Hatred (Orcs)" is the parent game's. */
static bool take_traits(Row *row, const Node *cell)
{
    if (!strchr(cell->value.text, '('))
        return cell_put(row->importer, row->header, cell, "traits", row->unit);
    g_auto(GStrv) items = list_items(cell_lines(cell));
    g_autoptr(GString) ours = g_string_new(NULL);
    for (char **item = items; *item; item++) {
        bool is_theirs = strchr(*item, '(') != NULL;
        if (is_theirs && !take_item(row, cell, *item))
            return false;
        if (!is_theirs && **item)
            g_string_append_printf(ours, "%s,", *item);
    }
    return ours->len == 0 || put_as(row, cell, "traits", ours->str);
}

/* A profile copied from a book may have "*", "3(5)", "3/4", "2+1", or dice where we need a number. */
static bool take_rating(Row *row, const Node *cell, const char *path)
{
    const char *text = cell->value.text;
    bool varies = our_value("varies", text) || strcmp(text, "*") == 0;
    const char *plus = strchr(text, '+');
    bool is_rough = (strpbrk(text, "(*dD/") || (plus && g_ascii_isdigit(plus[1]))) && rating_estimate(text) >= 0;
    if ((!varies && !is_rough) || army_key_accepts(roster_ruleset(), path, text))
        return put_as(row, cell, path, text);
    char number[DECIMAL_TEXT_SIZE];
    decimal_write((int64_t)rating_estimate(text) * ONE, number);
    g_autofree char *what = g_strdup_printf("%s '%s'", heading_of(row, cell), text);
    inventory_guess(row->builder.inventory, what, varies ? _("the default") : number);
    return varies || put_as(row, cell, path, number);
}

/* A `weapon` column may name equipment, as "Longbow" or "Spear, shield". */
static bool is_equipment(const char *path, const char *text)
{
    if (strcmp(path, "weapon") != 0)
        return strcmp(path, SPECIAL_RULES) == 0 || strcmp(path, EQUIPMENT) == 0;
    return !strchr(text, ':') && !army_key_accepts(roster_ruleset(), "weapon.kind", text);
}

static bool take_cell(Row *row, const Node *cell)
{
    const char *path = header_path(row->header, cell);
    if (strcmp(path, MODEL_NAME) == 0)
        item_use(inventory_item(row->builder.inventory, cell->value.text, ITEM_PROFILE));
    if (!*path || strcmp(path, MODEL_NAME) == 0)
        return true;
    if (row->header->ruleset != roster_ruleset())
        return cell_put(row->importer, row->header, cell, path, row->unit);
    if (is_equipment(path, cell->value.text))
        return take_equipment(row, cell);
    if (strcmp(path, TICKED) == 0)
        return take_tick(row, cell);
    if (strcmp(path, "kind") == 0 || strcmp(path, "slot") == 0)
        return take_class(row, cell, path);
    if (strcmp(path, "armour") == 0)
        return take_armour(row, cell);
    if (strcmp(path, "traits") == 0)
        return take_traits(row, cell);
    if (choice_index(STAT_KEYS, path) >= 0)
        return take_rating(row, cell, path);
    if (strcmp(path, "save") == 0 || strcmp(path, "ward") == 0)
        return take_roll(row, cell, path);
    return cell_put(row->importer, row->header, cell, path, row->unit);
}

/* "20 Spearmen", "20x Spearmen" or "Spearmen x20", where no column gives the models. */
static void take_count_from_name(Row *row)
{
    const GRegex *counted = compiled("^(?:(?<count>[1-9][0-9]{0,2}) ?[xх×]? (?<name>.+)|"
                                     "(?<name>.+) [xх×] ?(?<count>[1-9][0-9]{0,2}))$");
    const char *written = entry_text(row->unit, "name");
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(counted, written, 0, &match))
        return;
    g_autofree char *count = g_match_info_fetch_named(match, "count");
    g_autofree char *name = g_match_info_fetch_named(match, "name");
    g_autofree char *as = g_strconcat("models: ", count, NULL);
    inventory_guess(row->builder.inventory, written, as);
    put_text(row->document, row->unit, "models", count);
    put_text(row->document, row->unit, "name", name);
}

/* With no count, as for a character, the price is that of one. */
static void multiply_points(Row *row)
{
    const Key *key = army_key(row->header->ruleset, "models");
    int64_t most = key ? key->max : 1;
    int64_t each = 0;
    if (read_decimal(entry_text(row->unit, "points"), &each))
        put_decimal(row->document, row->unit, "points",
                    each * CLAMP(entry_decimal(row->unit, "models") / ONE, 1, most));
}

static void take_section(Row *row, const char *section)
{
    const char *models = entry_text(row->unit, "models");
    if (strcmp(section, "character") != 0)
        put_text(row->document, row->builder.unit, "slot", section);
    else if (!*models || strcmp(models, "1") == 0)
        put_member(row->document, row->builder.unit, "traits", section);
}

/* A gap in one of these columns is more likely a slip than a wish for the default. */
static void remark_on_gaps(const Row *row, const Node *cells)
{
    for_each_child (heading, row->header->row) {
        const char *path = header_path(row->header, heading);
        const Node *cell = header_cell(row->header, cells, path);
        bool is_expected =
            choice_index(STAT_KEYS, path) >= 0 || strcmp(path, "models") == 0 || strcmp(path, "points") == 0;
        if (is_expected && !node_entry(row->unit, path) && (!cell || means_none(cell->value.text))) {
            g_autofree char *what = g_strdup_printf(_("no number under '%s'"), heading->value.text);
            inventory_guess(row->builder.inventory, what, _("the default"));
        }
    }
}

bool row_has_ratings(const Header *header, const Node *row)
{
    for_each_child (cell, row)
        if (choice_index(STAT_KEYS, header_path(header, cell)) >= 0)
            return true;
    return false;
}

static bool serves_machine(const Header *header, const Node *cells)
{
    Meaning named = mapping_nearest(NULL, text_under(header, cells, "name"));
    bool serves = named.rule && strcmp(entry_text(entry_list(named.rule, "weapon"), "kind"), "machine") == 0;
    for_each_child (cell, cells)
        serves |= g_strcmp0(our_value("likeness", cell->value.text), "machine") == 0;
    return serves || whole_number(text_under(header, cells, "models")) == 1;
}

/* A price for each model is paid for each mount. */
static bool add_sub_row_points(Row *row, const Node *cell, int32_t count)
{
    const Node *unsigned_cell =
        document_scalar(row->document, cell->value.text + (*cell->value.text == '+'), cell->value.place);
    Node *priced = document_node(row->document, NODE_MAP, cell->value.place);
    if (!cell_put(row->importer, row->header, unsigned_cell, "points", priced))
        return false;
    int64_t points = entry_decimal(row->unit, "points");
    int64_t more = 0;
    if (node_entry(priced, "points") && !read_decimal(entry_text(priced, "points"), &more))
        return put_as(row, cell, "points", cell->value.text);
    put_decimal(row->document, row->unit, "points", points + more * (row->header->prices_each ? greater(count, 1) : 1));
    return true;
}

static void join_mount(Row *row, const Node *units_cells, Statline mount, UnitBuilder *steed)
{
    Statline rider = row_statline(row->header, units_cells);
    Composition composition = {.body = &rider, .mount = &mount, .models = entry_number(row->unit, "models")};
    composition.models = composition.models > 0 ? composition.models : stat_number(&rider, WOUNDS) > 1;
    ratings_put_mount(row->document, row->builder.inventory, &composition, row->unit);
    put_text(row->document, row->builder.unit, "kind", has_great_mount(&composition) ? "monster" : "cavalry");
    if (has_great_mount(&composition))
        put_member(row->document, row->builder.unit, "traits", "ridden");
    steed->striker = (Node *)node_entry(row->unit, "mount");
    row->builder.steed = steed;
}

static bool take_sub_row(Row *row, const Node *units_cells, const Node *cells, SubRow sub_row, UnitBuilder *steed)
{
    Statline line = row_statline(row->header, cells);
    g_autofree char *place = g_strdup_printf(_("row %d"), cells->value.place.line);
    Item *item = inventory_item(row->builder.inventory, *line.name ? line.name : place, ITEM_PROFILE);
    bool is_mount = sub_row.role == MOUNT_ROW && !row->builder.steed;
    int32_t models = entry_number(row->unit, "models");
    const Node *counted = header_cell(row->header, cells, "models");
    if (is_mount) {
        join_mount(row, units_cells, line, steed);
        item_approximate(item, "mount");
    } else if (sub_row.role == OFFICER_ROW) {
        builder_appoint(&row->builder, sub_row.officer);
        item_approximate(item, sub_row.officer);
        if (counted && models > 0)
            put_decimal(row->document, row->unit, "models", WHOLE(models + whole_number(counted->value.text)));
    } else if (!row_has_ratings(row->header, cells)) {
        builder_take(&row->builder, item);
    }
    row->taker = steed;
    for_each_child (cell, cells) {
        static const char *const TAKEN[] = {"name", MODEL_NAME, "models", "kind", "slot", NULL};
        const char *path = header_path(row->header, cell);
        g_autofree char *what = g_strdup_printf("%s '%s'", item->name, cell->value.text);
        if (strcmp(path, "points") == 0) {
            if (!add_sub_row_points(row, cell, counted ? whole_number(counted->value.text) : is_mount ? models : 1))
                return false;
        } else if (is_mount && is_equipment(path, cell->value.text)) {
            if (!take_equipment(row, cell))
                return false;
        } else if (choice_index(TAKEN, path) < 0 && choice_index(STAT_KEYS, path) < 0 &&
                   !means_none(cell->value.text)) {
            inventory_item(row->builder.inventory, what, ITEM_VALUE);
        }
    }
    return true;
}

/* What the cells state outranks what its equipment implies, and that outranks what is borrowed. */
static void finish_unit(Row *row, const Node *cells, UnitBuilder *steed)
{
    Document *document = row->document;
    Node *implied = row->builder.unit;
    bool may_borrow = row->header->ruleset == roster_ruleset() && !row_has_ratings(row->header, cells);
    const Node *lender = may_borrow ? find_lender(row->importer, row->builder.inventory, row->unit, "") : NULL;
    if (lender) {
        Node *borrowed = document_node(document, NODE_MAP, cells->value.place);
        borrow_ratings(document, borrowed, lender);
        fill_gaps(document, row->unit, borrowed);
    }
    if (row->is_machine && !node_entry(row->unit, "weapon"))
        builder_arm_machine(&row->builder, entry_text(row->unit, "name"));
    builder_finish(&row->builder, row->unit);
    if (row->builder.steed)
        builder_finish(steed, steed->striker);
    row->builder.protection.barding = greater(row->builder.protection.barding, steed->protection.barding);
    row->builder.protection.hide = greater(row->builder.protection.hide, steed->protection.hide);
    if (lender)
        borrow_rest(&row->builder, implied, lender);
    if (!header_cell(row->header, cells, "save"))
        put_better_roll(document, implied, "save", save_of(row->builder.protection));
    fill_gaps(document, row->unit, implied);
    remark_on_gaps(row, cells);
    inventory_close(row->builder.inventory, row->importer, row->unit);
}

int32_t row_read(Spreadsheet *spreadsheet, const Node *cells, Node *unit)
{
    Importer *importer = spreadsheet->importer;
    const Header *header = spreadsheet->header;
    g_autoptr(Inventory) inventory = inventory_new();
    Node *implied = document_node(importer->document, NODE_MAP, cells->value.place);
    UnitBuilder steed = {importer, inventory, implied, implied, .serves_machine = serves_machine(header, cells)};
    Row row = {spreadsheet, importer, header, importer->document, unit, steed, &row.builder};
    for_each_child (cell, cells)
        if (!take_cell(&row, cell))
            return 0;
    /* A bare list of names may be of platoons, which are numbered and not counted. */
    bool is_rated = row_has_ratings(header, cells) || importer->lender || importer->stock_profiles;
    if (header_lacks(header, "models") && is_rated)
        take_count_from_name(&row);
    if (header->prices_each)
        multiply_points(&row);
    if (spreadsheet->section)
        take_section(&row, spreadsheet->section);
    const Node *last = cells;
    for (SubRow sub_row; last->next && (sub_row = sub_row_of(header, cells, last->next)).role; last = last->next)
        if (!take_sub_row(&row, cells, last->next, sub_row, &steed))
            return 0;
    finish_unit(&row, cells, &steed);
    return last->value.place.line;
}
