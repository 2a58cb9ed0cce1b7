/* Where each piece of terrain and each objective goes on a table, and what it does. */
#include "engine/battle/deployment.h"
#include "engine/battle/score.h"
#include "render/captions.h"
#include "render/paper/handout.h"

#include <stdlib.h>

Letters letters_of(int32_t index)
{
    enum { ALPHABET = 26 };
    char last = (char)('A' + index % ALPHABET);
    return index < ALPHABET ? (Letters){{last}} : (Letters){{(char)('A' + index / ALPHABET - 1), last}};
}

const char *edge_title(Edge compass)
{
    static const char *const TITLES[] = {[EDGE_NORTH] = N_("North edge (N)"),
                                         [EDGE_EAST] = N_("East edge (E)"),
                                         [EDGE_SOUTH] = N_("South edge (S)"),
                                         [EDGE_WEST] = N_("West edge (W)")};
    return translate(TITLES[compass]);
}

static Numeral tenths(Length length)
{
    return decimal_numeral(to_a_tenth(length));
}

char *place_text(const Typist *typist, Point point)
{
    const Field *field = &typist->battle->field;
    Point at = nearest_on_field(field, point);
    bool west = at.x <= field->width - at.x;
    bool south = at.y <= field->depth - at.y;
    /* TRANSLATORS: the letters of the edges, as in "West edge (W)". */
    return g_strdup_printf(
        "%s" BOUND "%s" BOUND "/" BOUND "%s" BOUND "%s", west ? translate_in("edge", "W") : translate_in("edge", "E"),
        tenths(west ? at.x : field->width - at.x).text, south ? translate_in("edge", "S") : translate_in("edge", "N"),
        tenths(south ? at.y : field->depth - at.y).text);
}

/* Adds the points after `first` that stray from a straight line by more than anyone would measure, and then `last`. */
static void list_bends(GString *list, const Typist *typist, const Point *first, const Point *last)
{
    Length furthest = from_inches(typist->battle, ONE / 2);
    const Point *bend = NULL;
    for (const Point *point = first + 1; point < last; point++) {
        Length away =
            distance(*point, same_point(*first, *last) ? *first : segment_nearest((Segment){*first, *last}, *point));
        if (away > furthest) {
            furthest = away;
            bend = point;
        }
    }
    if (bend) {
        list_bends(list, typist, first, bend);
        list_bends(list, typist, bend, last);
    } else {
        list_in(list, " – ", place_text(typist, *last));
    }
}

static char *course_text(const Typist *typist, const Point *points, int32_t count)
{
    GString *list = g_string_new(NULL);
    list_in(list, "", place_text(typist, points[0]));
    list_bends(list, typist, points, points + count - 1);
    return g_string_free(list, false);
}

/* A centre and a size say enough of one that fills much of its bounds. They would not of a winding river. */
static bool is_compact(const Area *area)
{
    Point size = point_minus(area->high, area->low);
    return area->kind != TERRAIN_WALL && llabs(area_winding(area)) >= (int64_t)size.x * size.y;
}

static void type_size_and_place(Typist *typist, const Area *area)
{
    const Field *field = &typist->battle->field;
    Segment bounds = {nearest_on_field(field, area->low), nearest_on_field(field, area->high)};
    Point size = point_minus(bounds.to, bounds.from);
    bool is_line = area->line_count > 0;
    type_cell(typist, is_line ? g_strdup_printf(_("%s wide"), tenths(area->width).text)
                              : g_strdup_printf("%s" BOUND "×" BOUND "%s", tenths(size.x).text, tenths(size.y).text));
    g_autofree char *place = is_line            ? course_text(typist, area->line, area->line_count)
                             : is_compact(area) ? place_text(typist, segment_middle(bounds))
                                                : course_text(typist, area->corners, area->corner_count);
    type_cell(typist, g_strdup_printf(is_line            ? _("line %s")
                                      : is_compact(area) ? _("centre %s")
                                                         : _("corners %s"),
                                      place));
}

/* A wall is cut into stretches when it is laid, and only they know their holder. */
static int32_t holder_of(const Field *field, const Area *written)
{
    Point place = written->line_count > 0 ? segment_middle((Segment){written->line[0], written->line[1]})
                                          : segment_middle(area_edge(written, 0));
    const Area *nearest = first_barrier(field);
    for_each_barrier (barrier, field)
        if (box_distance_to(&barrier->way, place) < box_distance_to(&nearest->way, place))
            nearest = barrier;
    return nearest->holder;
}

static char *effects_text(const Typist *typist, const Area *area)
{
    static const char *const GOINGS[] = {"", N_("rough going"), N_("difficult going"), N_("closed to all")};
    static const char *const COVERS[] = {"", N_("gives soft cover"), N_("gives hard cover")};
    static const char *const SIGHTS[] = {"", N_("seen into for {0:length}"), N_("blocks sight"),
                                         N_("height {1:decimal}")};
    static const char *const HIDINGS[] = {"", N_("hides foot ({0})"), N_("hides any ({0})")};
    const Battle *battle = typist->battle;
    const FieldRules *rules = battle->scenario->field_rules;
    const Ground *ground = &area->ground;
    bool is_barrier = kind_is_barrier(area->kind) && battle->field.barrier_count > 0;
    const Words effects[] = {
        is_barrier ? WORDS(N_("held by {0:side}"), holder_of(&battle->field, area)) : NO_WORDS,
        is_barrier ? WORDS(N_("hardness {0}, hits {1}"), ground->hardness, ground->hits) : NO_WORDS,
        kind_is_road(area->kind) ? WORDS(N_("a move along it {0:signed}%"), rules->road_percent) : NO_WORDS,
        WORDS(GOINGS[ground->going]),
        ground->walled && !ground->large ? WORDS(N_("infantry only")) : NO_WORDS,
        WORDS(COVERS[ground->cover]),
        WORDS(SIGHTS[ground->sight], from_inches(battle, rules->dense_sight), ground->height),
        battle->ruleset->field->search_range ? WORDS(HIDINGS[ground->hides], ground->concealment) : NO_WORDS,
        ground->defensible ? NAMED("defensible") : NO_WORDS,
    };
    GString *list = g_string_new(NULL);
    for (int index = 0; index < COUNT_OF(effects); index++)
        list_in(list, ", ", words_text(typist, effects[index]));
    return g_string_free(list, false);
}

static void type_terrain(Typist *typist)
{
    const LoadedScenario *loaded = typist->loaded;
    type_head(typist, (const char *[]){"", _("Terrain"), _("Size"), _("Where"), _("Effect"), NULL});
    for (int32_t index = 0; index < loaded->terrain_count; index++) {
        const Area *area = &loaded->terrain[index];
        type_row(typist);
        type_cell(typist, g_strdup(letters_of(index).text));
        type_cell(typist, *area->name ? g_strdup_printf("%s (%s)", area->name, terrain_title(area))
                                      : g_strdup(terrain_title(area)));
        type_size_and_place(typist, area);
        type_cell(typist, effects_text(typist, area));
    }
    for (int32_t index = 0; index < loaded->scenario.objective_count; index++) {
        const Objective *objective = &loaded->scenario.objectives[index];
        g_autofree char *place = place_text(typist, objective->at);
        g_autofree char *worth = points_text(objective->points);
        type_row(typist);
        type_cell(typist, g_strdup(letters_of(loaded->terrain_count + index).text));
        type_cell(typist, g_strdup(objective->name));
        type_cell(typist, g_strdup(""));
        type_cell(typist, g_strdup_printf(_("centre %s"), place));
        type_cell(typist, g_strdup_printf(_("objective, %s"), worth));
    }
    tidy_table(typist);
}

void type_places(Typist *typist)
{
    const Battle *battle = typist->battle;
    type_heading(typist, _("Laying out the table"), NULL);
    type_text(typist, NULL,
              words_text(typist, WORDS(N_("The table is {0:length} by {1:length}. A place is measured from the two "
                                          "nearest edges: W 12 / S 6 is 12 from the west edge and 6 from the south. A "
                                          "size is west to east, and then south to north."),
                                       battle->field.width, battle->field.depth)));
    type_terrain(typist);
    bool alike = zone_depth(battle, 0, false) == zone_depth(battle, 1, false);
    for (int32_t side = 0; side < (alike ? 1 : SIDES); side++) {
        const char *text =
            battle->ruleset->field->search_range
                ? N_("Units with no set place go unseen behind the dashed line, within {0:length} of their edge, or "
                     "{1:length} for scouts.")
                : N_("Units with no set place go unseen behind the dashed line, within {0:length} of their edge.");
        type_text(typist,
                  alike ? g_strdup(_("Deploying."))
                        : g_strdup_printf(_("Deploying: %s."), battle->scenario->sides[side].name),
                  words_text(typist, WORDS(text, zone_depth(battle, side, false), zone_depth(battle, side, true))));
    }
}
