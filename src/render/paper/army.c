/* A side's own units, where each starts and what it is to do, and the enemies that it sees. */
#include "engine/battle/deployment.h"
#include "render/paper/handout.h"
#include "render/plan.h"
#include "render/scenario.h"

static char *facing_text(Angle facing)
{
    return facing % 90 == 0 ? g_strdup_printf(_("facing %s"), translate_name(EDGE_NAMES[EDGE_NORTH + facing / 90]))
                            : g_strdup_printf(_("facing %d° clockwise from north"), facing);
}

static char *start_text(const Typist *typist, View view, UnitId id)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[id];
    bool has_places = has_ground(battle->ruleset);
    if (unit->host != NO_UNIT)
        return g_strdup_printf(translate_in("character in a regiment", "with %s"), battle->units[unit->host].name);
    GString *text = g_string_new(NULL);
    if (unit->status == STATUS_RESERVE && unit->arrives.turn > 0) {
        g_string_printf(text, battle->ruleset->turns_are_cycles ? _("arrives in cycle %d") : _("arrives on turn %d"),
                        unit->arrives.turn);
        if (battle->ruleset->field)
            list_in(text, ": ", g_strdup(edge_title(compass_edge(unit->side, unit->arrives.edge))));
    } else if (has_places && awaits_deployment(unit)) {
        list_in(text, "",
                words_text(typist, WORDS(N_("within {0:length} of your edge"),
                                         zone_depth(battle, unit->side, unit->build.scout))));
    } else if (has_places) {
        list_in(text, "", place_text(typist, unit->box.centre));
        if (unit->box.facing != facing_the_enemy(unit->side))
            list_in(text, ", ", facing_text(unit->box.facing));
    }
    list_in(text, ", ", unit->hidden ? g_strdup(_("in hiding")) : NULL);
    return g_string_free(text, false);
}

static bool is_for_this_battle(const Key *key)
{
    return key->scope >= SCOPE_PLACING && !g_str_equal(key->name, "hidden");
}

static char *orders_text(const Typist *typist, View view, UnitId id)
{
    const Battle *battle = view.battle;
    Role role = view_role(view, id);
    GString *text = g_string_new(NULL);
    list_in(text, "; ", plan_text(battle, &role.plan));
    if (role.card != NO_CARD)
        list_in(text, "; ",
                words_text(typist, WORDS(role.manner ? "{0:card} {1:card}" : "{0:card}", role.card, role.manner)));
    list_in(text, "; ",
            settings_text(battle->ruleset->unit_keys, unit_sheet(battle, id), battle->ruleset->sheet_size,
                          is_for_this_battle));
    return g_string_free(text, false);
}

/* Of an enemy, only what can be seen from across the table. */
static void type_unit(Typist *typist, const Roster *roster, int32_t index)
{
    const Battle *battle = roster->view.battle;
    UnitId id = roster->units[index];
    const Unit *unit = &battle->units[id];
    bool own = index < roster->own;
    bool counted = !is_tracker(battle->ruleset);
    Role role = view_role(roster->view, id);
    bool has_wing = role.wing != NO_WING && !role.wing_is_provisional;
    type_row(typist);
    type_cell(typist, g_strdup_printf("%d", index + 1));
    type_cell(typist, g_strdup(unit->name));
    type_cell(typist, counted ? g_strdup_printf("%d", unit->models) : g_strdup(""));
    type_cell(typist, g_strdup(counted ? decimal_numeral(unit->points).text : ""));
    type_cell(typist, g_strdup(has_wing ? wing_title(battle->scenario, unit->side, role.wing) : ""));
    type_cell(typist, start_text(typist, roster->view, id));
    type_cell(typist, own ? orders_text(typist, roster->view, id) : g_strdup(""));
}

static void type_units(Typist *typist, const Roster *roster, int32_t first, int32_t end)
{
    type_head(typist, (const char *[]){"", _("Unit"), translate_in("unit", "Size"), _("Points"), _("Wing"), _("Starts"),
                                       _("Orders"), NULL});
    for (int32_t index = first; index < end; index++)
        type_unit(typist, roster, index);
    tidy_table(typist);
}

static bool is_no_disposition(const Key *key)
{
    return !key_named(DISPOSITIONS_KEYS, key->name);
}

void type_army(Typist *typist, const Roster *roster)
{
    const Battle *battle = roster->view.battle;
    const Ruleset *ruleset = battle->ruleset;
    int32_t side = roster->view.side;
    g_autofree char *worth = is_tracker(ruleset) ? NULL : points_text(army_points(battle, side));
    type_heading(typist, _("Your army"), worth);
    type_units(typist, roster, 0, roster->own);
    type_text(typist, g_strdup(_("Also:")),
              settings_text(ruleset->side_keys, battle->scenario->sides[side].setting, ruleset->side_size,
                            is_no_disposition));
    if (roster->count > roster->own) {
        type_heading(typist, _("The enemy in sight"), NULL);
        type_units(typist, roster, roster->own, roster->count);
    }
}
