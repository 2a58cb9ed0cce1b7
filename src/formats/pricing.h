/* Prices units one at a time, with no scenario: the rules are read once, and each unit then takes microseconds. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/json.h"

typedef struct Pricer Pricer;

/* `house_rules` is as a scenario writes them, and must outlive the pricer. `assignments` are "NAME=VALUE" on top of
 * those. Either may be NULL. NULL on error. */
Pricer *pricer_new(const Ruleset *ruleset, const Node *house_rules, const char *const *assignments, GError **error);
/* By the "rules" and "house_rules" of a draft, or of any object that has them. NULL on error. */
Pricer *pricer_of_draft(const json_t *draft, GError **error);
/* By the rules in force in a scenario, which must outlive the pricer. */
Pricer *pricer_of_scenario(const Scenario *scenario);
void pricer_free(Pricer *pricer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pricer, pricer_free)

/* Adds the `traits` that an army file or list defines, which may be NULL and must outlive the pricer. */
bool pricer_add_traits(Pricer *pricer, const Node *traits, GError **error);
const Ruleset *pricer_ruleset(const Pricer *pricer);
/* It has the rules in force, and no units. */
const Scenario *pricer_scenario(const Pricer *pricer);

/* A whole number of points, whatever the unit lists; 0 if the ruleset has no prices. Where it stands and who commands
 * it are not looked at. False if a scenario would refuse the unit itself. */
bool price_of_node(const Pricer *pricer, const Node *unit, Decimal *price, GError **error);
bool price_of_json(const Pricer *pricer, const json_t *unit, Decimal *price, GError **error);
/* The `points` that a unit lists, scaled as its price is by a change from `before` to `after`. They stay as they are if
 * either has no price. */
Decimal points_as_price_scales(const Pricer *pricer, Decimal points, const Node *before, const Node *after);
/* As a unit might list them: whole, or in tenths if they are few. */
Decimal rounded_points(double thousandths);

/* A unit mustered by itself, as unit 0 of its battle. It must stay where it was filled in. */
typedef struct LoneUnit {
    Document *document;
    Listing listing;
    Scenario scenario;
    Battle battle;
    const char *warning; /* the first that a scenario would give, or NULL */
} LoneUnit;

bool muster_alone(const Pricer *pricer, const Node *unit, LoneUnit *lone, GError **error);
static inline void lone_unit_clear(LoneUnit *lone)
{
    document_free(lone->document);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LoneUnit, lone_unit_clear)
