#include "report/map/roster.h"

#include "report/map/emblem.h"
#include "report/map/labels.h"
#include "wording/translate.h"

enum { TALLEST_LIST = 620, INDENT = 30 };

typedef struct List {
    cairo_t *cr;
    const Theme *theme;
    Spot at;
    double limit;
    const char *heading; /* until its first entry is written */
    int32_t left_out;
} List;

static double draw_banner(cairo_t *cr, const Picture *picture, int32_t side, Spot corner)
{
    Livery livery = livery_of(side);
    const char *words = picture->side_captions[side];
    g_autoptr(PangoLayout) name =
        lettering_new(cr, picture->side_names[side], (Font){"Noto Serif Bold", 18}, ROSTER_WIDTH - 24, 3);
    g_autoptr(PangoLayout) caption = lettering_new(cr, words, PLAIN(12.5), ROSTER_WIDTH - 24, 3);
    double name_height = lettering_size(name).height;
    double height = name_height + (words ? lettering_size(caption).height : 0) + 16;
    trace_rounded(cr, (Rect){corner.x, corner.y, ROSTER_WIDTH, height}, 6);
    fill_with(cr, livery.cloth);
    lettering_show(cr, name, (Spot){corner.x + 12, corner.y + 7}, livery.ink);
    lettering_show(cr, caption, (Spot){corner.x + 12, corner.y + 7 + name_height}, livery.ink);
    return height;
}

static void draw_chip(cairo_t *cr, const Token *token, int32_t number, Rect chip)
{
    Livery livery = livery_of(token->side);
    bool lost = !token_stands(token) && token->fate != FATE_ABSENT;
    trace_rounded(cr, chip, 3);
    fill_and_stroke(cr, lost ? livery.pale : livery.cloth, livery.cloth, 1);
    if (number) {
        g_autofree char *text = g_strdup_printf("%d", number);
        write_centred(cr, text, BOLD(10), livery.ink, rect_centre(chip));
    } else {
        draw_emblem(cr, token->emblem, rect_centre(chip), 13, lost ? livery.cloth : livery.ink);
    }
    if (token->fate == FATE_DESTROYED) {
        trace_line(cr, (Spot){chip.x + 1, chip.y + chip.height - 1}, (Spot){chip.x + chip.width - 1, chip.y + 1});
        stroke_with(cr, SOOT, 1.3);
    }
    if (token->commands)
        draw_crown(cr, (Spot){chip.x + chip.width - 1, chip.y + chip.height - 2}, 10);
}

/* The details follow the name if the line has room. */
static void list_unit(List *list, const Token *token, int32_t number, const char *details)
{
    enum { ROOM = ROSTER_WIDTH - INDENT };
    cairo_t *cr = list->cr;
    if (list->at.y > list->limit) {
        list->left_out++;
        return;
    }
    if (list->heading) {
        Spot at = {list->at.x, list->at.y + 9};
        list->at.y += 14 + write_text(cr, list->heading, BOLD(11), list->theme->faint_ink, at, ROSTER_WIDTH, 2).height;
        list->heading = NULL;
    }
    draw_chip(cr, token, number, (Rect){list->at.x + 0.5, list->at.y, 23, 17});
    Spot at = {list->at.x + INDENT, list->at.y};
    Size name = write_text(cr, token->name, BOLD(12), list->theme->ink, at, ROOM, 4);
    g_autoptr(PangoLayout) rest = lettering_new(cr, details, PLAIN(11), ROOM, 3);
    Size size = lettering_size(rest);
    bool beside = name.width + 7 + size.width <= ROOM;
    at = beside ? (Spot){at.x + name.width + 7, at.y + 1} : (Spot){at.x, at.y + name.height - 1};
    lettering_show(cr, rest, at, list->theme->faint_ink);
    list->at.y += name.height + (beside ? 0 : size.height - 1) + 6;
}

double draw_roster(cairo_t *cr, const Sheet *sheet, const Counter *counters, int32_t count, int32_t side, Spot corner)
{
    const Picture *picture = sheet->picture;
    List list = {cr, sheet->theme, corner, corner.y + TALLEST_LIST, _("Off the field")};
    list.at.y += draw_banner(cr, picture, side, corner);
    for (int32_t index = 0; index < picture->token_count; index++) {
        const Token *token = &picture->tokens[index];
        if (token->side == side && !token_stands(token)) {
            g_autofree char *details = token_details(token);
            list_unit(&list, token, 0, details);
        }
    }
    list.heading = _("Numbered on the field");
    for (int32_t index = 0; index < count; index++) {
        const Counter *counter = &counters[index];
        if (counter->token->side == side && counter->number) {
            g_autofree char *details = counter_details(counter, counters, count);
            list_unit(&list, counter->token, counter->number, details);
        }
    }
    if (list.left_out) {
        g_autofree char *rest = g_strdup_printf(
            translate_count("%d more unit is not listed.", "%d more units are not listed.", list.left_out),
            list.left_out);
        list.at.y += write_text(cr, rest, PLAIN(11), sheet->theme->faint_ink, list.at, ROSTER_WIDTH, 2).height;
    }
    return list.at.y - corner.y;
}
