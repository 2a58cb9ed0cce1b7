#include "render/valuation.h"

#include "engine/wording/translate.h"
#include "render/columns.h"
#include "render/key_help.h"

typedef struct ArmyTotals {
    int64_t price, fielded;
    bool lists_any;
} ArmyTotals;

static ArmyTotals totals_of(const ValuedArmy *army)
{
    ArmyTotals totals = {0};
    for_each_valued(unit, army)
    {
        totals.price += unit->price;
        totals.fielded += unit->fielded_points;
        totals.lists_any |= unit->identity.has_points;
    }
    return totals;
}

static void add_verdict(TextColumns *columns, const ValuedArmy *army, const ValuedUnit *unit)
{
    const char *verdict = unit->far_off == FAR_TOO_LOW ? _("far too low") : _("far too high");
    if (army->scale == 1)
        columns_words(columns, "%s", verdict);
    else
        columns_words(columns, _("%s: %s would be in scale"), verdict, decimal_numeral(unit->fair_points).text);
}

static void add_unit_rows(TextColumns *columns, const ValuedArmy *army, const ValuedUnit *unit, bool with_listed)
{
    columns_words(columns, "%s", unit->identity.name);
    columns_figure(columns, "%s", "");
    columns_figure(columns, "%s", decimal_numeral(unit->price).text);
    if (unit->identity.has_points)
        columns_figure(columns, "%s", decimal_numeral(unit->identity.points).text);
    if (unit->far_off != NOT_FAR_OFF)
        add_verdict(columns, army, unit);
    columns_end_row(columns);
    for (guint index = 0; unit->parts->len > 1 && index < unit->parts->len; index++) {
        const PricePart *part = &g_array_index(unit->parts, PricePart, index);
        columns_words(columns, "  %s", part->label);
        columns_figure(columns, "%s", decimal_numeral(part->points).text);
        for (int blank = 0; blank < 1 + with_listed; blank++)
            columns_figure(columns, "%s", "");
        columns_words(columns, "%s", part->is_idle ? _("makes no difference on open ground") : "");
        columns_end_row(columns);
    }
}

static void write_army(FILE *out, const ValuedArmy *army, const char *rules)
{
    ArmyTotals totals = totals_of(army);
    g_autoptr(TextColumns) columns = columns_new();
    columns_words(columns, "%s", "");
    columns_figure(columns, "%s", _("Parts"));
    columns_figure(columns, "%s", _("Price"));
    if (totals.lists_any)
        columns_figure(columns, "%s", _("Listed"));
    columns_end_row(columns);
    for_each_valued(unit, army) add_unit_rows(columns, army, unit, totals.lists_any);
    fprintf(out, _("%s: priced at %s points. Rules: %s.\n"), army->name, decimal_numeral(totals.price).text,
            translate_name(rules));
    write_columns(out, columns);
    if (totals.fielded != totals.price)
        fprintf(out, _("A battle goes by the points that are listed, and counts %s in all.\n"),
                decimal_numeral(totals.fielded).text);
    if (army->scale == 1)
        return;
    g_autofree char *note =
        g_strdup_printf(_("This army lists about %s times its prices, so each unit is judged at that scale."),
                        numeral(army->scale < 10 ? "%.2g" : "%.0f", army->scale).text);
    write_wrapped(out, note, 0);
}

char *valuation_text(const Valuation *valuation)
{
    Text text;
    FILE *out = text_open(&text);
    for (int32_t index = 0; index < valuation->army_count; index++) {
        fputs(index > 0 ? "\n" : "", out);
        write_army(out, &valuation->armies[index], valuation->rules);
    }
    return text_close(&text);
}

static json_t *parts_json(const GArray *parts)
{
    json_t *list = json_array();
    for (guint index = 0; index < parts->len; index++) {
        const PricePart *part = &g_array_index(parts, PricePart, index);
        json_array_append_new(list, json_pack("{ss ss* ss* so sb}", "name", part->label, "key",
                                              part->key ? part->key->name : NULL, "member", part->member, "points",
                                              json_of_decimal(part->points), "idle", part->is_idle));
    }
    return list;
}

static json_t *unit_json(const ValuedArmy *army, const ValuedUnit *unit)
{
    static const char *const FAR_OFF_NAMES[] = {NULL, "low", "high"};
    if (unit->fault)
        return json_pack("{ss}", "error", unit->fault);
    return json_pack("{ss ss so so so? so ss? so}", "name", unit->identity.name, "army", army->name, "points",
                     json_of_decimal(unit->price), "fielded_points", json_of_decimal(unit->fielded_points),
                     "listed_points", unit->identity.has_points ? json_of_decimal(unit->identity.points) : NULL,
                     "fair_points", json_of_decimal(unit->fair_points), "far_off", FAR_OFF_NAMES[unit->far_off],
                     "parts", parts_json(unit->parts));
}

json_t *valuation_json(const Valuation *valuation)
{
    json_t *armies = json_array();
    json_t *units = json_array();
    json_t *warnings = json_array();
    int64_t price = 0;
    for (const ValuedArmy *army = valuation->armies; army < valuation->armies + valuation->army_count; army++) {
        ArmyTotals totals = totals_of(army);
        price += totals.price;
        json_array_append_new(armies, json_pack("{ss so so so}", "name", army->name, "points",
                                                json_of_decimal(totals.price), "fielded_points",
                                                json_of_decimal(totals.fielded), "scale", json_of_number(army->scale)));
        for_each_valued(unit, army) json_array_append_new(units, unit_json(army, unit));
    }
    for (guint index = 0; index < valuation->warnings->len; index++)
        json_array_append_new(warnings, json_string(valuation->warnings->pdata[index]));
    return json_pack("{ss so so so so}", "rules", valuation->rules, "points", json_of_decimal(price), "armies", armies,
                     "units", units, "warnings", warnings);
}
