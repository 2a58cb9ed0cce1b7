/* The steps that would measure or move. With miniatures they tell the player what is due. */
#include "systems/fantasy/play/tabletop.h"

static void open_table(Battle *battle, Step step)
{
    (void)step;
    DO_NEXT(battle, STEP(introductions, 0), STEP(begin_turn, 0));
}

static void open_turn(Battle *battle, Step step)
{
    run_without_sequel(battle, step_begin_turn, step);
    int32_t side = battle->state->active_side;
    DO_NEXT(battle, STEP(company_morale, .a = side), TABLE_STEP(battle, step_table_arrivals, .a = side),
            STEP(rallies, 0), STEP(ask_phase, .a = PROMPT_MOVES, .b = side), STEP(end_turn, 0));
}

void announce_pursuit(Battle *battle, UnitId id, UnitId quarry)
{
    Fighter unit = fighter_of(battle, id);
    Fighter enemy = fighter_of(battle, quarry);
    bool must = must_pursue(&unit, &enemy);
    tell(battle, NOTE(must ? F14_MUST_PURSUE : TABLE_MAY_PURSUE, id, quarry));
    if (must)
        give_chase(battle, id, quarry);
}

static void announce_tests(Battle *battle, Step step)
{
    (void)step;
    for_each_of_side (id, battle, battle->state->active_side) {
        const Unit *unit = &battle->units[id];
        if (unit->status == STATUS_FLEEING && unit->host == NO_UNIT)
            tell(battle, NOTE(TABLE_RALLY_DUE, id, NO_UNIT));
        if (quarry_of(battle, id) != NO_UNIT)
            announce_pursuit(battle, id, quarry_of(battle, id));
        if (is_free(unit) && traits_of(battle, id) & BIT(STUPID))
            tell(battle, NOTE(TABLE_STUPIDITY_DUE, id, NO_UNIT));
        if (is_free(unit) && sheet_of(battle, id)->profile.kind == KIND_MONSTER)
            tell(battle, NOTE(TABLE_MONSTER_DUE, id, NO_UNIT));
    }
}

static void announce_panics(Battle *battle, Step step)
{
    (void)step;
    state_of(battle)->panics_due = 0;
    for_each_unit (id, battle) {
        Passing *passing = &sheet_of(battle, id)->passing;
        if (passing->panic_due && passing->panic_cause == PANIC_LOSSES && is_free(&battle->units[id]))
            tell(battle, NOTE(TABLE_PANIC_DUE, id, NO_UNIT));
        passing->panic_due = false;
    }
}

/* It is left unrolled, since the question of a pursuit rolls it. */
static void announce_flight(Battle *battle, Step step)
{
    Fighter unit = fighter_of(battle, step.unit);
    Check roll = flight_roll(rules_of(battle), &unit);
    tell_check(battle, step.unit, NO_UNIT, &roll);
}

void warn_friends_of(const Battle *battle, UnitId id)
{
    for_each_of_side (other, battle, battle->units[id].side) {
        if (is_free(&battle->units[other])) {
            tell(battle, NOTE(TABLE_FRIENDS_MAY_PANIC, id, NO_UNIT, rules_of(battle)->panic_range));
            return;
        }
    }
}

static void announce_pursuits(Battle *battle, Step step)
{
    (void)step;
    for_each_member (id, battle) {
        const Fighting *fighting = &sheet_of(battle, id)->fighting;
        if (fighting->broken || (battle->units[id].models == 0 && !(traits_of(battle, id) & BIT(CHARACTER))))
            warn_friends_of(battle, id);
        if (fighting->quarry != NO_UNIT && is_free(&battle->units[id]))
            announce_pursuit(battle, id, fighting->quarry);
    }
}

void announce_push(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    tell(battle, NOTE(F12_PUSHED, id, pressing_enemy(unit), unit->build.depth));
    for_each_contact (contact, unit)
        tell(battle, NOTE(F13_FOLLOWED, contact->enemy, id));
}

static void regroup_apart(Battle *battle, Step step)
{
    (void)step;
    for_each_member (id, battle)
        if (must_yield(battle, id))
            announce_push(battle, id);
    set_units_apart(battle);
    close_round(battle);
    set_units_apart(battle);
}

static void announce_breakthrough(Battle *battle, Step step)
{
    Fighter unit = fighter_of(battle, step.unit);
    tell(battle, NOTE(TABLE_MAY_BREAK_THROUGH, step.unit, NO_UNIT, WHOLE(greater(step.result, 0))));
    if (is_berserk(&unit))
        tell(battle, NOTE(F33_MUST_BREAK_THROUGH, step.unit, NO_UNIT));
}

/* a, b: the wounds that each side dealt. */
static void round_fought(Battle *battle, Step step)
{
    run_without_sequel(battle, step_next_melee, STEP(next_melee, 0));
    state_of(battle)->melee.dealt[0] = step.a;
    state_of(battle)->melee.dealt[1] = step.b;
    DO_NEXT(battle, STEP(end_round, 0), STEP(panics, 0), STEP(next_melee, 0));
}

/* A saved game keeps no Shot, so all but the distance travels in the bits of one number. */
enum { SHOT_MOVED = 0, SHOT_COVER = 2, SHOT_FLANK = 4, SHOT_THROUGH_FRIENDS = 5, SHOT_ANGLE = 6, SHOT_TURNED = 14 };
enum { TWO_BITS = 3, EIGHT_BITS = 255 };

/* a: the distance; b: the rest of the Shot. */
static void loose_stated_shot(Battle *battle, Step step)
{
    Shot *shot = &state_of(battle)->shot;
    Fighter unit = fighter_of(battle, step.unit);
    *shot = (Shot){.distance = step.a,
                   .moved = (Pace)(step.b >> SHOT_MOVED & TWO_BITS),
                   .cover = (Cover)(step.b >> SHOT_COVER & TWO_BITS),
                   .flank = step.b >> SHOT_FLANK & 1,
                   .through_friends = step.b >> SHOT_THROUGH_FRIENDS & 1,
                   .angle = step.b >> SHOT_ANGLE & EIGHT_BITS,
                   .turned = step.b >> SHOT_TURNED}; /* of a legal shot, all that matters is whether it did */
    tell(battle, NOTE(F53_SHOT, step.unit, step.other, shot->distance));
    DO_NEXT(battle, STEP(volley, step.unit, step.other, volley_count(rules_of(battle), &unit, shot)), STEP(panics, 0));
}

void stage_shot(Battle *battle, UnitId id, UnitId target, const Shot *shot)
{
    int32_t rest = (int32_t)shot->moved << SHOT_MOVED | (int32_t)shot->cover << SHOT_COVER | shot->flank << SHOT_FLANK |
                   shot->through_friends << SHOT_THROUGH_FRIENDS | shot->angle << SHOT_ANGLE |
                   (shot->turned > 0) << SHOT_TURNED;
    battle_push(battle, TABLE_STEP(battle, loose_stated_shot, id, target, shot->distance, rest));
}

enum { MOST_WOUNDS = 1000000 };

const StepKind FANTASY_TABLETOP_STEPS[] = {
    {"stated_shot", loose_stated_shot, PENDING_STAGED, .most_a = FAR_AWAY, .most_b = INT16_MAX,
     .unit = OPERAND_ON_FIELD, .other = OPERAND_ON_FIELD},
    {"begin_battle", open_table},
    {"begin_turn", open_turn},
    {"rallies", announce_tests},
    {"panics", announce_panics},
    {"flee", announce_flight},
    {"pursuits", announce_pursuits},
    {"round_fought", round_fought, PENDING_STAGED, .most_a = MOST_WOUNDS, .most_b = MOST_WOUNDS},
    {"regroup", regroup_apart},
    {"breakthrough_rolled", announce_breakthrough},
    {0},
};

/* The other melees wait their turn by passing for fought. */
static void single_out(Battle *battle, const UnitList *party)
{
    bool linked[MAX_UNITS];
    find_linked(battle, party, linked);
    for_each_unit (id, battle)
        sheet_of(battle, id)->passing.fought = !linked[id];
}

void stage_round(Battle *battle, const UnitList *party)
{
    single_out(battle, party);
    battle_push(battle, STEP(next_melee, 0));
}

void stage_round_fought(Battle *battle, const UnitList *party, const int32_t dealt[SIDES])
{
    single_out(battle, party);
    battle_push(battle, TABLE_STEP(battle, round_fought, .a = dealt[0], .b = dealt[1]));
}

/* It is put as far from the banner as it may be. */
bool stand_by_banner(Battle *battle, UnitId id)
{
    const Box *box = &battle->units[id].box;
    for_each_of_side (other, battle, battle->units[id].side) {
        const Box *banner = &battle->units[other].box;
        if (!(traits_of(battle, other) & COMMANDER_TRAITS) || battle->units[other].status != STATUS_STEADY)
            continue;
        Length apart = banner->half_depth + rules_of(battle)->banner_range + box->half_depth;
        Box beside = box_moved(box, (Point){banner->centre.x, banner->centre.y + apart}, 0);
        if (!is_near_banner(battle, id))
            place_unit(battle, id, &beside);
        return true;
    }
    return false;
}

int32_t take_stated_wounds(Battle *battle, UnitId id, int32_t wounds)
{
    int32_t own = lesser(wounds, sheet_of(battle, id)->wounds);
    int32_t mounts = lesser(wounds - own, sheet_of(battle, id)->mount_wounds);
    lose_wounds(battle, id, own);
    wound_mount(battle, id, mounts);
    return own + mounts;
}

Note change_regiment(Battle *battle, UnitId id, UnitId host)
{
    const Unit *unit = &battle->units[id];
    UnitId former = unit->host;
    if (host == NO_UNIT) {
        turn_out(battle, id);
        share_traits(battle, former);
        return NOTHING_TO_NOTE;
    }
    if (!(traits_of(battle, id) & BIT(CHARACTER)))
        return NOTE(F8_NOT_A_CHARACTER, id, NO_UNIT);
    if (battle->units[host].side != unit->side || battle->units[host].status != STATUS_STEADY || host == former ||
        traits_of(battle, host) & BIT(CHARACTER))
        return NOTE(F8_NOT_A_REGIMENT, id, host);
    disengage(battle, id);
    set_status(battle, id, STATUS_STEADY);
    obey_join(battle, &(Order){ORDER_JOIN, id, host});
    return NOTHING_TO_NOTE;
}
