/* A clash between two of a game's detachments. */
#include "session/miniatures/case.h"

#include "session/game/log.h"
#include "systems/pool/play/play.h"

static const char *const PARTIES[] = {"attacker", "defender"};

static void fill(const Battle *battle, const Case *asked, json_t *facts)
{
    UnitId defender = named_unit(asked, DEFENDER);
    ClashSide pair[CLASH_SIDES];
    pair_off(battle, named_unit(asked, ATTACKER), defender == NO_UNIT ? named_unit(asked, ATTACKER) : defender, pair);
    for (int side = 0; side < CLASH_SIDES && named_unit(asked, side) != NO_UNIT; side++) {
        Detachment detachment = *detachment_of(battle, pair[side].unit);
        detachment.circumstances = pair[side].circumstances;
        json_t *json = json_pack("{ss}", "name", battle->units[pair[side].unit].name);
        json_add_record(json, DETACHMENT_KEYS, &detachment);
        json_object_set_new(facts, PARTIES[side], json);
    }
    json_object_set_new(facts, "quick", json_boolean(pool_setting(battle)->quick));
}

static const Key COMBATANT_KEYS[] = {
    {"", KEY_GROUP, offsetof(ClashSide, circumstances), .keys = CIRCUMSTANCE_KEYS},
    {"successes", KEY_INTEGER, offsetof(ClashSide, successes), .max = 2 * MAX_POOL_DICE, .initial = NOT_ROLLED},
    {0},
};

static const Key PAIR_KEYS[] = {
    {"attacker", KEY_RECORD, ATTACKER * sizeof(ClashSide), .keys = COMBATANT_KEYS},
    {"defender", KEY_RECORD, DEFENDER * sizeof(ClashSide), .keys = COMBATANT_KEYS},
    {0},
};

static bool stage_clash(Battle *battle, const Case *asked, GError **error)
{
    UnitId attacker = named_unit(asked, ATTACKER);
    UnitId defender = named_unit(asked, DEFENDER);
    ClashSide pair[CLASH_SIDES];
    pair_off(battle, attacker, defender, pair);
    if (battle->units[attacker].side == battle->units[defender].side)
        return allowed(asked->game, NOTE(P10_SAME_SIDE, NO_UNIT, NO_UNIT), error);
    if (!read_stated(asked, PAIR_KEYS, pair, error) || !allowed(asked->game, pairing_refusal(battle, pair), error) ||
        !allowed(asked->game, stated_successes_refusal(battle, pair), error))
        return false;
    battle->units[attacker].activity.moved = true;
    tell(battle, NOTE(P10_ATTACKED, attacker, defender));
    battle_push(battle, STEP(see_who_stands, 0));
    begin_clash(battle, pair);
    return true;
}

static bool is_thrown(G_GNUC_UNUSED const Case *asked, bool thrown)
{
    return thrown;
}

static const Matter MATTERS[] = {{"pool.clash", .stage = stage_clash, .is_staged = is_thrown}, {0}};

const TableRules pool_table = {"pool", {"attacker", "defender"}, fill, MATTERS, end_pool_battle};
