/* A war is a campaign under the rules of engine/wars/, between its first two armies. It adds to the record:
 *
 *   RECORD {war: {seed, establishment, results}}
 *   ARMY   {treasury}
 *   UNIT   {experience, earned, copy_of}
 *
 * `results` has for each of the war's battles 1 if the first army won, -1 if the second did, or 0. `earned` names a
 * veteran's traits. Points are whole. */
#pragma once

#include "engine/wars/rules.h"
#include "formats/pricing.h"
#include "session/campaign/campaign.h"

/* It lasts for as long as the campaign's record is not read again. */
typedef struct War {
    Campaign *campaign;
    json_t *state;
    Document *document;
    const Node *house_rules;
    Pricer *pricer;
    const WarRules *rules;
} War;

/* war.c */
/* Refuses a campaign that is no war. */
bool war_open(War *war, Campaign *campaign, GError **error);
void war_clear(War *war);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(War, war_clear)
bool can_wage_war(const Campaign *campaign, GError **error);
/* The first is for a change that is under way. `assignments` are house rules as "NAME=VALUE", and may be NULL. */
bool begin_war(Campaign *campaign, uint64_t seed, const char *const *assignments, GError **error);
bool campaign_declare_war(Campaign *campaign, uint64_t seed, const char *const *assignments, GError **error);
/* Refuses a battle that is not this war's. */
bool record_result(const War *war, const Scenario *battle, int32_t winner, GError **error);
bool war_is_over(const War *war);
/* Refuses one that is over. */
bool war_goes_on(const War *war, GError **error);
/* How it stands, or how it ended. The caller frees it. */
char *front_text(const War *war);
json_t *war_json(const War *war);
/* Refuses an army that would then have too many units for a generated battle. */
bool can_be_fielded(const json_t *army, int32_t more_units, GError **error);
/* Whether its next battle has to be generated. */
bool needs_generated_battle(const Campaign *campaign);
/* What that battle is to be: {seed, scenario, ground, mission, attacker, handicap}, as hm_request has them. */
json_t *campaign_request(Campaign *campaign, GError **error);

/* recovery.c */
/* What a unit did and suffered in a battle that is over. */
typedef struct Service {
    Member member;
    const Battle *battle;
    UnitId id;
    int32_t models_lost, fights_won;
} Service;

/* W2 to W5, once its losses are taken and the result is recorded. */
void recover_from_battle(const War *war, const Service *service);
/* Refuses house rules that offer veterans a trait which nothing defines. */
bool check_veteran_traits(const War *war, GError **error);

/* treasury.c */
/* The points that a unit's keys list, or else its price. */
int32_t keys_worth(const War *war, const json_t *keys);
/* With so many models. */
int32_t unit_worth(const War *war, const json_t *unit, int32_t models);
int32_t army_worth(const War *war, const json_t *army);
void pay_army(const War *war, json_t *army, bool has_won);
/* For a unit that came to a battle unbought. */
void charge_for_newcomer(const War *war, Member member);
void tell_treasury(const War *war, json_t *army);
/* That side's, or with none both. Refuses a war that is over. */
GPtrArray *armies_that_spend(const War *war, const char *side, GError **error);

/* market.c */
/* Takes off the roll the wagons that a generated mission lent to an army from a list. */
bool dismiss_lent_baggage(const War *war, json_t *army, GError **error);

/* purchases.c */
/* Replacements for a `unit`, or else a new unit of `troops`: an entry of the list, or a regiment to copy. */
typedef struct Purchase {
    const char *side, *unit, *troops;
    int32_t models;             /* or ALL_MODELS, for as many as there are room and points for */
    const char *const *options; /* of the entry; may be NULL */
} Purchase;

bool campaign_buy(Campaign *campaign, const Purchase *purchase, GError **error);
/* {models, points}: what it would come to, whether or not the treasury holds so much. */
json_t *campaign_quote(Campaign *campaign, const Purchase *purchase, GError **error);
/* {sides: [{name, treasury, replacements: [OFFER], troops: [OFFER]}]}
 * OFFER {name, models: [fewest, most], points: [the same], refusal?}. Troops also have `id` and `options`. */
json_t *campaign_offers(Campaign *campaign, const char *side, GError **error);
char *offers_text(const json_t *offers);

/* spending.c: as the computer does. With no side, for each army. */
bool campaign_spend(Campaign *campaign, const char *side, GError **error);
bool spend_treasury(const War *war, json_t *army, GError **error);
/* Whether that would buy anything. */
bool can_spend(const War *war, const json_t *army);

static inline bool is_at_war(const Campaign *campaign)
{
    return json_object_get(campaign->record, "war");
}

static inline json_t *belligerent(const Campaign *campaign, int32_t side)
{
    return json_array_get(campaign_list(campaign, "armies"), (size_t)side);
}

static inline bool is_belligerent(const Campaign *campaign, const json_t *army)
{
    return army == belligerent(campaign, 0) || army == belligerent(campaign, 1);
}

static inline int32_t battles_fought(const War *war)
{
    return (int32_t)json_array_size(json_object_get(war->state, "results"));
}

/* A war's dice follow from its seed, the number of the battle and what they are for, so nothing can be rolled again. */
typedef enum WarDice { FOR_FALLEN, FOR_MISSING, FOR_TRAIT, FOR_SPENDING, FOR_PLANNING, WAR_DICE_COUNT } WarDice;

static inline Random war_random(const War *war, int32_t battle, WarDice purpose, uint32_t subject)
{
    Seed seed = {(uint64_t)json_integer_value(json_object_get(war->state, "seed")), (uint32_t)battle};
    return random_at(seed, STREAM_SECOND_PLAYER, subject * WAR_DICE_COUNT + purpose);
}
