/* A unit as it stands on the map. */
#include "render/map/frame.h"

#include "engine/wording/translate.h"

#include <math.h>

/* Signs are designed on a square from -10 to 10. */
static void begin_sign(cairo_t *cr, Spot centre, double size, Colour ink)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, size / 20, size / 20);
    use_colour(cr, ink);
    cairo_set_line_width(cr, 1.8);
}

static void draw_swords(cairo_t *cr)
{
    static const Spot SWORD[] = {{0, -13}, {1.5, -10}, {1.5, 5},    {4.2, 5},  {4.2, 6.8}, {1, 6.8},   {1, 12},
                                 {-1, 12}, {-1, 6.8},  {-4.2, 6.8}, {-4.2, 5}, {-1.5, 5},  {-1.5, -10}};
    cairo_rotate(cr, -G_PI_4);
    trace_polygon(cr, SWORD, COUNT_OF(SWORD));
    cairo_rotate(cr, G_PI_2);
    trace_polygon(cr, SWORD, COUNT_OF(SWORD));
    cairo_fill(cr);
}

static void draw_horse(cairo_t *cr)
{
    static const Spot HEAD[] = {{-5, 9.5},   {-3.8, 5.5},  {-0.6, 1.8}, {-0.8, -0.4}, {-3.5, 0.6},   {-6.5, 2.8},
                                {-8.6, 1.8}, {-9.2, -0.4}, {-5.4, -5},  {-2.8, -7},   {-2.4, -10.2}, {0.2, -7.8},
                                {3.8, -6.6}, {6.6, -3.2},  {8, 2},      {8.2, 9.5}};
    trace_polygon(cr, HEAD, COUNT_OF(HEAD));
    cairo_fill(cr);
}

static void draw_paw(cairo_t *cr)
{
    static const Spot TOES[] = {{-7.4, -0.8}, {-3, -5.4}, {3, -5.4}, {7.4, -0.8}};
    for (int toe = 0; toe < COUNT_OF(TOES); toe++) {
        Spot at = TOES[toe];
        trace_circle(cr, at, 2.4);
        trace_polygon(cr, (Spot[]){{at.x - 1.7, at.y - 1}, {at.x * 1.15, at.y - 5.4}, {at.x + 1.7, at.y - 1}}, 3);
    }
    trace_circle(cr, (Spot){0, 3}, 4);
    trace_circle(cr, (Spot){-3.2, 6}, 3.2);
    trace_circle(cr, (Spot){3.2, 6}, 3.2);
    cairo_fill(cr);
}

static void trace_star(cairo_t *cr, int points, double outer, double inner)
{
    for (int corner = 0; corner < 2 * points; corner++) {
        double radius = corner % 2 ? inner : outer;
        cairo_line_to(cr, radius * sin(corner * G_PI / points), -radius * cos(corner * G_PI / points));
    }
    cairo_close_path(cr);
}

static void draw_star(cairo_t *cr)
{
    trace_star(cr, 5, 10.5, 4.3);
    cairo_fill(cr);
}

static void draw_wheel(cairo_t *cr)
{
    trace_circle(cr, (Spot){0, 0}, 8.5);
    for (int spoke = 0; spoke < 4; spoke++) {
        trace_line(cr, (Spot){-8, 0}, (Spot){8, 0});
        cairo_rotate(cr, G_PI_4);
    }
    cairo_stroke(cr);
}

static const struct {
    const char *title;
    void (*draw)(cairo_t *cr);
} EMBLEMS[] = {
    [FIGURE_FOOT] = {N_("Foot"), draw_swords},      [FIGURE_HORSE] = {N_("Mounted"), draw_horse},
    [FIGURE_BEAST] = {N_("Creature"), draw_paw},    [FIGURE_HERO] = {N_("Character"), draw_star},
    [FIGURE_MACHINE] = {N_("Machine"), draw_wheel},
};

const char *emblem_title(Figure figure)
{
    return _(EMBLEMS[figure].title);
}

void draw_emblem(cairo_t *cr, Figure figure, Spot centre, double size, Colour ink)
{
    begin_sign(cr, centre, size, ink);
    EMBLEMS[figure].draw(cr);
    cairo_restore(cr);
}

void draw_bow(cairo_t *cr, Spot centre, double size, Colour ink)
{
    begin_sign(cr, centre, size, ink);
    cairo_rotate(cr, -G_PI_4);
    cairo_arc(cr, -6, 0, 10.5, -1.25, 1.25);
    cairo_stroke(cr);
    trace_line(cr, (Spot){-2.7, -10}, (Spot){-2.7, 10});
    trace_line(cr, (Spot){-8, 0}, (Spot){9, 0});
    stroke_with(cr, ink, 1.1);
    trace_polygon(cr, (Spot[]){{12, 0}, {7, -2.6}, {7, 2.6}}, 3);
    cairo_fill(cr);
    cairo_restore(cr);
}

void draw_crown(cairo_t *cr, Spot centre, double size)
{
    static const Spot CROWN[] = {{-8, 7}, {-10, -6}, {-4.5, -0.5}, {0, -8.5}, {4.5, -0.5}, {10, -6}, {8, 7}};
    begin_sign(cr, centre, size, GOLD);
    trace_polygon(cr, CROWN, COUNT_OF(CROWN));
    fill_and_stroke(cr, GOLD, SOOT, 1.4);
    cairo_restore(cr);
}

void draw_clash(cairo_t *cr, Spot centre, double size)
{
    begin_sign(cr, centre, size, WHITE);
    trace_star(cr, 8, 10.5, 5.5);
    fill_and_stroke(cr, 0xc8202a, WHITE, 1.3);
    cairo_restore(cr);
}

Counter counter_of(Lens lens, const Token *token)
{
    const double least_half = 4.5;
    const Box *box = &token->box;
    return (Counter){
        .token = token,
        .centre = lens_spot(lens, box->centre),
        .half = {fmax(box->half_width * lens.scale, least_half), fmax(box->half_depth * lens.scale, least_half)},
        .turn = box->facing * G_PI / 180,
    };
}

static Spot turned(Spot spot, double turn)
{
    return (Spot){spot.x * cos(turn) - spot.y * sin(turn), spot.x * sin(turn) + spot.y * cos(turn)};
}

Spot counter_spot(const Counter *counter, Spot local)
{
    Spot offset = turned(local, counter->turn);
    return (Spot){counter->centre.x + offset.x, counter->centre.y + offset.y};
}

Spot counter_local(const Counter *counter, Spot spot)
{
    return turned((Spot){spot.x - counter->centre.x, spot.y - counter->centre.y}, -counter->turn);
}

Rect counter_bounds(const Counter *counter)
{
    Spot one = turned(counter->half, counter->turn);
    Spot other = turned((Spot){-counter->half.x, counter->half.y}, counter->turn);
    Spot reach = {fmax(fabs(one.x), fabs(other.x)), fmax(fabs(one.y), fabs(other.y))};
    return (Rect){counter->centre.x - reach.x, counter->centre.y - reach.y, 2 * reach.x, 2 * reach.y};
}

static SideColours counter_colours(const Token *token)
{
    SideColours colours = side_colours(token->side);
    if (token->status == STATUS_FLEEING || token->hidden)
        return (SideColours){colour_between(colours.pale, colours.fill, 0.2), colour_between(colours.fill, SOOT, 0.5)};
    return colours;
}

static void draw_stripes(cairo_t *cr, Rect body, Colour colour)
{
    double pitch = fmax(8, (body.width + body.height) / 40);
    cairo_save(cr);
    trace_rect(cr, body);
    cairo_clip(cr);
    for (int stripe = 0; stripe * pitch < body.width + body.height; stripe++) {
        double x = body.x + stripe * pitch;
        trace_line(cr, (Spot){x, body.y}, (Spot){x - body.height, body.y + body.height});
    }
    use_tint(cr, colour, 0.5);
    cairo_set_line_width(cr, pitch / 3);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static double front_depth(const Counter *counter)
{
    return CLAMP(counter->half.y * 0.2, 2, 5);
}

/* A bright front rank, with a point that shows the facing. */
static void draw_front(cairo_t *cr, const Counter *counter, Rect body, Colour edge)
{
    double nose = CLAMP(fmin(counter->half.x, counter->half.y) * 0.45, 3.5, 7);
    double back = body.y + front_depth(counter);
    double right = body.x + body.width;
    const Spot front[] = {{body.x, body.y}, {-nose, body.y}, {0, body.y - nose}, {nose, body.y},
                          {right, body.y},  {right, back},   {body.x, back}};
    trace_polygon(cr, front, COUNT_OF(front));
    fill_and_stroke(cr, 0xfffbee, edge, 0.9);
}

/* The rear darkens by the share of its models that it has lost. */
static void draw_losses(cairo_t *cr, const Counter *counter, Rect body)
{
    const Token *token = counter->token;
    if (token->models >= token->mustered)
        return;
    double lost = (body.height - front_depth(counter)) * (token->mustered - token->models) / token->mustered;
    cairo_rectangle(cr, body.x, body.y + body.height - lost, body.width, lost);
    fill_tinted(cr, SOOT, token->side == 0 ? 0.42 : 0.26);
}

static void draw_body(cairo_t *cr, const Counter *counter, bool night)
{
    const Token *token = counter->token;
    Rect body = rect_grown((Rect){-counter->half.x, -counter->half.y, 2 * counter->half.x, 2 * counter->half.y}, -0.5);
    Colour edge = colour_between(side_colours(token->side).fill, SOOT, 0.7);
    Spot shadow = turned((Spot){1.5, 2}, -counter->turn);
    cairo_save(cr);
    cairo_translate(cr, counter->centre.x, counter->centre.y);
    cairo_rotate(cr, counter->turn);
    if (!token->hidden) {
        cairo_rectangle(cr, body.x + shadow.x, body.y + shadow.y, body.width, body.height);
        fill_tinted(cr, SOOT, 0.3);
    }
    trace_rect(cr, body);
    fill_tinted(cr, counter_colours(token).fill, token->hidden ? 0.82 : 1);
    if (token->status == STATUS_FLEEING)
        draw_stripes(cr, body, side_colours(token->side).fill);
    draw_losses(cr, counter, body);
    draw_front(cr, counter, body, edge);
    if (token->hidden)
        cairo_set_dash(cr, (double[]){3, 4}, 2, 0);
    trace_rect(cr, body);
    stroke_with(cr, night ? side_colours(token->side).pale : edge, token->hidden ? 1.8 : 1);
    cairo_restore(cr);
}

/* Signs stay upright, side by side along the counter's longer way. */
static void draw_signs(cairo_t *cr, const Counter *counter)
{
    const Token *token = counter->token;
    Colour ink = counter_colours(token).ink;
    double front = front_depth(counter);
    Spot room = {2 * counter->half.x, 2 * counter->half.y - front};
    double size = fmin(fmin(0.72 * fmin(room.x, room.y), 34), fmax(room.x, room.y) * (token->shoots ? 0.38 : 1));
    double shift = token->shoots ? 0.6 * size : 0;
    Spot apart = room.x >= room.y ? (Spot){shift, 0} : (Spot){0, shift};
    draw_emblem(cr, token->figure, counter_spot(counter, (Spot){-apart.x, front / 2 - apart.y}), size, ink);
    if (token->shoots)
        draw_bow(cr, counter_spot(counter, (Spot){apart.x, front / 2 + apart.y}), size, ink);
}

static void draw_number(cairo_t *cr, const Counter *counter)
{
    char text[WORD_SIZE];
    int digits = g_snprintf(text, sizeof text, "%d", counter->number);
    double size = CLAMP(fmin(2.8 * counter->half.x / digits, 1.4 * counter->half.y), 5, 15);
    write_centred(cr, text, BOLD(size), counter_colours(counter->token).ink,
                  counter_spot(counter, (Spot){0, front_depth(counter) / 2}));
}

void draw_counter(cairo_t *cr, const Counter *counter, bool night)
{
    if (counter->host)
        return;
    draw_body(cr, counter, night);
    if (counter->number)
        draw_number(cr, counter);
    else
        draw_signs(cr, counter);
}

void draw_badges(cairo_t *cr, const Counter *counter)
{
    const Token *token = counter->token;
    Spot half = counter->half;
    double size = CLAMP(fmax(half.x, half.y) * 0.7, 8, 17);
    Spot crown = counter_spot(counter, (Spot){half.x - size / 4, half.y - size / 4});
    if (counter->host) {
        SideColours colours = side_colours(token->side);
        Spot seat =
            counter_spot(counter, (Spot){fmin(size * (0.3 + counter->seat) - half.x, half.x), half.y - size / 4});
        trace_circle(cr, seat, size / 2);
        fill_and_stroke(cr, colours.fill, colours.ink, 1.2);
        draw_emblem(cr, FIGURE_HERO, seat, size * 0.7, colours.ink);
    } else if (token->engaged) {
        draw_clash(cr, counter_spot(counter, (Spot){half.x * 0.62, size / 4 - half.y}), size);
    }
    if (token->commands)
        draw_crown(cr, crown, size);
}

/* Each detail is isolated, so that one in a right-to-left script does not reorder the others. */
void append_detail(GString *details, const char *detail)
{
    enum { ISOLATE = 0x2068, END_ISOLATE = 0x2069 };
    if (!detail || !*detail)
        return;
    g_string_append(details, details->len ? " · " : "");
    g_string_append_unichar(details, ISOLATE);
    g_string_append(details, detail);
    g_string_append_unichar(details, END_ISOLATE);
}

char *token_details(const Token *token)
{
    GString *details = g_string_new(NULL);
    if (token->mustered > 1)
        g_string_printf(details, "%d/%d", token->models, token->mustered);
    const char *status = token_is_away(token) ? _("not on the field") : status_words(token->status);
    bool stated = token->state && (token_is_away(token) || g_str_equal(status, token->state));
    append_detail(details, stated || token->status == STATUS_STEADY ? NULL : status);
    append_detail(details, token->state);
    return g_string_free(details, false);
}
