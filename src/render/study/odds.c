/* Exact odds as a study: one answer with its whole distributions, or a grid of answers. */
#include "render/study/findings.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <math.h>

#define TOO_THIN_TO_DRAW 0.0005

/* "enemy_flees" as "Enemy flees". */
static char *name_as_title(const char *name)
{
    const char *words = translate_outcome(name);
    GString *title = g_string_new(g_utf8_next_char(words));
    g_string_prepend_unichar(title, g_unichar_toupper(g_utf8_get_char(words)));
    return g_strdelimit(g_string_free(title, false), "_", ' ');
}

static void add_row(TextColumns *csv, const char *kind, const char *name, double value, double chance)
{
    columns_words(csv, "%s", kind);
    columns_words(csv, "%s", name);
    columns_number(csv, value);
    columns_number(csv, chance);
    columns_end_row(csv);
}

static void fill_csv(TextColumns *csv, const Question *question, const Odds *odds)
{
    columns_names(csv, "kind,name,value,chance");
    columns_end_row(csv);
    for (int index = 0; question->outcomes[index]; index++)
        add_row(csv, "outcome", question->outcomes[index], NAN, odds->chances[index]);
    for (int32_t index = 0; index < odds->values.count; index++)
        add_row(csv, "value", odds->values.items[index].name, odds->values.items[index].value, NAN);
    for (const Spread *spread = odds->spreads; spread < odds->spreads + odds->spread_count; spread++) {
        CountRange range = spread_bulk(spread, 0);
        for (int32_t count = range.first; count <= range.last; count++)
            add_row(csv, "spread", spread->name, count, spread->chances[count]);
    }
}

static void add_outcomes(Chart *chart, const Question *question, const Odds *odds)
{
    int32_t count = 0;
    for (int index = 0; question->outcomes[index]; index++)
        count += odds->chances[index] >= TOO_THIN_TO_DRAW;
    Panel *panel = chart_add(chart, PANEL_SHARES, _("Outcome"), 1, count);
    count = 0;
    for (int index = 0; question->outcomes[index]; index++) {
        g_autofree char *title = name_as_title(question->outcomes[index]);
        if (odds->chances[index] >= TOO_THIN_TO_DRAW) {
            panel->columns[count].label =
                g_strdup_printf("%s, %s", title, numeral("%.1f%%", odds->chances[index] * 100).text);
            panel->cells[count++] = exactly(odds->chances[index]);
        }
    }
}

static void add_spread(Chart *chart, const Spread *spread)
{
    enum { MOST_BARS = 100 };
    CountRange bulk = spread_bulk(spread, TOO_THIN_TO_DRAW);
    int32_t step = divide_up(bulk.last - bulk.first + 1, MOST_BARS);
    g_autofree char *title = name_as_title(spread->name);
    Panel *panel = chart_add(chart, PANEL_HISTOGRAM, title, divide_up(bulk.last - bulk.first + 1, step), 1);
    panel->bin_width = step;
    for (int32_t bar = 0; bar < panel->row_count; bar++) {
        int32_t first = bulk.first + bar * step;
        panel->rows[bar].position = first - 0.5;
        panel->cells[bar] = exactly(0);
        for (int32_t count = first; count < lesser(first + step, spread->count); count++)
            panel->cells[bar].value += spread->chances[count];
    }
    double mean = 0;
    for (int32_t count = 0; count < spread->count; count++)
        mean += count * spread->chances[count];
    panel->mark = exactly(mean);
    panel->mark_label = g_strdup_printf(_("mean %s"), numeral("%.2f", mean).text);
}

Findings *answer_findings(const Answer *answer, const Answer *itemised, const char *facts)
{
    const Question *question = answer->query->question;
    g_autofree char *json = answer_json(itemised);
    Findings *findings = findings_new(question->name, facts, NULL);
    findings->text = answer_text(answer);
    findings->json = json_loads(json, 0, NULL);
    fill_csv(findings->csv, question, &answer->odds);
    add_outcomes(findings->chart, question, &answer->odds);
    for (int32_t index = 0; index < answer->odds.spread_count; index++)
        add_spread(findings->chart, &answer->odds.spreads[index]);
    return findings;
}

/* A question answered for every value of one or two facts. */

/* Something to read off each answer: the chance of some outcomes, or else a value. */
typedef struct Gauge {
    const char *name;
    uint32_t outcomes;
} Gauge;

typedef struct OddsGrid {
    const Question *question;
    const Grid *grid;
    const Odds *cells;
    GArray *gauges; /* the outcomes that can happen somewhere, and then the values */
} OddsGrid;

#define for_each_gauge(gauge, gauges) \
    for (const Gauge *(gauge) = (const Gauge *)(gauges)->data; \
         (gauge) != (const Gauge *)(gauges)->data + (gauges)->len; (gauge)++)

static double reading(const Gauge *gauge, const Odds *odds)
{
    double chance = 0;
    for (int index = 0; index < MAX_OUTCOMES; index++)
        chance += gauge->outcomes & BIT(index) ? odds->chances[index] : 0;
    for (int32_t index = 0; !gauge->outcomes && index < odds->values.count; index++)
        if (g_str_equal(odds->values.items[index].name, gauge->name))
            return odds->values.items[index].value;
    return gauge->outcomes ? fmin(chance, 1) : NAN;
}

/* The least and greatest reading. */
static Estimate reach_of(const OddsGrid *odds, const Gauge *gauge)
{
    Estimate reach = exactly(NAN);
    for (int32_t cell = 0; cell < odds->grid->cell_count; cell++) {
        reach.low = fmin(reach.low, reading(gauge, &odds->cells[cell]));
        reach.high = fmax(reach.high, reading(gauge, &odds->cells[cell]));
    }
    return reach;
}

static double swing_of(const OddsGrid *odds, const Gauge *gauge)
{
    Estimate reach = reach_of(odds, gauge);
    const double rounding_noise = 1e-9;
    return reach.high - reach.low > rounding_noise ? reach.high - reach.low : 0;
}

static const Gauge *value_named(const GArray *gauges, const char *name)
{
    for_each_gauge (gauge, gauges)
        if (!gauge->outcomes && g_str_equal(gauge->name, name))
            return gauge;
    return NULL;
}

static void list_gauges(OddsGrid *odds)
{
    for (int index = 0; odds->question->outcomes[index]; index++) {
        Gauge gauge = {odds->question->outcomes[index], BIT(index)};
        if (reach_of(odds, &gauge).high > 0)
            g_array_append_val(odds->gauges, gauge);
    }
    for (const Odds *cell = odds->cells; cell < odds->cells + odds->grid->cell_count; cell++)
        for (int32_t index = 0; index < cell->values.count; index++)
            if (!value_named(odds->gauges, cell->values.items[index].name))
                g_array_append_vals(odds->gauges, &(Gauge){cell->values.items[index].name}, 1);
}

static bool read_gauge(const OddsGrid *odds, const char *folded, Gauge *chosen, GError **error)
{
    *chosen = (Gauge){folded};
    g_auto(GStrv) names = g_strsplit_set(folded, ",+", -1);
    for (char **name = names; *name && !value_named(odds->gauges, folded); name++) {
        int32_t outcome = choice_index(odds->question->outcomes, *name);
        Nearest nearest = nearest_to(*name);
        for_each_gauge (gauge, odds->gauges)
            nearest_offer(&nearest, gauge->name);
        if (outcome < 0)
            return refuse_unknown(error, NOWHERE, _("Show one value, or some outcomes. There is no outcome '%s'."),
                                  &nearest);
        chosen->outcomes |= BIT(outcome);
    }
    return true;
}

/* The outcome that changes most or, if none does, the value. */
static Gauge liveliest(const OddsGrid *odds)
{
    Gauge best = g_array_index(odds->gauges, Gauge, 0);
    for_each_gauge (gauge, odds->gauges)
        if ((gauge->outcomes || !best.outcomes || swing_of(odds, &best) == 0) &&
            swing_of(odds, gauge) > swing_of(odds, &best) * 1.000001)
            best = *gauge;
    return best;
}

static void fill_columns(TextColumns *columns, const OddsGrid *odds, const GArray *gauges, bool in_full)
{
    columns_axes(columns, odds->grid);
    for_each_gauge (gauge, gauges)
        columns_figure(columns, "%s", in_full ? gauge->name : translate_outcome(gauge->name));
    columns_end_row(columns);
    for (int32_t cell = 0; cell < odds->grid->cell_count; cell++) {
        columns_settings(columns, odds->grid, cell, in_full);
        for_each_gauge (gauge, gauges) {
            if (in_full)
                columns_number(columns, reading(gauge, &odds->cells[cell]));
            else
                columns_reading(columns, reading(gauge, &odds->cells[cell]), gauge->outcomes);
        }
        columns_end_row(columns);
    }
}

static json_t *grid_json(const OddsGrid *odds)
{
    json_t *points = json_array();
    for (int32_t cell = 0; cell < odds->grid->cell_count; cell++) {
        json_t *point = json_pack("{so s{} s{}}", "settings", settings_json(odds->grid, cell), "outcomes", "values");
        for_each_gauge (gauge, odds->gauges)
            if (!isnan(reading(gauge, &odds->cells[cell])))
                json_object_set_new(json_object_get(point, gauge->outcomes ? "outcomes" : "values"), gauge->name,
                                    json_of_number(reading(gauge, &odds->cells[cell])));
        json_array_append_new(points, point);
    }
    return json_pack("{ss so}", "question", odds->question->name, "points", points);
}

static void add_lines(Chart *chart, const OddsGrid *odds, const Gauge *gauges, int32_t count)
{
    g_autofree char *title = count > 1 ? g_strdup(_("Outcome")) : name_as_title(gauges->name);
    Panel *panel = chart_add_lines(chart, title, odds->grid, count);
    panel->in_percent = gauges->outcomes;
    for (int32_t column = 0; column < count; column++) {
        panel->columns[column].label = name_as_title(gauges[column].name);
        for (int32_t cell = 0; cell < odds->grid->cell_count; cell++)
            *panel_cell(panel, cell, column) = exactly(reading(&gauges[column], &odds->cells[cell]));
    }
}

/* The outcomes share a panel, and each value that changes has its own. */
static void report_line(FILE *out, Chart *chart, const OddsGrid *odds, const GArray *gauges)
{
    g_autoptr(TextColumns) columns = columns_new();
    fill_columns(columns, odds, gauges, false);
    write_columns(out, columns);
    int32_t outcomes = 0;
    for_each_gauge (gauge, gauges)
        outcomes += gauge->outcomes != 0;
    if (outcomes > 0)
        add_lines(chart, odds, (const Gauge *)gauges->data, outcomes);
    for_each_gauge (gauge, gauges)
        if (!gauge->outcomes && (gauges->len == 1 || swing_of(odds, gauge) > 0))
            add_lines(chart, odds, gauge, 1);
}

static void report_plane(FILE *out, Chart *chart, const OddsGrid *odds, const Gauge *gauge)
{
    g_autofree char *title = name_as_title(gauge->name);
    Panel *panel = chart_add_heat(chart, title, odds->grid);
    panel->in_percent = gauge->outcomes;
    for (int32_t cell = 0; cell < odds->grid->cell_count; cell++)
        panel->cells[cell] = exactly(reading(gauge, &odds->cells[cell]));
    write_panel(out, panel);
}

Findings *odds_grid_findings(const Question *question, const char *facts, const Grid *grid, const Odds *cells,
                             const char *shown, GError **error)
{
    g_autoptr(GArray) gauges = g_array_new(false, false, sizeof(Gauge));
    g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(Gauge));
    g_autofree char *valid = g_utf8_make_valid(shown ? shown : "", -1);
    g_autofree char *folded = fold_name(valid);
    OddsGrid odds = {question, grid, cells, gauges};
    list_gauges(&odds);
    Gauge gauge = liveliest(&odds);
    if (*folded && !read_gauge(&odds, folded, &gauge, error))
        return NULL;
    g_array_append_val(chosen, gauge);

    Findings *findings = findings_new(question->name, facts, NULL);
    findings->json = grid_json(&odds);
    fill_columns(findings->csv, &odds, gauges, true);
    Text text;
    if (grid->axis_count == 1)
        report_line(text_open(&text), findings->chart, &odds, *folded ? chosen : gauges);
    else
        report_plane(text_open(&text), findings->chart, &odds, &gauge);
    findings->text = text_close(&text);
    return findings;
}
