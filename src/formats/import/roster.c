#include "formats/import/roster.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/import/detachment.h"
#include "formats/import/lexicon.h"
#include "formats/import/mapping.h"
#include "formats/import/roster_unit.h"

#include <string.h>

typedef struct Muster {
    Intake *intake;
    const Node *roster;
    Node *units;
    int32_t unit_count;
    const char *currency; /* the name of the cost that counts, if the roster has no points */
    bool any_profile;
} Muster;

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

static bool read_unit(Muster *muster, const RosterForce *force, const Node *selection)
{
    Intake *intake = muster->intake;
    if (!holds_statline(selection, false) && !is_troop(selection)) {
        intake_warn(intake, _("%s (%s points) is not a unit, and is left out."), entry_text(selection, "name"),
                    decimal_numeral(points_of(selection)).text);
        return true;
    }
    Node *unit = document_node(intake->document, NODE_MAP, (Place){intake->path, selection->value.place.line, 0});
    if (!intake_add_unit(intake, muster->units, muster->unit_count++, unit))
        return false;
    muster->any_profile |= roster_unit_fill(intake, force, selection, unit);
    return true;
}

/* The first versions of the format keep the selections under their categories. */
static bool read_selections(Muster *muster, const RosterForce *force, const Node *parent)
{
    for_each_child (written, entry_list(parent, "selections")) {
        const Node *selection = selection_read(muster->intake, written, muster->currency);
        if (!selection)
            return false;
        g_autoptr(GPtrArray) units = g_ptr_array_new();
        split_into_units(muster->intake->document, selection, units);
        for (guint index = 0; index < units->len; index++)
            if (!read_unit(muster, force, units->pdata[index]))
                return false;
    }
    for_each_child (category, entry_list(parent, "categories"))
        if (!read_selections(muster, force, category))
            return false;
    return true;
}

/* Whether it is known to be for all of its units. Catalogues also list rules there for reference. */
static bool force_rule_holds(const Intake *intake, const Node *rule)
{
    const Node *known = mapping_known(intake->mapping, entry_text(rule, "name")).rule;
    return !is_hidden(rule) && known && known == mapping_army(intake->mapping, entry_text(rule, "name"));
}

static bool read_forces(Muster *muster, const Node *parent)
{
    enum { MOST_ARMY_RULES = 8 };
    Intake *intake = muster->intake;
    const char *game = lexicon_value_within("game", entry_text(muster->roster, "gamesystemname"));
    for_each_child (written, entry_list(parent, "forces")) {
        g_autoptr(Inventory) inventory = inventory_new();
        Node *rules = document_node(intake->document, NODE_LIST, NOWHERE);
        for_each_child (rule, entry_list(written, "rules")) {
            if (force_rule_holds(intake, rule) && node_count(rules) < MOST_ARMY_RULES)
                node_append(rules, document_copy(intake->document, rule));
            else if (!is_hidden(rule))
                inventory_item(inventory, entry_text(rule, "name"), SORT_RULE);
        }
        RosterForce force = {entry_text(written, "cataloguename"), rules, g_strcmp0(game, "no_saddle_bonus") != 0,
                             inventory};
        if (!read_selections(muster, &force, written))
            return false;
        g_autofree char *name = squeeze_spaces(entry_text(written, "name"));
        inventory_warn(inventory, intake, *name ? name : _("The army"));
        if (!read_forces(muster, written))
            return false;
    }
    return true;
}

static bool has_characteristics(const Node *node)
{
    for_each_child (child, node)
        if (!is_hidden(node) && has_characteristics(child))
            return true;
    return !is_hidden(node) && node_count(entry_list(node, "characteristics")) > 3;
}

static void refuse_without_profiles(const Muster *muster)
{
    Intake *intake = muster->intake;
    intake->lacks_profiles = true;
    if (intake->lender)
        refuse_at(intake->error, whole_file(intake),
                  _("This list has no profiles, and none of its units is named in the file of profiles."));
    else if (has_characteristics(muster->roster))
        refuse_at(intake->error, whole_file(intake),
                  _("No profile in this roster has WS, T and W, so it is for another game. Put its units in a "
                    "spreadsheet, with the nearest ratings."));
    else
        refuse_at(intake->error, whole_file(intake),
                  translate_count("This list of %d unit and %s points has no profiles (M, WS, S, T and so on). Export "
                                  "it with them, or borrow them: 'hetman import' takes --profiles FILE for another "
                                  "army's, and --stock-profiles for Hetman's own rough ones.",
                                  "This list of %d units and %s points has no profiles (M, WS, S, T and so on). Export "
                                  "it with them, or borrow them: 'hetman import' takes --profiles FILE for another "
                                  "army's, and --stock-profiles for Hetman's own rough ones.",
                                  muster->unit_count),
                  muster->unit_count, decimal_numeral(total_points(muster->units)).text);
}

Node *roster_read(Intake *intake, const Node *roster)
{
    Node *army = document_node(intake->document, NODE_MAP, whole_file(intake));
    const char *own = entry_text(roster, "customname");
    g_autofree char *name = squeeze_spaces(*own && strlen(own) < NAME_SIZE ? own : entry_text(roster, "name"));
    if (*name)
        put_text(intake->document, army, "name", name);
    Muster muster = {intake, roster, put_branch(intake->document, army, "units", NODE_LIST)};
    muster.currency = first_cost(roster, true) ? NULL : first_cost(roster, false);
    if (muster.currency)
        intake_warn(intake, _("The roster has no points, so its '%s' stand for them."), muster.currency);
    if (!read_forces(&muster, roster))
        return NULL;
    if (muster.unit_count > 0 && !muster.any_profile) {
        refuse_without_profiles(&muster);
        return NULL;
    }
    int64_t stated = 0;
    if (written_cost(roster, muster.currency, &stated))
        intake_check_total(intake, muster.units, stated);
    return army;
}
