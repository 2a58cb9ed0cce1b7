/* A game with miniatures. In a cycle each side moves, both fight, and then those with cause are told to test. The
 * players ask each question, and say what they have measured. */
#include "systems/medieval/questions/questions.h"

#include <string.h>

static void open_table(Battle *battle, Step step)
{
    run_without_sequel(battle, step_open_battle, step);
    battle_push(battle, STEP(open_cycle, 0));
}

static void open_moves(Battle *battle, Step step)
{
    if (run_without_sequel(battle, step_open_moves, step))
        DO_NEXT(battle, STEP(company_morale, .a = step.a), TABLE_STEP(battle, step_table_arrivals, .a = step.a),
                STEP(withdrawals, 0), STEP(ask_phase, .a = PROMPT_MOVES, .b = step.a));
}

static void open_fighting(Battle *battle, Step step)
{
    run_without_sequel(battle, step_open_fighting, step);
    DO_NEXT(battle, STEP(ask_phase, .a = PROMPT_SHOOTING, .b = step.a), STEP(fighting_withdrawals, 0),
            STEP(leader_risks, 0), STEP(take_stock, 0), STEP(composure_tests, .a = step.a), STEP(close_cycle, 0));
}

/* Only the player knows what supports a unit. a: the side to wait for. */
static void announce_tests(Battle *battle, Step step)
{
    bool any = false;
    for_each_unit (id, battle) {
        if (!is_due_to_test(battle, id))
            continue;
        tell(battle, NOTE(TABLE_COMPOSURE_DUE, id, NO_UNIT));
        any = true;
    }
    if (any)
        battle_push(battle, STEP(ask_phase, .a = PROMPT_PAIRINGS, .b = step.a));
}

/* One pair at a time, each from its attacker's record of it. */
static void fight_marked_pairs(Battle *battle, Step step)
{
    for_each_unit (id, battle) {
        for_each_contact (contact, &battle->units[id]) {
            if (!(contact->marks & MARK_DUE))
                continue;
            contact->marks &= ~(uint32_t)MARK_DUE;
            DO_NEXT(battle, STEP(count_the_fallen, id, contact->enemy), step);
            fight_pair(battle, id, contact->enemy);
            return;
        }
    }
    settle_the_fallen(battle);
}

static void count_round(Battle *battle, Step step)
{
    contact_with(&battle->units[step.unit], step.other)->rounds++;
    contact_with(&battle->units[step.other], step.unit)->rounds++;
}

void shoot_as_stated(Battle *battle, Step step)
{
    shoot_through(battle, step.unit, step.other, (Cover)step.a);
}

void test_composure(Battle *battle, Step step)
{
    if (sheet_of(battle, step.unit)->is_all_stated || is_due_to_test(battle, step.unit))
        take_composure_test(battle, step.unit);
}

/* Pending only in a game that 0.2.0 saved. a: the Reaction that a test gave; b: whether the unit was supported. */
static void act_on_saved_test(Battle *battle, Step step)
{
    act_on_test(battle, step.unit, (Reaction)step.a, step.b);
}

const StepKind MEDIEVAL_TABLE_STEPS[] = {
    {"open_battle", open_table},
    {"open_moves", open_moves},
    {"open_fighting", open_fighting},
    {"composure_tests", announce_tests},
    {"engagements", fight_marked_pairs},
    {"count_the_fallen", count_round},
    {"table_volley", shoot_as_stated, PENDING_STAGED, .most_a = COVER_HARD, .unit = OPERAND_ON_FIELD,
     .other = OPERAND_ON_FIELD},
    {"table_composure", test_composure, PENDING_STAGED, .unit = OPERAND_ON_FIELD},
    {"table_conduct", act_on_saved_test, PENDING_STAGED, .most_a = REACTION_SURRENDERS, .most_b = true,
     .unit = OPERAND_ON_FIELD},
    {0},
};

/* The facts of the first unit named, as the game has them. A fight needs them only for odds against a stranger. */
static void know_unit(const Staging *staging)
{
    const Battle *battle = staging->before;
    UnitId id = named_unit(staging, THE_UNIT);
    const MedievalSheet *sheet = sheet_of(battle, id);
    MedievalFacts *facts = staging->facts;
    UnitSituation *situation = &facts->situation;
    *situation = unit_situation(battle, id);
    situation->threats |= sheet->new_threats;
    situation->knights_charge = situation->threats & BIT(THREAT_KNIGHTS_CHARGE);
    facts->victorious_games = sheet->profile.victorious_games;
    facts->officer = sheet->profile.officer;

    StatedUnit *unit = &facts->units[THE_UNIT];
    unit->sheet = (MedievalSheet){
        .profile = sheet->profile,
        .plan = unit->sheet.plan,
        .providence = unit_morale(battle, id).providence,
        .stage = situation->stage,
        .shot_losses.lost[1] = situation->shot_losses,
        .melee_losses.lost[1] = situation->melee_losses,
        .demoralised = sheet->demoralised,
        .fights_won = sheet->fights_won,
        .stated.morale.support = situation->morale.support,
    };
    unit->sheet.profile.models = battle->units[id].models;
    unit->sheet.profile.traits &= ~(sheet->leader_fallen ? BIT(MEDIEVAL_GENERAL) | BIT(MEDIEVAL_LANCE) : 0);
    memcpy(unit->posting.identity.name, battle->units[id].name, NAME_SIZE);
}

static const MedievalSheet *asked_sheet(const Battle *battle, const Staging *staging)
{
    return sheet_of(battle, named_unit(staging, THE_UNIT));
}

static MedievalSheet *state_the_facts(Battle *battle, const Staging *staging)
{
    MedievalSheet *sheet = sheet_of(battle, named_unit(staging, THE_UNIT));
    sheet->stated = ((const MedievalFacts *)staging->facts)->situation;
    sheet->is_all_stated = true;
    return sheet;
}

/* Traits that the player restates are not saved, so their dice cannot be waited for. */
static Note stage_composure(Battle *battle, Staging *staging)
{
    MedievalSheet *sheet = state_the_facts(battle, staging);
    sheet->threats = sheet->stated.threats;
    sheet->new_threats = 0;
    staging->waits = !staging->restated[THE_UNIT];
    battle_push(battle, TABLE_STEP(battle, test_composure, named_unit(staging, THE_UNIT)));
    return NOTHING_TO_NOTE;
}

static int read_composure(const Battle *after, const Staging *staging, Values *measures)
{
    (void)measures;
    return (int)asked_sheet(after, staging)->reaction;
}

static Note stage_defence(Battle *battle, Staging *staging)
{
    Check test = active_defence_test(rules_of(battle), &state_the_facts(battle, staging)->stated);
    staging->outcome = check_is_waived(&test) ? NO_DEFENCE : UNSETTLED;
    roll_active_defence(battle, named_unit(staging, THE_UNIT));
    return NOTHING_TO_NOTE;
}

static int read_defence(const Battle *after, const Staging *staging, Values *measures)
{
    int32_t figures = asked_sheet(after, staging)->resisting;
    *value_slot(measures, "figures") = figures;
    return figures > 0 ? RESISTS : GIVES_WAY;
}

/* Where a unit that fails rushes to is for the player to see. It stays carried away until it passes a test. */
static Note stage_enthusiasm(Battle *battle, Staging *staging)
{
    UnitId id = named_unit(staging, THE_UNIT);
    Check test = enthusiasm_test(rules_of(battle), &((const MedievalFacts *)staging->facts)->situation.morale);
    await_roll(battle, id, NO_UNIT, &test, STEP(enthusiasm_called, id));
    return NOTHING_TO_NOTE;
}

static int read_enthusiasm(const Battle *after, const Staging *staging, Values *measures)
{
    (void)measures;
    return asked_sheet(after, staging)->temptation == TEMPTATION_NONE ? ENTHUSIASM_OBEYS : ENTHUSIASM_CARRIED_AWAY;
}

static Note stage_order(Battle *battle, Staging *staging)
{
    const MedievalFacts *facts = staging->facts;
    UnitId id = named_unit(staging, THE_UNIT);
    Channel channel = order_channel(rules_of(battle), facts->distance, facts->officer);
    Check test = order_test(rules_of(battle), &facts->situation.morale);
    tell(battle, channel_note(rules_of(battle), channel, id, facts->distance));
    if (channel == BY_PLAN)
        staging->outcome = OBEYED_BY_PLAN;
    else
        await_roll(battle, id, NO_UNIT, &test, STEP(enthusiasm_called, id));
    return NOTHING_TO_NOTE;
}

static int read_order(const Battle *after, const Staging *staging, Values *measures)
{
    if (read_enthusiasm(after, staging, measures) == ENTHUSIASM_CARRIED_AWAY)
        return OBEYED_NEVER;
    return orders_lag(((const MedievalFacts *)staging->facts)->situation.morale.arm) ? OBEYED_NEXT_CYCLE : OBEYED_NOW;
}

static int32_t describe(const Battle *battle, UnitId id, UnitState states[MAX_UNIT_STATES])
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    int32_t count = 0;
    if (sheet->stage < STAGE_RETREATING)
        states[count++] = (UnitState){sheet->stage == STAGE_ADVANCING ? N_("advancing") : N_("standing")};
    if (sheet->fights_won > 0)
        states[count++] = (UnitState){N_("fights won: %d"), sheet->fights_won};
    if (sheet->leader_fallen)
        states[count++] = (UnitState){N_("leader fallen")};
    return count;
}

static bool is_out_of_hand(const Battle *battle, UnitId id)
{
    return !is_in_good_order(battle, id) || sheet_of(battle, id)->temptation != TEMPTATION_NONE;
}

static const GameQuestion QUESTIONS[] = {
    {&MEDIEVAL_MELEE, GAME_MELEE_KEYS, sizeof(MedievalFacts), .several = true, .needs_enemy = true,
     .spreads = CASUALTY_NAMES, .know = know_unit, .stage = stage_engagements, .read = read_engagements},
    {&MEDIEVAL_SHOOT, GAME_VOLLEY_KEYS, sizeof(MedievalFacts), .needs_enemy = true, .spreads = CASUALTY_NAMES,
     .know = know_unit, .stage = stage_shooting, .read = read_shooting},
    {&MEDIEVAL_COMPOSURE, .know = know_unit, .stage = stage_composure, .read = read_composure},
    {&MEDIEVAL_DEFENCE, .spreads = (const char *const[]){"figures", NULL}, .know = know_unit, .stage = stage_defence,
     .read = read_defence},
    {&MEDIEVAL_ENTHUSIASM, .know = know_unit, .stage = stage_enthusiasm, .read = read_enthusiasm},
    {&MEDIEVAL_ORDER, .know = know_unit, .stage = stage_order, .read = read_order},
    {&MEDIEVAL_RECORD, .know = know_unit},
    {0},
};

const Miniatures MEDIEVAL_MINIATURES = {
    {"unit", "enemy"},
    QUESTIONS,
    (const char *const[]){"unit",
                          "name",
                          "grade",
                          "arm",
                          "weight",
                          "models",
                          "mustered",
                          "weapon",
                          "officer",
                          "dismounted_knights",
                          "victorious_games",
                          "stage",
                          "cycle",
                          "providence",
                          "shot_losses",
                          "melee_losses",
                          "fled_cycles",
                          "fights_won",
                          "shaken",
                          "demoralised",
                          "failed_before",
                          "knights_charge",
                          NULL},
    .describe = describe,
    .takes_no_order = is_out_of_hand,
};
