/* The umpire's changes to a unit's keys and place, and his new units. */
#include "engine/battle/presence.h"
#include "engine/battle/sight.h"
#include "engine/battle/wings.h"
#include "engine/wording/translate.h"
#include "formats/staffs.h"
#include "render/key_help.h"
#include "session/game/log.h"
#include "session/game/typed_orders.h"
#include "session/game/umpire_roles.h"
#include "session/miniatures/table.h"

#include <string.h>

static Node *read_assignments(Document *document, const char *text, GError **error)
{
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(text, NULL, &words, NULL)) {
        refuse_at(error, NOWHERE, _("Write KEY=VALUE, with double quotes round a value of several words."));
        return NULL;
    }
    return assignments_read(document, (const char *const *)words, error);
}

/* The record is whole already, so no key is missing. */
static bool amend(const Node *map, const Binding *bindings, int count, GError **error)
{
    Fault fault;
    return bind_map(map, bindings, count, &fault) || (fault.kind == FAULT_MISSING_KEY && fault.node == map) ||
           refuse_fault(error, &fault);
}

/* The changed profile is mustered on a copy, which judges it and gives the new range and sight. */
static bool accept_profile(Game *game, UnitId id, GError **error)
{
    const Ruleset *ruleset = game->battle.ruleset;
    const char *unknown = ruleset->resolve_traits
                              ? ruleset->resolve_traits(game->battle.scenario->rules[0], unit_sheet(&game->battle, id))
                              : NULL;
    if (unknown)
        return refuse_at(error, NOWHERE, _("There is no trait '%s'."), unknown);
    g_auto(Battle) copy = battle_clone(&game->battle);
    Note refusal = muster_again(&copy, id);
    Build *build = &game->battle.units[id].build;
    const Build *fresh = &copy.units[id].build;
    build->range = fresh->range;
    build->sight = fresh->sight;
    /* With miniatures these decide only its card, its guards and its plan. */
    if (at_table(game)) {
        build->worth = fresh->worth;
        build->figure = fresh->figure;
        build->wheels = fresh->wheels;
        build->reach = greater(ruleset->field->pace_length(&game->battle, id, PACE_RUN), build->fly);
    }
    return allowed(game, refusal, error);
}

typedef struct Overruled {
    Status status;
    Decimal points;
    bool hidden;
    const Node *models;
    char name[NAME_SIZE];
} Overruled;

static const Key OVERRULED_KEYS[] = {
    CHOICE_KEY(Overruled, status, STATUS_NAMES),
    {"points", KEY_DECIMAL, offsetof(Overruled, points), .max = FAR_AWAY},
    FLAG_KEY(Overruled, hidden),
    {"models", KEY_NODE, offsetof(Overruled, models)},
    {"name", KEY_TEXT, offsetof(Overruled, name), .size = NAME_SIZE},
    {0},
};

static bool change_status(Battle *battle, UnitId id, Status status, GError **error)
{
    const Unit *unit = &battle->units[id];
    bool returns = !is_on_field(unit) && (status == STATUS_STEADY || status == STATUS_FLEEING);
    if (unit->host != NO_UNIT)
        return refuse_at(error, NOWHERE, _("%s is inside another unit. Place him on his own first."), unit->name);
    if (status == STATUS_DESTROYED)
        return refuse_at(error, NOWHERE, _("To destroy a unit, give it losses."));
    if (unit->models == 0)
        return refuse_at(error, NOWHERE, _("Nothing is left of %s. Undo, or add a new unit."), unit->name);
    if (returns && battle->ruleset->field && !uses_miniatures(battle->ruleset))
        return refuse_at(error, NOWHERE, _("To bring a unit onto the field, place it."));
    set_status(battle, id, status);
    return true;
}

/* Losses have consequences, and so a command of their own. */
static bool give_models_back(Battle *battle, UnitId id, const Node *node, GError **error)
{
    Unit *unit = &battle->units[id];
    int32_t models = 0;
    Fault fault;
    if (!bind_value(node, &(Key){"models", KEY_INTEGER, .max = unit->mustered}, &models, &fault))
        return refuse_fault(error, &fault);
    if (models < unit->models || !battle->ruleset->field)
        return refuse_at(error, NOWHERE, _("To change how many are left, give the unit losses."));
    if (unit->models == 0)
        return refuse_at(error, NOWHERE, _("Nothing is left of %s. Undo, or add a new unit."), unit->name);
    unit->models = models;
    return true;
}

static bool is_free_name(const Battle *battle, int32_t side, const char *name, UnitId bearer, GError **error)
{
    for_each_of_side (id, battle, side)
        if (id != bearer && same_name(battle->units[id].name, name))
            return refuse_at(error, NOWHERE, _("The side already has a unit called '%s'."), name);
    return true;
}

/* On a field, orders that wait and the enemy's memory of it go by its name. */
static bool rename_unit(Game *game, UnitId id, const char *name, GError **error)
{
    Unit *unit = &game->battle.units[id];
    if (has_field(game))
        return refuse_at(error, NOWHERE, _("On a field, a unit keeps its name."));
    if (!is_free_name(&game->battle, unit->side, name, id, error))
        return false;
    g_strlcpy(unit->name, name, sizeof unit->name);
    return true;
}

/* `KEY=` with no value gives a key its default again. Such entries are left out of the map that is returned. */
static Node *restore_defaults(Document *document, const Node *map, const Binding *binding, size_t size)
{
    Node *rest = document_copy(document, map);
    g_autofree void *defaults = default_record(binding->keys, size);
    g_autoptr(Json) usual = record_save(binding->keys, defaults);
    for_each_child (entry, map) {
        const Key *key = key_spelt(binding->keys, entry->key.folded);
        if (!key || (entry->kind != NODE_EMPTY && (entry->kind != NODE_SCALAR || *entry->value.text)))
            continue;
        g_autoptr(Json) one = json_pack("{sO*}", key->name, json_object_get(usual, key->name));
        record_load(one, binding->keys, binding->record, NULL);
        node_remove(rest, entry->key.folded);
    }
    return rest;
}

/* With no field, how many a unit has is in its profile. One that is given some again is back in the battle. */
static void count_from_profile(Battle *battle, UnitId id, Overruled *ruled)
{
    bool was_gone = battle->units[id].models == 0;
    battle->ruleset->reconcile(battle);
    if (was_gone && battle->units[id].models > 0 && ruled->status == battle->units[id].status)
        ruled->status = STATUS_STEADY;
}

static bool set_unit(Game *game, UnitId id, Document *document, const Node *map, GError **error)
{
    Battle *battle = &game->battle;
    const Ruleset *ruleset = battle->ruleset;
    Unit *unit = &battle->units[id];
    Overruled ruled = {unit->status, unit->points, unit->hidden};
    Recast recast = recast_as_it_stands(&battle->roles[id]);
    Binding bindings[MAX_BINDINGS] = {{OVERRULED_KEYS, &ruled}, {ruleset->unit_keys, unit_sheet(battle, id)}};
    const Node *given = restore_defaults(document, map, &bindings[1], battle->sheet_size);
    int count = 2;
    if (ruleset->field) {
        bindings[count] = (Binding){RECAST_KEYS, &recast};
        given = restore_defaults(document, given, &bindings[count++], sizeof recast);
    }
    if (ruleset->sheet_state_keys)
        bindings[count++] = (Binding){ruleset->sheet_state_keys, unit_sheet(battle, id)};
    if (!amend(given, bindings, count, error) || !accept_profile(game, id, error) ||
        (ruleset->field && !recast_unit(game, id, map, &recast, error)))
        return false;
    if (node_entry(map, "name") &&
        !(*ruled.name ? rename_unit(game, id, ruled.name, error) : refuse_at(error, NOWHERE, _("A name is missing."))))
        return false;
    if (!ruleset->field && ruleset->reconcile)
        count_from_profile(battle, id, &ruled);
    if (at_table(game))
        game->standing[id].ordered_in = 0;
    if (ruled.models && !give_models_back(battle, id, ruled.models, error))
        return false;
    unit->points = ruled.points;
    if (ruled.hidden != unit->hidden && battle->ruleset->field)
        set_hidden(battle, unit_body(battle, id), ruled.hidden);
    return ruled.status == unit->status || change_status(battle, id, ruled.status, error);
}

/* He may set the engine's own keys, so the result is judged as an edited export would be. */
static bool is_coherent(const Battle *battle, const char *assignments, GError **error)
{
    g_auto(Battle) copy = battle_clone(battle);
    return battle_reconcile(&copy, NULL) ||
           refuse_at(error, NOWHERE, _("Play could not go on after '%s', so nothing was changed."), assignments);
}

bool umpire_set(Game *game, UnitId id, const char *assignments, GError **error)
{
    Battle *battle = &game->battle;
    g_autoptr(Document) document = document_new();
    const Node *map = read_assignments(document, assignments, error);
    const Key *own = battle->ruleset->state_keys ? battle->ruleset->state_keys : (const Key[]){{0}};
    if (!map ||
        !(id == NO_UNIT ? amend(map, &(Binding){own, battle->own}, 1, error)
                        : set_unit(game, id, document, map, error)) ||
        !is_coherent(battle, assignments, error))
        return false;
    if (node_entry(map, "models") && battle->ruleset->reconcile)
        battle->ruleset->reconcile(battle);
    json_t *entry = log_add_about(game, id, "umpire_set");
    /* Wings, plans and roles are secrets, which a solo player does not keep from himself. */
    if (id != NO_UNIT && has_any_key(map, RECAST_KEYS) && overruler(game).side != !battle->units[id].side)
        json_object_set_new(entry, "seen_by", json_integer(BIT(battle->units[id].side)));
    log_word_each(entry, _("The umpire changed %s: %s."),
                  id == NO_UNIT ? battle->scenario->name : battle->units[id].name, assignments);
    return true;
}

bool sets_a_group(const Game *game, const char *assignments)
{
    const Miniatures *system = has_field(game) ? NULL : miniatures_of(&game->battle);
    if (!system || !system->group_keys)
        return false;
    g_autoptr(Document) document = document_new();
    const Node *map = read_assignments(document, assignments, NULL);
    return map && has_any_key(map, system->group_keys);
}

bool umpire_set_group(Game *game, UnitId member, const char *assignments, GError **error)
{
    Battle *battle = &game->battle;
    const Miniatures *system = miniatures_of(battle);
    void *record = system->group_record(battle, member);
    if (!record)
        return refuse_at(error, NOWHERE, _("The game has no room for more changes of this kind."));
    g_autoptr(Document) document = document_new();
    const Node *map = read_assignments(document, assignments, error);
    if (!map || !amend(map, &(Binding){system->group_keys, record}, 1, error))
        return false;
    log_word_each(log_add_about(game, NO_UNIT, "umpire_set"), _("The umpire changed %s: %s."),
                  battle->ruleset->name_of(battle, member), assignments);
    return true;
}

static bool is_in_the_way(const Battle *battle, UnitId other, UnitId id, const Box *box)
{
    return other != id && holds_ground(&battle->units[other]) && boxes_overlap(box, &battle->units[other].box);
}

static Note obstruction(View view, UnitId id, const Box *box)
{
    const Battle *battle = view.battle;
    if (!same_point(field_way_in(&battle->scenario->field, box), (Point){0}))
        return NOTE(H3_OFF_THE_FIELD, id, NO_UNIT);
    for_each_unit (other, battle)
        if (view_knows(view, other) && is_in_the_way(battle, other, id, box))
            return NOTE(H3_OVERLAP, id, other, battle->units[id].build.width, battle->units[id].build.depth);
    return NOTHING_TO_NOTE;
}

/* An enemy that a solo player cannot see steps aside for his piece, since any refusal would give it away. */
static bool clear_the_place(Battle *battle, UnitId id, const Box *box, GError **error)
{
    const Field *field = &battle->scenario->field;
    for_each_unit (other, battle) {
        if (!is_in_the_way(battle, other, id, box))
            continue;
        Surroundings around;
        Box aside = battle->units[other].box;
        gather_surroundings(umpire_view(battle), other, field->width + field->depth, true, &around);
        around.obstacles[around.count++] =
            obstacle_of(box, from_inches(battle, battle->scenario->field_rules->enemy_margin), 0, true);
        if (!find_room(&around, &aside, (Point){0}, (Point){field->width, field->depth}))
            return refuse_at(error, NOWHERE, _("There is no room there."));
        place_unit(battle, other, &aside);
    }
    return true;
}

bool umpire_place(Game *game, UnitId id, Point at, Angle facing, GError **error)
{
    Battle *battle = &game->battle;
    const Unit *unit = &battle->units[id];
    Box box = box_at(at, facing, unit->build.width, unit->build.depth);
    if (!allowed(game, obstruction(seat_view(game, overruler(game)), id, &box), error) ||
        !clear_the_place(battle, id, &box, error))
        return false;
    if (unit->models == 0)
        return refuse_at(error, NOWHERE, _("Nothing is left of %s. Undo, or add a new unit."), unit->name);
    if (unit->host != NO_UNIT)
        leave_host(battle, id, &box);
    disengage(battle, id);
    if (!is_on_field(unit)) {
        set_status(battle, id, STATUS_STEADY);
        battle->roles[id].post = at;
    }
    place_unit(battle, id, &box);
    tell(battle, NOTE(UMPIRE_PLACED, id, NO_UNIT, at.x, at.y, facing));
    return true;
}

/* The scenario with one more unit at the end of a side, so that it is read and judged like any other. */
static LoadedScenario *scenario_with(const Game *game, int32_t side, const Node *unit, GError **error)
{
    g_autoptr(Json) scenario = json_deep_copy(json_object_get(game->setup, "scenario"));
    json_t *listed = json_of_node_as_text(unit);
    if (node_entry(unit, "at"))
        json_object_del(listed, node_entry(unit, "at")->key.text);
    json_array_append_new(json_object_get(json_array_get(json_object_get(scenario, "sides"), side), "units"), listed);
    return scenario_load(scenario, json_object_get(game->setup, "traits"), error);
}

/* Unless he named its wing, it joins the one where it stands. A plan of its own outlasts that. */
static void find_its_wing(Battle *battle, UnitId id, const Posting *posting)
{
    Role *role = &battle->roles[id];
    Plan written = role->plan;
    role->wing = posting->wing;
    form_wings(battle, battle->units[id].side);
    role->wing_is_provisional = false;
    if (!plan_is_blank(&posting->plan)) {
        role->plan = written;
        role->author = AUTHOR_PERSON;
    }
}

static UnitId enrol(Battle *battle, const Battle *mustered, UnitId from)
{
    UnitId id = battle->state->unit_count++;
    battle->units[id] = mustered->units[from];
    battle->sightings[id] = mustered->sightings[from];
    battle->roles[id] = mustered->roles[from];
    memcpy(unit_sheet(battle, id), unit_sheet(mustered, from), battle->sheet_size);
    SideState *side = &battle->state->sides[battle->units[id].side];
    side->units_left += is_in_play(battle->units[id].status);
    if (battle->roles[id].card != NO_CARD)
        side->dealt |= UINT64_C(1) << battle->roles[id].card;
    return id;
}

bool umpire_add(Game *game, int32_t side, const char *assignments, GError **error)
{
    Battle *battle = &game->battle;
    g_autoptr(Document) document = document_new();
    const Node *map = read_assignments(document, assignments, error);
    if (!map)
        return false;
    if (!*entry_text(map, "name"))
        return refuse_at(error, NOWHERE, _("A new unit needs a name."));
    if (is_unlisted(battle->scenario, side))
        return refuse_at(error, NOWHERE, _("This game keeps no record of %s."), side_name(game, side));
    if (!is_free_name(battle, side, entry_text(map, "name"), NO_UNIT, error))
        return false;
    if (battle->state->unit_count == battle->state->capacity)
        return refuse_at(error, NOWHERE, _("The game has no room for more units."));
    if (node_entry(map, "with"))
        return refuse_at(error, NOWHERE, _("A new character stands on his own. Add him, and then order him to join."));
    const Node *at = node_entry(map, "at");
    Point place = {0};
    if (at && !has_field(game))
        return refuse_at(error, NOWHERE, _("This game has no field."));
    Fault fault;
    if (at && !bind_value(at, &(Key){"at", KEY_POINT, .max = MAX_FIELD_SIZE}, &place, &fault))
        return refuse_fault(error, &fault);
    g_autoptr(LoadedScenario) larger = scenario_with(game, side, map, error);
    if (!larger)
        return false;
    UnitId from = (side == 0 ? larger->scenario.first_side_count : larger->scenario.listing_count) - 1;
    const Posting *posting = &larger->scenario.listings[from].posting;
    if (*posting->wing_name && find_wing(&battle->scenario->sides[side], posting->wing_name, error) == NO_WING)
        return false;
    UnitId id = enrol(battle, &larger->opening, from);
    if (at && !umpire_place(game, id, place, battle->units[id].box.facing, error))
        return false;
    if (battle->ruleset->field)
        find_its_wing(battle, id, posting);
    tell(battle, NOTE(UMPIRE_ADDED_UNIT, id, NO_UNIT, side));
    return true;
}
