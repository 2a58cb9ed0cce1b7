#include "render/pdf/items.h"

#include <math.h>

#define LINE_HEIGHT 1.3
#define SMALL 0.72
#define BOX ((Size){1.8, 1.6})

PangoLayout *set_type(Galley galley, const char *text, const char *face, double ems)
{
    PangoLayout *type = lettering_new(galley.cr, NULL, (Font){face, galley.em * ems}, galley.width, 1);
    pango_layout_set_ellipsize(type, PANGO_ELLIPSIZE_NONE);
    pango_layout_set_spacing(type, pango_units_from_double(galley.em * ems * (LINE_HEIGHT - 1.36)));
    pango_layout_set_text(type, text, -1);
    return type;
}

void show_type(Galley galley, PangoLayout *type, Spot corner, Colour colour)
{
    if (galley.drawn)
        lettering_show(galley.cr, type, corner, colour);
}

void draw_rule(Galley galley, double y, double thickness, Colour colour)
{
    if (!galley.drawn)
        return;
    cairo_rectangle(galley.cr, galley.at.x, y - thickness / 2, galley.width, thickness);
    fill_with(galley.cr, colour);
}

static double baseline_of(PangoLayout *type)
{
    return pango_units_to_double(pango_layout_get_baseline(type));
}

static double set_title(Galley galley, const json_t *item, double ems)
{
    Galley narrower = galley;
    narrower.width = 0.45 * galley.width;
    g_autoptr(PangoLayout) aside = set_type(narrower, text_at(item, "aside"), "Noto Sans", 1);
    Size beside = lettering_size(aside);
    narrower.width = galley.width - beside.width - galley.em;
    g_autoptr(PangoLayout) title = set_type(narrower, text_at(item, "text"), "Noto Serif Bold", ems);
    double drop = baseline_of(title) - baseline_of(aside);
    show_type(galley, title, galley.at, BLACK_INK);
    show_type(galley, aside, (Spot){galley.at.x + galley.width - beside.width, galley.at.y + drop}, FAINT_INK);
    return fmax(lettering_size(title).height, drop + beside.height);
}

static double set_heading(Galley galley, const json_t *item)
{
    double above = 0.6 * galley.em;
    galley.at.y += above;
    double height = set_title(galley, item, 1.25);
    draw_rule(galley, galley.at.y + height, 0.7, BLACK_INK);
    return above + height;
}

static void draw_box(Galley galley, const json_t *box, Rect rect)
{
    if (!galley.drawn)
        return;
    double line = flag_at(box, "heavy") ? 1.4 : 0.4;
    cairo_rectangle(galley.cr, rect.x + line / 2, rect.y + line / 2, rect.width - line, rect.height - line);
    fill_and_stroke(galley.cr, flag_at(box, "shaded") ? 0xdedede : 0xffffff, BLACK_INK, line);
    const char *text = text_at(box, "text");
    double ems = fmin(SMALL, 2.8 / (double)greater((int32_t)strlen(text), 1));
    write_centred(galley.cr, text, (Font){"Noto Sans", ems * galley.em}, FAINT_INK,
                  (Spot){rect.x + rect.width / 2, rect.y + rect.height / 2});
}

static double set_text(Galley galley, const json_t *item)
{
    double above = 0.3 * galley.em;
    galley.at.y += above;
    if (json_object_get(item, "box")) {
        draw_box(galley, json_object_get(item, "box"),
                 (Rect){galley.at.x, galley.at.y + 0.15 * galley.em, 1.1 * galley.em, 1.1 * galley.em});
        galley.at.x += 1.5 * galley.em;
        galley.width -= 1.5 * galley.em;
    }
    const char *lead = text_at(item, "lead");
    g_autofree char *text = g_strconcat(lead, *lead ? " " : "", text_at(item, "text"), NULL);
    g_autoptr(PangoLayout) type = set_type(galley, text, "Noto Sans", 1);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = (guint)strlen(lead);
    pango_attr_list_insert(attributes, bold);
    pango_layout_set_attributes(type, attributes);
    show_type(galley, type, galley.at, BLACK_INK);
    return above + lettering_size(type).height;
}

/* Things side by side, which go on to a new line when they must. */
typedef struct Wrapping {
    Galley galley;
    Spot used;
    double line_height;
} Wrapping;

static void wrap_unless_room(Wrapping *wrapping, double width, double gap_below)
{
    if (wrapping->used.x == 0 || wrapping->used.x + width <= wrapping->galley.width + 0.01)
        return;
    wrapping->used = (Spot){0, wrapping->used.y + wrapping->line_height + gap_below};
    wrapping->line_height = 0;
}

static Rect take_room(Wrapping *wrapping, Size size, double gap_below)
{
    wrap_unless_room(wrapping, size.width, gap_below);
    Spot at = wrapping->galley.at;
    Rect rect = {at.x + wrapping->used.x, at.y + wrapping->used.y, size.width, size.height};
    wrapping->used.x += size.width;
    wrapping->line_height = fmax(wrapping->line_height, size.height);
    return rect;
}

static double set_stats(Galley galley, const json_t *item)
{
    enum { ABREAST = 6 };
    Wrapping wrapping = {galley, {0, 0.35 * galley.em}};
    for_each_json (stat, json_object_get(item, "stats")) {
        g_autoptr(PangoLayout) label = set_type(galley, json_string_value(json_array_get(stat, 0)), "Noto Sans", SMALL);
        g_autoptr(PangoLayout) value =
            set_type(galley, json_string_value(json_array_get(stat, 1)), "Noto Sans Bold", 1);
        Size upper = lettering_size(label);
        Size lower = lettering_size(value);
        double width = fmax(fmax(upper.width, lower.width) + 0.4 * galley.em, galley.width / ABREAST);
        Rect rect =
            take_room(&wrapping, (Size){width, upper.height + lower.height - 0.1 * galley.em}, 0.15 * galley.em);
        show_type(galley, label, (Spot){rect.x + (width - upper.width) / 2, rect.y}, FAINT_INK);
        show_type(galley, value, (Spot){rect.x + (width - lower.width) / 2, rect.y + rect.height - lower.height},
                  BLACK_INK);
    }
    return wrapping.used.y + wrapping.line_height;
}

static double set_track(Galley galley, const json_t *item)
{
    double em = galley.em;
    g_autoptr(PangoLayout) label = set_type(galley, text_at(item, "label"), "Noto Sans", SMALL);
    show_type(galley, label, (Spot){galley.at.x, galley.at.y + 0.4 * em}, FAINT_INK);
    Wrapping wrapping = {galley, {0, 0.6 * em + lettering_size(label).height}};
    for_each_json (run, json_object_get(item, "runs")) {
        wrap_unless_room(&wrapping, (double)json_array_size(run) * BOX.width * em, 0.25 * em);
        for_each_json (box, run)
            draw_box(galley, box, take_room(&wrapping, (Size){BOX.width * em, BOX.height * em}, 0));
        wrapping.used.x += 0.45 * em;
    }
    return wrapping.used.y + wrapping.line_height;
}

static double set_table(Galley galley, const json_t *table)
{
    g_autofree double *widths = column_widths(galley, table);
    double top = galley.at.y;
    galley.at.y += TABLE_MARGIN * galley.em;
    for (size_t row = 0; row < json_array_size(json_object_get(table, "rows")); row++)
        galley.at.y += set_row(galley, table, widths, row);
    return galley.at.y + TABLE_MARGIN * galley.em - top;
}

static double set_main_title(Galley galley, const json_t *item)
{
    return set_title(galley, item, 2);
}

static double set_group(Galley galley, const json_t *item)
{
    return set_items(galley, json_object_get(item, "items"));
}

double set_item(Galley galley, const json_t *item)
{
    static const struct {
        const char *kind;
        double (*set)(Galley galley, const json_t *item);
    } KINDS[] = {{"title", set_main_title}, {"heading", set_heading}, {"text", set_text}, {"table", set_table},
                 {"stats", set_stats},      {"track", set_track},     {"map", set_map},   {"group", set_group}};
    for (int index = 0; index < COUNT_OF(KINDS); index++)
        if (g_str_equal(text_at(item, "kind"), KINDS[index].kind))
            return KINDS[index].set(galley, item);
    return 0;
}

double set_items(Galley galley, const json_t *items)
{
    double top = galley.at.y;
    for_each_json (item, items)
        galley.at.y += set_item(galley, item);
    return galley.at.y - top;
}
