/* What the cards order a unit on a real table to do: from a yes or a no to one fact at a time, or from all at once. */
#include "engine/battle/command.h"
#include "engine/battle/wings.h"
#include "engine/players/plans.h"
#include "engine/questions/question.h"
#include "systems/cards/personalities.h"

/* A list followed at a real table, where each fact is a yes or a no from the player. */

typedef enum Known { UNKNOWN, KNOWN_FALSE, KNOWN_TRUE } Known;

/* K8: what a unit's plan has it do this turn. */
typedef struct Brief {
    Intent intent;
    bool waits;
    bool at_grips;         /* some unit of its wing is known to be in melee */
    bool fights_from_afar; /* and so does not press an attack home */
} Brief;

typedef struct Interview {
    const CardRules *rules;
    const Personality *personality;
    Decimal inch;               /* in the measure that the questions are put in */
    bool shoots, ward_in_melee; /* what need not be asked */
    const bool *answers;
    size_t answer_count;
    Brief brief;
    /* What comes of it: the line reached, which applies unless there is a question to answer first. */
    const Line *line;
    NoteId deed; /* the line in words, or what the plan comes to if the line is to keep to it */
    Note question;
    size_t answers_used;
    Known known[AIM_GENERAL + 1][FACT_COUNT]; /* by the enemy that each fact is about, so that none is asked twice */
} Interview;

/* K8: the facts of a table, as the plan lets a list see them. */
typedef struct WithinPlan {
    FactSource table;
    Brief brief;
    bool is_bound; /* its list is one that follows a plan */
    bool could_charge;
} WithinPlan;

static bool is_so(const WithinPlan *within, Fact fact)
{
    return within->table.holds(within->table.context, fact, 0);
}

/* A wing that has feigned its flight goes on to attack. */
static Intent intent_now(const WithinPlan *within)
{
    Intent intent = within->brief.intent;
    return intent == INTENT_NONE || (intent == INTENT_FEIGN_FLIGHT && is_so(within, FACT_HAS_FEIGNED)) ? INTENT_ATTACK
                                                                                                       : intent;
}

static bool is_on_the_offensive(const WithinPlan *within)
{
    return !within->brief.waits && (intent_now(within) == INTENT_ATTACK || intent_now(within) == INTENT_OUTFLANK);
}

static bool holds_within_plan(void *context, Fact fact, Length limit)
{
    WithinPlan *within = context;
    if (within->is_bound && fact == FACT_CAN_CHARGE) {
        bool may = !within->brief.waits && intent_now(within) != INTENT_FEIGN_FLIGHT && is_so(within, fact) &&
                   (intent_now(within) == INTENT_ATTACK || is_so(within, FACT_CHARGE_SUITS_PLAN));
        within->could_charge |= may;
        return may;
    }
    if (fact == FACT_BOUND_BY_PLAN)
        return !is_on_the_offensive(within) || (!within->brief.at_grips && is_so(within, fact));
    if (within->is_bound && fact == FACT_THREATENED && !is_on_the_offensive(within))
        return false;
    return within->table.holds(within->table.context, fact, limit);
}

/* H12, as far as it can be told without a map. */
static NoteId deed_by_plan(WithinPlan *within)
{
    if (within->brief.waits)
        return H12_WAIT;
    Intent intent = intent_now(within);
    if (intent == INTENT_HOLD)
        return H12_STAND;
    if (intent == INTENT_FEIGN_FLIGHT)
        return is_so(within, FACT_WING_IS_NEAR) ? H12_FALL_BACK : H12_ADVANCE;
    if (within->brief.fights_from_afar)
        return is_so(within, FACT_IN_RANGE) ? H12_SHOOT : H12_FIND_A_SHOT;
    if (within->could_charge)
        return H12_PRESS_HOME;
    if (!holds_within_plan(within, FACT_BOUND_BY_PLAN, 0))
        return H12_CLOSE_IN;
    return intent == INTENT_SUPPORT ? H12_FOLLOW : intent == INTENT_OUTFLANK ? H12_GO_ROUND : H12_ADVANCE;
}

static NoteId question_about(Fact fact, Aim aim, Intent intent)
{
    if (fact == FACT_CHARGE_SUITS_PLAN && intent != INTENT_OUTFLANK)
        return intent == INTENT_HOLD ? ASK_CHARGE_FROM_ITS_GROUND : ASK_CHARGE_IN_SUPPORT;
    return fact == FACT_CAN_CHARGE ? ASK_CHARGE_NEAREST + (NoteId)aim : ASK_HOPELESS + (NoteId)fact - FACT_HOPELESS;
}

/* A line cannot be interrupted, so the first fact that it lacks is noted, and its verdict ignored. */
static bool ask_player(void *context, Fact fact, Length limit)
{
    Interview *interview = context;
    Aim aim = interview->line->aim;
    bool is_of_its_wing = fact == FACT_BOUND_BY_PLAN || fact == FACT_HAS_FEIGNED || fact == FACT_WING_IS_NEAR;
    Known *known = &interview->known[is_of_its_wing ? AIM_NEAREST : aim][fact];
    if (fact == FACT_IN_RANGE && !interview->shoots)
        return false;
    if (fact == FACT_WARD_ATTACKED && interview->ward_in_melee)
        return true;
    if (*known == UNKNOWN && interview->answers_used < interview->answer_count)
        *known = interview->answers[interview->answers_used++] ? KNOWN_TRUE : KNOWN_FALSE;
    if (*known == UNKNOWN && interview->question.id == NO_NOTE)
        interview->question = NOTE(question_about(fact, aim, interview->brief.intent), NO_UNIT, NO_UNIT,
                                   (Length)((int64_t)limit * interview->inch / ONE));
    return *known == KNOWN_TRUE;
}

static void hold_interview(Interview *interview)
{
    WithinPlan within = {
        {interview->rules, ask_player, interview}, interview->brief, personality_follows_plan(interview->personality)};
    FactSource source = {interview->rules, holds_within_plan, &within};
    interview->line = interview->personality->lines;
    while (!line_applies(interview->line, &source) && interview->question.id == NO_NOTE)
        interview->line++;
    interview->deed = interview->line->action == ACTION_FOLLOW_PLAN ? deed_by_plan(&within) : interview->line->words;
}

static Note interview_order(const Interview *interview, UnitId unit, Card card)
{
    return NOTE(interview->personality->name, unit, NO_UNIT, card, interview->line->number, interview->deed);
}

static Brief brief_for(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    Brief brief = {intent_in_force(battle, id), plan_stage(battle, id) == PLAN_WAITING,
                   .fights_from_afar = fights_from_afar(unit)};
    for_each_of_wing (fellow, battle, unit->side, battle->roles[id].wing)
        brief.at_grips |= is_engaged(&battle->units[fellow]);
    return brief;
}

/* K2, H13. NO_NOTE if it goes by its list. */
static Note order_whatever_its_card(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (is_fixture(unit))
        return NOTE(unit->build.figure == FIGURE_MACHINE ? K2_MACHINE_STAYS : K2_BAGGAGE_STAYS, id, NO_UNIT);
    if (!acts_as_a_character(unit, battle->roles[id].card))
        return NOTHING_TO_NOTE;
    UnitId regiment = regiment_for(battle, id);
    return NOTE(regiment != NO_UNIT ? H13_MAKES_FOR_REGIMENT
                : is_caster(unit)   ? H13_HANGS_BACK
                                    : NO_NOTE,
                id, regiment);
}

Advice advise_on_unit(const Battle *battle, UnitId id, const bool *answers, size_t count)
{
    const Build *build = &battle->units[id].build;
    const Role *role = &battle->roles[id];
    Note regardless = order_whatever_its_card(battle, id);
    if (regardless.id != NO_NOTE)
        return (Advice){ADVICE_WHATEVER_ITS_ROLE, regardless};
    bool has_ward = role->ward != NO_UNIT;
    Interview interview = {card_rules(battle),
                           personality_of(role->card, role->manner, has_ward),
                           battle->ruleset->field->inch,
                           .shoots = build->range > 0,
                           .ward_in_melee = has_ward && is_engaged(&battle->units[role->ward]),
                           .answers = answers,
                           .answer_count = count,
                           .brief = brief_for(battle, id)};
    hold_interview(&interview);
    bool asks = interview.question.id != NO_NOTE;
    Advice advice = {asks ? ADVICE_QUESTION : ADVICE_ORDER,
                     asks ? interview.question : interview_order(&interview, id, role->card), interview.answers_used,
                     .reached = (int32_t)(interview.line - interview.personality->lines)};
    for (const Line *line = interview.personality->lines; line->number && advice.line_count < MAX_ADVICE_LINES; line++)
        advice.lines[advice.line_count++] = line->words;
    return advice;
}

typedef struct OrderFacts {
    Card card, manner;
    bool no_ward;
    Brief brief;
    bool answers[FACT_ENEMY_NEAR];
    Length distances[FACT_COUNT];
} OrderFacts;

static bool stated_fact(void *context, Fact fact, Length limit)
{
    const OrderFacts *facts = context;
    return fact < FACT_ENEMY_NEAR ? facts->answers[fact] : facts->distances[fact] <= limit;
}

static int settle_order(Inquiry *inquiry, const void *rules, const void *given)
{
    OrderFacts facts = *(const OrderFacts *)given;
    if (card_is_joker(facts.card)) {
        inquiry_note(inquiry, NOTE(K1_JOKER_COPIES, THE_UNIT, NO_UNIT));
        return ACTION_COPY_NEAREST_FRIEND;
    }
    if (facts.no_ward && card_suit(facts.card) == SUIT_CLUBS)
        inquiry_note(inquiry, NOTE(K3_NO_WARD, THE_UNIT, NO_UNIT));

    const Personality *personality = personality_of(facts.card, facts.manner, !facts.no_ward);
    const Line *line = personality->lines;
    WithinPlan within = {{rules, stated_fact, &facts}, facts.brief, personality_follows_plan(personality)};
    within.brief.fights_from_afar = card_suit(facts.card) == SUIT_SPADES;
    for (FactSource source = {rules, holds_within_plan, &within}; !line_applies(line, &source); line++)
        inquiry_note(inquiry, NOTE(K2_PASSED_OVER, THE_UNIT, NO_UNIT, facts.card, line->number, line->words));
    inquiry_note(inquiry, line_note(personality, line, THE_UNIT, facts.card));
    if (line->action == ACTION_FOLLOW_PLAN)
        inquiry_note(inquiry, NOTE(K8_PLAN_COMES_TO, THE_UNIT, NO_UNIT, deed_by_plan(&within)));
    return (int)line->action;
}

#define ANSWER(fact) KEY_FLAG, offsetof(OrderFacts, answers[fact])
#define INCHES(fact) KEY_DECIMAL, offsetof(OrderFacts, distances[fact]), .max = FAR_AWAY - 1

static const Key ORDER_KEYS[] = {
    {"card", KEY_CODED, offsetof(OrderFacts, card), .codec = &CARD_CODEC, .required = true,
     .help = N_("The unit's card (K1)")},
    {"manner", KEY_CODED, offsetof(OrderFacts, manner), .codec = &CARD_CODEC,
     .help = N_("Its second card, if any (K5)")},
    {"can_charge", ANSWER(FACT_CAN_CHARGE), .help = N_("A legal charge reaches the enemy in question")},
    {"hopeless", ANSWER(FACT_HOPELESS), .help = N_("That melee is likelier to break it than the enemy (K10)")},
    {"open_flank", ANSWER(FACT_OPEN_FLANK), .help = N_("That enemy shows it a flank or rear (K10)")},
    {"friend_attacks_front", ANSWER(FACT_FRIEND_ATTACKS_FRONT),
     .help = N_("A friend attacks that enemy's front (K10)")},
    {"threatened", ANSWER(FACT_THREATENED), .help = N_("An enemy that it cannot stop is in charge reach (K10, K15)")},
    {"in_range", ANSWER(FACT_IN_RANGE), .help = N_("It can shoot an enemy")},
    {"ward_attacked", ANSWER(FACT_WARD_ATTACKED), .help = N_("Its ward is in melee (K11 to K13)")},
    {"no_ward", KEY_FLAG, offsetof(OrderFacts, no_ward), .help = N_("A Club has nobody left to guard (K3)")},
    {"easy_prey", ANSWER(FACT_EASY_PREY), .help = N_("The enemy is fleeing or much weaker (K14)")},
    {"post_contested", ANSWER(FACT_POST_CONTESTED), .help = N_("The enemy is in support distance of its post (K16)")},
    {"way_blocked", ANSWER(FACT_WAY_BLOCKED), .help = N_("The enemy stands between it and its goal (K18, K21)")},
    {"good_odds", ANSWER(FACT_GOOD_ODDS), .help = N_("It would not expect to lose the melee (K16 to K18, K20, K21)")},
    {"plan", KEY_CHOICE, offsetof(OrderFacts, brief.intent), .choices = INTENT_NAMES,
     .help = N_("The plan of its wing; by default, to attack (K8)")},
    {"waiting", KEY_FLAG, offsetof(OrderFacts, brief.waits), .help = N_("Its plan has it wait for a later turn (K8)")},
    {"bound_by_plan", ANSWER(FACT_BOUND_BY_PLAN),
     .help = N_("Its wing attacks, but has yet to come to grips (K14 to K21)")},
    {"charge_suits_plan", ANSWER(FACT_CHARGE_SUITS_PLAN),
     .help = N_("Its plan is to hold, outflank or support, and allows that charge (K8)")},
    {"wing_is_near", ANSWER(FACT_WING_IS_NEAR),
     .help = N_("Its wing is near enough to the enemy to feign flight (K8)")},
    {"enemy_distance", INCHES(FACT_ENEMY_NEAR), .initial = FAR_AWAY,
     .help = N_("To the enemy as the turn began; by default far (K10)")},
    {"support_distance", INCHES(FACT_SUPPORTED), .initial = FAR_AWAY,
     .help = N_("From that enemy to the nearest other friend; by default far (K10)")},
    {"ward_enemy_distance", INCHES(FACT_ENEMY_NEAR_WARD), .initial = FAR_AWAY,
     .help = N_("From the ward to that enemy; by default far (K11)")},
    {"ward_distance", INCHES(FACT_NEAR_WARD), .help = N_("From the unit to its ward (K11 to K13)")},
    {"post_distance", INCHES(FACT_AT_POST), .help = N_("From the unit to its post (K16, K17)")},
    {0},
};

static const char *const ACTION_NAMES[] = {
#define X(upper, lower) #lower,
    ACTIONS(X)
#undef X
        NULL};

static const Question ORDER_QUESTION = {
    "cards.order",
    N_("What does an enemy unit with this card do?"),
    "card=QS in_range enemy_distance=15",
    .rulebook = &cards_rulebook,
    .facts = ORDER_KEYS,
    .facts_size = sizeof(OrderFacts),
    .outcomes = ACTION_NAMES,
    .settle = settle_order,
};

const Question *const cards_questions[] = {&ORDER_QUESTION, NULL};
