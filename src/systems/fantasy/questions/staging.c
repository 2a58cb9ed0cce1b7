/* The fantasy questions as steps of a battle: what a game knows of its units, how what is stated of them reaches the
 * steps, and how each outcome is read. */
#include "systems/fantasy/questions/facts.h"

#include <string.h>

extern const Ruleset fantasy_ruleset;

static void add_names(const TraitBook *book, TraitSet set, TraitNames *names)
{
    for (Label trait = 0; trait < MAX_TRAITS && names->count < MAX_NAMED_TRAITS; trait++)
        if (set & ~names->set & trait_bit(trait))
            stpcpy(names->words[names->count++], trait_label(book, trait));
}

static void know_unit(const Battle *battle, UnitId id, UnitFacts *facts)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    const TraitBook *book = &rules_of(battle)->traits;
    Fighter unit = fighter_of(battle, id);
    Profile *profile = &facts->profile;
    *profile = sheet->profile;
    profile->models = unit.models;
    profile->traits = sheet->traits;
    for (const Charm *charm = sheet->charms; charm < sheet->charms + sheet->charm_count; charm++) {
        Label trait = trait_named(book, charm->trait);
        profile->traits |= trait >= LABEL_BUILT_IN ? BIT(trait - LABEL_BUILT_IN) : 0;
    }
    add_names(book, unit.active.held & ~profile_held(profile), &profile->named_traits);
    add_names(book, unit.active.from_friends, &facts->near_friends);
    add_names(book, unit.active.from_enemies, &facts->near_enemies);
    facts->wounds_lost = wounds_stated(facts, false) - sheet->wounds;
    facts->mount_wounds_lost = wounds_stated(facts, true) - sheet->mount_wounds;
    facts->fallen = unit.fallen;
    facts->calmed = sheet->calmed;
    memcpy(facts->posting.identity.name, battle->units[id].name, NAME_SIZE);
}

static void know(const Staging *staging)
{
    for (int party = THE_UNIT; party <= THE_ENEMY; party++)
        if (named_unit(staging, party) != NO_UNIT)
            know_unit(staging->before, named_unit(staging, party), facts_about(staging->facts, party));
}

/* F8: a character's test is his regiment's. */
static UnitId tested_unit(const Staging *staging)
{
    return unit_body(staging->before, named_unit(staging, THE_UNIT));
}

static void know_test(const Staging *staging)
{
    UnitId enemy = named_unit(staging, THE_ENEMY);
    know_unit(staging->before, tested_unit(staging), facts_about(staging->facts, THE_UNIT));
    if (enemy == NO_UNIT)
        return;
    know_unit(staging->before, enemy, facts_about(staging->facts, THE_ENEMY));
    facts_about(staging->facts, THE_ENEMY)->profile.traits |=
        with_its_terrors(staging->before, enemy).traits & BIT(TERROR);
}

static void know_melee(const Staging *staging)
{
    MeleeFacts *facts = staging->facts;
    know(staging);
    facts->rounds = 1;
    facts->parting = true;
    facts->has_yet_to_lose = true;
}

static void lend(Battle *battle, UnitId id, const UnitFacts *facts)
{
    FantasySheet *sheet = sheet_of(battle, id);
    FantasyState *state = state_of(battle);
    Traits of_guests = sheet->traits & ~sheet->profile.traits;
    sheet->profile = facts->profile;
    sheet->listed = sheet->profile.traits &= ~of_guests;
    sheet->traits = facts->profile.traits & ~(facts->calmed ? BIT(FRENZY) : 0);
    sheet->calmed = facts->calmed;
    sheet->wounds = wounds_stated(facts, false);
    sheet->mount_wounds = wounds_stated(facts, true);
    if (facts->states_aim)
        sheet->aim = facts->aim == AIM_MOUNT ? HALF_MOUNT : HALF_RIDER;
    sheet->stated = (Stated){true, facts->near_banner, facts->near_friends.set, facts->near_enemies.set};
    battle->units[id].models = facts->profile.models;
    state->fallen[battle->units[id].side] = facts->fallen;
    state->extras |= has_extras(&facts->profile) || facts->near_friends.set || facts->near_enemies.set;
    refit(battle, id);
}

static bool restates_strength(const Battle *before, UnitId id, const UnitFacts *facts)
{
    const FantasySheet *sheet = sheet_of(before, id);
    return facts->profile.models != before->units[id].models || wounds_stated(facts, false) != sheet->wounds ||
           wounds_stated(facts, true) != sheet->mount_wounds;
}

/* What the dice did to the unit stays. */
static void take_back_from(Battle *battle, const Battle *before, UnitId id, const UnitFacts *facts)
{
    FantasySheet *sheet = sheet_of(battle, id);
    const FantasySheet *former = sheet_of(before, id);
    bool halved = has_monstrous_mount(&facts->profile) && !has_monstrous_mount(&sheet->profile);
    bool unhorsed = halved && sheet->profile.mount.wounds > 0;
    sheet->profile = former->profile;
    sheet->traits = former->traits;
    if (unhorsed) {
        sheet->profile.has_mount = false;
        sheet->profile.fly = 0;
    } else if (halved) {
        mount_profile(rules_of(battle), &former->profile, &sheet->profile);
        sheet->traits = sheet->profile.traits;
    }
    sheet->listed = sheet->profile.traits;
    sheet->aim = former->aim;
    sheet->calmed = former->calmed || (sheet->calmed && !facts->calmed && sheet->traits & BIT(FRENZY));
    sheet->traits &= ~(sheet->calmed ? BIT(FRENZY) : 0);
    if (restates_strength(before, id, facts)) {
        battle->units[id].models = before->units[id].models;
        sheet->wounds = former->wounds;
        sheet->mount_wounds = former->mount_wounds;
    }
    int32_t side = battle->units[id].side;
    Fallen *fallen = &state_of(battle)->fallen[side];
    if (*fallen == facts->fallen || *fallen < state_of(before)->fallen[side])
        *fallen = state_of(before)->fallen[side];
    share_traits(battle, id);
    refit(battle, id);
}

static void take_back(Battle *battle, const Staging *staging)
{
    for (int party = THE_UNIT; party <= THE_ENEMY; party++)
        if (staging->restated[party] && named_unit(staging, party) != NO_UNIT)
            take_back_from(battle, staging->before, named_unit(staging, party), facts_about(staging->facts, party));
}

Note begin_staging(Battle *battle, const Staging *staging, Length distance, uint32_t parties_at_risk)
{
    battle_push(battle, TABLE_STEP(battle, step_forget_stated, 0));
    state_of(battle)->happened = (Happened){0};
    state_of(battle)->stated_distance = distance;
    for (int party = THE_UNIT; party <= THE_ENEMY; party++) {
        for_each_of_party (id, &staging->parties[party]) {
            const UnitFacts *facts = facts_about(staging->facts, party);
            sheet_of(battle, id)->stated.concerned = true;
            if (!staging->restated[party])
                continue;
            if (staging->thrown && parties_at_risk & BIT(party) && restates_strength(staging->before, id, facts))
                return NOTE(TABLE_ONLY_FOR_ODDS, id, NO_UNIT);
            if (needs_too_many_dice(rules_of(battle), &facts->profile))
                return NOTE(X6_TOO_MANY_DICE, id, NO_UNIT, MAX_HANDFUL);
            lend(battle, id, facts);
        }
    }
    return NOTHING_TO_NOTE;
}

int32_t party_losses(const Battle *after, const Staging *staging, int party)
{
    int32_t losses = 0;
    for_each_of_party (id, &staging->parties[party])
        losses += (staging->restated[party] ? facts_about(staging->facts, party)->profile.models
                                            : staging->before->units[id].models) -
                  after->units[id].models;
    return losses;
}

static Note begin_test(Battle *battle, Staging *staging, Length distance)
{
    staging->parties[THE_UNIT].units[0] = tested_unit(staging);
    return begin_staging(battle, staging, distance, 0);
}

static bool is_fleeing(const Battle *battle, const Staging *staging)
{
    return battle->units[named_unit(staging, THE_UNIT)].status == STATUS_FLEEING;
}

static Note stage_panic(Battle *battle, Staging *staging)
{
    Note refusal = begin_test(battle, staging, FAR_AWAY);
    test_panic(battle, tested_unit(staging), ((const TestFacts *)staging->facts)->cause, NO_UNIT);
    return refusal;
}

static int read_panic(const Battle *after, const Staging *staging, Values *measures)
{
    (void)measures;
    if (!sheet_of(after, tested_unit(staging))->passing.panic_tested)
        return NO_TEST;
    return state_of(after)->happened.fled ? FAILED : PASSED;
}

static Note stage_rally(Battle *battle, Staging *staging)
{
    if (!is_fleeing(battle, staging))
        return NOTE(TABLE_NOT_FLEEING, named_unit(staging, THE_UNIT), NO_UNIT);
    Note refusal = begin_test(battle, staging, FAR_AWAY);
    test_rally(battle, tested_unit(staging));
    return refusal;
}

static int read_rally(const Battle *after, const Staging *staging, Values *measures)
{
    (void)measures;
    return is_fleeing(after, staging);
}

static Note stage_fear(Battle *battle, Staging *staging)
{
    Moment moment = ((const TestFacts *)staging->facts)->moment;
    Note refusal = begin_test(battle, staging, moment < MOMENT_NEARBY ? 0 : FAR_AWAY);
    UnitId id = tested_unit(staging);
    UnitId source = named_unit(staging, THE_ENEMY);
    Check test = fear_test_at(rules_of(battle), fighter_of(battle, id), with_its_terrors(battle, source), moment);
    sheet_of(battle, id)->fighting.frightened = false;
    sheet_of(battle, id)->dreaded = NO_UNIT;
    staging->outcome = check_is_waived(&test) ? NO_TEST : UNSETTLED;
    await_roll(battle, id, source, &test,
               moment == MOMENT_NEARBY ? STEP(terror_tested, id, source) : STEP(fear_tested, id));
    return refusal;
}

static int read_fear(const Battle *after, const Staging *staging, Values *measures)
{
    (void)measures;
    const FantasySheet *sheet = sheet_of(after, tested_unit(staging));
    if (state_of(after)->happened.fled)
        return FLEES_IN_TERROR;
    return sheet->fighting.frightened || sheet->dreaded != NO_UNIT ? FAILED : PASSED;
}

static Note stage_whim(Battle *battle, Staging *staging, bool (*test)(Battle *battle, UnitId id))
{
    Note refusal = begin_test(battle, staging, FAR_AWAY);
    staging->outcome = test(battle, tested_unit(staging)) ? UNSETTLED : NO_TEST;
    return refusal;
}

static Note stage_stupidity(Battle *battle, Staging *staging)
{
    return stage_whim(battle, staging, test_stupidity);
}

static Note stage_monster(Battle *battle, Staging *staging)
{
    return stage_whim(battle, staging, test_monster);
}

static int read_whim(const Battle *after, const Staging *staging, Values *measures)
{
    (void)staging;
    (void)measures;
    return PASSED + (int)state_of(after)->happened.whim;
}

/* X4: `kills` counts the half that was aimed at, as the question does. */
static void measure_harm(const Battle *after, const Staging *staging, Values *measures)
{
    const UnitFacts *target = facts_about(staging->facts, THE_ENEMY);
    const FantasySheet *sheet = sheet_of(after, named_unit(staging, THE_ENEMY));
    bool at_mounts = facts_about(staging->facts, THE_UNIT)->aim == AIM_MOUNT;
    int32_t each = at_mounts ? target->profile.mount.wounds : target->profile.wounds;
    int32_t had = wounds_stated(target, at_mounts);
    int32_t wounds = wounds_stated(target, false) + wounds_stated(target, true) - sheet->wounds - sheet->mount_wounds;
    *value_slot(measures, "kills") = divide_up(had, each) - divide_up(greater(had - wounds, 0), each);
    *value_slot(measures, "wounds") = wounds;
}

/* X4: the question's reasons and its `kills` must be of the half at which the battle will aim. */
static Note aim_as_the_battle_will(const Battle *battle, const Staging *staging, const Question *question,
                                   int32_t strength)
{
    UnitFacts *unit = facts_about(staging->facts, THE_UNIT);
    Victim victim = {named_unit(staging, THE_ENEMY), fighter_of(battle, named_unit(staging, THE_ENEMY))};
    choose_half(battle, named_unit(staging, THE_UNIT), strength, &victim);
    if (victim.is_mount == (unit->aim == AIM_MOUNT))
        return NOTHING_TO_NOTE;
    unit->aim = victim.is_mount ? AIM_MOUNT : AIM_RIDER;
    return question->prepare(rules_of(battle), staging->facts);
}

static Note stage_shoot(Battle *battle, Staging *staging)
{
    const Shot *shot = &((const RangedFacts *)staging->facts)->shot;
    UnitId id = named_unit(staging, THE_UNIT);
    UnitId target = named_unit(staging, THE_ENEMY);
    if (id == target)
        return NOTE(TABLE_WRONG_SIDE, id, NO_UNIT);
    Note refusal = begin_staging(battle, staging, shot->distance, BIT(THE_ENEMY));
    Fighter unit = fighter_of(battle, id);
    if (refusal.id == NO_NOTE)
        refusal = aim_as_the_battle_will(battle, staging, &SHOOT_QUESTION, unit.profile->weapon.strength);
    NoteId why = why_cannot_shoot(rules_of(battle), &unit, shot);
    if (why != NO_NOTE) {
        tell(battle, NOTE(why, id, target));
        staging->outcome = CANNOT_SHOOT;
        return refusal;
    }
    state_of(battle)->shot = *shot;
    battle_push(battle, TABLE_STEP(battle, step_stated_shot, id, target));
    staging->waits = true;
    return refusal;
}

static int read_shoot(const Battle *after, const Staging *staging, Values *measures)
{
    const Happened *happened = &state_of(after)->happened;
    measure_harm(after, staging, measures);
    return happened->shot ? SHOOTS : happened->misfired ? MISFIRES : TOO_AFRAID;
}

static Note stage_cast(Battle *battle, Staging *staging)
{
    const RangedFacts *facts = staging->facts;
    Order order = {ORDER_CAST, named_unit(staging, THE_UNIT), named_unit(staging, THE_ENEMY), .choice = facts->power};
    Note refusal = begin_staging(battle, staging, facts->shot.distance, BIT(THE_ENEMY));
    Fighter caster = fighter_of(battle, order.unit);
    const Power *power = &caster.profile->powers[facts->power];
    if (refusal.id == NO_NOTE)
        refusal = aim_as_the_battle_will(battle, staging, &CAST_QUESTION, power->strength);
    NoteId why = why_cannot_cast(&caster, facts->power, facts->shot.distance);
    if (why != NO_NOTE) {
        tell(battle, NOTE(why, order.unit, order.target, power->range));
        staging->outcome = CANNOT_CAST;
        return refusal;
    }
    if (power->trait[0] && !has_room_for_charm(sheet_of(battle, order.target), power->trait))
        return NOTE(X7_TOO_MANY_CHARMS, order.unit, order.target, MAX_CHARMS);
    battle_push(battle, STEP(panics, 0));
    obey_cast(battle, &order);
    return refusal;
}

static int read_cast(const Battle *after, const Staging *staging, Values *measures)
{
    const RangedFacts *facts = staging->facts;
    if (!facts->opponents.unit.profile.powers[facts->power].trait[0])
        measure_harm(after, staging, measures);
    return state_of(after)->happened.cast ? CAST : FAILS;
}

static Note stage_pursuit(Battle *battle, Staging *staging)
{
    Length gap = ((const PursuitFacts *)staging->facts)->gap;
    UnitId id = named_unit(staging, THE_UNIT);
    UnitId pursuer = named_unit(staging, THE_ENEMY);
    if (!is_fleeing(battle, staging))
        return NOTE(TABLE_NOT_FLEEING, id, NO_UNIT);
    Note refusal = begin_staging(battle, staging, gap, BIT(THE_UNIT));
    battle_push(battle, STEP(pursue, pursuer, id, gap));
    step_flee(battle, STEP(flee, id, pursuer));
    return refusal;
}

static int read_pursuit(const Battle *after, const Staging *staging, Values *measures)
{
    const Happened *happened = &state_of(after)->happened;
    if (!happened->caught)
        return ESCAPES;
    *value_slot(measures, "losses") = party_losses(after, staging, THE_UNIT);
    *value_slot(measures, "attacks") = happened->pursuit_attacks;
    return CAUGHT;
}

static const char *const KILLS[] = {"kills", NULL};
static const char *const MELEE_SPREADS[] = {"unit_losses", "enemy_losses", "rounds", NULL};

static const GameQuestion QUESTIONS[] = {
    {&MELEE_QUESTION, STAGED_MELEE_KEYS, sizeof(MeleeFacts), .several = true, .needs_enemy = true,
     .spreads = MELEE_SPREADS, .prepare = prepare_opponents, .know = know_melee, stage_melee, read_melee},
    {&BREAK_QUESTION, FOUGHT_ROUND_KEYS, sizeof(MeleeFacts), .several = true, .needs_enemy = true, .counts_faces = true,
     .prepare = prepare_opponents, .know = know_melee, stage_break, read_break},
    {&PANIC_QUESTION, .know = know_test, stage_panic, read_panic},
    {&RALLY_QUESTION, .know = know_test, stage_rally, read_rally},
    {&PURSUIT_QUESTION, .needs_enemy = true, .know = know, stage_pursuit, read_pursuit},
    {&FEAR_QUESTION, .needs_enemy = true, .know = know_test, stage_fear, read_fear},
    {&STUPIDITY_QUESTION, .know = know_test, stage_stupidity, read_whim},
    {&MONSTER_QUESTION, .know = know_test, stage_monster, read_whim},
    {&SHOOT_QUESTION, .needs_enemy = true, .counts_faces = true, .spreads = KILLS, .know = know, stage_shoot,
     read_shoot},
    {&CAST_QUESTION, .needs_enemy = true, .spreads = KILLS, .know = know, stage_cast, read_cast},
    {&MUSTER_QUESTION, .know = know},
    {&MOVE_QUESTION, .know = know},
    {&BREAKTHROUGH_QUESTION, .know = know},
    {&HIDE_QUESTION, .know = know},
    {&SPOT_QUESTION, .know = know},
    {&BLUNDER_QUESTION, .know = know},
    {0},
};

const GameQuestion *staged_question(const Question *question)
{
    const GameQuestion *asked = QUESTIONS;
    while (asked->question != question)
        asked++;
    return asked;
}

Battle *stage_pair(PairBattle *pair, const void *rules, Staging *staging, const GameQuestion *asked)
{
    /* Each is mustered as one plain model, and is then lent all that was stated. */
    static const FantasySheet BLANK = {{.models = 1, .wounds = 1}};
    Battle *battle = pair_battle_start(pair, &fantasy_ruleset, rules, (const void *[]){&BLANK, &BLANK});
    *staging =
        (Staging){battle, {{{THE_UNIT}, 1}, {{THE_ENEMY}, 1}}, staging->facts, {true, true}, .outcome = UNSETTLED};
    for_each_unit (id, battle) {
        sheet_of(battle, id)->aim = HALF_RIDER;
        sheet_of(battle, id)->passing.broke_through = true; /* F33 is a question of its own */
    }
    if (asked->question == &PURSUIT_QUESTION)
        set_status(battle, THE_UNIT, STATUS_FLEEING);
    asked->stage(battle, staging);
    return battle;
}

int play_staged(Inquiry *inquiry, const void *rules, const void *facts, const Question *question)
{
    const GameQuestion *asked = staged_question(question);
    PairBattle pair;
    Staging staging = {.facts = (void *)facts};
    Battle *battle = stage_pair(&pair, rules, &staging, asked);
    inquiry_play(inquiry, battle);
    Values measures = {0};
    int outcome = staging.outcome == UNSETTLED ? asked->read(battle, &staging, &measures) : staging.outcome;
    for (int32_t index = 0; index < measures.count; index++)
        inquiry_measure(inquiry, measures.items[index].name, measures.items[index].value);
    return outcome;
}

static int32_t describe(const Battle *battle, UnitId id, UnitState states[MAX_UNIT_STATES])
{
    const FantasySheet *sheet = sheet_of(battle, id);
    Fallen fallen = state_of(battle)->fallen[battle->units[id].side];
    int32_t count = 0;
    if (sheet->calmed)
        states[count++] = (UnitState){N_("frenzy lost")};
    if (sheet->wounds > 0 && sheet->wounds % sheet->profile.wounds != 0)
        states[count++] = (UnitState){N_("wounds left: %d"), sheet->wounds};
    if (sheet->stunned != STUPOR_NONE)
        states[count++] = (UnitState){N_("takes no order this turn")};
    for (int32_t index = 0; index < sheet->charm_count; index++)
        states[count++] = (UnitState){.name = sheet->charms[index].trait};
    if (fallen != FALLEN_NONE)
        states[count++] = (UnitState){fallen == FALLEN_RULER ? N_("ruler fallen") : N_("general fallen")};
    return count;
}

static bool takes_no_order(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->stunned != STUPOR_NONE;
}

const Miniatures fantasy_miniatures = {
    {"unit", "enemy"},
    QUESTIONS,
    .known_facts = (const char *const[]){"rounds", "parting", "first_round", "charger", NULL},
    .take_back = take_back,
    .describe = describe,
    .takes_no_order = takes_no_order,
    .regroup = change_regiment,
};
