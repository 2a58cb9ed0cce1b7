/* Questions about hiding, seeing, and walking into the unseen (F60 to F63). */
#include "engine/field/sight.h"

#include "engine/field/rules.h"
#include "systems/fantasy/ground.h"
#include "systems/fantasy/questions/sweep.h"

typedef struct SpotFacts {
    Opponents opponents;
    Length distance;
    Light light;
    bool hidden, acted;
    int32_t concealment;
} SpotFacts;

enum { SEEN, UNSEEN };

static int settle_spot(Inquiry *inquiry, const void *rules, const void *given)
{
    const SpotFacts *facts = given;
    Fighter unit = fighter_from(&facts->opponents.unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    explain_stat(inquiry, THE_UNIT, &unit, STAT_INITIATIVE, unit.profile->initiative);
    Length sight = sight_range(rules, &unit, facts->light);
    inquiry_value(inquiry, "sight", (double)sight / ONE);
    inquiry_note(inquiry, NOTE(F60_SIGHT, THE_UNIT, NO_UNIT, sight));

    if (facts->distance > sight) {
        inquiry_note(inquiry, NOTE(F60_TOO_FAR, THE_UNIT, THE_ENEMY, facts->distance));
        return UNSEEN;
    }
    if (!facts->hidden || facts->acted) {
        inquiry_note(inquiry, NOTE(F62_IN_PLAIN_VIEW, THE_UNIT, THE_ENEMY));
        return SEEN;
    }
    if (facts->distance > search_range(&unit)) {
        inquiry_note(inquiry, NOTE(F62_TOO_FAR, THE_UNIT, THE_ENEMY, search_range(&unit)));
        return UNSEEN;
    }
    Check test = search_test(&unit, facts->concealment);
    return inquiry_roll(inquiry, THE_UNIT, THE_ENEMY, &test) ? SEEN : UNSEEN;
}

static const Key SPOT_KEYS[] = {
    {UNIT_FACT(N_("The unit that looks"))},
    {"distance", KEY_DECIMAL, offsetof(SpotFacts, distance), .max = MAX_DISTANCE, .help = N_("Inches to the enemy")},
    {"night", KEY_FLAG, offsetof(SpotFacts, light.night), .help = N_("It is dark (F60)")},
    {"lit", KEY_FLAG, offsetof(SpotFacts, light.lit), .help = N_("There is light to see by (F60)")},
    {"native", KEY_FLAG, offsetof(SpotFacts, light.native), .help = N_("The unit knows this ground (F60)")},
    {"hidden", KEY_FLAG, offsetof(SpotFacts, hidden), .help = N_("The enemy is hiding (F61)")},
    {"concealment", KEY_INTEGER, offsetof(SpotFacts, concealment), .max = 3, .help = N_("How well it hides (F62)")},
    {"acted", KEY_FLAG, offsetof(SpotFacts, acted), .help = N_("The enemy has done something (F62)")},
    {0},
};

const Question SPOT_QUESTION = {
    "fantasy.spot",
    N_("Does it see the enemy?"),
    "unit.initiative=4 distance=7 hidden concealment=1",
    FANTASY_QUESTION(SPOT_KEYS, SpotFacts),
    .outcomes = (const char *const[]){"seen", "unseen", NULL},
    .prepare = prepare_opponents,
    .settle = settle_spot,
};

typedef struct HideFacts {
    Opponents opponents;
    int32_t terrain; /* a TerrainKind, or ANY_TERRAIN */
    bool large, watched;
    const FieldRules *field;
} HideFacts;

enum { ANY_TERRAIN = -1 };
enum { HIDES, CANNOT_HIDE };

static Note judge_hiding_place(const HideFacts *facts, const Fighter *unit, int32_t kind)
{
    Ground ground = facts->field->terrain[kind];
    ground.large |= facts->large;
    NoteId verdict = ground.hides == HIDES_NONE                         ? F61_CANNOT_HIDE_IN
                     : ground_is_closed(&ground, enters_walls(unit))    ? F61_CANNOT_ENTER
                     : ground_can_hide(&ground, hides_like_a_man(unit)) ? F61_CAN_HIDE_IN
                                                                        : F61_TOO_BIG;
    return NOTE(verdict, THE_UNIT, NO_UNIT, kind, concealment_of(unit->profile, &ground));
}

static int settle_hide(Inquiry *inquiry, const void *rules, const void *given)
{
    (void)rules;
    const HideFacts *facts = given;
    Fighter unit = fighter_from(&facts->opponents.unit);
    explain_traits(inquiry, THE_UNIT, &unit);
    if (facts->watched) {
        inquiry_note(inquiry, NOTE(F61_IN_VIEW, THE_UNIT, THE_ENEMY));
        return CANNOT_HIDE;
    }
    int outcome = CANNOT_HIDE;
    for (int32_t kind = 0; kind < TERRAIN_KIND_COUNT; kind++) {
        Note verdict = judge_hiding_place(facts, &unit, kind);
        bool hides = verdict.id == F61_CAN_HIDE_IN;
        if (kind != facts->terrain && !(hides && facts->terrain == ANY_TERRAIN))
            continue;
        inquiry_note(inquiry, verdict);
        outcome = hides ? HIDES : CANNOT_HIDE;
        if (hides && kind == facts->terrain)
            inquiry_value(inquiry, "concealment", verdict.values[1]);
    }
    return outcome;
}

static const Key HIDE_KEYS[] = {
    {UNIT_FACT(N_("The unit that would hide"))},
    {"terrain", KEY_CHOICE, offsetof(HideFacts, terrain), .choices = TERRAIN_NAMES, .initial = ANY_TERRAIN,
     .help = N_("Where it stands. If this is left out, the answer lists every place that would do (F61)")},
    {"large", KEY_FLAG, offsetof(HideFacts, large), .help = N_("A building or fortification admits any unit (F61)")},
    {"watched", KEY_FLAG, offsetof(HideFacts, watched), .help = N_("An enemy has it in view (F61)")},
    {0},
};

const Question HIDE_QUESTION = {
    "fantasy.hide",
    N_("Where can it hide?"),
    "unit.kind=cavalry terrain=scrub",
    FANTASY_QUESTION(HIDE_KEYS, HideFacts),
    .outcomes = (const char *const[]){"hides", "cannot_hide", NULL},
    .prepare = prepare_opponents,
    .settle = settle_hide,
    .consults = &field_rulebook,
    .consulted_at = offsetof(HideFacts, field),
};

enum { STRIKES_LAST, STRIKES_FIRST, STRIKES_UNANSWERED };

static int settle_blunder(Inquiry *inquiry, const void *rules, const void *facts)
{
    Duel duel = duel_round(rules, facts, true);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        explain_traits(inquiry, side, &duel.fighters[side]);
        explain_stat(inquiry, side, &duel.riders[side], STAT_ORDER, 0);
    }
    NoteId helpless = why_helpless(&duel.fighters[THE_ENEMY], duel.stances[THE_ENEMY]);
    if (helpless) {
        inquiry_note(inquiry, NOTE(helpless, THE_ENEMY, THE_UNIT));
        return STRIKES_UNANSWERED;
    }
    duel_explain_order(inquiry, &duel);
    int32_t lead = duel.priorities[THE_UNIT][STRIKER_RIDER] - duel.priorities[THE_ENEMY][STRIKER_RIDER];
    return lead < 0 ? STRIKES_LAST : STRIKES_FIRST;
}

static Note prepare_blunder(const void *rules, void *given)
{
    MeleeFacts *facts = given;
    facts->blundered = true;
    return prepare_opponents_at(rules, &facts->opponents, 0);
}

static const Key BLUNDER_KEYS[] = {
    {UNIT_FACT(N_("The unit that walked into an enemy that it could not see"))},
    {ENEMY_FACT(N_("That enemy"))},
    {"rear", KEY_FLAG, offsetof(MeleeFacts, rear), .help = N_("The enemy had its back to it (F63)")},
    {"enemy_ran", KEY_FLAG, offsetof(MeleeFacts, enemy_ran), .help = N_("The enemy ran in its latest turn (F63)")},
    {0},
};

const Question BLUNDER_QUESTION = {
    "fantasy.blunder",
    N_("It has blundered into an unseen enemy. Who strikes first?"),
    "unit.initiative=5 enemy_ran",
    FANTASY_QUESTION(BLUNDER_KEYS, MeleeFacts),
    .outcomes = (const char *const[]){"strikes_last", "strikes_first", "unanswered", NULL},
    .prepare = prepare_blunder,
    .settle = settle_blunder,
};
