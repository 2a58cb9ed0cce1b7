/* The names on the field. */
#include "engine/field/lines.h"
#include "engine/wording/translate.h"
#include "render/map/space.h"

#include <math.h>

#define UNIT_FONT ((Font){"Noto Sans Bold", 11.5, true})
#define PLACE_FONT ((Font){"Noto Serif Bold Italic", 12.5, true})
#define DETAILS_FONT ((Font){"Noto Sans", 10.5, true})

enum { PADDING = 4, MOST_LINES = 5 };
/* How far a label may stand from what it names. */
enum { NEAR = 40, FAR = 140, FARTHEST = 400 };

typedef struct MapLabel {
    PangoLayout *name, *details;
    Colour fill, edge;
    double opacity;
    bool one_line; /* the details follow the name */
    LabelPlace place;
} MapLabel;

static void label_clear(void *data)
{
    MapLabel *label = data;
    g_clear_object(&label->name);
    g_clear_object(&label->details);
}

static Size details_size(const MapLabel *label)
{
    return label->details ? lettering_size(label->details) : (Size){0};
}

static Size label_size(const MapLabel *label)
{
    Size name = lettering_size(label->name);
    Size details = details_size(label);
    if (label->one_line)
        return (Size){name.width + details.width + 3 * PADDING, fmax(name.height, details.height) + 2};
    return (Size){fmax(name.width, details.width) + 2 * PADDING, name.height + fmax(details.height - 2, 0) + 2};
}

typedef struct Placer {
    cairo_t *cr;
    const MapFrame *frame;
    Space *space;
    GArray *labels;
} Placer;

typedef struct Caption {
    const char *name, *details;
    Font font;
    Colour fill, edge;
    double opacity;
} Caption;

static MapLabel label_of(const Placer *placer, const Caption *caption, double width)
{
    return (MapLabel){
        .name = lettering_new(placer->cr, caption->name, caption->font, width, MOST_LINES),
        .details =
            *caption->details ? lettering_new(placer->cr, caption->details, DETAILS_FONT, width, MOST_LINES) : NULL,
        .fill = caption->fill,
        .edge = caption->edge,
        .opacity = caption->opacity,
    };
}

static void keep(const Placer *placer, MapLabel label)
{
    space_take_place(placer->space, &label.place);
    g_array_append_val(placer->labels, label);
}

static bool reads_well(PangoLayout *lettering, int most_lines)
{
    if (!lettering)
        return true;
    int count = 0;
    const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(lettering, &count);
    const char *text = pango_layout_get_text(lettering);
    for (int index = 1; index < pango_layout_get_line_count(lettering); index++) {
        int start = pango_layout_get_line_readonly(lettering, index)->start_index;
        if (!breaks[g_utf8_pointer_to_offset(text, text + start)].is_line_break)
            return false;
    }
    return pango_layout_get_line_count(lettering) <= most_lines;
}

/* Right behind its unit and no wider, so that a whole line of battle can be named with no doubt of who is who. */
static bool place_behind(const Placer *placer, Caption caption, const Counter *counter)
{
    enum { SIZES = 3, NARROWEST = 50 };
    double width = counter_bounds(counter).width - 2 * PADDING - 3;
    if (fabs(sin(counter->turn)) > 0.5)
        return false;
    for (int step = 0; step < SIZES && width >= NARROWEST; step++, caption.font.size -= 1) {
        MapLabel label = label_of(placer, &caption, width);
        if (reads_well(label.name, 2) && reads_well(label.details, 2) &&
            space_find_behind(placer->space, counter, label_size(&label), &label.place)) {
            keep(placer, label);
            return true;
        }
        label_clear(&label);
    }
    return false;
}

/* Tries the label stacked, then on one line if it is short, and keeps whichever stands nearer. */
static bool place_near(const Placer *placer, const Caption *caption, const Counter *near, double reach)
{
    enum { NARROW = 92, WIDE = 150 };
    MapLabel label = label_of(placer, caption, NARROW);
    if (!reads_well(label.name, 2) || !reads_well(label.details, 2)) {
        label_clear(&label);
        label = label_of(placer, caption, WIDE);
    }
    bool found = space_find(placer->space, near, label_size(&label), reach, &label.place);
    MapLabel flat = label;
    flat.one_line = true;
    if (label.details && reads_well(label.name, 1) && reads_well(label.details, 1) && label_size(&flat).width <= WIDE &&
        space_find(placer->space, near, label_size(&flat), reach, &flat.place) &&
        flat.place.cost + 4 < label.place.cost) {
        label = flat;
        found = true;
    }
    if (found)
        keep(placer, label);
    else
        label_clear(&label);
    return found;
}

char *counter_details(const MapFrame *frame, const Counter *counter)
{
    g_autofree char *own = token_details(counter->token);
    GString *details = g_string_new(own);
    for (int32_t index = 0; index < frame->counter_count; index++) {
        if (frame->counters[index].host != counter)
            continue;
        const Token *guest = frame->counters[index].token;
        g_autofree char *with = guest->state ? g_strdup_printf(_("with %s (%s)"), guest->name, guest->state)
                                             : g_strdup_printf(_("with %s"), guest->name);
        append_detail(details, with);
    }
    return g_string_free(details, false);
}

/* First all that fit behind their units; then those in a melee, which have least room; then the rest. */
static void place_units(const Placer *placer, Counter *counters, int32_t count)
{
    enum { BEHIND, ENGAGED, THE_REST, A_CROWD = 60 };
    for (int32_t index = 0; index < count; index++)
        counters[index].number = !counters[index].host;
    for (int pass = BEHIND; pass <= THE_REST; pass++) {
        for (Counter *counter = counters; counter < counters + count; counter++) {
            if (!counter->number || (pass != BEHIND && counter->token->engaged != (pass == ENGAGED)))
                continue;
            SideColours colours = side_colours(counter->token->side);
            g_autofree char *details = counter_details(placer->frame, counter);
            Caption caption = {counter->token->name, details, UNIT_FONT, colours.pale, colours.fill, 0.94};
            counter->number = pass == BEHIND ? !place_behind(placer, caption, counter)
                                             : !place_near(placer, &caption, counter, count > A_CROWD ? NEAR : FAR);
        }
    }
    int32_t numbered = 0;
    for (int32_t index = 0; index < count; index++)
        if (counters[index].number)
            counters[index].number = ++numbered;
}

static Counter flag_of(const MapFrame *frame, const Marker *marker)
{
    return (Counter){.centre = lens_spot(frame->lens, marker->at), .half = {FLAG_RADIUS, FLAG_RADIUS}};
}

/* The middle of its longest leg, if it is a line. Else the mean of its corners, or the point of its edge nearest that.
 */
static Point area_heart(const Area *area)
{
    Segment longest = line_leg(area, 0);
    for (int32_t leg = 1; leg + 1 < area->line_count; leg++)
        if (distance(area->line[leg], area->line[leg + 1]) > distance(longest.from, longest.to))
            longest = line_leg(area, leg);
    if (area->line_count > 0)
        return segment_middle(longest);
    Point heart = {0};
    for (int32_t index = 0; index < area->corner_count; index++) {
        heart.x += area->corners[index].x / area->corner_count;
        heart.y += area->corners[index].y / area->corner_count;
    }
    return area_contains(area, heart) ? heart : area_nearest(area, heart);
}

static Rect area_bounds(Lens lens, const Area *area)
{
    Spot corner = lens_spot(lens, (Point){area->low.x, area->high.y});
    return (Rect){corner.x, corner.y, (area->high.x - area->low.x) * lens.scale,
                  (area->high.y - area->low.y) * lens.scale};
}

static void place_area(const Placer *placer, const Area *area, const char *name)
{
    Lens lens = placer->frame->lens;
    Caption caption = {name, "", PLACE_FONT, 0xf6f1dc, 0x6b6250, 0.8};
    Spot heart = lens_spot(lens, area_heart(area));
    MapLabel label = label_of(placer, &caption, 150);
    Size size = label_size(&label);
    Rect whole = area_bounds(lens, area);
    label.place = (LabelPlace){{heart.x - size.width / 2, heart.y - size.height / 2, size.width, size.height}};
    bool would_hide_it = whole.width * whole.height < 3 * size.width * size.height;
    if (area->line_count > 0)
        would_hide_it |= area->width * lens.scale < size.height;
    if (!would_hide_it && space_is_clear(placer->space, label.place.rect)) {
        keep(placer, label);
        return;
    }
    label_clear(&label);
    Counter spot = {.centre = heart, .half = {fmin(whole.width / 3, 14), fmin(whole.height / 3, 14)}};
    place_near(placer, &caption, &spot, FAR);
}

static bool has_flag_of_its_name(const Picture *picture, const Area *area)
{
    for (int32_t index = 0; index < picture->objective_count; index++) {
        const Marker *marker = &picture->objectives[index];
        if (g_str_equal(marker->name, area->name) && points_within(marker->at, area_heart(area), marker->radius))
            return true;
    }
    return false;
}

static void take_frame(Space *space, const MapFrame *frame)
{
    Rect outer = rect_grown(frame->field, FRAME);
    if (frame->map.height > frame->field.height) {
        space_take(space, (Rect){outer.x, outer.y, outer.width, FRAME});
        space_take(space, (Rect){outer.x, outer.y + outer.height - FRAME, outer.width, FRAME});
    }
    if (frame->map.width > frame->field.width) {
        space_take(space, (Rect){outer.x, outer.y, FRAME, outer.height});
        space_take(space, (Rect){outer.x + outer.width - FRAME, outer.y, FRAME, outer.height});
    }
}

GArray *labels_place(cairo_t *cr, const MapFrame *frame)
{
    const Picture *picture = frame->picture;
    g_autofree Space *space = space_new(frame->map);
    Placer placer = {cr, frame, space, g_array_new(false, false, sizeof(MapLabel))};
    g_array_set_clear_func(placer.labels, label_clear);
    take_frame(space, frame);
    for (int32_t index = 0; index < frame->counter_count; index++)
        space_take_counter(space, &frame->counters[index]);
    for (int32_t index = 0; index < picture->objective_count; index++) {
        Counter flag = flag_of(frame, &picture->objectives[index]);
        space_take(space, counter_bounds(&flag));
    }
    /* What is fought over must stay in sight. */
    for_each_area (area, &picture->field)
        if (area->kind == TERRAIN_BRIDGE || area->kind == TERRAIN_GATE || is_breached(&picture->field, area))
            space_take(space, area_bounds(frame->lens, area));

    place_units(&placer, frame->counters, frame->counter_count);
    /* An objective's line may cross units, since a flag often stands among them. */
    for (int32_t index = 0; index < picture->objective_count; index++) {
        Caption caption = {picture->objectives[index].name, "", PLACE_FONT, 0xfff3bd, 0x8a6d10, 0.94};
        Counter flag = flag_of(frame, &picture->objectives[index]);
        place_near(&placer, &caption, &flag, FARTHEST);
    }
    for_each_area (area, &picture->field)
        if (terrain_caption(&picture->field, area) && !has_flag_of_its_name(picture, area))
            place_area(&placer, area, terrain_caption(&picture->field, area));
    return placer.labels;
}

/* A pale edge keeps a long line in sight over dark ground. */
static void draw_leader(cairo_t *cr, const MapLabel *label)
{
    const LabelPlace *place = &label->place;
    if (hypot(place->to.x - place->from.x, place->to.y - place->from.y) > 10) {
        trace_line(cr, place->from, place->to);
        use_tint(cr, WHITE, 0.6);
        cairo_set_line_width(cr, 2.8);
        cairo_stroke(cr);
    }
    trace_line(cr, place->pin, place->to);
    stroke_with(cr, SOOT, 1.1);
    trace_circle(cr, place->pin, 1.5);
    fill_and_stroke(cr, label->fill, SOOT, 0.7);
}

static void draw_label(cairo_t *cr, const MapLabel *label)
{
    Rect rect = label->place.rect;
    trace_rounded(cr, rect, 3);
    use_tint(cr, label->fill, label->opacity);
    cairo_fill_preserve(cr);
    stroke_with(cr, label->edge, 0.9);

    Size name = lettering_size(label->name);
    Size details = details_size(label);
    Spot centre = rect_centre(rect);
    Spot name_at = {centre.x - name.width / 2, rect.y + 1};
    Spot details_at = {centre.x - details.width / 2, rect.y + name.height - 1};
    if (label->one_line) {
        name_at = (Spot){rect.x + PADDING, centre.y - name.height / 2};
        details_at = (Spot){name_at.x + name.width + PADDING, centre.y - details.height / 2};
    }
    lettering_show(cr, label->name, name_at, SOOT);
    if (label->details)
        lettering_show(cr, label->details, details_at, 0x38332b);
}

void draw_labels(cairo_t *cr, const GArray *labels)
{
    for (guint index = 0; index < labels->len; index++)
        if (g_array_index(labels, MapLabel, index).place.cost > 0)
            draw_leader(cr, &g_array_index(labels, MapLabel, index));
    for (guint index = 0; index < labels->len; index++)
        draw_label(cr, &g_array_index(labels, MapLabel, index));
}
