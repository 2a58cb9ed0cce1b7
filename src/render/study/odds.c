#include "render/study/odds.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <math.h>

#define TOO_THIN_TO_DRAW 0.0005

char *name_as_title(const char *name)
{
    const char *words = translate_outcome(name);
    GString *title = g_string_new(g_utf8_next_char(words));
    g_string_prepend_unichar(title, g_unichar_toupper(g_utf8_get_char(words)));
    return g_strdelimit(g_string_free(title, false), "_", ' ');
}

static void add_row(TextColumns *sheet, const char *kind, const char *name, double value, double chance)
{
    columns_words(sheet, "%s", kind);
    columns_words(sheet, "%s", name);
    columns_number(sheet, value);
    columns_number(sheet, chance);
    columns_end_row(sheet);
}

static void fill_sheet(TextColumns *sheet, const Question *question, const Odds *odds)
{
    columns_names(sheet, "kind,name,value,chance");
    columns_end_row(sheet);
    for (int index = 0; question->outcomes[index]; index++)
        add_row(sheet, "outcome", question->outcomes[index], NAN, odds->chances[index]);
    for (int32_t index = 0; index < odds->values.count; index++)
        add_row(sheet, "value", odds->values.items[index].name, odds->values.items[index].value, NAN);
    for (const Spread *spread = odds->spreads; spread < odds->spreads + odds->spread_count; spread++) {
        CountRange range = spread_bulk(spread, 0);
        for (int32_t count = range.first; count <= range.last; count++)
            add_row(sheet, "spread", spread->name, count, spread->chances[count]);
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
    Findings *findings = findings_new(NULL);
    findings->text = answer_text(answer);
    findings->json = json_loads(json, 0, NULL);
    findings->chart = chart_new(question->name, facts);
    fill_sheet(findings->sheet, question, &answer->odds);
    add_outcomes(findings->chart, question, &answer->odds);
    for (int32_t index = 0; index < answer->odds.spread_count; index++)
        add_spread(findings->chart, &answer->odds.spreads[index]);
    return findings;
}
