#include "formats/import/roster.h"

#include "base/decimal.h"
#include "formats/import/lexicon.h"
#include "formats/import/remarks.h"
#include "formats/import/roster_unit.h"
#include "wording/translate.h"

#include <string.h>

typedef struct Muster {
    Intake *intake;
    const Node *roster;
    Node *units;
    int32_t unit_count;
    const char *currency; /* the name of the cost that counts, if the roster has no points */
    bool any_profile;
} Muster;

static bool is_points(const char *cost)
{
    return g_strcmp0(lexicon_column(cost), "points") == 0;
}

/* In thousandths. Other costs, such as magic dice, stand beside the points. */
static bool own_points(const Muster *muster, const Node *node, int64_t *points)
{
    for_each_child (cost, entry_list(node, "costs")) {
        const char *name = entry_text(cost, "name");
        if (muster->currency ? strcmp(name, muster->currency) == 0 : is_points(name))
            return read_decimal(entry_text(cost, "value"), points);
    }
    return false;
}

static int64_t points_of(const Muster *muster, const Node *selection)
{
    int64_t points = 0;
    own_points(muster, selection, &points);
    for_each_child (child, entry_list(selection, "selections"))
        points += points_of(muster, child);
    return points;
}

/* The name of the first cost above 0, at any depth, or NULL. */
static const char *first_cost(const Node *node, bool only_points)
{
    for_each_child (cost, entry_list(node, "costs")) {
        int64_t value = 0;
        const char *name = entry_text(cost, "name");
        if (read_decimal(entry_text(cost, "value"), &value) && value > 0 && (!only_points || is_points(name)))
            return name;
    }
    const char *name = NULL;
    for (const Node *child = node->first; child && !name; child = child->next)
        name = first_cost(child, only_points);
    return name;
}

static void put_name(Document *document, Node *map, const Node *named)
{
    const char *own = entry_text(named, "customname");
    g_autofree char *name = squeeze_spaces(*own && strlen(own) < NAME_SIZE ? own : entry_text(named, "name"));
    if (name[0])
        put_text(document, map, "name", name);
}

static bool read_selection(Muster *muster, const Node *force, const Node *selection)
{
    Intake *intake = muster->intake;
    bool is_character = roster_is_character(selection);
    g_auto(Lineup) lineup = lineup_read(selection, is_character);
    if (!lineup.body && !is_of_type(selection, "unit") && !is_of_type(selection, "model")) {
        char points[DECIMAL_TEXT_SIZE];
        intake_warn(intake, _("%s (%s points) is not a unit, and is left out."), entry_text(selection, "name"),
                    decimal_write(points_of(muster, selection), points));
        return true;
    }
    Node *unit = document_node(intake->document, NODE_MAP, (Place){intake->path, selection->value.place.line, 0});
    if (!intake_add_unit(intake, muster->units, muster->unit_count++, unit))
        return false;
    put_name(intake->document, unit, selection);
    put_decimal(intake->document, unit, "models", (int64_t)lineup.models * ONE);
    put_decimal(intake->document, unit, "points", points_of(muster, selection));
    roster_unit_fill(intake, &(Listing){muster->roster, force, selection, &lineup, is_character}, unit);
    muster->any_profile |= lineup.body && *lineup.body->values[MELEE];
    return true;
}

/* The first versions of the format keep the selections under their categories. */
static bool read_selections(Muster *muster, const Node *force, const Node *parent)
{
    for_each_child (selection, entry_list(parent, "selections"))
        if (!read_selection(muster, force, selection))
            return false;
    for_each_child (category, entry_list(parent, "categories"))
        if (!read_selections(muster, force, category))
            return false;
    return true;
}

/* Nothing says which of its units they are for. */
static void list_rules_of_force(Intake *intake, const Node *force)
{
    g_auto(Remarks) remarks = remarks_new();
    for_each_child (rule, entry_list(force, "rules"))
        if (!is_hidden(rule))
            remark_left_out(&remarks, entry_text(rule, "name"));
    remarks_report(&remarks, intake, force);
}

static bool read_forces(Muster *muster, const Node *parent)
{
    for_each_child (force, entry_list(parent, "forces")) {
        list_rules_of_force(muster->intake, force);
        if (!read_selections(muster, force, force) || !read_forces(muster, force))
            return false;
    }
    return true;
}

static bool has_characteristics(const Node *node)
{
    for_each_child (child, node)
        if (has_characteristics(child))
            return true;
    return entry_list(node, "characteristics")->first != NULL;
}

Node *roster_read(Intake *intake, const Node *roster)
{
    Node *army = document_node(intake->document, NODE_MAP, whole_file(intake));
    put_name(intake->document, army, roster);
    Muster muster = {intake, roster, put_branch(intake->document, army, "units", NODE_LIST)};
    muster.currency = first_cost(roster, true) ? NULL : first_cost(roster, false);
    if (muster.currency)
        intake_warn(intake, _("The roster has no points, so its '%s' stand for them."), muster.currency);
    if (!read_forces(&muster, roster))
        return NULL;
    if (muster.unit_count > 0 && !muster.any_profile) {
        refuse_at(
            intake->error, whole_file(intake),
            has_characteristics(roster)
                ? _("No profile in this roster has WS, T and W, so it is for another game. Put its units in a "
                    "spreadsheet, with the nearest ratings.")
                : _("This roster has no profiles (M, WS, S, T and so on), so its units cannot fight. Export it again "
                    "with them, or put them in a spreadsheet."));
        return NULL;
    }
    int64_t stated = 0;
    if (own_points(&muster, roster, &stated))
        intake_check_total(intake, muster.units, stated);
    return army;
}
