/* The fantasy questions in a game: a unit as it now stands, and what each result does to it. */
#include "session/miniatures/fantasy.h"

#include "engine/wording/translate.h"
#include "systems/fantasy/psychology.h"
#include "systems/fantasy/questions/facts.h"

#include <string.h>

static json_t *unit_facts(const Battle *battle, UnitId id)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    g_autofree UnitFacts *facts = g_new0(UnitFacts, 1);
    facts->profile = sheet->profile;
    facts->profile.models = battle->units[id].models;
    facts->profile.traits = sheet->traits | (with_its_terrors(battle, id).traits & BIT(TERROR));
    facts->fallen = state_of(battle)->fallen[battle->units[id].side];
    facts->near_banner = is_near_banner(battle, id);
    facts->calmed = sheet->calmed;
    g_strlcpy(facts->posting.identity.name, battle->units[id].name, NAME_SIZE);
    json_t *json = json_object();
    json_add_record(json, UNIT_FACT_KEYS, facts);
    if (!json_object_get(json, "traits"))
        json_object_set_new(json, "traits", json_array());
    for (int32_t index = 0; index < sheet->charm_count; index++)
        json_array_append_new(json_object_get(json, "traits"), json_string(sheet->charms[index].trait));
    return json;
}

static void fill(const Battle *battle, const Case *asked, json_t *facts)
{
    UnitId enemy = named_unit(asked, THE_ENEMY);
    json_object_set_new(facts, "unit", unit_facts(battle, named_unit(asked, THE_UNIT)));
    if (enemy != NO_UNIT)
        json_object_set_new(facts, "enemy", unit_facts(battle, enemy));
    json_object_set_new(facts, "rounds", json_integer(1));
}

/* F8: a character's test is his regiment's. */
static UnitId body_of(const Battle *battle, const Case *asked)
{
    return unit_body(battle, named_unit(asked, THE_UNIT));
}

static void apply_panic(Battle *battle, const Case *asked, const Answer *answer)
{
    UnitId id = body_of(battle, asked);
    sheet_of(battle, id)->passing.panic_tested |= !has_outcome(answer, "no_test");
    battle_push(battle, STEP(panic_tested, id, NO_UNIT, .result = !has_outcome(answer, "flees")));
}

static bool is_fleeing(Battle *battle, const Case *asked, GError **error)
{
    const Unit *unit = &battle->units[named_unit(asked, THE_UNIT)];
    return unit->status == STATUS_FLEEING || refuse_at(error, NOWHERE, _("%s is not fleeing."), unit->name);
}

static void apply_rally(Battle *battle, const Case *asked, const Answer *answer)
{
    battle_push(battle, STEP(rally_tested, body_of(battle, asked), .result = has_outcome(answer, "rallies")));
}

static void apply_pursuit(Battle *battle, const Case *asked, const Answer *answer)
{
    give_chase(battle, named_unit(asked, THE_ENEMY), named_unit(asked, THE_UNIT));
    if (has_outcome(answer, "caught"))
        battle_push(battle, STEP(pursuit_toll, named_unit(asked, THE_ENEMY), named_unit(asked, THE_UNIT), STRIKERS,
                                 thrown_measure(answer, "attacks")));
}

static void apply_fear(Battle *battle, const Case *asked, const Answer *answer)
{
    if (has_outcome(answer, "flees"))
        battle_push(battle, STEP(terror_tested, body_of(battle, asked), named_unit(asked, THE_ENEMY)));
}

static void apply_whim(Battle *battle, const Case *asked, const Answer *answer)
{
    UnitId id = body_of(battle, asked);
    if (has_outcome(answer, "leaves"))
        set_status(battle, id, STATUS_FLED);
    else if (!has_outcome(answer, "acts") && !has_outcome(answer, "no_test"))
        sheet_of(battle, id)->stunned =
            answer->query->question == &MONSTER_QUESTION ? STUPOR_OUT_OF_HAND : STUPOR_SENSELESS;
}

static void apply_wounds(Battle *battle, const Case *asked, const Answer *answer)
{
    UnitId target = named_unit(asked, THE_ENEMY);
    int32_t wounds = thrown_measure(answer, "wounds");
    int32_t models = battle->units[target].models;
    const FantasySheet *sheet = sheet_of(battle, target);
    if (((const Opponents *)answer->facts)->unit.aim == AIM_MOUNT)
        wound_mount(battle, target, lesser(wounds, sheet->mount_wounds));
    else
        lose_wounds(battle, target, lesser(wounds, sheet->wounds));
    bool is_regiment = battle->units[target].host == NO_UNIT;
    count_losses(battle, target, named_unit(asked, THE_UNIT), models);
    if (is_regiment && battle->units[target].models == 0)
        warn_friends_of(battle, target);
    battle_push(battle, STEP(panics, 0));
}

/* The battle's steps know nothing of what the player has stated about a unit. */
static bool hand_over_shot(Battle *battle, const Case *asked, const Answer *answer)
{
    for (guint index = 0; index < asked->stated->len; index++)
        if (strcspn(asked->stated->pdata[index], ".") < strcspn(asked->stated->pdata[index], "="))
            return false;
    UnitId id = named_unit(asked, THE_UNIT);
    Fighter unit = fighter_of(battle, id);
    if (why_cannot_shoot(rules_of(battle), &unit, shot_asked(answer->facts)) != NO_NOTE)
        return false;
    stage_shot(battle, id, named_unit(asked, THE_ENEMY), shot_asked(answer->facts));
    return true;
}

static void apply_cast(Battle *battle, const Case *asked, const Answer *answer)
{
    const Power *power = power_asked(answer->facts);
    UnitId target = named_unit(asked, THE_ENEMY);
    if (has_outcome(answer, "cast") && !power->trait[0])
        apply_wounds(battle, asked, answer);
    else if (has_outcome(answer, "cast") && has_room_for_charm(sheet_of(battle, target), power->trait))
        give_charm(battle, target, power->trait, power->turns);
}

static void describe(const Battle *battle, UnitId id, json_t *states)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    Fallen fallen = state_of(battle)->fallen[battle->units[id].side];
    if (sheet->calmed)
        json_array_append_new(states, json_string(_("frenzy lost")));
    if (sheet->wounds > 0 && sheet->wounds % sheet->profile.wounds != 0)
        json_array_append_new(states, json_sprintf(_("wounds left: %d"), sheet->wounds));
    if (sheet->stunned != STUPOR_NONE)
        json_array_append_new(states, json_string(_("takes no order this turn")));
    for (int32_t index = 0; index < sheet->charm_count; index++)
        json_array_append_new(states, json_string(sheet->charms[index].trait));
    if (fallen != FALLEN_NONE)
        json_array_append_new(states, json_string(fallen == FALLEN_RULER ? _("ruler fallen") : _("general fallen")));
}

static bool is_stunned(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->stunned != STUPOR_NONE;
}

static const Matter MATTERS[] = {
    {"fantasy.melee", .stage = stage_melee, .is_staged = melee_is_staged, .several = true, .staged_facts = melee_facts},
    {"fantasy.break", precede_break, apply_break, stage_break, break_is_staged, .several = true, .names_enemy = true,
     .staged_facts = break_facts},
    {"fantasy.panic", .apply = apply_panic},
    {"fantasy.rally", is_fleeing, apply_rally},
    {"fantasy.pursuit", is_fleeing, apply_pursuit, .names_enemy = true},
    {"fantasy.fear", .apply = apply_fear, .names_enemy = true},
    {"fantasy.stupidity", .apply = apply_whim},
    {"fantasy.monster", .apply = apply_whim},
    {"fantasy.shoot", .apply = apply_wounds, .names_enemy = true, .hand_over = hand_over_shot},
    {"fantasy.cast", .apply = apply_cast, .names_enemy = true},
    {0},
};

const TableRules fantasy_table = {"fantasy",
                                  {"unit", "enemy"},
                                  fill,
                                  MATTERS,
                                  end_on_points,
                                  .describe = describe,
                                  .regroup = change_regiment,
                                  .takes_no_order = is_stunned};
