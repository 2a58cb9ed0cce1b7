/* Lays out the page: the title, the field with the rosters beside it, and the legend. */
#include "render/map/frame.h"

#include <math.h>

enum { MARGIN = 24, GUTTER = 18, WIDEST_FIELD = 1080, DEEPEST_FIELD = 900, NARROW_FIELD = 260, ROOM_BESIDE = 140 };
enum { LEAST_ROSTER_ROOM = 380 };

static const Theme DAY = {.paper = 0xf5efdf, .ink = 0x28221a, .faint_ink = 0x655c4c, .frame = 0x47372a};
static const Theme NIGHT = {0x141a28, 0xeae6da, 0xa9b0c2, 0x2b3144, .darkness = 0.52};

typedef struct MapPage {
    MapFrame frame;
    GArray *labels;
    Spot rosters[2], legend, index;
    double roster_room;
    Size size;
} MapPage;

static double draw_heading(cairo_t *cr, const MapFrame *frame, double page_width)
{
    const Picture *picture = frame->picture;
    double width = page_width - 2 * MARGIN;
    Spot at = {MARGIN, MARGIN - 8};
    if (picture->title)
        at.y += write_text(cr, picture->title, (Font){"Noto Serif Bold", 29}, frame->theme->ink, at, width, 2).height;
    if (picture->subtitle)
        at.y += write_text(cr, picture->subtitle, PLAIN(15.5), frame->theme->faint_ink, at, width, 3).height;
    return at.y + 12;
}

/* Sets the map's top left corner, and returns the room that it takes with its frame. */
static Size lay_out_map(MapFrame *frame, Spot corner)
{
    const Field *field = &frame->picture->field;
    double scale =
        fmin((double)WIDEST_FIELD / greater(field->width, 1), (double)DEEPEST_FIELD / greater(field->depth, 1));
    Size size = {field->width * scale, field->depth * scale};
    Spot beside = {size.width < NARROW_FIELD ? 1.5 * ROOM_BESIDE : 0, size.height < NARROW_FIELD ? ROOM_BESIDE : 0};
    frame->map = (Rect){corner.x + FRAME, corner.y + FRAME, size.width + 2 * beside.x, size.height + 2 * beside.y};
    frame->field = (Rect){frame->map.x + beside.x, frame->map.y + beside.y, size.width, size.height};
    frame->lens = (Lens){{frame->field.x, frame->field.y + size.height}, scale};
    return (Size){frame->map.width + 2 * FRAME, frame->map.height + 2 * FRAME};
}

static void seat_character(const MapFrame *frame, Counter *guest)
{
    for (int32_t index = 0; index < frame->counter_count && !guest->host; index++) {
        const Token *token = frame->counters[index].token;
        if (!token->joined && token->side == guest->token->side &&
            same_point(token->box.centre, guest->token->box.centre))
            guest->host = &frame->counters[index];
    }
    for (const Counter *earlier = frame->counters; guest->host && earlier < guest; earlier++)
        guest->seat += earlier->host == guest->host;
}

static void set_out_counters(MapFrame *frame)
{
    const Picture *picture = frame->picture;
    frame->counters = g_new(Counter, picture->token_count + 1);
    frame->counter_count = 0;
    for (int32_t index = 0; index < picture->token_count; index++)
        if (token_stands(&picture->tokens[index]))
            frame->counters[frame->counter_count++] = counter_of(frame->lens, &picture->tokens[index]);
    for (int32_t index = 0; index < frame->counter_count; index++)
        if (frame->counters[index].token->joined)
            seat_character(frame, &frame->counters[index]);
}

/* Each side's roster stands by its own half of the map, unless the upper one needs more. */
static void lay_out(MapPage *page, cairo_t *scratch)
{
    MapFrame *frame = &page->frame;
    Size map = lay_out_map(frame, (Spot){0});
    page->size.width = ceil(MARGIN + map.width + GUTTER + ROSTER_WIDTH + MARGIN);
    double top = draw_heading(scratch, frame, page->size.width);
    lay_out_map(frame, (Spot){MARGIN, top});
    set_out_counters(frame);
    page->labels = labels_place(scratch, frame);

    page->roster_room = fmax(map.height / 2, LEAST_ROSTER_ROOM);
    double heights[2];
    for (int32_t side = 0; side < 2; side++)
        heights[side] = draw_roster(scratch, frame, side, (Spot){0}, page->roster_room);
    double left = MARGIN + map.width + GUTTER;
    double lower = fmax(fmin(map.height / 2, map.height - heights[0]), heights[1] + GUTTER);
    page->rosters[1] = (Spot){left, top};
    page->rosters[0] = (Spot){left, top + lower};
    page->legend = (Spot){MARGIN, top + map.height + GUTTER};
    double legend_end = page->legend.y + draw_legend(scratch, frame, page->legend, map.width);
    page->index = (Spot){MARGIN, fmax(legend_end, page->rosters[0].y + heights[0])};
    double index_height = draw_index(scratch, frame, page->index, page->size.width - 2 * MARGIN);
    page->size.height = ceil(page->index.y + index_height + MARGIN);
}

static void paint_page(cairo_t *cr, void *subject)
{
    MapPage *page = subject;
    MapFrame *frame = &page->frame;
    use_colour(cr, frame->theme->paper);
    cairo_paint(cr);
    draw_heading(cr, frame, page->size.width);
    draw_ground(cr, frame);
    for (int32_t index = 0; index < frame->counter_count; index++)
        draw_counter(cr, &frame->counters[index], frame->picture->night);
    for (int32_t index = 0; index < frame->counter_count; index++)
        draw_badges(cr, &frame->counters[index]);
    draw_flags(cr, frame);
    draw_labels(cr, page->labels);
    for (int32_t side = 1; side >= 0; side--)
        draw_roster(cr, frame, side, page->rosters[side], page->roster_room);
    draw_index(cr, frame, page->index, page->size.width - 2 * MARGIN);
    draw_legend(cr, frame, page->legend, frame->map.width + 2 * FRAME);
}

GBytes *picture_draw(const Picture *picture, ImageFormat format, GError **error)
{
    MapPage page = {.frame = {picture, picture->night ? &NIGHT : &DAY}};
    cairo_t *scratch = canvas_scratch();
    lay_out(&page, scratch);
    cairo_destroy(scratch);
    GBytes *bytes = canvas_render(format, page.size, paint_page, &page, error);
    g_array_unref(page.labels);
    g_free(page.frame.counters);
    return bytes;
}
