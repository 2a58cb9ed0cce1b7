#include "render/captions.h"

#include "engine/wording/translate.h"

#include <glib.h>

static const char *const TERRAIN_TITLES[] = {
    [TERRAIN_MUD] = N_("Mud"),
    [TERRAIN_SNOW] = N_("Snow"),
    [TERRAIN_SAND] = N_("Sand"),
    [TERRAIN_SHALLOW_STREAM] = N_("Shallow stream"),
    [TERRAIN_SCRUB] = N_("Scrub"),
    [TERRAIN_MARSH] = N_("Marsh"),
    [TERRAIN_DEEP_STREAM] = N_("Deep stream"),
    [TERRAIN_QUICKSAND] = N_("Quicksand"),
    [TERRAIN_STEEP_SLOPE] = N_("Steep slope"),
    [TERRAIN_MOUNTAIN_PATH] = N_("Mountain path"),
    [TERRAIN_TUNNEL] = N_("Tunnel"),
    [TERRAIN_FOREST] = N_("Forest"),
    [TERRAIN_RUINS] = N_("Ruins"),
    [TERRAIN_BUILDING] = N_("Building"),
    [TERRAIN_FORTIFICATION] = N_("Fortification"),
    [TERRAIN_FIELDWORKS] = N_("Fieldworks"),
    [TERRAIN_CAMP] = N_("Camp"),
    [TERRAIN_HILL] = N_("Hill"),
    [TERRAIN_IMPASSABLE] = N_("Impassable"),
    [TERRAIN_HEDGE] = N_("Hedge"),
    [TERRAIN_ROAD] = N_("Road"),
    [TERRAIN_BRIDGE] = N_("Bridge"),
    [TERRAIN_WALL] = N_("Wall"),
    [TERRAIN_GATE] = N_("Gate"),
};
G_STATIC_ASSERT(COUNT_OF(TERRAIN_TITLES) == TERRAIN_KIND_COUNT);

const char *terrain_title(const Area *area)
{
    return *area->own_kind ? area->own_kind : _(TERRAIN_TITLES[area->kind]);
}

/* How many more stretches of that name lie before it, or after it. Gates may stand between them. */
static int32_t stretches_beyond(const Field *field, const Area *stretch, int step)
{
    int32_t count = 0;
    for (ptrdiff_t index = stretch - field->areas + step; index >= 0 && index < field->area_count; index += step) {
        const Area *next = &field->areas[index];
        if (next->kind == TERRAIN_GATE)
            continue;
        if (next->kind != TERRAIN_WALL || !g_str_equal(next->name, stretch->name) ||
            !g_str_equal(next->own_kind, stretch->own_kind))
            break;
        count++;
    }
    return count;
}

const char *terrain_caption(const Field *field, const Area *area)
{
    int32_t before = area->kind == TERRAIN_WALL ? stretches_beyond(field, area, -1) : 0;
    if (area->kind == TERRAIN_WALL && before != (before + stretches_beyond(field, area, 1)) / 2)
        return NULL;
    return *area->name ? area->name : *area->own_kind ? area->own_kind : NULL;
}

const char *status_words(Status status)
{
    static const char *const WORDS[] = {N_("in reserve"), N_("steady"),      N_("fleeing"),         N_("destroyed"),
                                        N_("fled"),       N_("surrendered"), N_("gone to the rear")};
    return translate(WORDS[status]);
}
