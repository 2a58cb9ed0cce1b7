/* The solo opponent (rulebook K). A ruleset with a field builds on it: it lists cards_rulebook, takes the players and
 * the dealer, and calls the two optional rules where its own procedures meet them. */
#pragma once

#include "engine/battle/ruleset.h"
#include "systems/cards/notes.h"

extern const Rulebook cards_rulebook;
extern const struct Players cards_players;
extern const Dealer cards_dealer;

/* K4: for a unit that has rallied, or recovered from a retreat. */
void change_heart(Battle *battle, UnitId id);
/* K7: for a unit that can shoot no more. If its card is a Spade, it is dealt another. */
void give_up_spade(Battle *battle, UnitId id);
/* K6: the guard that takes a unit's casualties, or the unit itself. */
UnitId casualty_bearer(const Battle *battle, UnitId id);

/* The settings of rulebook K, and a side's options. */

/* K1 */
typedef enum Deal { DEAL_SUITED, DEAL_BLIND } Deal;

/* K1, and K4 to K6 */
typedef struct CardOptions {
    Deal deal;
    bool change_of_heart, two_cards, take_the_blow;
} CardOptions;

/* The numbers of its rulebook.yaml. Distances are inches. */
typedef struct CardRules {
    Length support_distance, ward_reach, flank_guard_distance, take_the_blow_distance, post_distance;
    Decimal clear_advantage;
} CardRules;

extern const Key CARD_OPTION_KEYS[];
extern const char *const WORTH_NAMES[];

static inline const CardRules *card_rules(const Battle *battle)
{
    return scenario_rules(battle->scenario, &cards_rulebook);
}

static inline CardOptions card_options(const Battle *battle, int32_t side)
{
    const CardOptions *options = battle->scenario->sides[side].system_settings[cards_number];
    return options ? *options : (CardOptions){0};
}

static inline void give_cards(Role *role, Card card, Card manner)
{
    role->card = card;
    role->manner = manner;
    role->ward = NO_UNIT;
    role->shown = false;
}

/* K1: a card's rank gives one of three manners. */
typedef enum Band { BAND_LOW, BAND_MIDDLE, BAND_COURT, BAND_COUNT } Band;

/* K5: by the second card, if there is one and it is no joker. */
static inline Band band_of(Card card, Card manner)
{
    int32_t pips = card_rank(card_has_suit(manner) ? manner : card) + 2;
    return pips <= 5 ? BAND_LOW : pips <= 10 ? BAND_MIDDLE : BAND_COURT;
}

/* K9: under `rules: cards`, whether no unit of the side says anything that a card could suit. */
bool is_only_names(const Battle *battle, int32_t side);
