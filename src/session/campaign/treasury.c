/* What a war's armies are worth, and their income (W6). */
#include "engine/wording/translate.h"
#include "session/campaign/war.h"

int32_t keys_worth(const War *war, const json_t *keys)
{
    Decimal points = listed_points(keys);
    if (!json_object_get(keys, "points"))
        price_of_json(war->pricer, keys, &points, NULL);
    return (points + ONE / 2) / ONE;
}

int32_t unit_worth(const War *war, const json_t *unit, int32_t models)
{
    g_autoptr(Json) keys = models > 0 ? keys_with_models(war->campaign, unit, models) : NULL;
    return keys ? keys_worth(war, keys) : 0;
}

int32_t army_worth(const War *war, const json_t *army)
{
    int32_t worth = 0;
    for_each_json (unit, json_object_get(army, "units"))
        worth += unit_worth(war, unit, int_at(unit, "models"));
    return worth;
}

static char *income_text(Income income, int32_t worth, int32_t establishment, int32_t treasury)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Income (W6): pay %d"), income.pay);
    if (income.spoils > 0)
        g_string_append_printf(text, _(", spoils %d"), income.spoils);
    if (income.levy > 0)
        g_string_append_printf(text, _(", a levy of %d for being down to %d of %d"), income.levy, worth, establishment);
    g_string_append_printf(text, _(". Points to spend: %d."), treasury);
    return g_string_free(text, false);
}

void pay_army(const War *war, json_t *army, bool has_won)
{
    int32_t establishment = int_at(war->state, "establishment");
    int32_t worth = army_worth(war, army) + int_at(army, "treasury");
    Income income = income_due(war->rules, establishment, worth, has_won);
    add_to_count(army, "treasury", income.pay + income.spoils + income.levy);
    WORD_IN_EACH_LANGUAGE(add_event(war->campaign, (Member){army}, "income"), "text",
                          income_text(income, worth, establishment, int_at(army, "treasury")));
}

void charge_for_newcomer(const War *war, Member member)
{
    int32_t paid = lesser(unit_worth(war, member.unit, int_at(member.unit, "models")), int_at(member.army, "treasury"));
    if (paid == 0)
        return;
    add_to_count(member.army, "treasury", -paid);
    chronicle_member(war->campaign, member, "paid_for", _("%s had not been bought, so the treasury paid %d (W7)."),
                     text_at(member.unit, "name"), paid);
}

void tell_treasury(const War *war, json_t *army)
{
    chronicle_member(war->campaign, (Member){army}, "treasury", _("Points left to spend: %d."),
                     int_at(army, "treasury"));
}

GPtrArray *armies_that_spend(const War *war, const char *side, GError **error)
{
    json_t *only = side ? find_army(war->campaign, side, error) : NULL;
    if ((side && !only) || !war_goes_on(war, error))
        return NULL;
    GPtrArray *armies = g_ptr_array_new();
    g_ptr_array_add(armies, only ? only : belligerent(war->campaign, 0));
    if (!only)
        g_ptr_array_add(armies, belligerent(war->campaign, 1));
    return armies;
}
