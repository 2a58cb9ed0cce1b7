/* The turns and orders of a battle with no `clashes`, and how any battle ends. */
#include "systems/pool/play/play.h"

#include <string.h>

void step_begin_pool_battle(Battle *battle, Step step)
{
    (void)step;
    battle->state->begun = true;
    if (battle->scenario->free_play)
        battle->state->first_side = greater(battle->state->first_side, 0);
    if (pool_setting(battle)->entry_count > 0)
        battle_push(battle, STEP(next_entry, .a = 0));
    else
        DO_NEXT(battle, STEP(roll_for_first_turn, 0), STEP(begin_pool_turn, 0));
}

void step_begin_pool_turn(Battle *battle, Step step)
{
    (void)step;
    int32_t side = begin_next_turn(battle);
    for_each_unit (id, battle)
        battle->units[id].activity = (Activity){0};
    DO_NEXT(battle, STEP(ask_phase, .a = PROMPT_PAIRINGS, .b = side), STEP(end_pool_turn, 0));
}

void step_end_pool_turn(Battle *battle, Step step)
{
    (void)step;
    const State *state = battle->state;
    pool_state(battle)->quiet_turns++;
    if (state->turn == battle->scenario->turns && state->active_side != state->first_side)
        end_pool_battle(battle);
    else
        battle_push(battle, STEP(begin_pool_turn, 0));
}

/* Any order but ORDER_CLASH. */
static Regrouping regrouping_ordered(const Battle *battle, const Order *order)
{
    PoolAction action = order->kind == ORDER_JOIN                             ? POOL_MERGE
                        : order->kind == ORDER_DEPLOY                         ? POOL_SPLIT
                        : order->choice == SPARE_HEROES                       ? POOL_SPARE
                        : battle->units[order->unit].status == STATUS_FLEEING ? POOL_RALLY
                                                                              : POOL_REST;
    return (Regrouping){action, order->unit, order->target, .units = order->choice, .heroes = order->choice == 0};
}

Note attack_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    UnitId attacker = pair[ATTACKER].unit;
    UnitId defender = pair[DEFENDER].unit;
    /* In a list with no sides, any may fight any other. */
    if (is_one_sided(battle->scenario) ? attacker == defender
                                       : battle->units[attacker].side == battle->units[defender].side)
        return NOTE(P10_SAME_SIDE, NO_UNIT, NO_UNIT);
    return pairing_refusal(battle, pair);
}

void begin_attack(Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    battle->units[pair[ATTACKER].unit].activity.moved = !battle->scenario->free_play;
    tell(battle, NOTE(P10_ATTACKED, pair[ATTACKER].unit, pair[DEFENDER].unit));
    battle_push(battle, STEP(see_who_stands, 0));
    begin_clash(battle, pair);
}

Note pool_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    bool spares = order->kind == ORDER_RECOVER && order->choice == SPARE_HEROES;
    if (battle->units[order->unit].activity.moved && !spares)
        return NOTE(P10_ALREADY_ACTED, order->unit, NO_UNIT);
    if ((order->kind == ORDER_CLASH || order->kind == ORDER_JOIN) && !view_unit(view, order->target))
        return NOTE(P10_NEEDS_TARGET, NO_UNIT, NO_UNIT);
    if (order->kind == ORDER_RECOVER || order->kind == ORDER_JOIN || order->kind == ORDER_DEPLOY)
        return regrouping_refusal(battle, regrouping_ordered(battle, order));
    if (order->kind != ORDER_CLASH)
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    ClashSide pair[CLASH_SIDES];
    pair_off(battle, order->unit, order->target, pair);
    return attack_refusal(battle, pair);
}

void step_see_who_stands(Battle *battle, Step step)
{
    (void)step;
    if (!battle->scenario->free_play && (army_is_broken(battle, 0) || army_is_broken(battle, 1)))
        end_pool_battle(battle);
}

void obey_pool_order(Battle *battle, const Order *order)
{
    if (order->kind == ORDER_CLASH) {
        ClashSide pair[CLASH_SIDES];
        pair_off(battle, order->unit, order->target, pair);
        begin_attack(battle, pair);
    } else if (order->kind != ORDER_HOLD) {
        battle->units[order->unit].activity.moved = !battle->scenario->free_play;
        regroup(battle, regrouping_ordered(battle, order));
    }
}

/* P10: how a battle of clashes ends, and who has won it. */

bool army_is_broken(const Battle *battle, int32_t side)
{
    for_each_of_side (id, battle, side)
        if (battle->units[id].status == STATUS_STEADY)
            return false;
    return !is_unlisted(battle->scenario, side);
}

/* Each block lost yields its share of the points. What is left yields half if it is broken, and all if it is out. */
static Decimal detachment_yield(const Unit *unit)
{
    if (unit->mustered == 0 || unit->status == STATUS_FLED)
        return unit->points;
    Decimal left = (Decimal)((int64_t)unit->points * lesser(unit->models, unit->mustered) / unit->mustered);
    return lesser(to_a_tenth(unit->points - (unit->status == STATUS_FLEEING ? left / 2 : left)), unit->points);
}

static int64_t count_score(const Battle *battle, int32_t side)
{
    int64_t score = 0;
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        Decimal points = unit->side != side ? detachment_yield(unit) : 0;
        bool broken = unit->status == STATUS_FLEEING || unit->status == STATUS_FLED;
        score += points;
        if (points > 0)
            tell(battle, NOTE(broken ? P10_SCORED_FOR_BREAKING : P10_SCORED, id, NO_UNIT, unit->mustered - unit->models,
                              side, points));
    }
    return score;
}

void end_pool_battle(Battle *battle)
{
    SideState *sides = battle->state->sides;
    bool broken[SIDES];
    battle->state->active_side = NO_SIDE;
    tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    for (int32_t side = 0; side < SIDES; side++)
        sides[side].score = battle->scenario->sides[side].head_start + count_score(battle, side);
    for (int32_t side = 0; side < SIDES; side++) {
        broken[side] = army_is_broken(battle, side);
        if (broken[side])
            tell(battle, NOTE(P10_ARMY_BROKEN, NO_UNIT, NO_UNIT, side));
    }
    int64_t lead = broken[0] != broken[1] ? broken[1] - broken[0] : sides[0].score - sides[1].score;
    int32_t winner = lead == 0 || is_one_sided(battle->scenario) ? NO_SIDE : lead < 0;
    tell(battle, NOTE(winner == NO_SIDE ? P10_DRAW : P10_VICTORY, NO_UNIT, NO_UNIT, winner));
    battle_finish(battle, winner);
}

/* The orders that the players of a pool game type, and what they are shown of each detachment. */

static bool is_broken(const Battle *battle, Order *order)
{
    return battle->units[order->unit].status == STATUS_FLEEING;
}

static bool is_unbroken(const Battle *battle, Order *order)
{
    return !is_broken(battle, order);
}

static bool can_spare_blocks(const Battle *battle, Order *order)
{
    order->choice = lesser(detachment_of(battle, order->unit)->units, battle->units[order->unit].models - 1);
    return order->choice > 0;
}

#define SPLIT .verb = "split|splits|detach", .before = "off", .after = "blocks|block"

static const BoardOrder ORDERS[] = {
    {"attack", N_("Attack"), "attack", NC_("order", "attack"), ORDER_CLASH, .takes = TAKES_ENEMY,
     .question = "pool.clash"},
    {"merge", N_("Merge"), "merge into", NC_("order", "join"), ORDER_JOIN, .takes = TAKES_FRIEND},
    {"rally", N_("Rally"), "rally", NC_("order", "recover"), ORDER_RECOVER, .suits = is_broken},
    {"rest", N_("Rest"), "rest", NC_("order", "recover"), ORDER_RECOVER, .suits = is_unbroken},
    {"split", N_("Split off blocks"), "split", NULL, ORDER_DEPLOY, .takes = TAKES_COUNT, SPLIT,
     .usage = N_("Say how many blocks split off, or 'hero'."), .suits = can_spare_blocks},
    {"split", N_("Split off a hero"), "split hero", NULL, ORDER_DEPLOY, SPLIT, .keyword = "a hero|hero"},
    {"spare", N_("Spare its fallen heroes"), "spare heroes", NULL, ORDER_RECOVER, SPARE_HEROES, .verb = "spare|spares",
     .after = "heroes|hero"},
    {0},
};

typedef struct ShownDetachment {
    int32_t most_wear, heroes, value;
    char category[WORD_SIZE];
    bool acted;
} ShownDetachment;

static const Key SHOWN_KEYS[] = {
    {"most_wear", KEY_INTEGER, offsetof(ShownDetachment, most_wear)},
    {"heroes", KEY_INTEGER, offsetof(ShownDetachment, heroes)},
    {"value", KEY_INTEGER, offsetof(ShownDetachment, value)},
    {"category", KEY_WORD, offsetof(ShownDetachment, category), .size = WORD_SIZE},
    {"acted", KEY_FLAG, offsetof(ShownDetachment, acted)},
    {0},
};

static void show_detachment(const Battle *battle, UnitId id, void *record)
{
    const Detachment *detachment = detachment_of(battle, id);
    ShownDetachment *shown = record;
    *shown = (ShownDetachment){MAX_WEAR, detachment_heroes(detachment), detachment->value,
                               .acted = battle->units[id].activity.moved};
    memcpy(shown->category, detachment->category, sizeof shown->category);
}

static int32_t summarise(const void *given, Note notes[MAX_SUMMARY_NOTES])
{
    const PoolSetting *setting = given;
    int32_t clashes = 0;
    for (int32_t index = 0; index < setting->entry_count; index++)
        clashes += action_of(&setting->entries[index]) == POOL_CLASH;
    notes[0] = NOTE(setting->entry_count > 0 ? P10_CLASHES_LISTED : P10_NO_CLASHES_LISTED, NO_UNIT, NO_UNIT, clashes,
                    setting->entry_count - clashes);
    notes[1] = NOTE(P9_QUICK_PLAY, NO_UNIT, NO_UNIT);
    return setting->quick ? 2 : 1;
}

static const Key GAUGES[] = {{"wear", KEY_INTEGER, offsetof(PoolSheet, detachment.wear), .max = MAX_WEAR}, {0}};

const BoardRuleset pool_board = {
    .orders = ORDERS,
    .help_command = N_("help pool"),
    .help = N_("In a game of dice pools:\n"
               "  attack triremes skiffs    merge pickets into barges\n"
               "  split barges 4    split barges hero    rally pickets    barges spare heroes"),
    .name = "detachments",
    .unit = {SHOWN_KEYS, sizeof(ShownDetachment), show_detachment},
    .gauges = GAUGES,
    .summarise = summarise,
    .yield = detachment_yield,
};
