#include <hetman/price.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "render/valuation.h"

static const Valuation *as_valuation(const hm_prices *prices)
{
    return (const Valuation *)prices;
}

hm_prices *hm_price(const char *path, const char *ruleset, const char *const *house_rules, hm_error **error)
{
    if (!require_argument(path != NULL, "path", error))
        return NULL;
    return (hm_prices *)value_file(path, ruleset, house_rules, as_gerror(error));
}

void hm_prices_free(hm_prices *prices)
{
    valuation_free((Valuation *)prices);
}

char *hm_prices_describe(const hm_prices *prices, hm_format format)
{
    return format == HM_JSON ? json_finish(valuation_json(as_valuation(prices))) : valuation_text(as_valuation(prices));
}

const char *hm_prices_warning(const hm_prices *prices, size_t index)
{
    return warning_at(as_valuation(prices)->warnings, index);
}

char *hm_price_units(const char *json, size_t size, hm_error **error)
{
    if (!hm_check_json_size(json, size, error))
        return NULL;
    json_error_t slip;
    g_autoptr(Json) army = json_loadb(json, size, JSON_REJECT_DUPLICATES, &slip);
    if (!army)
        return refuse_null(as_gerror(error), NOWHERE, _("This is not valid JSON: %s."), slip.text);
    g_autoptr(Document) document = document_new();
    g_autoptr(Valuation) valuation = value_unfinished(json_to_node(document, army), as_gerror(error));
    return valuation ? json_finish(valuation_json(valuation)) : NULL;
}
