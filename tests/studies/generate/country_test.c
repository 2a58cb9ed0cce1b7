/* What every landscape promises, over seeded requests of each country, need, size and measure. */
#include "engine/field/lines.h"
#include "engine/field/room.h"
#include "engine/wording/translate.h"
#include "formats/draft.h"
#include "studies/generate/country/survey.h"
#include "support/testing.h"

static const uint32_t NEEDS[] = {
    0,
    BIT(NEED_CAMP),
    BIT(NEED_RIDGE),
    BIT(NEED_RIDGE) | BIT(NEED_ROAD_ALONG),
    BIT(NEED_RIVER) | BIT(NEED_ROAD_ALONG),
    BIT(NEED_ROAD_ALONG) | BIT(NEED_CAMP),
    BIT(NEED_ROAD_ACROSS),
    BIT(NEED_ROAD_ACROSS) | BIT(NEED_COVER),
    BIT(NEED_TOWN) | BIT(NEED_CAMP),
};

static const Point INCHES[] = {{30, 24}, {200, 26}, {30, 200}, {36, 30}, {48, 36},
                               {48, 48}, {60, 44},  {72, 48},  {96, 48}, {144, 72}};

static GroundRequest request_for(int32_t number)
{
    Random random = random_for((uint64_t)number, LOT_REQUEST, 0);
    Point size = INCHES[random_between(&random, 0, COUNT_OF(INCHES) - 1)];
    GroundRequest request = {(uint64_t)number, number % country_count(),
                             .needs = NEEDS[number / country_count() % COUNT_OF(NEEDS)]};
    request.inch = random_between(&random, 0, 1) && ruleset_named("medieval") ? 5 * ONE / 2 : ONE;
    request.width = size.x * request.inch;
    request.depth = size.y * request.inch;
    request.holder = random_between(&random, 0, 1);
    request.breaches = random_between(&random, 0, MOST_BREACHES);
    return request;
}

/* With a regiment a side. The caller frees it. */
static char *scenario_text(const Landscape *land)
{
    g_autoptr(json_t) draft =
        json_pack("{sss[{sss[{}]}{sss[{}]}]}", "rules", land->request.inch == ONE ? "fantasy" : "medieval", "sides",
                  "name", "South", "units", "name", "North", "units");
    landscape_write(land, land->request.holder == 0 ? "South" : "North", draft);
    return scenario_draft_write(draft);
}

static char *text_for(GroundRequest request)
{
    g_autoptr(Landscape) land = landscape_new(&request);
    return scenario_text(land);
}

#define promise(land, condition) \
    do { \
        if (!(condition)) \
            fail_msg("landscape %d breaks: %s\n%s", (int)(land)->request.seed, #condition, scenario_text(land)); \
    } while (0)

static void check_many(void (*check)(const Landscape *land))
{
    enum { COUNT = 432 };
    for (int32_t number = 0; number < COUNT; number++) {
        GroundRequest request = request_for(number);
        g_autoptr(Landscape) land = landscape_new(&request);
        check(land);
    }
}

static bool needs(const Landscape *land, Need need)
{
    return land->request.needs & BIT(need);
}

static int32_t count_pieces(const Landscape *land, TerrainKind kind)
{
    int32_t count = 0;
    for_each_piece (piece, land)
        count += piece->kind == kind;
    return count;
}

static bool is_on_rim(const Landscape *land, Point point)
{
    return point.x == 0 || point.y == 0 || point.x == land->request.width || point.y == land->request.depth;
}

static bool is_stream(const Area *piece)
{
    return piece->line_count > 0 && (piece->kind == TERRAIN_DEEP_STREAM || piece->kind == TERRAIN_SHALLOW_STREAM);
}

static const Area *piece_at(const Landscape *land, TerrainKind kind, Point point, const Area *other_than)
{
    for_each_piece (piece, land)
        if (piece->kind == kind && piece != other_than && area_contains(piece, point))
            return piece;
    return NULL;
}

static void check_water(const Landscape *land)
{
    const Area *first = NULL;
    const Area *last = NULL;
    for_each_piece (reach, land) {
        if (!is_stream(reach))
            continue;
        promise(land, !last || same_point(last->line[last->line_count - 1], reach->line[0]));
        first = first ? first : reach;
        last = reach;
    }
    promise(land, first || !needs(land, NEED_RIVER));
    if (!first)
        return;
    Segment ends = {first->line[0], last->line[last->line_count - 1]};
    bool across = ends.from.x == 0 && ends.to.x == land->request.width;
    promise(land, across || (ends.from.y == 0 && ends.to.y == land->request.depth && !needs(land, NEED_RIVER)));
    const Locality *bridge = landscape_locality(land, LOCALITY_BRIDGE, 0);
    promise(land, bridge && piece_at(land, TERRAIN_BRIDGE, bridge->at, NULL) &&
                      piece_at(land, TERRAIN_ROAD, bridge->at, NULL));
    promise(land, bridge && piece_at(land, first->kind, bridge->at, NULL));
    const Locality *ford = landscape_locality(land, LOCALITY_FORD, 0);
    promise(land,
            first->kind == TERRAIN_SHALLOW_STREAM || (ford && piece_at(land, TERRAIN_SHALLOW_STREAM, ford->at, NULL)));
}

/* On its line it meets nothing worse than open ground, but at the bridge and the gate. */
static void check_road(const Landscape *land, const Area *road)
{
    promise(land, is_on_rim(land, road->line[road->line_count - 1]));
    promise(land, is_on_rim(land, road->line[0]) || piece_at(land, TERRAIN_ROAD, road->line[0], road));
    for (int32_t leg = 0; leg + 1 < road->line_count; leg++) {
        for_each_piece (piece, land) {
            int32_t entry = area_entry(piece, line_leg(road, leg));
            if (entry < 0 || kind_is_road(piece->kind) || piece->kind == TERRAIN_HILL || piece->kind == TERRAIN_GATE)
                continue;
            Point at = segment_point(line_leg(road, leg), entry + 10, ONE);
            promise(land, piece_at(land, is_stream(piece) ? TERRAIN_BRIDGE : TERRAIN_GATE, at, NULL));
        }
    }
}

static void check_roads(const Landscape *land)
{
    for_each_piece (road, land)
        if (road->kind == TERRAIN_ROAD)
            check_road(land, road);
    Segment ends = {land->road[0], land->road[land->road_count - 1]};
    bool across = ends.from.x == 0 && ends.to.x == land->request.width;
    bool along = ends.from.y == 0 && ends.to.y == land->request.depth;
    promise(land, needs(land, NEED_ROAD_ACROSS) ? across : needs(land, NEED_ROAD_ALONG) ? along : across || along);
}

static bool may_overlap(const Area *under, const Area *over)
{
    switch (under->kind) {
    case TERRAIN_HILL:
        return over->kind == TERRAIN_FOREST || over->kind == TERRAIN_ROAD;
    case TERRAIN_STEEP_SLOPE:
        return over->kind == TERRAIN_IMPASSABLE;
    case TERRAIN_MARSH:
        return is_stream(over) || over->kind == TERRAIN_DEEP_STREAM;
    case TERRAIN_MUD:
        return over->kind == TERRAIN_HEDGE;
    case TERRAIN_WALL:
    case TERRAIN_GATE:
        return over->kind == TERRAIN_GATE || over->kind == TERRAIN_FIELDWORKS || over->kind == TERRAIN_ROAD;
    default:
        return is_stream(under) ? is_stream(over) || kind_is_road(over->kind)
                                : kind_is_road(under->kind) && kind_is_road(over->kind);
    }
}

static void check_pieces(const Landscape *land)
{
    promise(land, land->area_count >= 3 && land->area_count <= 30);
    for_each_piece (piece, land) {
        const Point *points = piece->line_count > 0 ? piece->line : piece->corners;
        for (int32_t index = 0; index < (piece->line_count > 0 ? piece->line_count : piece->corner_count); index++) {
            Point point = points[index];
            promise(land, point.x % (ONE / 2) == 0 && point.y % (ONE / 2) == 0);
            promise(land, field_contains(&(Field){land->request.width, land->request.depth}, point));
        }
        for (const Area *other = land->areas; other < piece; other++)
            promise(land, !areas_within(piece, other, 0) || may_overlap(piece, other) || may_overlap(other, piece));
    }
}

/* Of the points of a side's quarter, most are neither difficult nor closed. */
static void check_zones(const Landscape *land)
{
    enum { COLUMNS = 24, ROWS = 4 };
    const GroundRequest *request = &land->request;
    for (int32_t side = 0; side < 2; side++) {
        int32_t bad = 0;
        for (int32_t cell = 0; cell < COLUMNS * ROWS; cell++) {
            Length inward = request->depth / 8 / ROWS * (2 * (cell / COLUMNS) + 1);
            Point point = {request->width / 2 / COLUMNS * (2 * (cell % COLUMNS) + 1),
                           side == 0 ? inward : request->depth - inward};
            bool is_bad = false;
            for_each_piece (piece, land)
                is_bad |=
                    (piece->ground.going >= GOING_DIFFICULT || piece->ground.walled) && area_contains(piece, point);
            bad += is_bad;
        }
        promise(land, bad <= COLUMNS * ROWS * (needs(land, NEED_COVER) ? 60 : 45) / 100);
    }
}

static void check_localities(const Landscape *land)
{
    const Locality *ridge = landscape_locality(land, LOCALITY_RIDGE, 0);
    promise(land, needs(land, NEED_RIDGE) == (ridge && piece_at(land, TERRAIN_HILL, ridge->at, NULL)));
    promise(land, !ridge || (ridge->at.y > land->request.depth / 2) == land->request.holder);
    promise(land, needs(land, NEED_CAMP) == (landscape_locality(land, LOCALITY_CAMP, 0) != NULL));
    promise(land, needs(land, NEED_TOWN) == (landscape_locality(land, LOCALITY_MARKET, 0) != NULL));
    promise(land, !needs(land, NEED_TOWN) || count_pieces(land, TERRAIN_FIELDWORKS) == land->request.breaches);
    promise(land, landscape_locality(land, LOCALITY_LANDMARK, 2));
    Area road = piece_along(TERRAIN_ROAD, land->road, land->road_count, ONE);
    uint32_t hiding_sides = 0;
    for (const Locality *locality = land->localities; locality < land->localities + land->locality_count; locality++) {
        promise(land, *locality->name);
        for (const Locality *other = land->localities; other < locality; other++)
            promise(land, !g_str_equal(locality->name, other->name));
        if (locality->kind == LOCALITY_COVER && piece_at(land, TERRAIN_FOREST, locality->at, NULL))
            hiding_sides |= BIT(lies_to_the_right(&road, locality->at));
    }
    promise(land, hiding_sides == (needs(land, NEED_COVER) ? 3 : 0));
}

/* By the engine's own routes, for the holder's horse, to whom houses are closed and his gate open. */
static void check_ways_through(const Landscape *land, const Field *field)
{
    const GroundRequest *request = &land->request;
    g_autofree Surroundings *around = g_new(Surroundings, 1);
    Point ends[2];
    for (int32_t side = 0; side < 2; side++)
        ends[side] = landscape_open_ground(land, (Point){request->width / 2, request->depth / 8 * (1 + 6 * side)},
                                           2 * request->inch);
    Box horse = box_at(ends[request->holder], 0, 5 * request->inch, 2 * request->inch);
    *around = (Surroundings){field, {.side = request->holder, .radius = horse.radius}, .lane = filing_lane(&horse)};
    find_walls(around);
    Route route;
    promise(land, find_route(around, &horse, ends[!request->holder], ANY_LENGTH, &route));
    for (const Locality *locality = land->localities; locality < land->localities + land->locality_count; locality++) {
        find_route(around, &horse, locality->at, ANY_LENGTH, &route);
        promise(land, points_within(route.points[route.count - 1], locality->at, 3 * request->inch));
    }
}

static void check_as_read(const Landscape *land)
{
    g_autofree char *text = scenario_text(land);
    g_auto(ScenarioSource) source = {0};
    g_autoptr(GError) error = NULL;
    assert_true(scenario_source_parse(&source, text, "country", &error));
    g_autoptr(LoadedScenario) loaded = scenario_read(&source, &error);
    g_assert_no_error(error);
    g_assert(loaded);
    promise(land, loaded->warnings->len == 0);
    const Field *field = &loaded->scenario.field;
    const Locality *market = landscape_locality(land, LOCALITY_MARKET, 0);
    promise(land, !market || walls_enclose(field, land->request.holder, market->at));
    for_each_barrier (barrier, field)
        promise(land, market && !is_outside(barrier, market->at));
    check_ways_through(land, field);
}

static void check_everything(const Landscape *land)
{
    check_water(land);
    check_roads(land);
    check_pieces(land);
    check_zones(land);
    check_localities(land);
    check_as_read(land);
}

TEST(every_landscape_keeps_its_promises)
{
    check_many(check_everything);
}

static Landscape *usual_landscape(const char *country, uint64_t seed)
{
    GroundRequest request = {seed, 0, WHOLE(72), WHOLE(48), ONE};
    assert_true(country_named(country, &request.country, NULL));
    return landscape_new(&request);
}

TEST(each_country_has_its_own_look_in_a_few_pieces)
{
    static const struct {
        const char *country;
        TerrainKind kind;
        int32_t least;
    } LOOKS[] = {
        {"plain", TERRAIN_SCRUB, 2},       {"farmland", TERRAIN_HEDGE, 2},    {"farmland", TERRAIN_BUILDING, 3},
        {"forest", TERRAIN_FOREST, 4},     {"hills", TERRAIN_HILL, 3},        {"marsh", TERRAIN_MARSH, 3},
        {"river", TERRAIN_DEEP_STREAM, 2}, {"lakes", TERRAIN_DEEP_STREAM, 2}, {"mountains", TERRAIN_IMPASSABLE, 2}};
    for (int look = 0; look < COUNT_OF(LOOKS); look++) {
        for (uint64_t seed = 0; seed < 12; seed++) {
            g_autoptr(Landscape) land = usual_landscape(LOOKS[look].country, seed);
            promise(land, count_pieces(land, LOOKS[look].kind) >= LOOKS[look].least);
            promise(land, land->area_count >= 6 && land->area_count <= 18);
        }
    }
}

TEST(a_seed_gives_one_landscape)
{
    GroundRequest request = request_for(5);
    g_autofree char *first = text_for(request);
    g_autofree char *again = text_for(request);
    request.seed++;
    g_autofree char *other = text_for(request);
    assert_string_equal(first, again);
    assert_string_not_equal(first, other);
}

TEST(a_breach_changes_only_the_wall)
{
    for (Country country = 0; country < country_count(); country++) {
        GroundRequest request = {3, country, WHOLE(72), WHOLE(48), ONE, BIT(NEED_TOWN)};
        g_autoptr(Landscape) whole = landscape_new(&request);
        request.breaches = 1;
        g_autoptr(Landscape) breached = landscape_new(&request);
        for_each_piece (piece, whole) {
            const Area *after = &breached->areas[piece - whole->areas];
            bool is_same = memcmp(piece->corners, after->corners, sizeof piece->corners) == 0;
            promise(breached, is_same == (piece->kind != TERRAIN_WALL));
        }
    }
}

TEST(countries_answer_to_their_usual_names)
{
    static const char *const NAMES[][2] = {{"Plains", "plain"},       {" WOODS ", "forest"},         {"hilly", "hills"},
                                           {"river-valley", "river"}, {"dense forest", "forest"},    {"Степь", "plain"},
                                           {"Góry", "mountains"},     {"mountain_pass", "mountains"}};
    Country country = 0;
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        assert_true(country_named(NAMES[index][0], &country, NULL));
        assert_string_equal(country_name(country), NAMES[index][1]);
    }
    for (Country each = 0; each < country_count(); each++) {
        for_each_child (word, country_kind(each)->words)
            assert_true(country_named(word->value.text, &country, NULL) && country == each);
        for_each_language (language) {
            Language before = speak(language);
            const char *title = country_title(each);
            speak(before);
            assert_true(country_named(title, &country, NULL) && country == each);
        }
    }
}

TEST(a_doubtful_name_is_refused)
{
    static const char *const REFUSALS[][2] = {{"forrest", "Did you mean 'forest'?"},
                                              {"", "plain, farmland, forest"},
                                              {"\xff", "no kind of country"},
                                              {"wooded hills", "Choose one of: forest, hills."}};
    for (int index = 0; index < COUNT_OF(REFUSALS); index++) {
        g_autoptr(GError) error = NULL;
        assert_false(country_named(REFUSALS[index][0], &(Country){0}, &error));
        assert_contains(error->message, REFUSALS[index][1]);
    }
}

TEST(a_title_declines_its_village)
{
    const Landscape land = {.place = 0};
    g_autofree char *english = landscape_title(&land, "The Battle of {place}");
    Language before = speak(language_coded("pl"));
    g_autofree char *polish = landscape_title(&land, "{place}: bitwa pod {place:ins}");
    speak(before);
    assert_string_equal(english, "The Battle of Olshanka");
    assert_string_equal(polish, "Olszanka: bitwa pod Olszanką");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_landscape_keeps_its_promises),
        cmocka_unit_test(each_country_has_its_own_look_in_a_few_pieces),
        cmocka_unit_test(a_seed_gives_one_landscape),
        cmocka_unit_test(a_breach_changes_only_the_wall),
        cmocka_unit_test(countries_answer_to_their_usual_names),
        cmocka_unit_test(a_doubtful_name_is_refused),
        cmocka_unit_test(a_title_declines_its_village),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
