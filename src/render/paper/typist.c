/* Items of a handout, from the paper's own words or from what a ruleset gives its Printer. */
#include "render/paper/handout.h"

static Typist *typist_of(Printer *printer)
{
    return (Typist *)printer;
}

char *words_text(const Typist *typist, Words words)
{
    char type[NOTE_TYPE_SIZE];
    if (words.name || words.type_of)
        return name_in_words(words.name ? words.name : note_type(words.type_of, type));
    Text text;
    FILE *out = text_open(&text);
    if (*words.text)
        say_text(out, &typist->voice.voice, translate(words.text),
                 NOTE(NO_NOTE, NO_UNIT, NO_UNIT, words.values[0], words.values[1], words.values[2]));
    return text_close(&text);
}

char *length_text(const Typist *typist, Length length)
{
    return words_text(typist, WORDS("{0:length}", length));
}

char *with_capital(char *text)
{
    if (!*text)
        return text;
    GString *capital = g_string_append_unichar(g_string_new(NULL), g_unichar_totitle(g_utf8_get_char(text)));
    g_string_append(capital, g_utf8_next_char(text));
    g_free(text);
    return g_string_free(capital, false);
}

void list_in(GString *list, const char *separator, char *text)
{
    if (text && *text)
        g_string_append_printf(list, "%s%s", list->len > 0 ? separator : "", text);
    g_free(text);
}

static json_t *last_of(const json_t *list)
{
    return json_array_get(list, json_array_size(list) - 1);
}

/* NULL unless the latest item is of that kind. */
static json_t *latest(const Typist *typist, const char *kind)
{
    json_t *item = last_of(typist->items);
    return g_str_equal(text_at(item, "kind"), kind) ? item : NULL;
}

void begin_group(Typist *typist)
{
    typist->items = json_array();
    json_array_append_new(typist->handout_items, json_pack("{ssso}", "kind", "group", "items", typist->items));
}

void type_title(Typist *typist, const char *text, const char *aside)
{
    json_array_append_new(typist->items, json_pack("{ssssss*}", "kind", "title", "text", text, "aside", aside));
}

void type_heading(Typist *typist, const char *text, const char *aside)
{
    json_array_append_new(typist->items, json_pack("{ssssss*}", "kind", "heading", "text", text, "aside", aside));
}

void type_text(Typist *typist, char *lead, char *text)
{
    if (*text)
        json_array_append_new(
            typist->items, json_pack("{ssss*ss}", "kind", "text", "lead", lead && *lead ? lead : NULL, "text", text));
    g_free(lead);
    g_free(text);
}

void type_row(Typist *typist)
{
    if (!latest(typist, "table"))
        json_array_append_new(typist->items, json_pack("{sss[]s[]}", "kind", "table", "rows", "centred"));
    json_array_append_new(json_object_get(latest(typist, "table"), "rows"), json_array());
}

/* A column is centred for as long as all that is below its head is brief. */
void type_cell(Typist *typist, char *text)
{
    enum { BRIEF = 7, BRIEF_AT_THE_LEFT = 4 };
    json_t *rows = json_object_get(latest(typist, "table"), "rows");
    json_t *centred = json_object_get(latest(typist, "table"), "centred");
    size_t column = json_array_size(last_of(rows));
    if (json_array_size(rows) == 1)
        json_array_append_new(centred, json_true());
    else if (g_utf8_strlen(text, -1) > (column == 0 ? BRIEF_AT_THE_LEFT : BRIEF))
        json_array_set_new(centred, column, json_false());
    json_array_append_new(last_of(rows), json_of_text(text));
}

void type_head(Typist *typist, const char *const *titles)
{
    type_row(typist);
    for (; *titles; titles++)
        type_cell(typist, g_strdup(*titles));
}

void tidy_table(Typist *typist)
{
    json_t *rows = json_object_get(latest(typist, "table"), "rows");
    json_t *centred = json_object_get(latest(typist, "table"), "centred");
    for (size_t column = json_array_size(centred); column-- > 0;) {
        bool used = false;
        for_each_json (row, rows)
            used |= row_index > 0 && json_string_length(json_array_get(row, column)) > 0;
        if (used)
            continue;
        for_each_json (row, rows)
            json_array_remove(row, column);
        json_array_remove(centred, column);
    }
    if (json_array_size(rows) == 1)
        json_array_remove(typist->items, json_array_size(typist->items) - 1);
}

/* The Printer. */

static void print_section(Printer *printer, Words title, const char *rules)
{
    g_autofree char *text = with_capital(words_text(typist_of(printer), title));
    begin_group(typist_of(printer));
    type_heading(typist_of(printer), text, rules);
}

static void print_words(Printer *printer, Words lead, Words words)
{
    Typist *typist = typist_of(printer);
    type_text(typist, words_text(typist, lead), words_text(typist, words));
}

static void print_modifiers(Printer *printer, Words lead, const Check *check)
{
    Typist *typist = typist_of(printer);
    GString *list = g_string_new(NULL);
    for (const Term *term = check->terms; term < check->terms + check->term_count; term++) {
        if (term->amount == 0 && term_fraction(*term) == 0)
            continue;
        Text text;
        say_term(text_open(&text), &typist->voice.voice, NOTHING_TO_NOTE, *term, false);
        g_autofree char *said = text_close(&text);
        g_auto(GStrv) amount_and_reason = g_strsplit(said, " ", 2);
        list_in(list, "; ", g_strjoinv(BOUND, amount_and_reason));
    }
    type_text(typist, words_text(typist, lead), g_string_free(g_string_append(list, list->len ? "." : ""), false));
}

static void print_cell(Printer *printer, Words words)
{
    type_cell(typist_of(printer), words_text(typist_of(printer), words));
}

static void print_row(Printer *printer, Words first)
{
    type_row(typist_of(printer));
    type_cell(typist_of(printer), with_capital(words_text(typist_of(printer), first)));
}

static void print_stat(Printer *printer, const char *name, Words value)
{
    Typist *typist = typist_of(printer);
    json_object_set_new(value.name ? typist->kinds : typist->figures, name, json_of_text(words_text(typist, value)));
}

enum { MOST_BOXES = 100, BOXES_A_RUN = 5 };

/* A box says how many are left while it is still open, so they count down. With a `step` it stands for several. */
static json_t *box_json(const LossTrack *track, int32_t left, bool numbered)
{
    return json_pack("{ss*so*so*}", "text", numbered ? numeral("%d", left).text : NULL, "shaded",
                     left <= track->shaded.left ? json_true() : NULL, "heavy",
                     left <= track->heavy.left ? json_true() : NULL);
}

/* A run is one model's wounds, or else five models. */
static void type_boxes(Typist *typist, char *label, const LossTrack *track, int32_t step)
{
    json_t *runs = json_array();
    for (int32_t box = divide_up(track->count, step); box > 0; box--) {
        if (json_array_size(runs) == 0 || track->wounds > 1 || box % BOXES_A_RUN == 0)
            json_array_append_new(runs, json_array());
        for (int32_t wound = greater(track->wounds, 1); wound > 0; wound--)
            json_array_append_new(last_of(runs), box_json(track, lesser(box * step, track->count), wound == 1));
    }
    json_array_append_new(typist->items,
                          json_pack("{sssoso}", "kind", "track", "label", json_of_text(label), "runs", runs));
}

static void explain_threshold(Typist *typist, Threshold threshold, const char *look)
{
    if (threshold.left <= 0)
        return;
    type_text(typist, g_strdup_printf(_("%d or fewer:"), threshold.left), words_text(typist, threshold.words));
    json_object_set_new(last_of(typist->items), "box", json_pack("{sb}", look, true));
}

static void print_track(Printer *printer, LossTrack track)
{
    Typist *typist = typist_of(printer);
    g_autofree char *label = with_capital(words_text(typist, track.label));
    int32_t wounds = greater(track.wounds, 1);
    bool fits = (int64_t)track.count * wounds <= MOST_BOXES;
    int32_t step = 1;
    while (track.count > step * MOST_BOXES)
        step *= 10;
    if (track.count == 1 && wounds > 1) {
        type_boxes(typist, g_strdup_printf("%s: %s", label, translate_name("wounds")), &(LossTrack){.count = wounds},
                   1);
        return;
    }
    track.wounds = fits ? wounds : 1;
    type_boxes(typist,
               step > 1           ? g_strdup_printf(_("%s: %d to a box"), label, step)
               : track.wounds > 1 ? g_strdup_printf(_("%s: a box for each wound"), label)
                                  : g_strdup(label),
               &track, step);
    for (step /= 10; step > 0; step /= 10)
        type_boxes(typist, g_strdup(_("What remains of the first open box above")), &(LossTrack){.count = 10 * step},
                   step);
    if (!fits && wounds > 1)
        type_boxes(typist, g_strdup(_("Wounds left to the one that is hurt")), &(LossTrack){.count = wounds}, 1);
    explain_threshold(typist, track.shaded, "shaded");
    explain_threshold(typist, track.heavy, "heavy");
}

void typist_start(Typist *typist, const LoadedScenario *loaded, const Battle *battle, json_t *items)
{
    *typist = (Typist){{print_section, print_words, print_modifiers, print_row, print_cell, print_stat, print_track},
                       loaded,
                       battle,
                       .handout_items = items,
                       .items = items};
    battle_voice_start(&typist->voice, battle, loaded->centimetres);
}
