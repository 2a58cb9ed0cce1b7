/* The clash as a question, and as one about a game's detachments. */
#include "engine/miniatures/staging.h"
#include "systems/pool/play/play.h"

#include <string.h>

/* The attacker or the defender of a clash, as the user states it. */
typedef struct ClashParty {
    Identity identity;
    Detachment detachment;
    int32_t successes;
} ClashParty;

typedef struct ClashFacts {
    ClashParty parties[CLASH_SIDES];
    bool quick;
    int32_t standing[CLASH_SIDES]; /* in a game, the position that each holds unless the clash says otherwise */
    Clash clash;                   /* worked out from the rest */
} ClashFacts;

typedef struct Workspace {
    ClashOdds odds;
    double memory[];
} Workspace;

static const struct {
    const char *dice, *target, *losses, *wear_if_wins, *successes, *wear;
} NAMES[CLASH_SIDES] = {
    {"attacker_dice", "attacker_target", "attacker_losses", "attacker_wear_if_wins", "attacker_successes",
     "attacker_wear"},
    {"defender_dice", "defender_target", "defender_losses", "defender_wear_if_wins", "defender_successes",
     "defender_wear"},
};

enum { POSITION_UNSTATED = -1 };

/* P10: a position that is stated displaces the enemy's standing one. Of two that stand, the defender's holds. */
static void take_positions(ClashFacts *facts)
{
    int32_t *attackers = &facts->parties[ATTACKER].detachment.circumstances.position;
    int32_t *defenders = &facts->parties[DEFENDER].detachment.circumstances.position;
    if (*defenders == POSITION_UNSTATED)
        *defenders = *attackers > 0 ? 0 : facts->standing[DEFENDER];
    if (*attackers == POSITION_UNSTATED)
        *attackers = *defenders > 0 ? 0 : facts->standing[ATTACKER];
}

static Note prepare_clash(const void *rules, void *given)
{
    ClashFacts *facts = given;
    take_positions(facts);
    const Detachment *attacker = &facts->parties[ATTACKER].detachment;
    const Detachment *defender = &facts->parties[DEFENDER].detachment;
    Note refusal = clash_refusal(rules, attacker, defender, (UnitId[]){ATTACKER, DEFENDER});
    if (refusal.id != NO_NOTE)
        return refusal;
    facts->clash = clash_between(rules, attacker, defender, facts->quick);
    for (int side = 0; side < CLASH_SIDES && refusal.id == NO_NOTE; side++)
        refusal = successes_refusal(&facts->clash.pools[side], facts->parties[side].successes, side);
    return refusal;
}

static const char *party_name(const void *facts, UnitId side)
{
    const char *name = ((const ClashFacts *)facts)->parties[side == DEFENDER].identity.name;
    return name[0] ? name : NULL;
}

static void narrate(void *inquiry, Note note)
{
    inquiry_narrate(inquiry, note);
}

static int settle_clash(Inquiry *inquiry, const void *rules, const void *given)
{
    const ClashFacts *facts = given;
    const Workspace *workspace = inquiry_workspace(inquiry);
    const ClashOdds *odds = workspace ? &workspace->odds : NULL;
    int32_t successes[CLASH_SIDES];
    for (int side = 0; side < CLASH_SIDES; side++) {
        int32_t stated = facts->parties[side].successes;
        successes[side] =
            stated == NOT_ROLLED ? inquiry_roll(inquiry, side, !side, &facts->clash.pools[side].roll) : stated;
        if (stated == NOT_ROLLED && odds)
            inquiry_narrate(inquiry, luck_note(odds, side, successes[side], side));
    }
    tell_result((ClashTeller){narrate, inquiry, {ATTACKER, DEFENDER}}, rules, &facts->clash, odds, successes);
    ClashResult result = clash_result(&facts->clash, successes);
    for (int side = 0; side < CLASH_SIDES; side++) {
        inquiry_measure(inquiry, NAMES[side].successes, successes[side]);
        inquiry_measure(inquiry, NAMES[side].losses, result.losses[side]);
        inquiry_measure(inquiry, NAMES[side].wear, result.wear[side]);
    }
    return (int)result.verdict;
}

static void find_clash_odds(Inquiry *inquiry, const void *rules, const void *given, void *memory)
{
    const ClashFacts *facts = given;
    const Clash *clash = &facts->clash;
    const int32_t stated[] = {facts->parties[ATTACKER].successes, facts->parties[DEFENDER].successes};
    ClashTeller teller = {inquiry_hear, inquiry, {ATTACKER, DEFENDER}};
    Workspace *workspace = memory;
    const ClashOdds *odds = &workspace->odds;
    workspace->odds = clash_odds(clash, stated, workspace->memory);

    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        inquiry_chance(inquiry, verdict, odds->verdicts[verdict]);
    for (int side = 0; side < CLASH_SIDES; side++) {
        const Pool *pool = &clash->pools[side];
        inquiry_explain(inquiry, side, !side, &pool->worth);
        tell_pool(teller, clash, side, &facts->parties[side].detachment, facts->quick);
        inquiry_explain(inquiry, side, !side, &pool->roll);
        if (stated[side] != NOT_ROLLED)
            inquiry_note(inquiry, luck_note(odds, side, stated[side], side));
        inquiry_value(inquiry, NAMES[side].dice, pool->roll.dice.count);
        inquiry_value(inquiry, NAMES[side].target, check_target(&pool->roll));
        inquiry_value(inquiry, NAMES[side].losses, odds->mean_losses[side]);
        inquiry_value(inquiry, NAMES[side].wear_if_wins, wear_if_wins(clash, side));
        inquiry_spread(inquiry, NAMES[side].losses, odds->losses[side], pool->blocks + 1);
    }
    if (stated[ATTACKER] != NOT_ROLLED && stated[DEFENDER] != NOT_ROLLED)
        tell_result(teller, rules, clash, odds, stated);
}

static size_t clash_workspace(const void *rules, const void *facts)
{
    (void)rules;
    return sizeof(Workspace) + clash_odds_room(&((const ClashFacts *)facts)->clash) * sizeof(double);
}

static const Key PARTY_KEYS[] = {
    {"", KEY_GROUP, offsetof(ClashParty, detachment), .keys = DETACHMENT_KEYS},
    {"successes", KEY_INTEGER, offsetof(ClashParty, successes), .max = 2 * MAX_POOL_DICE, .initial = NOT_ROLLED,
     .help = N_("What it scored, if it has rolled at the table (P6)")},
    {"", KEY_GROUP, offsetof(ClashParty, identity), .keys = IDENTITY_KEYS},
    {0},
};

static const Key CLASH_KEYS[] = {
    {"attacker", KEY_RECORD, offsetof(ClashFacts, parties[ATTACKER]), .keys = PARTY_KEYS,
     .help = N_("The detachment that attacks")},
    {"defender", KEY_RECORD, offsetof(ClashFacts, parties[DEFENDER]), .keys = PARTY_KEYS,
     .help = N_("The detachment that defends")},
    {"quick", KEY_FLAG, offsetof(ClashFacts, quick), .help = N_("A tenth of the dice, for live play (P9)")},
    {0},
};

static const Question CLASH_QUESTION = {
    "pool.clash",
    N_("Who wins a clash of detachments, and at what cost?"),
    "attacker.units=8 attacker.value=6 attacker.attack=3 attacker.command=5 "
    "defender.units=12 defender.value=6 defender.defence=3 defender.command=3",
    &pool_rulebook,
    CLASH_KEYS,
    sizeof(ClashFacts),
    .outcomes = (const char *const[]){"attacker_wins", "tie", "defender_wins", NULL},
    .prepare = prepare_clash,
    .unit_name = party_name,
    .settle = settle_clash,
    .odds = find_clash_odds,
    .workspace = clash_workspace,
    .unnamed = {NC_("stand-in name", "Attacker"), NC_("stand-in name", "Defender")},
    .charted = true,
};

const Question *const pool_questions[] = {&CLASH_QUESTION, NULL};

static void know_clash(const Staging *staging)
{
    const Battle *battle = staging->before;
    ClashFacts *facts = staging->facts;
    for (int side = 0; side < CLASH_SIDES && named_unit(staging, side) != NO_UNIT; side++) {
        ClashParty *party = &facts->parties[side];
        UnitId id = named_unit(staging, side);
        memcpy(&party->detachment, detachment_of(battle, id), sizeof party->detachment);
        memcpy(party->identity.name, battle->units[id].name, NAME_SIZE);
        facts->standing[side] = party->detachment.circumstances.position;
        party->detachment.circumstances.position = POSITION_UNSTATED;
    }
    facts->quick = pool_setting(battle)->quick;
}

/* Of a clash that is fought, only the circumstances, the successes and `quick` can be stated. */
static Note stage_clash(Battle *battle, Staging *staging)
{
    const ClashFacts *facts = staging->facts;
    ClashSide pair[CLASH_SIDES];
    if (!staging->thrown)
        return NOTHING_TO_NOTE;
    for (int side = 0; side < CLASH_SIDES; side++) {
        const ClashParty *party = &facts->parties[side];
        pair[side] = (ClashSide){named_unit(staging, side), party->detachment.circumstances, party->successes,
                                 facts->quick != pool_setting(battle)->quick};
        if (memcmp(&party->detachment, detachment_of(battle, pair[side].unit), offsetof(Detachment, circumstances)) !=
            0)
            return NOTE(TABLE_ONLY_FOR_ODDS, pair[side].unit, NO_UNIT);
    }
    Note refusal = attack_refusal(battle, pair);
    if (refusal.id == NO_NOTE)
        begin_attack(battle, pair);
    staging->waits = true;
    return refusal;
}

const Miniatures pool_miniatures = {
    {"attacker", "defender"},
    (const GameQuestion[]){{&CLASH_QUESTION, .needs_enemy = true, .know = know_clash, stage_clash}, {0}},
    .conclude = end_pool_battle,
    .plain_unit = (const char *const[]){"units=10", "value=3", "command=3", NULL},
};
