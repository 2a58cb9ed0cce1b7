/* What the cards order a unit on a real table to do. */
#include "engine/questions/question.h"
#include "systems/cards/lists.h"

typedef struct OrderFacts {
    Card card, manner;
    bool no_ward;
    bool answers[FACT_ENEMY_DISTANCE];
    Length distances[FACT_COUNT];
} OrderFacts;

static int32_t stated_fact(void *context, Fact fact)
{
    const OrderFacts *facts = context;
    return fact < FACT_ENEMY_DISTANCE ? facts->answers[fact] : facts->distances[fact];
}

static int settle_order(Inquiry *inquiry, const void *rules, const void *given)
{
    OrderFacts facts = *(const OrderFacts *)given;
    if (card_is_joker(facts.card)) {
        inquiry_note(inquiry, NOTE(K1_JOKER_COPIES, THE_UNIT, NO_UNIT));
        return DEED_COPY_NEAREST_FRIEND;
    }
    if (facts.no_ward && card_suit(facts.card) == SUIT_CLUBS)
        inquiry_note(inquiry, NOTE(K3_NO_WARD, THE_UNIT, NO_UNIT));

    const Personality *personality = personality_of(facts.card, facts.manner, !facts.no_ward);
    const Line *line = personality->lines;
    for (Senses senses = {rules, stated_fact, &facts}; !line_applies(line, &senses); line++)
        inquiry_note(inquiry, NOTE(K2_PASSED_OVER, THE_UNIT, NO_UNIT, facts.card, line->number, line->words));
    inquiry_note(inquiry, line_note(personality, line, THE_UNIT, facts.card));
    return (int)line->deed;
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
    {"enemy_distance", INCHES(FACT_ENEMY_DISTANCE), .initial = FAR_AWAY,
     .help = N_("To the enemy as the turn began; by default far (K10)")},
    {"support_distance", INCHES(FACT_SUPPORT_DISTANCE), .initial = FAR_AWAY,
     .help = N_("From that enemy to the nearest other friend; by default far (K10)")},
    {"ward_enemy_distance", INCHES(FACT_WARD_ENEMY_DISTANCE), .initial = FAR_AWAY,
     .help = N_("From the ward to that enemy; by default far (K11)")},
    {"ward_distance", INCHES(FACT_WARD_DISTANCE), .help = N_("From the unit to its ward (K11 to K13)")},
    {"post_distance", INCHES(FACT_POST_DISTANCE), .help = N_("From the unit to its post (K16, K17)")},
    {0},
};

static const char *const DEED_NAMES[] = {
#define X(upper, lower) #lower,
    DEEDS(X)
#undef X
        NULL};

static const Question ORDER_QUESTION = {
    "cards.order",
    N_("What does an enemy unit with this card do?"),
    "card=QS in_range enemy_distance=15",
    .rulebook = &cards_rulebook,
    .facts = ORDER_KEYS,
    .facts_size = sizeof(OrderFacts),
    .outcomes = DEED_NAMES,
    .settle = settle_order,
};

const Question *const cards_questions[] = {&ORDER_QUESTION, NULL};
