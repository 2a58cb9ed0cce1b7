#include "report/map/labels.h"

#include "base/decimal.h"
#include "report/map/ground.h"
#include "report/map/space.h"
#include "wording/translate.h"

#include <math.h>

#define UNIT_FONT ((Font){"Noto Sans Bold", 11.5, true})
#define PLACE_FONT ((Font){"Noto Serif Bold Italic", 12.5, true})
#define DETAILS_FONT ((Font){"Noto Sans", 10.5, true})

enum { PADDING = 4 };

typedef struct Label {
    PangoLayout *name, *details;
    Colour fill, edge;
    double opacity;
    bool one_line; /* the details follow the name */
    Berth berth;
} Label;

static void label_clear(void *data)
{
    Label *label = data;
    g_clear_object(&label->name);
    g_clear_object(&label->details);
}

static Size details_size(const Label *label)
{
    return label->details ? lettering_size(label->details) : (Size){0};
}

static Size label_size(const Label *label)
{
    Size name = lettering_size(label->name);
    Size details = details_size(label);
    if (label->one_line)
        return (Size){name.width + details.width + 3 * PADDING, fmax(name.height, details.height) + 2};
    return (Size){fmax(name.width, details.width) + 2 * PADDING, name.height + fmax(details.height - 2, 0) + 2};
}

typedef struct Placer {
    cairo_t *cr;
    const Sheet *sheet;
    Space *space;
    GArray *labels;
} Placer;

typedef struct Caption {
    const char *name, *details;
    Font font;
    Colour fill, edge;
    double opacity;
} Caption;

static Label label_of(const Placer *placer, const Caption *caption, double width)
{
    return (Label){
        .name = lettering_new(placer->cr, caption->name, caption->font, width, 3),
        .details = *caption->details ? lettering_new(placer->cr, caption->details, DETAILS_FONT, width, 3) : NULL,
        .fill = caption->fill,
        .edge = caption->edge,
        .opacity = caption->opacity,
    };
}

static void keep(const Placer *placer, Label label)
{
    space_take_berth(placer->space, &label.berth);
    g_array_append_val(placer->labels, label);
}

/* Tries the label stacked, then on one line if it is short, and keeps whichever stands nearer. */
static bool place_near(const Placer *placer, const Caption *caption, const Counter *near, double reach)
{
    enum { NARROW = 92, WIDE = 150 };
    Label label = label_of(placer, caption, NARROW);
    if (pango_layout_get_line_count(label.name) > 2 || !strchr(caption->name, ' ') || strlen(caption->details) > 30) {
        label_clear(&label);
        label = label_of(placer, caption, WIDE);
    }
    bool found = space_find(placer->space, near, label_size(&label), reach, &label.berth);
    Label flat = label;
    flat.one_line = true;
    if (label.details && label_size(&flat).width <= WIDE &&
        space_find(placer->space, near, label_size(&flat), reach, &flat.berth) &&
        flat.berth.cost + 4 < label.berth.cost) {
        label = flat;
        found = true;
    }
    if (found)
        keep(placer, label);
    else
        label_clear(&label);
    return found;
}

char *counter_details(const Counter *counter, const Counter *counters, int32_t count)
{
    g_autofree char *own = token_details(counter->token);
    GString *details = g_string_new(own);
    for (int32_t index = 0; index < count; index++) {
        if (counters[index].host != counter)
            continue;
        const Token *guest = counters[index].token;
        g_autofree char *with = guest->state ? g_strdup_printf(_("with %s (%s)"), guest->name, guest->state)
                                             : g_strdup_printf(_("with %s"), guest->name);
        append_detail(details, with);
    }
    return g_string_free(details, false);
}

/* Those in a melee choose first, since they have the least room. */
static void place_units(const Placer *placer, Counter *counters, int32_t count)
{
    double reach = count <= 60 ? 140 : 40;
    for (int pass = 0; pass < 2; pass++) {
        for (Counter *counter = counters; counter < counters + count; counter++) {
            if (counter->host || counter->token->engaged != (pass == 0))
                continue;
            Livery livery = livery_of(counter->token->side);
            g_autofree char *details = counter_details(counter, counters, count);
            Caption caption = {counter->token->name, details, UNIT_FONT, livery.pale, livery.cloth, 0.94};
            counter->number = !place_near(placer, &caption, counter, reach);
        }
    }
    int32_t numbered = 0;
    for (int32_t index = 0; index < count; index++)
        if (counters[index].number)
            counters[index].number = ++numbered;
}

static Counter flag_of(const Sheet *sheet, const Marker *marker)
{
    return (Counter){.centre = lens_spot(sheet->lens, marker->at), .half = {FLAG_RADIUS, FLAG_RADIUS}};
}

static void place_objective(const Placer *placer, const Marker *marker)
{
    char number[DECIMAL_TEXT_SIZE];
    const char *format = translate_count("%s point", "%s points", marker->points == ONE ? 1 : 2);
    g_autofree char *points = g_strdup_printf(format, decimal_write(marker->points, number));
    Caption caption = {marker->name, marker->points ? points : "", PLACE_FONT, 0xfffbee, SOOT, 0.94};
    Counter flag = flag_of(placer->sheet, marker);
    place_near(placer, &caption, &flag, 140);
}

/* The mean of its corners, or if that lies outside it, the nearest point of its edge. */
static Point area_heart(const Area *area)
{
    Point heart = {0};
    for (int32_t index = 0; index < area->corner_count; index++) {
        heart.x += area->corners[index].x / area->corner_count;
        heart.y += area->corners[index].y / area->corner_count;
    }
    return area_contains(area, heart) ? heart : area_nearest(area, heart);
}

static void place_area(const Placer *placer, const Area *area)
{
    Lens lens = placer->sheet->lens;
    Caption caption = {area->name, "", PLACE_FONT, 0xf6f1dc, 0x6b6250, 0.8};
    Spot heart = lens_spot(lens, area_heart(area));
    Label label = label_of(placer, &caption, 150);
    Size size = label_size(&label);
    Size whole = {(area->high.x - area->low.x) * lens.scale, (area->high.y - area->low.y) * lens.scale};
    label.berth = (Berth){{heart.x - size.width / 2, heart.y - size.height / 2, size.width, size.height}, heart, heart};
    bool would_hide_it = whole.width * whole.height < 3 * size.width * size.height;
    if (!would_hide_it && space_is_clear(placer->space, label.berth.rect)) {
        keep(placer, label);
        return;
    }
    label_clear(&label);
    Counter spot = {.centre = heart, .half = {fmin(whole.width / 3, 14), fmin(whole.height / 3, 14)}};
    place_near(placer, &caption, &spot, 140);
}

static void take_frame(Space *space, const Sheet *sheet)
{
    Rect outer = rect_grown(sheet->field, FRAME);
    if (sheet->table.height > sheet->field.height) {
        space_take(space, (Rect){outer.x, outer.y, outer.width, FRAME});
        space_take(space, (Rect){outer.x, outer.y + outer.height - FRAME, outer.width, FRAME});
    }
    if (sheet->table.width > sheet->field.width) {
        space_take(space, (Rect){outer.x, outer.y, FRAME, outer.height});
        space_take(space, (Rect){outer.x + outer.width - FRAME, outer.y, FRAME, outer.height});
    }
}

GArray *labels_place(cairo_t *cr, const Sheet *sheet, Counter *counters, int32_t count)
{
    const Picture *picture = sheet->picture;
    g_autoptr(Space) space = space_new(sheet->table);
    Placer placer = {cr, sheet, space, g_array_new(false, false, sizeof(Label))};
    g_array_set_clear_func(placer.labels, label_clear);
    take_frame(space, sheet);
    for (int32_t index = 0; index < count; index++)
        space_take_counter(space, &counters[index]);
    for (int32_t index = 0; index < picture->objective_count; index++) {
        Counter flag = flag_of(sheet, &picture->objectives[index]);
        space_take(space, counter_bounds(&flag));
    }

    place_units(&placer, counters, count);
    for (int32_t index = 0; index < picture->objective_count; index++)
        place_objective(&placer, &picture->objectives[index]);
    for (int32_t index = 0; index < picture->field.area_count; index++)
        if (*picture->field.areas[index].name)
            place_area(&placer, &picture->field.areas[index]);
    return placer.labels;
}

static void draw_leader(cairo_t *cr, const Label *label)
{
    trace_line(cr, label->berth.from, label->berth.to);
    trace_circle(cr, label->berth.from, 1.2);
    use_tint(cr, WHITE, 0.7);
    cairo_set_line_width(cr, 3);
    cairo_stroke_preserve(cr);
    stroke_with(cr, colour_between(label->edge, SOOT, 0.3), 1.4);
}

static void draw_label(cairo_t *cr, const Label *label)
{
    Rect rect = label->berth.rect;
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
    for (guint index = 0; index < labels->len; index++) {
        const Label *label = &g_array_index(labels, Label, index);
        if (label->berth.cost > 0)
            draw_leader(cr, label);
    }
    for (guint index = 0; index < labels->len; index++)
        draw_label(cr, &g_array_index(labels, Label, index));
}
