#include "render/map/roster.h"

#include "engine/wording/translate.h"
#include "render/map/emblem.h"
#include "render/map/labels.h"

#include <math.h>

enum { INDENT = 30, HEADING = 29, TALLEST_INDEX = 1600 };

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
    bool lost = !token_stands(token) && token->fortune != FORTUNE_ABSENT;
    trace_rounded(cr, chip, 3);
    fill_and_stroke(cr, lost ? livery.pale : livery.cloth, livery.cloth, 1);
    if (number) {
        g_autofree char *text = g_strdup_printf("%d", number);
        write_centred(cr, text, BOLD(10), livery.ink, rect_centre(chip));
    } else {
        draw_emblem(cr, token->emblem, rect_centre(chip), 13, lost ? livery.cloth : livery.ink);
    }
    if (token->fortune == FORTUNE_DESTROYED) {
        trace_line(cr, (Spot){chip.x + 1, chip.y + chip.height - 1}, (Spot){chip.x + chip.width - 1, chip.y + 1});
        stroke_with(cr, SOOT, 1.3);
    }
    if (token->commands)
        draw_crown(cr, (Spot){chip.x + chip.width - 1, chip.y + chip.height - 2}, 10);
}

/* The details follow the name if the line has room. Returns its height. */
static double draw_entry(cairo_t *cr, const Rosters *rosters, const Counter *entry, Spot corner)
{
    enum { ROOM = ROSTER_WIDTH - INDENT };
    const Theme *theme = rosters->sheet->theme;
    draw_chip(cr, entry->token, entry->number, (Rect){corner.x + 0.5, corner.y, 23, 17});
    Spot at = {corner.x + INDENT, corner.y};
    Size name = write_text(cr, entry->token->name, BOLD(12), theme->ink, at, ROOM, 5);
    g_autofree char *details = counter_details(entry, rosters->counters, rosters->counter_count);
    g_autoptr(PangoLayout) rest = lettering_new(cr, details, PLAIN(11), ROOM, 5);
    Size size = lettering_size(rest);
    bool beside = !*details || name.width + 7 + size.width <= ROOM;
    at = beside ? (Spot){at.x + name.width + 7, at.y + 1} : (Spot){at.x, at.y + name.height - 1};
    lettering_show(cr, rest, at, theme->faint_ink);
    return name.height + (beside ? 0 : size.height - 1) + 6;
}

static void write_note(cairo_t *cr, const Rosters *rosters, const char *text, Spot corner, double width)
{
    write_text(cr, text, BOLD(11), rosters->sheet->theme->faint_ink, (Spot){corner.x, corner.y + 9}, width, 1);
}

/* The index of a side's next token that is off the field, or the count of tokens. */
static int32_t next_off_field(const Picture *picture, int32_t side, int32_t index)
{
    while (index < picture->token_count &&
           (picture->tokens[index].side != side || token_stands(&picture->tokens[index])))
        index++;
    return index;
}

double draw_roster(cairo_t *cr, Rosters *rosters, int32_t side, Spot corner, double room)
{
    const Picture *picture = rosters->sheet->picture;
    double height = draw_banner(cr, picture, side, corner);
    int32_t index = next_off_field(picture, side, 0);
    if (index < picture->token_count) {
        write_note(cr, rosters, _("Off the field"), (Spot){corner.x, corner.y + height}, ROSTER_WIDTH);
        height += HEADING;
    }
    for (; index < picture->token_count && height < room; index = next_off_field(picture, side, index + 1))
        height += draw_entry(cr, rosters, &(Counter){&picture->tokens[index]}, (Spot){corner.x, corner.y + height});
    rosters->first_unlisted[side] = index;
    if (index == picture->token_count)
        return height;
    write_note(cr, rosters, _("The list goes on below."), (Spot){corner.x, corner.y + height - 9}, ROSTER_WIDTH);
    return height + HEADING - 9;
}

typedef struct Columns {
    const Rosters *rosters;
    Spot corner;
    int count, filled;
    double height, row_height;
    int32_t left_out;
} Columns;

static void add_to_index(cairo_t *cr, Columns *columns, const Counter *entry)
{
    if (columns->filled == columns->count) {
        columns->height += columns->row_height;
        columns->row_height = 0;
        columns->filled = 0;
    }
    if (columns->height > TALLEST_INDEX) {
        columns->left_out++;
        return;
    }
    Spot at = {columns->corner.x + columns->filled++ * (ROSTER_WIDTH + INDENT), columns->corner.y + columns->height};
    columns->row_height = fmax(columns->row_height, draw_entry(cr, columns->rosters, entry, at));
}

double draw_index(cairo_t *cr, const Rosters *rosters, Spot corner, double width)
{
    const Picture *picture = rosters->sheet->picture;
    Columns columns = {rosters, corner, (int)((width + INDENT) / (ROSTER_WIDTH + INDENT)), .height = HEADING};
    for (int32_t index = 0; index < rosters->counter_count; index++)
        if (rosters->counters[index].number)
            add_to_index(cr, &columns, &rosters->counters[index]);
    for (int32_t side = 0; side < 2; side++)
        for (int32_t index = rosters->first_unlisted[side]; index < picture->token_count;
             index = next_off_field(picture, side, index + 1))
            add_to_index(cr, &columns, &(Counter){&picture->tokens[index]});
    double height = columns.height + columns.row_height;
    if (height == HEADING)
        return 0;
    write_note(cr, rosters, _("Units not named above"), corner, width);
    if (columns.left_out == 0)
        return height;
    g_autofree char *rest = g_strdup_printf(
        translate_count("%d more unit is not listed.", "%d more units are not listed.", columns.left_out),
        columns.left_out);
    write_note(cr, rosters, rest, (Spot){corner.x, corner.y + height}, width);
    return height + HEADING;
}
