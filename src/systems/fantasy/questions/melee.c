/* The question of a whole melee: the two sides as a round finds them, and the reasons for the odds. */
#include "systems/fantasy/ground.h"
#include "systems/fantasy/mount.h"
#include "systems/fantasy/psychology.h"
#include "systems/fantasy/questions/sweep.h"

static void draw_up(Duel *duel, UnitId side, const UnitFacts *own, const UnitFacts *enemy)
{
    const Fighter *unit = &duel->fighters[side];
    const Profile *profile = unit->profile;
    int32_t *priorities = duel->priorities[side];
    duel->riders[side] = rider_alone(unit);
    priorities[STRIKER_IMPACT] = striker_priority(unit, STRIKER_IMPACT, duel->stances[side]);
    priorities[STRIKER_RIDER] = strike_priority(&duel->riders[side], duel->stances[side]);
    priorities[STRIKER_MOUNT] = NEVER_STRIKES;
    duel->full_wounds[side] = wounds_stated(own, false) + wounds_stated(own, true);
    if (profile->has_mount) {
        duel->mounts[side] = mount_alone(unit, &own->mount);
        priorities[STRIKER_MOUNT] = strike_priority(&duel->mounts[side], duel->stances[side]);
    }
    if (has_monstrous_mount(profile)) {
        duel->mount_first[side] = enemy->aim == AIM_MOUNT;
        duel->reserve[side] = wounds_stated(own, !duel->mount_first[side]);
    }
}

Duel duel_round(const FantasyRules *rules, const MeleeFacts *facts, bool first_round)
{
    const Opponents *opponents = &facts->opponents;
    Approach approach = facts->rear ? FROM_REAR : facts->flank ? FROM_FLANK : FROM_FRONT;
    Duel duel = {
        .rules = rules,
        .opponents = opponents,
        .fighters = {fighter_from(&opponents->unit), fighter_from(&opponents->enemy)},
        .stances = {{.first_round = first_round, .charged = facts->charged && !facts->blundered},
                    {.first_round = first_round,
                     .caught_running = (facts->charged || facts->blundered) && facts->enemy_ran,
                     .struck_from = first_round ? approach : FROM_FRONT}},
    };
    duel.stances[THE_UNIT].blundered =
        facts->blundered && blunder_strikes_last(&duel.fighters[THE_ENEMY], approach, facts->enemy_ran);
    engage(&duel.fighters[THE_UNIT], duel.stances[THE_UNIT], &duel.fighters[THE_ENEMY], duel.stances[THE_ENEMY]);
    draw_up(&duel, THE_UNIT, &opponents->unit, &opponents->enemy);
    draw_up(&duel, THE_ENEMY, &opponents->enemy, &opponents->unit);
    return duel;
}

bool duel_is_simple(const Duel *duel)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        if (duel->priorities[side][STRIKER_IMPACT] != NEVER_STRIKES ||
            duel->priorities[side][STRIKER_MOUNT] != NEVER_STRIKES)
            return false;
    return true;
}

int32_t duel_next_priority(const Duel *duel, int32_t priority)
{
    int32_t next = NEVER_STRIKES;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        for (Striker striker = STRIKER_IMPACT; striker < STRIKERS; striker++)
            if (duel->priorities[side][striker] < priority)
                next = greater(next, duel->priorities[side][striker]);
    return next;
}

/* The riders, or the mounts, that are alive. */
static int32_t living(const Duel *duel, UnitId side, bool mounts, int32_t wounds_left)
{
    int32_t reserve = duel->reserve[side];
    if (reserve == 0)
        return models_with(duel->fighters[side].profile, wounds_left);
    int32_t wounds =
        mounts == duel->mount_first[side] ? greater(wounds_left - reserve, 0) : lesser(wounds_left, reserve);
    return models_with((mounts ? duel->mounts : duel->riders)[side].profile, wounds);
}

Fighter duellist(const Duel *duel, UnitId side, int32_t wounds_left)
{
    if (duel->reserve[side] == 0) {
        Fighter whole = duel->fighters[side];
        whole.models = models_with(whole.profile, wounds_left);
        return whole;
    }
    bool mounts_last = !duel->mount_first[side];
    const Fighter *last_half = mounts_last ? duel->mounts : duel->riders;
    Fighter fighter = (duel_is_halved(duel, side, wounds_left) ? last_half : duel->fighters)[side];
    if (mounts_last && duel_is_halved(duel, side, wounds_left)) {
        /* F7, F11: a commander's banner falls with him, though his mount fights on. */
        Fallen rank = rank_of(duel->fighters[side].profile);
        fighter.fallen = rank > fighter.fallen ? rank : fighter.fallen;
        fighter.near_banner = (side == THE_UNIT ? &duel->opponents->unit : &duel->opponents->enemy)->near_banner;
    }
    fighter.models = greater(living(duel, side, true, wounds_left), living(duel, side, false, wounds_left));
    return fighter;
}

static Fighter struck_half(const Duel *duel, UnitId side, int32_t wounds_left)
{
    if (duel->reserve[side] == 0)
        return duel->fighters[side];
    return (duel->mount_first[side] != duel_is_halved(duel, side, wounds_left) ? duel->mounts : duel->riders)[side];
}

Check duel_fear_test(const Duel *duel, UnitId side, const int32_t left[2])
{
    Fighter unit = duellist(duel, side, left[side]);
    Fighter enemy = duellist(duel, !side, left[!side]);
    return fear_test(duel->rules, &unit, &enemy,
                     duel->stances[side].first_round ? MOMENT_MELEE_START : MOMENT_MELEE_LATER);
}

Check duel_break_test(const Duel *duel, UnitId side, const int32_t left[2], Round round)
{
    Fighter unit = duellist(duel, side, left[side]);
    Fighter enemy = duellist(duel, !side, left[!side]);
    return break_test(duel->rules, &unit, &enemy, round);
}

static const Fighter *striker_of(const Duel *duel, UnitId side, Striker striker)
{
    return &(striker == STRIKER_IMPACT ? duel->fighters : striker == STRIKER_RIDER ? duel->riders : duel->mounts)[side];
}

int32_t duel_striking_models(const Duel *duel, UnitId side, Striker striker, int32_t wounds_left)
{
    if (duel->priorities[side][striker] == NEVER_STRIKES || why_helpless(&duel->fighters[side], duel->stances[side]))
        return 0;
    Fighter unit = *striker_of(duel, side, striker);
    unit.models = living(duel, side, striker != STRIKER_RIDER, wounds_left);
    return fighting_models(duel->rules, &unit);
}

Attack duel_attack(const Duel *duel, UnitId side, Striker striker, const int32_t left[2], bool frightened)
{
    const Fighter *unit = striker_of(duel, side, striker);
    Fighter struck = struck_half(duel, !side, left[!side]);
    int32_t models = duel_striking_models(duel, side, striker, left[side]);
    Stance stance = duel->stances[side];
    stance.frightened = frightened;
    Attack attack;
    striker_attack(&attack, unit, striker, &struck, stance, models);
    return attack;
}

int32_t duel_most_attacks(const Duel *duel, UnitId side, Striker striker)
{
    const Fighter *unit = striker_of(duel, side, striker);
    int32_t models = duel_striking_models(duel, side, striker, duel->full_wounds[side]);
    return models == 0 ? 0
                       : models * (striker == STRIKER_IMPACT ? impact_each(unit) : amount_most(attacks_amount(unit)));
}

Bonuses duel_bonuses(const Duel *duel, UnitId side, int32_t wounds_left)
{
    Fighter unit = duellist(duel, side, wounds_left);
    return melee_bonuses(duel->rules, &unit, &duel->fighters[!side], duel->stances[!side].struck_from);
}

int duel_deaths(int32_t unit_wounds, int32_t enemy_wounds)
{
    if (unit_wounds == 0)
        return enemy_wounds == 0 ? BOTH_DESTROYED : UNIT_DESTROYED;
    return enemy_wounds == 0 ? ENEMY_DESTROYED : UNDECIDED;
}

/* The reasons for a melee's odds. */

void duel_explain_order(Inquiry *inquiry, const Duel *duel)
{
    const Fighter *riders = duel->riders;
    UnitId lead = duel->priorities[THE_ENEMY][STRIKER_RIDER] > duel->priorities[THE_UNIT][STRIKER_RIDER];
    Stance stance = duel->stances[lead];
    bool by_traits = stat_of(STAT_ORDER, 0, &riders[lead], NULL) > stat_of(STAT_ORDER, 0, &riders[!lead], NULL);
    if (!by_traits && stance.first_round && duel->stances[!lead].blundered) {
        inquiry_note(inquiry, NOTE(F63_STRIKES_LAST, !lead, lead));
        return;
    }
    NoteId order = duel->priorities[lead][STRIKER_RIDER] == duel->priorities[!lead][STRIKER_RIDER] ? F31_TOGETHER
                   : by_traits                                                                     ? X2_STRIKES_FIRST
                   : stance.first_round && stance.charged                                          ? F31_CHARGER_FIRST
                                                                                                   : F31_QUICKER;
    inquiry_note(inquiry, NOTE(order, lead, !lead, initiative_of(&riders[lead]), initiative_of(&riders[!lead])));
}

static void explain_extras(Inquiry *inquiry, const Duel *duel, UnitId side)
{
    const Fighter *rider = &duel->riders[side];
    const Profile *profile = rider->profile;
    explain_traits(inquiry, side, &duel->fighters[side]);
    explain_stat(inquiry, side, rider, STAT_ORDER, 0);
    explain_stat(inquiry, side, rider, STAT_INITIATIVE, profile->initiative);
    explain_stat(inquiry, side, rider, STAT_FRONT, profile->front);
    explain_stat(inquiry, side, rider, STAT_MELEE, profile->melee);
    explain_aim(inquiry, side, duel->opponents);
    if (profile->has_mount)
        inquiry_note(inquiry, NOTE(profile->mount.name[0] ? X4_NAMED_MOUNT_STRIKES : X4_MOUNT_STRIKES, side, NO_UNIT,
                                   initiative_of(&duel->mounts[side]), LABEL_MOUNT));
}

static void explain_blows(Inquiry *inquiry, const Duel *duel, UnitId side)
{
    Check nerve = duel_fear_test(duel, side, duel->full_wounds);
    if (is_frightening(&duel->fighters[!side]) && (duel->stances[side].first_round || !check_is_waived(&nerve)))
        inquiry_explain(inquiry, side, !side, &nerve);
    NoteId helpless = why_helpless(&duel->fighters[side], duel->stances[side]);
    if (helpless) {
        inquiry_note(inquiry, NOTE(helpless, side, !side));
        return;
    }
    for (Striker striker = STRIKER_IMPACT; striker < STRIKERS; striker++) {
        if (duel->priorities[side][striker] == NEVER_STRIKES)
            continue;
        Attack attack = duel_attack(duel, side, striker, duel->full_wounds, false);
        explain_attack(inquiry, side, &attack);
    }
}

static void explain_morale(Inquiry *inquiry, const Duel *duel, UnitId side)
{
    Check bonuses = melee_result(0, duel_bonuses(duel, side, duel->full_wounds[side]));
    bonuses.subject = F12_OPENING_BONUSES;
    if (duel->stances[side].first_round)
        inquiry_explain(inquiry, side, !side, &bonuses);
    Check test = duel_break_test(duel, side, duel->full_wounds, (Round){0});
    test.subject = F12_BREAK_TEST_IF_BEATEN;
    test.term_count -= test.terms[test.term_count - 1].note == F12_NO_BONUS;
    inquiry_explain(inquiry, side, !side, &test);
}

void duel_explain(Inquiry *inquiry, const Duel *duel)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        explain_extras(inquiry, duel, side);
    duel_explain_order(inquiry, duel);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        explain_blows(inquiry, duel, side);
        explain_morale(inquiry, duel, side);
    }
}

static int settle_melee(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &MELEE_QUESTION);
}

static Note prepare_melee(const void *rules, void *given)
{
    MeleeFacts *facts = given;
    Note refusal = prepare_opponents_at(rules, &facts->opponents, 0);
    if (refusal.id != NO_NOTE)
        return refusal;
    if (facts->flank && facts->rear)
        return NOTE(F34_FLANK_OR_REAR, THE_UNIT, THE_ENEMY);
    facts->at_flank.party = (UnitList){{THE_UNIT}, facts->flank};
    facts->at_rear.party = (UnitList){{THE_UNIT}, facts->rear};
    return melee_odds_within_limits(rules, facts) ? NOTHING_TO_NOTE : NOTE(F31_TOO_MUCH_WORK, THE_UNIT, THE_ENEMY);
}

static const Key MELEE_KEYS[] = {
    {UNIT_FACT(N_("The attacker"))},
    {ENEMY_FACT(N_("Its enemy"))},
    {"charged", KEY_FLAG, offsetof(MeleeFacts, charged), .initial = true, .help = N_("The unit charged (F31)")},
    {"blundered", KEY_FLAG, offsetof(MeleeFacts, blundered),
     .help = N_("It did not charge, but walked into an enemy that it could not see (F63)")},
    {"flank", KEY_FLAG, offsetof(MeleeFacts, flank), .help = N_("It struck the enemy's flank (F34)")},
    {"rear", KEY_FLAG, offsetof(MeleeFacts, rear), .help = N_("It struck the enemy's rear (F32, F34)")},
    {"enemy_ran", KEY_FLAG, offsetof(MeleeFacts, enemy_ran), .help = N_("The enemy was charged after running (F32)")},
    {"rounds", KEY_INTEGER, offsetof(MeleeFacts, rounds), .min = 1, .max = 1000, .initial = 12,
     .help = N_("After so many rounds it is undecided")},
    {"parting", KEY_FLAG, offsetof(MeleeFacts, parting),
     .help = N_("The two part after some rounds with no wound, as they do in a game (F31)")},
    {0},
};

const Question MELEE_QUESTION = {
    "fantasy.melee",
    N_("How does a melee end, and at what cost?"),
    "unit.kind=cavalry unit.models=10 unit.strength=5 unit.save=2 enemy.models=25 flank",
    FANTASY_QUESTION(MELEE_KEYS, MeleeFacts),
    .outcomes = (const char *const[]){"enemy_destroyed", "enemy_flees", "unit_destroyed", "unit_flees",
                                      "both_destroyed", "parted", "undecided", NULL},
    .prepare = prepare_melee,
    .settle = settle_melee,
    .odds = melee_odds,
    .workspace = melee_odds_workspace,
};
