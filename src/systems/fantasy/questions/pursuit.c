/* The question of a flight and a pursuit. */
#include "systems/fantasy/questions/facts.h"

#include "engine/dice/distribution.h"
#include "systems/fantasy/attacks.h"

typedef struct Chase {
    Fighter prey, pursuer;
    Check flight, pursuit;
    Amount attacks[2]; /* of the pursuers and of their mounts */
    int32_t wounds;    /* that the prey has left */
    int32_t most;      /* the attacks beyond which nothing more is lost */
} Chase;

static Chase chase_of(const FantasyRules *rules, const PursuitFacts *facts)
{
    const UnitFacts *pursuer = &facts->opponents.enemy;
    Chase chase = {fighter_from(&facts->opponents.unit), fighter_from(pursuer)};
    chase.flight = flight_roll(rules, &chase.prey);
    chase.pursuit = pursuit_roll(rules, &chase.pursuer);
    chase.attacks[0] = pursuit_attacks(rules, &chase.pursuer, STRIKER_RIDER, &pursuer->mount);
    chase.attacks[1] = pursuit_attacks(rules, &chase.pursuer, STRIKER_MOUNT, &pursuer->mount);
    chase.wounds = wounds_stated(&facts->opponents.unit, false);
    chase.most = lesser(amount_most(chase.attacks[0]) + amount_most(chase.attacks[1]), chase.wounds);
    return chase;
}

static int32_t losses_to(const FantasyRules *rules, const Chase *chase, int32_t attacks)
{
    const Profile *prey = chase->prey.profile;
    int32_t wounds = chase->wounds;
    return models_with(prey, wounds) - models_with(prey, wounds - toll_of_attacks(rules, attacks, prey, wounds));
}

static bool has_dice_attacks(const Chase *chase)
{
    return chase->attacks[0].dice.count + chase->attacks[1].dice.count > 0;
}

static int settle_pursuit(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &PURSUIT_QUESTION);
}

/* The chances of the riders' attacks and of the mounts', and three arrays of scratch. */
static size_t pursuit_workspace(const void *rules, const void *facts)
{
    return sizeof(double) * 5 * (size_t)(chase_of(rules, facts).most + 1);
}

static void toll_odds(Inquiry *inquiry, const FantasyRules *rules, const Chase *chase, double *workspace)
{
    size_t length = (size_t)chase->most + 1;
    for (size_t part = 0; part < COUNT_OF(chase->attacks); part++) {
        Check roll = amount_roll(X6_ATTACKS_ROLL, chase->attacks[part]);
        if (roll.dice.count > 0)
            inquiry_explain(inquiry, THE_ENEMY, THE_UNIT, &roll);
        counts_of_amount(workspace + part * length, chase->attacks[part], chase->most, workspace + 2 * length);
    }
    counts_add(workspace, workspace + length, chase->most);
    double losses = 0;
    for (int32_t attacks = 0; attacks <= chase->most; attacks++)
        losses += workspace[attacks] * losses_to(rules, chase, attacks);
    if (!has_dice_attacks(chase))
        inquiry_note(inquiry, NOTE(F14_TOLL, THE_UNIT, THE_ENEMY, losses_to(rules, chase, chase->most)));
    inquiry_value(inquiry, "losses_if_caught", losses);
}

static void pursuit_odds(Inquiry *inquiry, const void *rules, const void *given, void *workspace)
{
    const PursuitFacts *facts = given;
    Chase chase = chase_of(rules, facts);
    explain_traits(inquiry, THE_UNIT, &chase.prey);
    explain_traits(inquiry, THE_ENEMY, &chase.pursuer);
    inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &chase.flight);
    inquiry_explain(inquiry, THE_ENEMY, THE_UNIT, &chase.pursuit);
    if (facts->gap > 0)
        inquiry_note(inquiry, NOTE(F14_GAP, THE_UNIT, THE_ENEMY, facts->gap));
    explain_stat(inquiry, THE_ENEMY, &chase.pursuer, STAT_ATTACKS, chase.pursuer.profile->attacks);
    explain_stat(inquiry, THE_ENEMY, &chase.pursuer, STAT_FRONT, chase.pursuer.profile->front);
    toll_odds(inquiry, rules, &chase, workspace);

    for (int32_t fled = check_least_result(&chase.flight); fled <= check_greatest_result(&chase.flight); fled++) {
        double chance = total_chance(&chase.flight, fled);
        for (int32_t pursued = check_least_result(&chase.pursuit); pursued <= check_greatest_result(&chase.pursuit);
             pursued++)
            inquiry_chance(inquiry, is_caught(fled, pursued, facts->gap) ? CAUGHT : ESCAPES,
                           chance * total_chance(&chase.pursuit, pursued));
    }
}

static Note prepare_pursuit(const void *rules, void *given)
{
    PursuitFacts *facts = given;
    Note refusal = prepare_opponents_at(rules, &facts->opponents, facts->gap);
    if (refusal.id != NO_NOTE)
        return refusal;
    Chase chase = chase_of(rules, facts);
    bool too_many =
        has_dice_attacks(&chase) && greater(amount_most(chase.attacks[0]), amount_most(chase.attacks[1])) > MAX_HANDFUL;
    return too_many ? NOTE(X6_TOO_MUCH_WORK, THE_UNIT, THE_ENEMY) : NOTHING_TO_NOTE;
}

static const Key PURSUIT_KEYS[] = {
    {UNIT_FACT(N_("The fleeing unit"))},
    {ENEMY_FACT(N_("Its pursuer"))},
    {"gap", KEY_DECIMAL, offsetof(PursuitFacts, gap), .max = MAX_DISTANCE, .help = N_("Inches between them (F14)")},
    {0},
};

const Question PURSUIT_QUESTION = {
    "fantasy.pursuit",
    N_("Is a fleeing unit caught, and what does it lose?"),
    "unit.models=14 enemy.kind=cavalry gap=3",
    FANTASY_QUESTION(PURSUIT_KEYS, PursuitFacts),
    .outcomes = (const char *const[]){"escapes", "caught", NULL},
    .prepare = prepare_pursuit,
    .settle = settle_pursuit,
    .odds = pursuit_odds,
    .workspace = pursuit_workspace,
};
