#include "render/study/fit.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/yaml.h"

#include <math.h>

Findings *fitted_findings(const Fit *fit, const Series *series)
{
    const Key *prices = prices_key(fit->ruleset);
    Findings *findings = series_findings(series, _("Prices"));
    columns_names(findings->csv, "term,measure,weight");
    columns_end_row(findings->csv);
    for_each_key (term, prices->keys) {
        for_each_key (weight, term->keys) {
            columns_words(findings->csv, "%s", term->name);
            columns_words(findings->csv, "%s", weight->name);
            columns_number(findings->csv,
                           (double)fit->weights.terms[term_index(term)][measure_weighed_by(weight)] / ONE);
            columns_end_row(findings->csv);
        }
    }
    json_t *weights = json_object();
    json_add_record(weights, prices->keys, &fit->weights);
    g_autoptr(Json) house_rule = json_pack("{so}", prices->name, weights);
    g_autofree char *yaml = yaml_write(house_rule, 2);
    g_autofree char *run = describe_run(series->battles, &series->plan);
    g_autofree char *verdict =
        g_strdup_printf(_("Pairs of invented armies that the prices are fitted to: %d."), fit->pair_count);
    findings->text = g_strdup_printf("# %s\n# %s\n%s", verdict, run, yaml);
    json_object_update_new(findings->json, json_pack("{ss sO si ss}", "rules", ruleset_name(fit->ruleset), "prices",
                                                     weights, "pairs", fit->pair_count, "verdict", verdict));
    return findings;
}

Findings *tested_findings(const Fit *fit, const GArray *summaries, const Series *series)
{
    static const char *const NAMES[] = {"plain", "mixed", "all"};
    const char *const titles[] = {_("Regiments only"), _("With generals and rare troops"), _("All")};
    Moments misses[COUNT_OF(NAMES)] = {0};
    for (guint pair = 0; pair < summaries->len; pair++) {
        double miss = fabs(g_array_index(summaries, Summary, pair).merit.value - 0.5);
        moments_add(&misses[!is_plain_pair(pair)], miss);
        moments_add(&misses[COUNT_OF(NAMES) - 1], miss);
    }
    const char *title = _("How far invented armies of equal price are from winning half of their battles");
    Findings *findings = series_findings(series, title);
    g_autoptr(TextColumns) columns = columns_new();
    columns_words(columns, "%s", _("Armies"));
    columns_figure(columns, "%s", _("Pairs"));
    columns_figure(columns, "%s", _("Mean miss"));
    columns_end_row(columns);
    columns_names(findings->csv, "armies,pairs,miss,miss_low,miss_high");
    columns_end_row(findings->csv);
    json_t *rows = json_object();
    for (int row = 0; row < COUNT_OF(NAMES); row++) {
        if (misses[row].count < 2)
            continue;
        Estimate miss = estimate_mean(&misses[row]);
        columns_words(columns, "%s", titles[row]);
        columns_figure(columns, "%.0f", misses[row].count);
        columns_share(columns, miss);
        columns_end_row(columns);
        columns_words(findings->csv, "%s", NAMES[row]);
        columns_number(findings->csv, misses[row].count);
        columns_estimate(findings->csv, miss);
        columns_end_row(findings->csv);
        json_object_set_new(rows, NAMES[row],
                            json_pack("{si so}", "pairs", (int)misses[row].count, "miss", json_of_estimate(miss)));
    }
    json_object_update_new(findings->json, json_pack("{ss so}", "rules", ruleset_name(fit->ruleset), "armies", rows));
    Text text;
    FILE *out = text_open(&text);
    g_autofree char *run = describe_run(series->battles, &series->plan);
    fprintf(out, "%s\n%s\n\n", title, run);
    write_columns(out, columns);
    findings->text = text_close(&text);
    return findings;
}
