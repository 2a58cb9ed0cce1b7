/* How the computer spends a treasury: on a general, on the units that it has and has had, and then on new ones. */
#include "engine/wording/translate.h"
#include "session/campaign/market.h"
#include "studies/generate/country.h"

static bool can_pay_for_some(const Market *market, const json_t *unit)
{
    return may_reinforce(market, unit, NULL) &&
           reinforcement_cost(market, unit, fewest_reinforcements(unit)) <= treasury_of(market);
}

static bool can_raise_anew(const Market *market, const json_t *unit)
{
    return int_at(unit, "models") == 0 && can_pay_for_some(market, unit);
}

static void find_a_general(const Market *market)
{
    for_each_json (unit, roll_of(market))
        if (can_raise_anew(market, unit) && is_general(market, unit) && !has_general(market))
            reinforce(market, unit, vacancies(unit));
}

/* Model by model, to whichever unit has the least of its full strength, so that none is left a remnant. */
static void fill_the_ranks(const Market *market)
{
    size_t count = json_array_size(roll_of(market));
    g_autofree struct Share {
        int32_t models, cost;
        bool is_settled;
    } *shares = g_new0(struct Share, count);
    for (int32_t left = treasury_of(market);;) {
        const json_t *weakest = NULL;
        struct Share *share = NULL;
        double least = 1;
        for_each_json (unit, roll_of(market)) {
            double strength =
                (double)(int_at(unit, "models") + shares[unit_index].models) / greater(int_at(unit, "full"), 1);
            if (int_at(unit, "models") == 0 || shares[unit_index].is_settled || strength >= least)
                continue;
            weakest = unit;
            share = &shares[unit_index];
            least = strength;
        }
        if (!weakest)
            break;
        int32_t cost = reinforcement_cost(market, weakest, share->models + 1);
        share->is_settled = cost - share->cost > left;
        if (share->is_settled)
            continue;
        left -= cost - share->cost;
        *share = (struct Share){share->models + 1, cost};
    }
    for_each_json (unit, roll_of(market))
        if (shares[unit_index].models > 0)
            reinforce(market, unit, shares[unit_index].models);
}

/* The dearest first, since those are what the army was built round. */
static bool raise_one_anew(const Market *market)
{
    json_t *dearest = NULL;
    int32_t most = -1;
    for_each_json (unit, roll_of(market)) {
        int32_t cost = can_raise_anew(market, unit) ? reinforcement_cost(market, unit, vacancies(unit)) : -1;
        dearest = cost > most ? unit : dearest;
        most = greater(most, cost);
    }
    if (dearest)
        reinforce(market, dearest, vacancies(dearest));
    return dearest != NULL;
}

/* Units of one model are left to people, unless the list asks for them. */
static bool is_worth_raising(const Market *market, const Offer *offer)
{
    int32_t cost = offer_cost(market, offer, offer->fewest_models, 0);
    return cost > 0 && cost <= treasury_of(market) && may_raise(market, offer, NULL) &&
           (offer->most_models > 1 || is_short_of(market, offer));
}

static bool raise_a_new_one(const Market *market, Random *random)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    g_autoptr(GPtrArray) allowed = g_ptr_array_new();
    for_each_element (const Offer, offer, market->offers)
        if (is_worth_raising(market, offer))
            g_ptr_array_add(is_short_of(market, offer) ? wanted : allowed, (Offer *)offer);
    const GPtrArray *choices = wanted->len > 0 ? wanted : allowed;
    if (choices->len == 0)
        return false;
    const Offer *chosen = choices->pdata[random_between(random, 0, (int32_t)choices->len - 1)];
    raise_unit(market, chosen, affordable_size(market, chosen, 0), 0);
    return true;
}

bool can_spend(const War *war, const json_t *army)
{
    g_auto(Market) market = {0};
    if (int_at(army, "treasury") == 0 || war_is_over(war) || !market_open(&market, war, (json_t *)army, NULL))
        return false;
    for_each_json (unit, roll_of(&market))
        if (can_pay_for_some(&market, unit))
            return true;
    for_each_element (const Offer, offer, market.offers)
        if (is_worth_raising(&market, offer))
            return true;
    return false;
}

bool spend_treasury(const War *war, json_t *army, GError **error)
{
    g_auto(Market) market = {0};
    if (!market_open(&market, war, army, error))
        return false;
    size_t news_before = json_array_size(war->campaign->news);
    Random random = war_random(war, battles_fought(war), FOR_SPENDING, army != belligerent(war->campaign, 0));
    find_a_general(&market);
    fill_the_ranks(&market);
    while (raise_one_anew(&market) || raise_a_new_one(&market, &random))
        continue;
    if (json_array_size(war->campaign->news) > news_before)
        tell_treasury(war, army);
    return true;
}

static bool spend(Campaign *campaign, const char *side, GError **error)
{
    g_auto(War) war = {0};
    g_autoptr(GPtrArray) armies = war_open(&war, campaign, error) ? armies_that_spend(&war, side, error) : NULL;
    for (guint index = 0; armies && index < armies->len; index++)
        if (!spend_treasury(&war, armies->pdata[index], error))
            return false;
    return armies != NULL;
}

bool campaign_spend(Campaign *campaign, const char *side, GError **error)
{
    if (!campaign_begin(campaign, error) || !campaign_end(campaign, spend(campaign, side, error), error))
        return false;
    if (json_array_size(campaign->news) == 0)
        campaign_remark(campaign, "no_change", _("Nothing that is worth buying can be paid for. The points are kept."));
    return true;
}
