#include "session/campaign/market.h"

#include "engine/wording/translate.h"
#include "studies/generate/request.h"

#include <string.h>

enum { MOST_OF_A_REGIMENT = 2 };

static Build build_of(const War *war, const json_t *unit)
{
    g_auto(LoneUnit) lone = {0};
    bool mustered =
        muster_alone(war->pricer, json_to_node(war->document, json_object_get(unit, "listed")), &lone, NULL);
    return mustered ? lone.battle.units[0].build : (Build){0};
}

bool is_general(const Market *market, const json_t *unit)
{
    return build_of(market->war, unit).general;
}

bool has_general(const Market *market)
{
    for_each_json (unit, roll_of(market))
        if (int_at(unit, "models") > 0 && is_general(market, unit))
            return true;
    return false;
}

static void offer_copies(Market *market)
{
    for_each_json (unit, roll_of(market)) {
        int32_t full = int_at(unit, "full");
        Offer offer = {text_at(unit, "name"), text_at(unit, "name"), full, full, NO_ENTRY, unit};
        if (full > 1 && !json_object_get(unit, "copy_of") && !is_general(market, unit))
            g_array_append_val(market->offers, offer);
    }
}

bool market_open(Market *market, const War *war, json_t *army, GError **error)
{
    *market = (Market){war, army, .offers = g_array_new(false, false, sizeof(Offer))};
    const json_t *reference = json_object_get(army, "list");
    if (!is_belligerent(war->campaign, army))
        return refuse_at(error, NOWHERE, _("%s takes no part in this war."), text_at(army, "name"));
    if (!reference) {
        offer_copies(market);
        return true;
    }
    market->list = army_list_recall(json_to_node(war->document, reference), war->house_rules, error);
    for (int32_t index = 0; market->list && index < market->list->entry_count; index++) {
        const ArmyEntry *entry = &market->list->entries[index];
        Offer offer = {entry->id, entry->name, entry->fewest_models, entry->most_models, index};
        g_array_append_val(market->offers, offer);
    }
    return market->list != NULL;
}

void market_clear(Market *market)
{
    army_list_free(market->list);
    if (market->offers)
        g_array_unref(market->offers);
    *market = (Market){0};
}

/* Limits. */

static Pick pick_of(const Market *market, const json_t *unit)
{
    Pick pick = {NO_ENTRY};
    recognise_unit(market->list, json_object_get(unit, "listed"), &pick);
    return pick;
}

bool dismiss_lent_baggage(const War *war, json_t *army, GError **error)
{
    g_auto(Market) market = {0};
    if (!market_open(&market, war, army, error))
        return false;
    for (size_t index = market.list ? json_array_size(roll_of(&market)) : 0; index-- > 0;) {
        const json_t *unit = json_array_get(roll_of(&market), index);
        if (build_of(war, unit).baggage && pick_of(&market, unit).entry == NO_ENTRY)
            json_array_remove(roll_of(&market), index);
    }
    return true;
}

static GArray *living_picks(const Market *market)
{
    GArray *picks = g_array_new(false, false, sizeof(Pick));
    for_each_json (unit, roll_of(market)) {
        Pick pick = int_at(unit, "models") > 0 ? pick_of(market, unit) : (Pick){NO_ENTRY};
        if (pick.entry != NO_ENTRY)
            g_array_append_val(picks, pick);
    }
    return picks;
}

/* An army is filled to just under a round number, and keeps that number's limits. */
static int32_t points_for_limits(const Market *market)
{
    enum { ROUND = 50 };
    int32_t worth = army_worth(market->war, market->army) + treasury_of(market);
    return divide_up(greater(worth, int_at(market->war->state, "establishment")), ROUND) * ROUND;
}

static bool list_has_room(const Market *market, int32_t index, GError **error)
{
    const ArmyEntry *entry = &market->list->entries[index];
    g_autoptr(GArray) picks = living_picks(market);
    int32_t points = points_for_limits(market);
    if (entry->is_general && has_general(market))
        return refuse_at(error, NOWHERE, _("The army has a general already."));
    if (entry_quota(entry, points).most == 0)
        return refuse_at(error, NOWHERE, _("At %d points the list allows no '%s'."), points, entry->name);
    return may_add_pick(market->list, picks, index, points) ||
           refuse_at(error, NOWHERE, _("At %d points the list's limit for '%s' is %d, and the army has %d."), points,
                     entry->name, entry_quota(entry, points).most, picks_of_entry(picks, index));
}

static const char *original_of(const json_t *unit)
{
    return text_at(unit, json_object_get(unit, "copy_of") ? "copy_of" : "name");
}

static bool has_room_for_copy(const Market *market, const char *original, GError **error)
{
    int32_t count = 0;
    for_each_json (unit, roll_of(market))
        count += int_at(unit, "models") > 0 && g_str_equal(original_of(unit), original);
    return count < MOST_OF_A_REGIMENT ||
           refuse_at(error, NOWHERE, _("The army has two units of '%s' already (W7)."), original);
}

bool may_reinforce(const Market *market, const json_t *unit, GError **error)
{
    if (vacancies(unit) <= 0)
        return refuse_at(error, NOWHERE, _("%s is at its full strength."), text_at(unit, "name"));
    if (int_at(unit, "models") > 0)
        return true;
    if (!can_be_fielded(market->army, 1, error))
        return false;
    if (!market->list)
        return has_room_for_copy(market, original_of(unit), error);
    int32_t entry = pick_of(market, unit).entry;
    return entry == NO_ENTRY || list_has_room(market, entry, error);
}

bool may_raise(const Market *market, const Offer *offer, GError **error)
{
    return can_be_fielded(market->army, 1, error) &&
           (market->list ? list_has_room(market, offer->entry, error) : has_room_for_copy(market, offer->id, error));
}

bool is_short_of(const Market *market, const Offer *offer)
{
    if (!market->list)
        return false;
    const ArmyEntry *entry = &market->list->entries[offer->entry];
    g_autoptr(GArray) picks = living_picks(market);
    return entry->is_general
               ? !has_general(market)
               : picks_of_entry(picks, offer->entry) < entry_quota(entry, points_for_limits(market)).least;
}

/* Costs. */

static json_t *fresh_keys(const Market *market, const json_t *unit)
{
    g_autoptr(Json) fresh = json_deep_copy(unit);
    forget_what_was_earned(market->war->campaign, fresh);
    return keys_with_models(market->war->campaign, fresh, int_at(unit, "full"));
}

int32_t reinforcement_cost(const Market *market, const json_t *unit, int32_t models)
{
    int32_t left = int_at(unit, "models");
    g_autoptr(Json) fresh = left == 0 ? fresh_keys(market, unit) : NULL;
    if (fresh)
        return keys_worth(market->war, fresh);
    return greater(unit_worth(market->war, unit, left + models) - unit_worth(market->war, unit, left), 0);
}

static json_t *offer_keys(const Market *market, const Offer *offer, int32_t models, uint32_t options)
{
    return market->list ? pick_unit(market->list, &(Pick){offer->entry, models, options})
                        : fresh_keys(market, offer->original);
}

int32_t offer_cost(const Market *market, const Offer *offer, int32_t models, uint32_t options)
{
    g_autoptr(Json) keys = offer_keys(market, offer, models, options);
    return keys_worth(market->war, keys);
}

int32_t affordable_reinforcement(const Market *market, const json_t *unit)
{
    int32_t models = vacancies(unit);
    while (models > fewest_reinforcements(unit) && reinforcement_cost(market, unit, models) > treasury_of(market))
        models--;
    return models;
}

int32_t affordable_size(const Market *market, const Offer *offer, uint32_t options)
{
    int32_t models = offer->most_models;
    while (models > offer->fewest_models && offer_cost(market, offer, models, options) > treasury_of(market))
        models--;
    return models;
}

/* Paying. */

void reinforce(const Market *market, json_t *unit, int32_t models)
{
    Campaign *campaign = market->war->campaign;
    Member member = {market->army, unit};
    int32_t cost = reinforcement_cost(market, unit, models);
    bool is_anew = int_at(unit, "models") == 0;
    if (is_anew)
        forget_what_was_earned(campaign, unit);
    add_to_count(unit, "models", models);
    add_to_count(market->army, "treasury", -cost);
    if (is_anew)
        chronicle_member(campaign, member, "raised", _("%s was raised anew with a strength of %d, at a cost of %d."),
                         text_at(unit, "name"), models, cost);
    else
        chronicle_member(campaign, member, "reinforced", _("%s was sent %d at a cost of %d, and has %d of %d."),
                         text_at(unit, "name"), models, cost, int_at(unit, "models"), int_at(unit, "full"));
}

/* A copy of Wolves 2 is Wolves 3. The caller frees it. */
static char *unused_name(const Market *market, const char *wanted)
{
    enum { ROOM_FOR_NUMBER = 8 };
    char stem[NAME_SIZE - ROOM_FOR_NUMBER];
    const char *end = NULL;
    g_strlcpy(stem, wanted, sizeof stem);
    g_utf8_validate(stem, -1, &end);
    const char *space = strrchr(stem, ' ');
    if (space && g_ascii_string_to_unsigned(space + 1, 10, 2, MOST_OWN_UNITS, NULL, NULL))
        end = space;
    char *name = g_strdup(wanted);
    for (int32_t number = 2; named_in(roll_of(market), name); number++) {
        g_free(name);
        name = g_strdup_printf("%.*s %d", (int)(end - stem), stem, number);
    }
    return name;
}

void raise_unit(const Market *market, const Offer *offer, int32_t models, uint32_t options)
{
    Campaign *campaign = market->war->campaign;
    g_autoptr(Json) keys = offer_keys(market, offer, models, options);
    g_autofree char *name = unused_name(market, offer->name);
    int32_t cost = keys_worth(market->war, keys);
    Member member = add_member(campaign, market->army, name, models, keys);
    if (offer->original)
        json_object_set_new(member.unit, "copy_of", json_string(offer->id));
    add_to_count(market->army, "treasury", -cost);
    chronicle_member(campaign, member, "raised", _("%s was raised with a strength of %d, at a cost of %d."), name,
                     models, cost);
}
