/* What a player asks to buy in a war, and what he is offered. */
#include "engine/wording/translate.h"
#include "session/campaign/market.h"
#include "session/game/page.h"

/* A purchase, with its names looked up. It is of a unit or of an offer. */
typedef struct Bargain {
    War war;
    Market market;
    json_t *unit;
    const Offer *offer;
    uint32_t options;
    int32_t models, cost;
} Bargain;

static void bargain_clear(Bargain *bargain)
{
    market_clear(&bargain->market);
    war_clear(&bargain->war);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bargain, bargain_clear)

/* Of troops or an option: as it is in every language, and in the reader's. */
typedef struct OfferName {
    const char *id, *name;
} OfferName;

/* 2 for the whole of a name, and 1 for the start of its words. */
static int32_t closeness(const char *typed, OfferName offered)
{
    if (same_name(typed, offered.id) || same_name(typed, offered.name))
        return 2;
    return *typed && (g_str_match_string(typed, offered.id, true) || g_str_match_string(typed, offered.name, true));
}

/* The index of the one that fits best, or -1. `unknown` has a %s for what was typed. */
static int32_t find_by_name(const GArray *choices, const char *given, const char *unknown, GError **error)
{
    g_autofree char *typed = g_utf8_make_valid(given, -1);
    const OfferName *all = (const OfferName *)choices->data;
    Nearest nearest = nearest_to(typed);
    int32_t best = -1;
    int32_t rival = -1;
    for (int32_t index = 0; index < (int32_t)choices->len; index++) {
        int32_t fit = closeness(typed, all[index]);
        int32_t best_fit = best < 0 ? 0 : closeness(typed, all[best]);
        nearest_offer(&nearest, all[index].name);
        if (fit > best_fit) {
            best = index;
            rival = -1;
        } else if (fit > 0 && fit == best_fit) {
            rival = index;
        }
    }
    if (best < 0)
        refuse_unknown(error, NOWHERE, unknown, &nearest);
    else if (rival >= 0)
        refuse_at(error, NOWHERE, _("'%s' could be %s or %s. Give more of its name."), typed, all[best].name,
                  all[rival].name);
    return rival < 0 ? best : -1;
}

static const Offer *find_offer(const Market *market, const char *troops, GError **error)
{
    g_autoptr(GArray) choices = g_array_new(false, false, sizeof(OfferName));
    for_each_element (const Offer, offer, market->offers)
        g_array_append_vals(choices, &(OfferName){offer->id, offer->name}, 1);
    int32_t index = find_by_name(choices, troops, _("The army cannot raise any '%s'."), error);
    return index < 0 ? NULL : &g_array_index(market->offers, Offer, index);
}

static const ArmyEntry *entry_of(const Market *market, const Offer *offer)
{
    static const ArmyEntry NO_OPTIONS = {0};
    return market->list ? &market->list->entries[offer->entry] : &NO_OPTIONS;
}

static bool choose_options(Bargain *bargain, const char *const *typed, GError **error)
{
    const ArmyEntry *entry = entry_of(&bargain->market, bargain->offer);
    g_autoptr(GArray) choices = g_array_new(false, false, sizeof(OfferName));
    for (int32_t index = 0; index < entry->option_count; index++)
        g_array_append_vals(choices, &(OfferName){entry->options[index].id, entry->options[index].name}, 1);
    for (; typed && *typed; typed++) {
        int32_t index = find_by_name(choices, *typed, _("These troops have no option '%s'."), error);
        if (index < 0)
            return false;
        if (bargain->options & entry->options[index].excludes)
            return refuse_at(error, NOWHERE, _("The option '%s' cannot go with the others."),
                             entry->options[index].name);
        bargain->options |= BIT(index);
    }
    return true;
}

static bool is_within(int32_t models, int32_t fewest, int32_t most, const char *name, GError **error)
{
    if (models >= fewest && models <= most)
        return true;
    return fewest == most
               ? refuse_at(error, NOWHERE, _("For %s the number must be %d."), name, most)
               : refuse_at(error, NOWHERE, _("For %s the number must be from %d to %d."), name, fewest, most);
}

static bool settle_reinforcement(Bargain *bargain, const Purchase *purchase, GError **error)
{
    g_autoptr(GArray) members = find_members(bargain->war.campaign, purchase->side, purchase->unit, error);
    if (!members)
        return false;
    Member member = g_array_index(members, Member, 0);
    bargain->unit = member.unit;
    if (!market_open(&bargain->market, &bargain->war, member.army, error) ||
        !may_reinforce(&bargain->market, bargain->unit, error))
        return false;
    bargain->models =
        purchase->models == ALL_MODELS ? affordable_reinforcement(&bargain->market, bargain->unit) : purchase->models;
    if (!is_within(bargain->models, fewest_reinforcements(bargain->unit), vacancies(bargain->unit),
                   text_at(bargain->unit, "name"), error))
        return false;
    bargain->cost = reinforcement_cost(&bargain->market, bargain->unit, bargain->models);
    return true;
}

/* With no side, it is the only one that is offered such troops. */
static json_t *army_that_raises(const War *war, const Purchase *purchase, GError **error)
{
    if (purchase->side)
        return find_army(war->campaign, purchase->side, error);
    bool is_offered[SIDES];
    for (int32_t side = 0; side < SIDES; side++) {
        g_auto(Market) market = {0};
        if (!market_open(&market, war, belligerent(war->campaign, side), error))
            return NULL;
        is_offered[side] = find_offer(&market, purchase->troops, NULL);
    }
    if (is_offered[0] != is_offered[1])
        return belligerent(war->campaign, is_offered[1]);
    g_autofree char *typed = g_utf8_make_valid(purchase->troops, -1);
    if (!is_offered[0])
        return refuse_null(error, NOWHERE, _("'%s' does not name one sort of troops that either army can raise."),
                           typed);
    return refuse_null(error, NOWHERE, _("Say which side is to raise '%s': %s or %s."), typed,
                       text_at(belligerent(war->campaign, 0), "name"), text_at(belligerent(war->campaign, 1), "name"));
}

static bool settle_new_unit(Bargain *bargain, const Purchase *purchase, GError **error)
{
    json_t *army = army_that_raises(&bargain->war, purchase, error);
    if (!army || !market_open(&bargain->market, &bargain->war, army, error))
        return false;
    bargain->offer = find_offer(&bargain->market, purchase->troops, error);
    if (!bargain->offer || !may_raise(&bargain->market, bargain->offer, error) ||
        !choose_options(bargain, purchase->options, error))
        return false;
    bargain->models = purchase->models == ALL_MODELS
                          ? affordable_size(&bargain->market, bargain->offer, bargain->options)
                          : purchase->models;
    if (!is_within(bargain->models, bargain->offer->fewest_models, bargain->offer->most_models, bargain->offer->name,
                   error))
        return false;
    bargain->cost = offer_cost(&bargain->market, bargain->offer, bargain->models, bargain->options);
    return true;
}

static bool settle(Bargain *bargain, Campaign *campaign, const Purchase *purchase, GError **error)
{
    return war_open(&bargain->war, campaign, error) && war_goes_on(&bargain->war, error) &&
           (purchase->unit ? settle_reinforcement : settle_new_unit)(bargain, purchase, error);
}

json_t *campaign_quote(Campaign *campaign, const Purchase *purchase, GError **error)
{
    g_auto(Bargain) bargain = {0};
    return settle(&bargain, campaign, purchase, error)
               ? json_pack("{sisi}", "models", bargain.models, "points", bargain.cost)
               : NULL;
}

static bool buy(Campaign *campaign, const Purchase *purchase, GError **error)
{
    g_auto(Bargain) bargain = {0};
    if (!settle(&bargain, campaign, purchase, error))
        return false;
    if (bargain.cost > treasury_of(&bargain.market))
        return refuse_at(error, NOWHERE, _("That costs %d, and the treasury of %s holds %d."), bargain.cost,
                         text_at(bargain.market.army, "name"), treasury_of(&bargain.market));
    if (bargain.unit)
        reinforce(&bargain.market, bargain.unit, bargain.models);
    else
        raise_unit(&bargain.market, bargain.offer, bargain.models, bargain.options);
    tell_treasury(&bargain.war, bargain.market.army);
    return true;
}

bool campaign_buy(Campaign *campaign, const Purchase *purchase, GError **error)
{
    return campaign_begin(campaign, error) && campaign_end(campaign, buy(campaign, purchase, error), error);
}

/* Offers. */

static json_t *with_refusal(json_t *json, const GError *refusal)
{
    if (refusal)
        json_object_set_new(json, "refusal", json_string(refusal->message));
    return json;
}

static json_t *reinforcement_json(const Market *market, const json_t *unit)
{
    g_autoptr(GError) refusal = NULL;
    may_reinforce(market, unit, &refusal);
    int32_t fewest = fewest_reinforcements(unit);
    return with_refusal(json_pack("{sss[ii]s[ii]}", "name", text_at(unit, "name"), "models", fewest, vacancies(unit),
                                  "points", reinforcement_cost(market, unit, fewest),
                                  reinforcement_cost(market, unit, vacancies(unit))),
                        refusal);
}

static json_t *options_json(const ArmyEntry *entry)
{
    json_t *options = json_array();
    for (const EntryOption *option = entry->options; option < entry->options + entry->option_count; option++) {
        json_t *excluded = json_array();
        for (int32_t other = 0; other < entry->option_count; other++)
            if (option->excludes & BIT(other))
                json_array_append_new(excluded, json_string(entry->options[other].id));
        json_array_append_new(options,
                              json_pack("{ssssso}", "id", option->id, "name", option->name, "excludes", excluded));
    }
    return options;
}

static json_t *offer_json(const Market *market, const Offer *offer)
{
    g_autoptr(GError) refusal = NULL;
    may_raise(market, offer, &refusal);
    return with_refusal(
        json_pack("{sssss[ii]s[ii]so}", "id", offer->id, "name", offer->name, "models", offer->fewest_models,
                  offer->most_models, "points", offer_cost(market, offer, offer->fewest_models, 0),
                  offer_cost(market, offer, offer->most_models, 0), "options", options_json(entry_of(market, offer))),
        refusal);
}

static json_t *market_json(const War *war, json_t *army, GError **error)
{
    g_auto(Market) market = {0};
    if (!market_open(&market, war, army, error))
        return NULL;
    json_t *replacements = json_array();
    json_t *troops = json_array();
    for_each_json (unit, roll_of(&market))
        if (vacancies(unit) > 0)
            json_array_append_new(replacements, reinforcement_json(&market, unit));
    for_each_element (const Offer, offer, market.offers)
        json_array_append_new(troops, offer_json(&market, offer));
    return json_pack("{sssisoso}", "name", text_at(army, "name"), "treasury", treasury_of(&market), "replacements",
                     replacements, "troops", troops);
}

json_t *campaign_offers(Campaign *campaign, const char *side, GError **error)
{
    g_auto(War) war = {0};
    g_autoptr(GPtrArray) armies = war_open(&war, campaign, error) ? armies_that_spend(&war, side, error) : NULL;
    if (!armies)
        return NULL;
    g_autoptr(Json) sides = json_array();
    for (guint index = 0; index < armies->len; index++)
        if (json_array_append_new(sides, market_json(&war, armies->pdata[index], error)) != 0)
            return NULL;
    return json_pack("{sO}", "sides", sides);
}

static void write_offer(Page *page, const json_t *offer)
{
    int ranges[2][2] = {0};
    json_unpack((json_t *)offer, "{s[ii]s[ii]}", "models", &ranges[0][0], &ranges[0][1], "points", &ranges[1][0],
                &ranges[1][1]);
    g_autoptr(GString) line = g_string_new(NULL);
    if (ranges[0][0] == ranges[0][1])
        g_string_printf(line, _("%s: %d, at a cost of %d"), text_at(offer, "name"), ranges[0][0], ranges[1][0]);
    else
        g_string_printf(line, _("%s: %d to %d, at a cost of %d to %d"), text_at(offer, "name"), ranges[0][0],
                        ranges[0][1], ranges[1][0], ranges[1][1]);
    for_each_json (option, json_object_get(offer, "options"))
        g_string_append_printf(line, option_index == 0 ? _("; options: %s") : ", %s", text_at(option, "name"));
    page_item(page, 2, "%s.%s%s", line->str, *text_at(offer, "refusal") ? " " : "", text_at(offer, "refusal"));
}

static void write_offers(Page *page, const char *heading, const json_t *offers)
{
    if (json_array_size(offers) > 0)
        page_item(page, 1, "%s", heading);
    for_each_json (offer, offers)
        write_offer(page, offer);
}

char *offers_text(const json_t *offers)
{
    Page page = page_new(MARKUP_NONE);
    for_each_json (side, json_object_get(offers, "sides")) {
        page_heading(&page, _("%s (points to spend: %d)"), text_at(side, "name"), int_at(side, "treasury"));
        write_offers(&page, _("Replacements"), json_object_get(side, "replacements"));
        write_offers(&page, _("New units"), json_object_get(side, "troops"));
    }
    return page_finish(&page);
}
