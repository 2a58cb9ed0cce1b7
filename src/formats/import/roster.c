#include "formats/import/roster.h"

#include "base/decimal.h"
#include "formats/import/lexicon.h"
#include "formats/import/roster_unit.h"
#include "wording/translate.h"

typedef struct Muster {
    Intake *intake;
    const Node *roster;
    Node *units;
    int32_t unit_count;
    bool any_profile;
} Muster;

/* In thousandths. Other costs, such as magic dice, stand beside the points. */
static bool own_points(const Node *node, int64_t *points)
{
    for_each_child (cost, entry_list(node, "costs"))
        if (g_strcmp0(lexicon_column(entry_text(cost, "name")), "points") == 0)
            return read_decimal(entry_text(cost, "value"), points);
    return false;
}

static int64_t points_of(const Node *selection)
{
    int64_t points = 0;
    own_points(selection, &points);
    for_each_child (child, entry_list(selection, "selections"))
        points += points_of(child);
    return points;
}

static void put_name(Document *document, Node *map, const Node *named)
{
    g_autofree char *name = squeeze_spaces(entry_text(named, "name"));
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
                    decimal_write(points_of(selection), points));
        return true;
    }
    Node *unit = document_node(intake->document, NODE_MAP, (Place){intake->path, selection->value.place.line, 0});
    if (!intake_add_unit(intake, muster->units, muster->unit_count++, unit))
        return false;
    put_name(intake->document, unit, selection);
    put_decimal(intake->document, unit, "models", (int64_t)lineup.models * ONE);
    put_decimal(intake->document, unit, "points", points_of(selection));
    roster_unit_fill(intake, &(Listing){muster->roster, force, selection, &lineup, is_character}, unit);
    muster->any_profile |= lineup.body != NULL;
    return true;
}

static bool read_forces(Muster *muster, const Node *parent)
{
    for_each_child (force, entry_list(parent, "forces")) {
        for_each_child (selection, entry_list(force, "selections"))
            if (!read_selection(muster, force, selection))
                return false;
        if (!read_forces(muster, force))
            return false;
    }
    return true;
}

Node *roster_read(Intake *intake, const Node *roster)
{
    Node *army = document_node(intake->document, NODE_MAP, whole_file(intake));
    put_name(intake->document, army, roster);
    Muster muster = {intake, roster, put_branch(intake->document, army, "units", NODE_LIST)};
    if (!read_forces(&muster, roster))
        return NULL;
    if (muster.unit_count > 0 && !muster.any_profile) {
        refuse_at(intake->error, whole_file(intake),
                  _("This roster has no profiles (M, WS, S, T and so on), so its units cannot fight. Export it again "
                    "with them, or put them in a spreadsheet."));
        return NULL;
    }
    int64_t stated = 0;
    if (own_points(roster, &stated))
        intake_check_total(intake, muster.units, stated);
    return army;
}
