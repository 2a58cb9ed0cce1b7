/* Divides each handout into pages, and each begins on a leaf of its own. */
#include "render/pdf/pdf.h"

#include "engine/wording/translate.h"
#include "render/pdf/items.h"

#include <cairo-pdf.h>
#include <math.h>

enum { MARGIN = 34, CAPTION_TOP = 26, BODY_TOP = 42, BETWEEN_COLUMNS = 16, USUAL_EM = 9, SMALLEST_EM = 2 };
/* How much smaller the type is at each try, where something will not fit. */
#define SHRINKAGE 0.97

typedef struct Press {
    const json_t *paper;
    PdfStyle style;
    Size size;
    int32_t pages; /* begun so far, blank ones included */

    /* The handout in hand. It is set twice: first only to count its pages. */
    const json_t *handout;
    Galley galley;
    int32_t page, page_count;
} Press;

static double room_left(const Press *press)
{
    return press->size.height - MARGIN - press->galley.at.y;
}

static double room_on_a_page(const Press *press)
{
    return press->size.height - MARGIN - BODY_TOP;
}

static void begin_page(Press *press, const char *caption)
{
    enum { FOR_THE_NUMBER = 50 };
    if (press->pages++ > 0)
        cairo_show_page(press->galley.cr);
    write_text(press->galley.cr, caption, (Font){"Noto Sans", 7.5}, FAINT_INK, (Spot){MARGIN, CAPTION_TOP},
               press->galley.width - FOR_THE_NUMBER, 1);
}

static bool has_layout(const json_t *handout, const char *layout)
{
    return g_str_equal(text_at(handout, "layout"), layout);
}

/* The back of a leaf is left blank before a new handout, and behind what is to be cut out. */
static void turn_page(Press *press)
{
    press->galley.at.y = BODY_TOP;
    press->page++;
    if (!press->galley.drawn)
        return;
    cairo_t *cr = press->galley.cr;
    bool needs_front = press->page == 1 || has_layout(press->handout, "cut_out");
    if (needs_front && !press->style.one_sided && press->pages % 2 == 1)
        begin_page(press, _("Left blank, for printing on both sides."));
    begin_page(press, text_at(press->handout, "caption"));
    if (press->page_count > 1) {
        g_autofree char *number = g_strdup_printf("%d / %d", press->page, press->page_count);
        g_autoptr(PangoLayout) type = lettering_new(cr, number, (Font){"Noto Sans", 7.5}, press->galley.width, 1);
        lettering_show(cr, type, (Spot){press->size.width - MARGIN - lettering_size(type).width, CAPTION_TOP},
                       FAINT_INK);
    }
}

static void make_room(Press *press, double height)
{
    if (height > room_left(press) && press->galley.at.y > BODY_TOP)
        turn_page(press);
}

static Galley measuring(Galley galley)
{
    galley.drawn = false;
    return galley;
}

/* The same galley, with type small enough for the item to fit that height. */
static Galley shrunk_to(Galley galley, const json_t *item, double height)
{
    while (galley.em > SMALLEST_EM && set_item(measuring(galley), item) > height)
        galley.em *= SHRINKAGE;
    return galley;
}

static void flow_table(Press *press, const json_t *table)
{
    g_autofree double *widths = column_widths(press->galley, table);
    double margin = TABLE_MARGIN * press->galley.em;
    double head = margin + set_row(measuring(press->galley), table, widths, 0);
    for (size_t row = 1; row < json_array_size(json_object_get(table, "rows")); row++) {
        int32_t page = press->page;
        make_room(press, set_row(measuring(press->galley), table, widths, row) + (row == 1 ? head : 0));
        if (row == 1 || page != press->page) {
            press->galley.at.y += margin;
            press->galley.at.y += set_row(press->galley, table, widths, 0);
        }
        press->galley.at.y += set_row(press->galley, table, widths, row);
    }
    press->galley.at.y += margin;
}

static bool is_kind(const json_t *item, const char *kind)
{
    return g_str_equal(text_at(item, "kind"), kind);
}

/* How much of an item must be on the page with the heading before it. */
static double opening_height(Galley galley, const json_t *item)
{
    return is_kind(item, "table") ? 6 * galley.em : set_item(measuring(galley), item);
}

static void set_flowing(Press *press, const json_t *items)
{
    for_each_json (item, items) {
        if (is_kind(item, "table")) {
            flow_table(press, item);
            continue;
        }
        Galley galley = shrunk_to(press->galley, item, room_on_a_page(press));
        double after = is_kind(item, "heading") ? opening_height(galley, json_array_get(items, item_index + 1)) : 0;
        make_room(press, set_item(measuring(galley), item) + after);
        galley.at = press->galley.at;
        press->galley.at.y += set_item(galley, item);
    }
}

/* Two abreast and of one height, so that every cut is straight. */
static void set_cut_outs(Press *press, const json_t *items)
{
    enum { ABREAST = 2, EM = 8, ABOVE = 4, BELOW = 7, LEAST_HEIGHT = 19 * EM };
    double width = press->galley.width / ABREAST;
    for (size_t first = 0; first < json_array_size(items); first += ABREAST) {
        size_t count = MIN(ABREAST, json_array_size(items) - first);
        Galley galleys[ABREAST];
        double height = LEAST_HEIGHT;
        for (size_t place = 0; place < count; place++) {
            const json_t *item = json_array_get(items, first + place);
            Galley inside = {press->galley.cr, .width = width - 2 * EM, EM, press->galley.drawn};
            galleys[place] = shrunk_to(inside, item, room_on_a_page(press) - ABOVE - BELOW);
            height = fmax(height, ABOVE + set_item(measuring(galleys[place]), item) + BELOW);
        }
        make_room(press, height);
        for (size_t place = 0; place < count && press->galley.drawn; place++) {
            Rect rect = {MARGIN + (double)place * width, press->galley.at.y, width, height};
            galleys[place].at = (Spot){rect.x + EM, rect.y + ABOVE};
            set_item(galleys[place], json_array_get(items, first + place));
            cairo_rectangle(press->galley.cr, rect.x, rect.y, rect.width, rect.height);
            stroke_with(press->galley.cr, 0x999999, 0.4);
        }
        press->galley.at.y += height;
    }
}

/* The item that begins the second column, so that the taller is as short as can be. The first item is the title. */
static size_t best_break(Galley column, const json_t *items, double *tallest)
{
    size_t count = json_array_size(items);
    g_autofree double *ends = g_new0(double, count);
    for (size_t index = 1; index < count; index++)
        ends[index] = ends[index - 1] + set_item(measuring(column), json_array_get(items, index));
    size_t best = count;
    *tallest = ends[count - 1];
    for (size_t index = count - 1; index > 1; index--) {
        double taller = fmax(ends[index - 1], ends[count - 1] - ends[index - 1]);
        if (taller < *tallest) {
            *tallest = taller;
            best = index;
        }
    }
    return best;
}

static void set_on_one_page(Press *press, const json_t *items)
{
    if (!press->galley.drawn)
        return;
    press->galley.at.y += set_item(press->galley, json_array_get(items, 0));
    Galley column = press->galley;
    column.width = (column.width - BETWEEN_COLUMNS) / 2;
    double tallest = 0;
    size_t second = best_break(column, items, &tallest);
    while (tallest > room_left(press) && column.em > SMALLEST_EM) {
        column.em *= SHRINKAGE;
        second = best_break(column, items, &tallest);
    }
    for (size_t index = 1; index < json_array_size(items); index++) {
        if (index == second)
            column.at = (Spot){MARGIN + column.width + BETWEEN_COLUMNS, press->galley.at.y};
        column.at.y += set_item(column, json_array_get(items, index));
    }
}

static void set_handout(Press *press, bool drawn)
{
    press->galley.drawn = drawn;
    press->page_count = press->page;
    press->page = 0;
    turn_page(press);
    const json_t *items = json_object_get(press->handout, "items");
    if (has_layout(press->handout, "cut_out"))
        set_cut_outs(press, items);
    else if (has_layout(press->handout, "one_page"))
        set_on_one_page(press, items);
    else
        set_flowing(press, items);
}

static void paint_paper(cairo_t *cr, void *subject)
{
    Press *press = subject;
    cairo_pdf_surface_set_metadata(cairo_get_target(cr), CAIRO_PDF_METADATA_TITLE, text_at(press->paper, "title"));
    press->galley = (Galley){cr, {MARGIN, BODY_TOP}, press->size.width - 2 * MARGIN, USUAL_EM};
    for_each_json (handout, json_object_get(press->paper, "handouts")) {
        press->handout = handout;
        set_handout(press, false);
        set_handout(press, true);
    }
}

GBytes *paper_pdf(const json_t *paper, PdfStyle style, int32_t *pages, GError **error)
{
    Press press = {paper, style, style.letter ? (Size){612, 792} : (Size){595.276, 841.89}};
    GBytes *bytes = canvas_render(IMAGE_PDF, press.size, paint_paper, &press, error);
    *pages = press.pages;
    return bytes;
}
