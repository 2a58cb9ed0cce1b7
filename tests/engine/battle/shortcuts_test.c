/* Shortcuts save work, and must change nothing. */
#include "support/invented.h"
#include "support/testing.h"

#include "engine/battle/ruleset.h"
#include "engine/battle/shortcuts.h"
#include "engine/players/player.h"
#include "formats/builtin.h"

static Digest play_through(const LoadedScenario *loaded, uint32_t number, Shortcuts *shortcuts)
{
    Battle battle = opening_copy(loaded);
    if (shortcuts)
        take_shortcuts(&battle, shortcuts);
    play_out(&battle, (PlayerKind[]){PLAYER_USUAL, number % 2 ? PLAYER_RANDOM : PLAYER_USUAL}, (Seed){3, number}, NULL);
    Digest digest = battle_digest(&battle);
    g_free(battle.state);
    return digest;
}

static void assert_same_battles(const LoadedScenario *loaded, uint32_t battles)
{
    g_autofree Shortcuts *shortcuts = g_new(Shortcuts, 1);
    for (uint32_t number = 0; number < battles && loaded->scenario.ruleset->field; number++)
        assert_int_equal(play_through(loaded, number, shortcuts), play_through(loaded, number, NULL));
}

static void bundled_battles_are_the_same(G_GNUC_UNUSED void **state)
{
    g_auto(GStrv) names = example_names();
    for (char **name = names; *name; name++) {
        g_autoptr(LoadedScenario) loaded = load_scenario(*name);
        assert_same_battles(loaded, 10);
    }
}

static void invented_battles_are_the_same(G_GNUC_UNUSED void **state)
{
    for (int index = 0; ruleset_at(index); index++) {
        for (uint32_t number = 0; number < 60 && ruleset_at(index)->field; number++) {
            g_autoptr(LoadedScenario) loaded = invent_scenario(ruleset_at(index), number, NULL);
            assert_same_battles(loaded, 2);
        }
    }
}

/* Up to a tenth of the field beyond each edge. */
static Point anywhere(Random *random, const Field *field)
{
    return (Point){random_below(random, field->width * 6 / 5) - field->width / 10,
                   random_below(random, field->depth * 6 / 5) - field->depth / 10};
}

static void the_locator_finds_the_near_and_not_the_far(G_GNUC_UNUSED void **state)
{
    enum { UNITS = 150, RANGE = WHOLE(20), SLACK = WHOLE(5) };
    const Field field = {WHOLE(200), WHOLE(90)};
    g_autofree Locator *locator = g_new(Locator, 1);
    g_autofree Unit *units = g_new0(Unit, UNITS);
    Random random = random_at((Seed){5}, STREAM_DICE, 0);
    locator_start(locator, &field, UNITS);
    for (int round = 0; round < 1000; round++) {
        UnitId moved = random_below(&random, UNITS);
        units[moved] = (Unit){.box.centre = anywhere(&random, &field),
                              .side = moved % SIDES,
                              .status = round % 7 ? STATUS_STEADY : STATUS_DESTROYED};
        locator_update(locator, moved, &units[moved]);

        int32_t side = round % 3 - 1;
        Point point = anywhere(&random, &field);
        UnitSet near;
        locator_find(locator, side, point, RANGE, &near);
        bool found[UNITS] = {false};
        for_each_in (id, near)
            found[id] = true;
        for (UnitId id = 0; id < UNITS; id++) {
            Point centre = units[id].box.centre;
            Length away = greater(magnitude(centre.x - point.x), magnitude(centre.y - point.y));
            bool wanted = is_on_field(&units[id]) && (side == NO_SIDE || side == units[id].side);
            if (!wanted || away <= RANGE)
                assert_int_equal(found[id], wanted);
            else if (away > RANGE + SLACK && field_contains(&field, point) && field_contains(&field, centre))
                assert_false(found[id]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bundled_battles_are_the_same),
        cmocka_unit_test(invented_battles_are_the_same),
        cmocka_unit_test(the_locator_finds_the_near_and_not_the_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
