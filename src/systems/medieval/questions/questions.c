#include "systems/medieval/questions/facts.h"

#include "engine/dice/distribution.h"
#include "systems/medieval/command.h"
#include "systems/medieval/record.h"

static bool passes(Inquiry *inquiry, const Check *test)
{
    if (!check_is_waived(test))
        inquiry_value(inquiry, "target", check_target(test));
    return inquiry_roll(inquiry, THE_UNIT, NO_UNIT, test);
}

static int settle_composure(Inquiry *inquiry, const void *rules, const void *facts)
{
    const Plight *plight = &((const MedievalFacts *)facts)->plight;
    explain_listed_traits(inquiry, facts);
    Causes causes = composure_causes(rules, plight, THE_UNIT);
    for (int32_t index = 0; index < causes.count; index++)
        inquiry_note(inquiry, causes.notes[index]);
    Check test = composure_test(rules, plight);
    return (int)conduct_after(rules, plight, &test, passes(inquiry, &test));
}

static const Key COMPOSURE_KEYS[] = {
    {RESOLVE_FACTS},
    {STAGE_FACT},
    {"threats", KEY_SET, FACT(plight.threats), .choices = THREAT_NAMES, .help = N_("What threatens it (M12)")},
    {"mustered", KEY_INTEGER, FACT(plight.mustered), .min = 1, .max = MAX_FIGURES, .initial = USUAL_FIGURES,
     .help = N_("The figures that it began with (M11)")},
    {"shot_losses", KEY_INTEGER, FACT(plight.shot_losses), .max = MAX_FIGURES,
     .help = N_("Figures shot in the last two cycles (M11)")},
    {"melee_losses", KEY_INTEGER, FACT(plight.melee_losses), .max = MAX_FIGURES,
     .help = N_("Figures lost in melee in the last three cycles (M11)")},
    {"shaken", KEY_FLAG, FACT(plight.shaken), .help = N_("A test has halted it (M16)")},
    {"remnant", KEY_FLAG, FACT(plight.remnant),
     .help = N_("It has so few figures left that it tests every cycle (M16)")},
    {"surrounded", KEY_FLAG, FACT(plight.surrounded), .help = N_("It has no way out (M18)")},
    {"safe", KEY_FLAG, FACT(plight.safe), .help = N_("It has fled to safety and is not pursued (M17)")},
    {"fled_cycles", KEY_INTEGER, FACT(plight.fled_cycles), .max = 10000,
     .help = N_("Cycles in a row that it has fled (M17)")},
    {UNIT_FACT},
    {0},
};

static const Question COMPOSURE_QUESTION = {
    "medieval.composure",
    N_("Does it keep its composure at the end of the cycle?"),
    "grade=recruit threats=knights_charge support=fieldworks shot_losses=4",
    MEDIEVAL_QUESTION(COMPOSURE_KEYS),
    .outcomes = (const char *const[]){"no_test", "obeys", "halts", "retreats", "flees", "rallies", "leaves_field",
                                      "fights_on", "surrenders", NULL},
    .settle = settle_composure,
};

enum { NO_DEFENCE, RESISTS, GIVES_WAY };

static Defence defence_in(const MedievalFacts *facts)
{
    return (Defence){facts->plight.resolve.grade,
                     facts->plight.stage,
                     facts->models,
                     facts->shooters,
                     facts->knights_charge,
                     facts->failed_before,
                     facts->plight.resolve.arm,
                     facts->plight.resolve.built_in,
                     facts->plight.resolve.bearing};
}

static int settle_defence(Inquiry *inquiry, const void *rules, const void *facts)
{
    Defence defence = defence_in(facts);
    Check test = active_defence_test(rules, &defence);
    int32_t result = inquiry_roll(inquiry, THE_UNIT, NO_UNIT, &test);
    if (check_is_waived(&test))
        return NO_DEFENCE;
    inquiry_measure(inquiry, "figures", figures_resisting(&defence, result));
    return result > 0 ? RESISTS : GIVES_WAY;
}

static void find_defence_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    Defence defence = defence_in(facts);
    Check test = active_defence_test(rules, &defence);
    inquiry_explain(inquiry, THE_UNIT, NO_UNIT, &test);
    if (check_is_waived(&test)) {
        inquiry_chance(inquiry, NO_DEFENCE, 1);
        return;
    }
    double *chances = workspace;
    binomial_capped(test.dice.count, check_chance(&test), test.dice.count, chances);
    inquiry_chance(inquiry, GIVES_WAY, chances[0]);
    inquiry_chance(inquiry, RESISTS, 1 - chances[0]);
    inquiry_value(inquiry, "figures", defence.models * check_chance(&test));
    if (defence.shooters)
        inquiry_spread(inquiry, "figures", chances, defence.models + 1);
}

static size_t defence_workspace(const void *rules, const void *facts)
{
    (void)rules;
    return ((size_t)((const MedievalFacts *)facts)->models + 1) * sizeof(double);
}

static const Key DEFENCE_KEYS[] = {
    {GRADE_FACT(FACT(plight.resolve.grade))},
    {STAGE_FACT},
    {"models", KEY_INTEGER, FACT(models), .min = 1, .max = MAX_FIGURES, .initial = USUAL_FIGURES,
     .help = N_("The figures that it has (M2)")},
    {"shooters", KEY_FLAG, FACT(shooters), .help = N_("They are shooters, who roll figure by figure (M19)")},
    {"knights_charge", KEY_FLAG, FACT(knights_charge), .help = N_("Knights are charging it (M19)")},
    {"failed_before", KEY_FLAG, FACT(failed_before), .help = N_("It has failed this roll in this game (M19)")},
    {UNIT_FACT},
    {0},
};

static const Question DEFENCE_QUESTION = {
    "medieval.active_defence",
    N_("Having failed its test, does it still resist?"),
    "grade=veteran models=4 shooters",
    MEDIEVAL_QUESTION(DEFENCE_KEYS),
    .outcomes = (const char *const[]){"no_test", "resists", "gives_way", NULL},
    .settle = settle_defence,
    .odds = find_defence_odds,
    .workspace = defence_workspace,
};

static int settle_enthusiasm(Inquiry *inquiry, const void *rules, const void *facts)
{
    enum { OBEYS, CARRIED_AWAY };
    explain_listed_traits(inquiry, facts);
    Check test = enthusiasm_test(rules, &((const MedievalFacts *)facts)->plight.resolve);
    return passes(inquiry, &test) ? OBEYS : CARRIED_AWAY;
}

static const Key ENTHUSIASM_KEYS[] = {{RESOLVE_FACTS}, {UNIT_FACT}, {0}};

static const Question ENTHUSIASM_QUESTION = {
    "medieval.enthusiasm",
    N_("Does it break off a duel, a pursuit or plunder to obey?"),
    "grade=veteran arm=knights support=won_fight",
    MEDIEVAL_QUESTION(ENTHUSIASM_KEYS),
    .outcomes = (const char *const[]){"obeys", "carried_away", NULL},
    .settle = settle_enthusiasm,
};

static int settle_order(Inquiry *inquiry, const void *rules, const void *given)
{
    enum { NOW, NEXT_CYCLE, CARRIED_AWAY, FOLLOWS_PLAN };
    const MedievalFacts *facts = given;
    Channel channel = order_channel(rules, facts->distance, facts->officer);
    inquiry_note(inquiry, channel_note(rules, channel, THE_UNIT, facts->distance));
    if (channel == BY_PLAN)
        return FOLLOWS_PLAN;
    bool lags = orders_lag(facts->plight.resolve.arm);
    if (lags)
        inquiry_note(inquiry, NOTE(M22_KNIGHTS_LAG, THE_UNIT, NO_UNIT));
    Check test = order_test(rules, &facts->plight.resolve);
    if (!passes(inquiry, &test))
        return CARRIED_AWAY;
    return lags ? NEXT_CYCLE : NOW;
}

static const Key ORDER_KEYS[] = {
    {RESOLVE_FACTS},
    {"distance", KEY_DECIMAL, FACT(distance), .max = WHOLE(100000),
     .help = N_("Centimetres to the commander in chief (M21)")},
    {"officer", KEY_FLAG, FACT(officer), .help = N_("Its detachment's officer gives the order (M21)")},
    {UNIT_FACT},
    {0},
};

static const Question ORDER_QUESTION = {
    "medieval.order",
    N_("Does an order reach it, and when is it obeyed?"),
    "arm=knights distance=40",
    MEDIEVAL_QUESTION(ORDER_KEYS),
    .outcomes = (const char *const[]){"now", "next_cycle", "carried_away", "follows_plan", NULL},
    .settle = settle_order,
};

static int settle_record(Inquiry *inquiry, const void *given_rules, const void *given)
{
    const MedievalRules *rules = given_rules;
    const MedievalFacts *facts = given;
    ServiceRecord record = {facts->plight.resolve.grade, facts->fights_won, facts->plight.mustered, facts->models,
                            facts->victorious_games};
    Decimal bonus = victory_bonus(rules, facts->fights_won);
    if (facts->demoralised)
        inquiry_note(inquiry, NOTE(M30_DEMORALISED, THE_UNIT, NO_UNIT, -rules->demoralised_penalty));
    if (bonus > 0)
        inquiry_note(inquiry, NOTE(M31_VICTORIOUS, THE_UNIT, NO_UNIT, facts->fights_won, bonus));
    inquiry_value(inquiry, "melee_modifier",
                  (double)record_melee_modifier(rules, facts->fights_won, facts->demoralised) / ONE);
    Promotion promotion = promotion_of(rules, &record, THE_UNIT);
    inquiry_note(inquiry, promotion.reason);
    return (int)promotion.grade;
}

static const Key RECORD_KEYS[] = {
    {GRADE_FACT(FACT(plight.resolve.grade))},
    {"fights_won", KEY_INTEGER, FACT(fights_won), .max = 1000, .help = N_("Fights won in this game (M31)")},
    {"demoralised", KEY_FLAG, FACT(demoralised), .help = N_("It fled and rallied in this game (M30)")},
    {"models", KEY_INTEGER, FACT(models), .max = MAX_FIGURES, .initial = USUAL_FIGURES,
     .help = N_("The figures that it has left (M32)")},
    {"mustered", KEY_INTEGER, FACT(plight.mustered), .min = 1, .max = MAX_FIGURES,
     .help = N_("The figures that it began with. By default, its models (M2)")},
    {"victorious_games", KEY_INTEGER, FACT(victorious_games), .max = 1000,
     .help = N_("Earlier games that it ended victorious with half its figures (M32)")},
    {UNIT_FACT},
    {0},
};

static const Question RECORD_QUESTION = {
    "medieval.record",
    N_("What have its fights earned it, now and for the next game?"),
    "grade=recruit fights_won=2 mustered=20 models=12",
    MEDIEVAL_QUESTION(RECORD_KEYS),
    .outcomes = GRADE_NAMES,
    .settle = settle_record,
};

const Question *const medieval_questions[] = {
    &COMPOSURE_QUESTION, &DEFENCE_QUESTION, &ENTHUSIASM_QUESTION, &ORDER_QUESTION, &RECORD_QUESTION, NULL,
};
