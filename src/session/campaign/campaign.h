/* Armies between battles. Its store keeps the founding scenario, the battles, the events, and a version of the record
 * for each change. Format 1 had the battles and events themselves in each record, in place of their counts.
 *
 *   RECORD {name?, house_rules?, armies: [{name, list?, units: [UNIT]}], battles, events}
 *   BATTLE {name, verdict, game, ending}
 *   UNIT   {name, models, full, priced_at, missing, battles, fights_won, listed, changed}
 *   EVENT  {battle, side, unit, type, text}
 *
 * `listed` holds a unit's keys as it joined, and `changed` those that its battles have altered since. The
 * record's house rules take the place of the founding scenario's. war.h says what a war adds. */
#pragma once

#include "engine/battle/campaign.h"
#include "session/game/log.h"

typedef struct Campaign {
    Store *store;
    const Ruleset *ruleset;
    json_t *founding, *record;
    Ledger *battles, *events;
    bool can_undo; /* as it was last read */
    json_t *news;  /* events */
    GPtrArray *warnings;
} Campaign;

/* A unit, and the army that holds it. */
typedef struct Member {
    json_t *army, *unit;
} Member;

typedef struct CampaignOptions {
    const char *name; /* or NULL, to have one made */
    bool is_war;
    uint64_t seed; /* of the war */
} CampaignOptions;

/* file.c */
Campaign *campaign_create(const LoadedScenario *scenario, CampaignOptions options, const char *path, GError **error);
Campaign *campaign_open(const char *path, GError **error);
void campaign_close(Campaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Campaign, campaign_close)
/* Catches up with the file, and holds it still until campaign_leave(), which says whether all could be read. */
bool campaign_visit(Campaign *campaign, GError **error);
bool campaign_leave(Campaign *campaign, GError **error);
/* Starts a change, which campaign_end() keeps if it is `done` and has made any history. */
bool campaign_begin(Campaign *campaign, GError **error);
bool campaign_end(Campaign *campaign, bool done, GError **error);
bool campaign_undo(Campaign *campaign, GError **error);
bool campaign_rename(Campaign *campaign, const char *name, GError **error);
/* The caller frees it. */
char *campaign_name(const Campaign *campaign);
/* Whether it is that campaign as it stands, or has gone on from there. */
bool campaign_includes(const Campaign *campaign, const Campaign *earlier);
/* News that is not history. */
void campaign_remark(Campaign *campaign, const char *type, const char *text);

/* members.c */
json_t *named_in(const json_t *list, const char *name);
json_t *add_army(Campaign *campaign, const char *name);
/* `listed` is copied, less whatever belongs to one battle. The second also tells of it. */
Member add_member(const Campaign *campaign, json_t *army, const char *name, int32_t full, const json_t *listed);
Member enlist(Campaign *campaign, json_t *army, const Unit *unit, const json_t *listed);
/* An event that has no text yet. */
json_t *add_event(Campaign *campaign, Member member, const char *type);
/* A format and its arguments follow, and are evaluated for each language. */
#define chronicle_member(campaign, member, type, ...) \
    WORD_IN_EACH_LANGUAGE(add_event(campaign, member, type), "text", g_strdup_printf(__VA_ARGS__))
/* Of Member. Either name may be NULL, for all. */
GArray *find_members(const Campaign *campaign, const char *side, const char *unit, GError **error);
json_t *find_army(const Campaign *campaign, const char *side, GError **error);
/* Gives a sheet those of its keys that a unit's JSON has. */
void read_into_sheet(const Campaign *campaign, const json_t *keys, void *sheet);
/* The unit's sheet as the campaign has it, at its listed size. The caller frees it. */
void *member_sheet(const Campaign *campaign, const json_t *unit);
json_t *sheet_value(const Campaign *campaign, const void *sheet, const char *key);
/* The unit's keys as it would stand with so many models, and as it now does. */
json_t *keys_with_models(const Campaign *campaign, const json_t *unit, int32_t models);
json_t *present_keys(const Campaign *campaign, const json_t *unit);
/* The `points` among such keys. */
Decimal listed_points(const json_t *keys);
/* A unit that is raised anew has nobody who earned its grade or its traits. */
void forget_what_was_earned(const Campaign *campaign, json_t *unit);

/* The umpire's word between battles. */
typedef enum Decree { DECREE_REPLACE, DECREE_LOSSES, DECREE_RETURN } Decree;
enum { ALL_MODELS = -1 };
bool campaign_decree(Campaign *campaign, Decree decree, const char *side, const char *unit, int32_t models,
                     GError **error);

/* aftermath.c */
bool campaign_apply(Campaign *campaign, const Game *game, GError **error);
bool campaign_holds(Campaign *campaign, const Game *game);

/* next_battle.c */
json_t *campaign_scenario(Campaign *campaign, GError **error);
json_t *campaign_scenario_from(Campaign *campaign, const ScenarioSource *source, GError **error);
json_t *campaign_scenario_on(Campaign *campaign, const LoadedScenario *ground, GError **error);
/* An army as a draft's side, with all its ready units. */
json_t *campaign_side(Campaign *campaign, const json_t *army, GError **error);
json_t *campaign_house_rules_draft(const Campaign *campaign);
json_t *campaign_army(Campaign *campaign, const char *side, GError **error);

/* report.c: as JSON, and that JSON as text for the caller to free. */
json_t *armies_json(const Campaign *campaign, const char *side, GError **error);
char *armies_text(const json_t *armies);
json_t *history_json(const Campaign *campaign, const char *side, const char *unit, GError **error);
/* Saved events with their text in the thread's language alone. */
json_t *events_json(const json_t *events);
char *events_text(const json_t *events);

static inline json_t *campaign_list(const Campaign *campaign, const char *name)
{
    return json_object_get(campaign->record, name);
}

static inline json_t *campaign_house_rules(const Campaign *campaign)
{
    json_t *own = json_object_get(campaign->record, "house_rules");
    return own ? own : json_object_get(campaign->founding, "house_rules");
}

/* That release did not keep the first battle's units. */
static inline bool is_founded_by_0_2_0(const json_t *founding)
{
    return !json_object_get(json_array_get(json_object_get(founding, "sides"), 0), "units");
}

static inline const CampaignHooks *campaign_hooks(const Campaign *campaign)
{
    static const CampaignHooks NONE = {0};
    return campaign->ruleset->campaign ? campaign->ruleset->campaign : &NONE;
}

static inline void set_count(json_t *object, const char *name, int32_t count)
{
    json_object_set_new(object, name, json_integer(count));
}

static inline void add_to_count(json_t *object, const char *name, int32_t amount)
{
    set_count(object, name, greater(0, int_at(object, name) + amount));
}
