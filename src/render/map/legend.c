#include "render/map/legend.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/map/counter.h"
#include "render/map/emblem.h"
#include "render/map/ground.h"
#include "render/map/texture.h"

enum { SWATCH_WIDTH = 36, SWATCH_HEIGHT = 22, ROW_HEIGHT = 31, BETWEEN_ENTRIES = 20, TALLEST_LEGEND = 900 };

typedef struct Flow {
    cairo_t *cr;
    const MapFrame *sheet;
    Spot at;
    double left, right;
} Flow;

static void new_row(Flow *flow)
{
    flow->at = (Spot){flow->left, flow->at.y + ROW_HEIGHT};
}

/* Writes an entry's title, and returns the place before it for its sample. */
static Rect add_entry(Flow *flow, const char *title, double sample_width)
{
    g_autoptr(PangoLayout) lettering = lettering_new(flow->cr, title, PLAIN(12), flow->right - flow->left - 50, 1);
    Size size = lettering_size(lettering);
    double width = sample_width + 7 + size.width;
    if (flow->at.x + width > flow->right)
        new_row(flow);
    Rect sample = {flow->at.x, flow->at.y, sample_width, SWATCH_HEIGHT};
    lettering_show(flow->cr, lettering, (Spot){sample.x + sample_width + 7, rect_centre(sample).y - size.height / 2},
                   flow->sheet->theme->ink);
    flow->at.x += width + BETWEEN_ENTRIES;
    return sample;
}

static void add_terrain(Flow *flow, TerrainKind kind)
{
    Rect swatch = add_entry(flow, terrain_title(kind), SWATCH_WIDTH);
    Point far = {WHOLE(SWATCH_WIDTH), WHOLE(SWATCH_HEIGHT)};
    Area area = {kind, .corner_count = 4, .corners = {{0, 0}, {far.x, 0}, far, {0, far.y}}};
    area_measure(&area);
    cairo_save(flow->cr);
    trace_rect(flow->cr, rect_grown(swatch, 1));
    cairo_clip(flow->cr);
    draw_area(flow->cr, (Lens){{swatch.x, swatch.y + swatch.height}, 1.0 / ONE}, &area, swatch, 1);
    draw_nightfall(flow->cr, flow->sheet->theme, rect_grown(swatch, 1));
    cairo_restore(flow->cr);
}

static void add_terrains(Flow *flow, const Field *field)
{
    bool present[TERRAIN_KIND_COUNT] = {0};
    for (int32_t index = 0; index < field->area_count; index++)
        present[field->areas[index].kind] = true;
    for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++)
        if (present[kind])
            add_terrain(flow, (TerrainKind)kind);
}

static Spot add_sign(Flow *flow, const char *title)
{
    return rect_centre(add_entry(flow, title, 18));
}

static void add_counter(Flow *flow, const char *title, Token sample)
{
    Counter counter = {&sample, rect_centre(add_entry(flow, title, 28)), {14, 9}};
    draw_counter(flow->cr, &counter, flow->sheet->picture->night);
}

static void add_signs(Flow *flow, const Picture *picture)
{
    uint32_t emblems = 0;
    Token any = {0};
    bool losses = false;
    for (int32_t index = 0; index < picture->token_count; index++) {
        const Token *token = &picture->tokens[index];
        emblems |= BIT(token->joined ? EMBLEM_HERO : token->emblem);
        any.commands |= token->commands;
        if (!token_stands(token))
            continue;
        any.shoots |= token->shoots;
        any.hidden |= token->hidden;
        any.engaged |= token->engaged;
        any.fortune = token->fortune == FORTUNE_FLEEING ? FORTUNE_FLEEING : any.fortune;
        losses |= token->models < token->mustered;
    }
    Colour ink = flow->sheet->theme->ink;
    for (Emblem emblem = EMBLEM_FOOT; emblem <= EMBLEM_MACHINE; emblem++)
        if (emblems & BIT(emblem))
            draw_emblem(flow->cr, emblem, add_sign(flow, emblem_title(emblem)), 17, ink);
    if (any.shoots)
        draw_bow(flow->cr, add_sign(flow, _("Shoots")), 17, ink);
    if (any.commands)
        draw_crown(flow->cr, add_sign(flow, _("General")), 17);
    if (any.engaged)
        draw_clash(flow->cr, add_sign(flow, _("In melee")), 19);
    if (losses)
        add_counter(flow, _("Losses"), (Token){.side = 1, .models = 1, .mustered = 2});
    if (any.fortune == FORTUNE_FLEEING)
        add_counter(flow, _("Fleeing"), (Token){.fortune = FORTUNE_FLEEING});
    if (any.hidden)
        add_counter(flow, _("Hidden"), (Token){.hidden = true});
}

static void add_objective(Flow *flow, const Marker *marker)
{
    /* A fraction takes the form that two does. */
    const char *worth = translate_count("%s point", "%s points", marker->points % ONE ? 2 : marker->points / ONE);
    g_autofree char *points = g_strdup_printf(worth, decimal_numeral(marker->points).text);
    g_autofree char *holder = marker->holder < 0
                                  ? g_strdup(_("held by neither side"))
                                  : g_strdup_printf(_("held by %s"), flow->sheet->picture->side_names[marker->holder]);
    g_autoptr(GString) title = g_string_new(NULL);
    append_detail(title, marker->name);
    append_detail(title, marker->points ? points : NULL);
    append_detail(title, holder);
    draw_flag(flow->cr, rect_centre(add_entry(flow, title->str, 2 * FLAG_RADIUS)), marker->holder);
}

double draw_legend(cairo_t *cr, const MapFrame *sheet, Spot corner, double width)
{
    const Picture *picture = sheet->picture;
    Flow flow = {cr, sheet, corner, corner.x, corner.x + width};
    flow.at.x += draw_scale(cr, sheet, corner) + BETWEEN_ENTRIES;
    add_terrains(&flow, &picture->field);
    if (picture->token_count > 0)
        new_row(&flow);
    add_signs(&flow, picture);
    if (picture->objective_count > 0)
        new_row(&flow);
    for (int32_t index = 0; index < picture->objective_count && flow.at.y < corner.y + TALLEST_LEGEND; index++)
        add_objective(&flow, &picture->objectives[index]);
    return flow.at.y + SWATCH_HEIGHT - corner.y;
}
