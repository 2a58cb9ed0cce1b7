/* What one army of a war can buy (W7). */
#pragma once

#include "formats/army_list.h"
#include "session/campaign/war.h"

typedef struct Market {
    const War *war;
    json_t *army;
    ArmyList *list; /* or NULL */
    GArray *offers; /* of Offer */
} Market;

/* A sort of unit that can be raised: an entry of the list, or else one of the army's regiments to copy. */
typedef struct Offer {
    const char *id, *name;
    int32_t fewest_models, most_models;
    int32_t entry;
    const json_t *original;
} Offer;

bool market_open(Market *market, const War *war, json_t *army, GError **error);
void market_clear(Market *market);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Market, market_clear)

/* These two refuse what the army's limits forbid, whatever it costs. */
bool may_reinforce(const Market *market, const json_t *unit, GError **error);
bool may_raise(const Market *market, const Offer *offer, GError **error);
/* Whether its list asks for more of these than it has. */
bool is_short_of(const Market *market, const Offer *offer);
bool has_general(const Market *market);
bool is_general(const Market *market, const json_t *unit);

/* For a destroyed unit, `models` is its full strength. */
int32_t reinforcement_cost(const Market *market, const json_t *unit, int32_t models);
int32_t offer_cost(const Market *market, const Offer *offer, int32_t models, uint32_t options);
/* The most that the treasury pays for, or else the fewest that can be bought. */
int32_t affordable_reinforcement(const Market *market, const json_t *unit);
int32_t affordable_size(const Market *market, const Offer *offer, uint32_t options);

/* These pay, and trust that the purchase is allowed. */
void reinforce(const Market *market, json_t *unit, int32_t models);
void raise_unit(const Market *market, const Offer *offer, int32_t models, uint32_t options);

static inline int32_t treasury_of(const Market *market)
{
    return int_at(market->army, "treasury");
}

static inline json_t *roll_of(const Market *market)
{
    return json_object_get(market->army, "units");
}

static inline int32_t vacancies(const json_t *unit)
{
    return int_at(unit, "full") - int_at(unit, "models");
}

static inline int32_t fewest_reinforcements(const json_t *unit)
{
    return int_at(unit, "models") == 0 ? int_at(unit, "full") : 1;
}
