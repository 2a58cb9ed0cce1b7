/* Armies kept between battles, in a file.
 *
 * Each function that changes a campaign is one transaction and one step of undo, as in game.h. `side` is an army's
 * name or its number from 1; NULL is every army. `unit` is a name, or any part of it that fits one unit; NULL is every
 * unit to which the change can apply. docs/campaigns.md gives the rules. */
#ifndef HETMAN_CAMPAIGN_H
#define HETMAN_CAMPAIGN_H

#include <hetman/game.h>
#include <hetman/simulation.h>

HM_BEGIN_DECLS

typedef struct hm_campaign hm_campaign;

/* Begins with the scenario's armies and house rules. Never overwrites. With no `path` it lives in memory. */
hm_campaign *hm_campaign_new(const hm_scenario *scenario, const char *path, hm_error **error);

typedef struct hm_campaign_options {
    const char *name; /* or NULL, to have one made */
    bool is_war;      /* it has recovery, income, veterans, generated battles and an end */
    uint64_t seed;    /* of a war's dice and battles */
    uint64_t reserved[8];
} hm_campaign_options;

/* The same with options, which may be NULL. For a war between two lists, hm_generate() gives the scenario. */
hm_campaign *hm_campaign_begin(const hm_scenario *scenario, const hm_campaign_options *options, const char *path,
                               hm_error **error);
hm_campaign *hm_campaign_open(const char *path, hm_error **error);
void hm_campaign_close(hm_campaign *campaign);
/* Copies its file, with its undo steps. Never overwrites. */
bool hm_campaign_copy(const hm_campaign *campaign, const char *path, hm_error **error);
/* Whether `campaign` is a copy of `earlier`, or has gone on from one. */
bool hm_campaign_includes(const hm_campaign *campaign, const hm_campaign *earlier);

/* Takes in a finished game. If it was applied before, this succeeds and changes nothing. */
bool hm_campaign_apply(hm_campaign *campaign, const hm_game *game, hm_error **error);
/* Whether that game, or a copy of it, is among its battles. */
bool hm_campaign_holds(const hm_campaign *campaign, const hm_game *game);

typedef enum hm_decree {
    HM_DECREE_REPLACE, /* models join it, up to its full strength */
    HM_DECREE_LOSSES,  /* models leave it */
    HM_DECREE_RETURN,  /* it fled or surrendered; so many come back, and the rest are lost */
} hm_decree;

#define HM_ALL_MODELS (-1)

bool hm_campaign_decree(hm_campaign *campaign, hm_decree decree, const char *side, const char *unit, int32_t models,
                        hm_error **error);
bool hm_campaign_rename(hm_campaign *campaign, const char *name, hm_error **error);
bool hm_campaign_undo(hm_campaign *campaign, hm_error **error);

/* Makes a war of a campaign that is none, or whose war is over. `house_rules` are "NAME=VALUE", and may be NULL. */
bool hm_campaign_declare_war(hm_campaign *campaign, uint64_t seed, const char *const *house_rules, hm_error **error);

/* Replacements for a `unit`, or else a new unit of the `troops` that hm_campaign_offers() names. */
typedef struct hm_purchase {
    const char *side, *unit, *troops;
    int32_t models;             /* 0 for as many as there are room and points for */
    const char *const *options; /* of those troops, ending with NULL; or NULL */
    uint64_t reserved[8];
} hm_purchase;

/* What a war's armies can buy. */
char *hm_campaign_offers(hm_campaign *campaign, const char *side, hm_format format, hm_error **error);
/* The JSON {models, points} of a purchase that is allowed, whether or not it can be paid for. */
char *hm_campaign_quote(hm_campaign *campaign, const hm_purchase *purchase, hm_error **error);
bool hm_campaign_buy(hm_campaign *campaign, const hm_purchase *purchase, hm_error **error);
/* Spends a treasury as the computer would. */
bool hm_campaign_spend(hm_campaign *campaign, const char *side, hm_error **error);

/* Tells one state of the campaign from another, as this handle last found or left it. It is below 2^53. */
int64_t hm_campaign_revision(const hm_campaign *campaign);
/* What this handle's latest change did. */
char *hm_campaign_news(const hm_campaign *campaign, hm_format format);
/* These show the file as it now is. */
char *hm_campaign_show(const hm_campaign *campaign, const char *side, hm_format format, hm_error **error);
char *hm_campaign_history(const hm_campaign *campaign, const char *side, const char *unit, hm_format format,
                          hm_error **error);

/* A scenario, in YAML or JSON, in which the armies stand as they now are. `setting` is a scenario's file, whose sides
 * need only names. If it was written for other armies, only its ground is taken. With NULL it is the first battle as
 * that was written, or once a battle has been applied, its ground; or in a war, a battle that is generated. */
char *hm_campaign_scenario(hm_campaign *campaign, const char *setting, hm_format format, hm_error **error);
/* The same with no setting. If the battle is generated, that follows the plan as in hm_generate(), but for its seed,
 * and the news then gives the odds. */
char *hm_campaign_next_battle(hm_campaign *campaign, const hm_plan *plan, hm_format format, hm_error **error);
/* For whoever would generate that battle himself: the JSON {seed, scenario, ground, mission, attacker, handicap} of an
 * hm_request, or {} if the next battle is not a generated one. */
char *hm_campaign_request(hm_campaign *campaign, hm_error **error);
/* hm_campaign_scenario() from a setting's text, with the arguments of hm_scenario_parse(). */
char *hm_campaign_scenario_parse(hm_campaign *campaign, const char *text, const char *name,
                                 const char *const *house_rules, hm_format format, hm_error **error);
/* The same, from a whole scenario. */
char *hm_campaign_scenario_on(hm_campaign *campaign, const hm_scenario *ground, hm_format format, hm_error **error);
/* One army, as a file for a scenario's `army:`. */
char *hm_campaign_army(hm_campaign *campaign, const char *side, hm_format format, hm_error **error);
/* What was left out of the latest of those, or is doubtful in it. NULL past the last. */
const char *hm_campaign_warning(const hm_campaign *campaign, size_t index);

HM_END_DECLS

#endif
