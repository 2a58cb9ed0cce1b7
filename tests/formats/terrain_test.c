/* Terrain as a scenario writes it: lines, kinds of its own, and who holds the walls. */
#include "support/program.h"
#include "support/rig.h"

#include "engine/field/crossing.h"
#include "formats/draft.h"
#include "studies/lineup.h"

#define SIDES_AT(first, second) \
    "\nsides: [{name: South, units: [{name: Foot, " first "}]}, {name: North, units: [{name: Guard, " second "}]}]\n"
#define UNPLACED SIDES_AT("models: 10", "models: 10")
#define RING "{kind: wall, line: [[20, 4], [50, 4], [50, 20], [20, 20], [20, 4]]}"
#define BOCAGE \
    "terrain_kinds: [{name: Deep Bocage, like: hedge, going: difficult, width: 2}]\n" \
    "terrain: [{kind: deep-bocage, line: [[0, 10], [72, 10]], cover: hard}]"

TEST(a_kind_of_the_scenarios_own_acts_as_it_says_and_is_named_in_the_log)
{
    g_autoptr(Rig) rig = rig_new("first_turn: South\n" BOCAGE SIDES_AT("at: [10, 6]", "at: [60, 40]"));
    const Area *area = rig->battle.field.areas;
    assert_true(area->kind == TERRAIN_HEDGE && area->ground.defensible && area->ground.cover == COVER_HARD);
    assert_int_equal(area->high.y - area->low.y, WHOLE(2));
    rig_until(rig, 0, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Foot", 10, 40, PACE_RUN));
    g_autofree char *log = rig_log(rig, 0);
    assert_contains(log, "Crossing Deep Bocage took 2\"");
}

TEST(a_kind_of_its_own_is_kept_by_saves_drafts_and_studies)
{
    const char *path = scratch_file("bocage.yaml", BOCAGE UNPLACED);
    const char *game = scratch_file("bocage.game", NULL);
    json_decref(hetman_json("game new %s %s", path, game));
    json_decref(hetman_json("game show %s", game));
    json_decref(hetman_json("sweep %s --vary obstacle_penalty=0,1 --battles 2", path));
    g_autoptr(json_t) checked = hetman_json("check %s", path);
    assert_string_equal(string_at(checked, "terrain.0.kind"), "Deep Bocage");
    assert_string_equal(string_at(checked, "terrain_kinds.0.like"), "hedge");

    g_autoptr(GBytes) bytes = g_bytes_new_static(BOCAGE UNPLACED, strlen(BOCAGE UNPLACED));
    g_autoptr(json_t) draft = scenario_draft_read(bytes, "bocage", NULL);
    g_autofree char *written = scenario_draft_write(draft);
    g_autoptr(Rig) rig = rig_new("%s", written);
    assert_int_equal(rig->battle.field.areas->ground.going, GOING_DIFFICULT);
}

TEST(slips_are_refused_with_their_cause)
{
    static const char *const CASES[][2] = {
        {"terrain: [{kind: road}]", "either an 'area' or a 'line'"},
        {"terrain: [{kind: road, line: [[1, 1], [9, 9]], area: [[1, 1], [9, 1], [9, 9]]}]", "not both"},
        {"terrain: [{kind: road, line: [[1, 1], [1, 1]]}]", "two different points"},
        {"terrain: [{kind: road, line: [[1, 1], [9, 1], [4, 1]]}]", "turns back"},
        {"terrain: [{kind: mud, width: 2, area: [[1, 1], [9, 1], [9, 9]]}]", "Only a 'line'"},
        {"terrain: [{kind: gate, line: [[1, 1], [9, 1], [9, 9]]}]", "straight"},
        {"terrain: [{kind: bridge, area: [[1, 1], [9, 1], [9, 9]]}]", "four corners"},
        {"terrain: [{kind: hedge, held_by: South, line: [[1, 1], [9, 1]]}]", "Only a wall or a gate"},
        {"terrain: [{kind: wall, held_by: Nroth, line: [[1, 1], [9, 1]]}]", "North"},
        {"terrain_kinds: [{name: Forest, like: scrub}]", "already a kind"},
        {"terrain_kinds: [{name: lava, like: mud}, {name: Lava, like: mud}]", "two kinds"},
        {"terrain_kinds: [{name: lava}]", "like"},
        {"terrain_kinds: [{name: lava, like: mud}]\nterrain: [{kind: lavva, line: [[1, 1], [9, 1]]}]", "'lava'"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *text = g_strconcat(CASES[index][0], UNPLACED, NULL);
        assert_refused(CASES[index][1], "check %s", scratch_file("slip.yaml", text));
    }
}

TEST(ladders_written_as_a_trait_are_pointed_to_their_key)
{
    assert_refused("Write 'ladders: true'", "check %s",
                   scratch_file("slip.yaml", SIDES_AT("traits: [Ladders]", "models: 10")));
}

TEST(a_short_bridge_gets_a_warning)
{
    g_autoptr(Rig) rig = rig_new("terrain: [{kind: impassable, line: [[0, 24], [72, 24]], width: 6}, "
                                 "{kind: bridge, line: [[30, 20], [30, 25]]}]" UNPLACED);
    assert_contains(rig->loaded->warnings->pdata[0], "does not reach");
}

static const Area *first_wall(const Rig *rig)
{
    return first_barrier(&rig->battle.field);
}

TEST(a_wall_is_held_by_the_side_inside_it_or_nearest)
{
    g_autoptr(Rig) ring = rig_new("terrain: [" RING "]" SIDES_AT("at: [35, 2]", "at: [35, 12]"));
    g_autoptr(Rig) line = rig_new("terrain: [{kind: wall, area: [[0, 35], [72, 35], [72, 36], [0, 36]]}]" UNPLACED);
    g_autoptr(Rig) named =
        rig_new("terrain: [" RING ", {kind: gate, line: [[30, 4], [34, 4]], held_by: North}]" UNPLACED);
    assert_true(first_wall(ring)->holder == 1 && first_wall(ring)->way.facing == 180);
    assert_true(first_wall(line)->holder == 1 && first_wall(line)->way.facing == 180);
    assert_int_equal(line->battle.field.barrier_count, 12);
    assert_int_equal(first_wall(named)->holder, 1);

    g_autoptr(Rig) open_backed =
        rig_new("terrain: [{kind: wall, line: [[18, 48], [18, 30], [60, 30], [60, 48]]}]" SIDES_AT("at: [40, 26]",
                                                                                                   "at: [40, 45]"));
    assert_int_equal(first_wall(open_backed)->holder, 1);
    g_auto(Run) checked = hetman("check town-walls");
    assert_contains(checked.out, "South Gate: held by Town.");
}

#define SIDE_OF_FORT(points) "{kind: wall, line: [" points "]}, "

TEST(walls_that_meet_have_one_holder_and_face_outward)
{
    static const char *const SIDES_LISTED[] = {SIDES_AT("at: [35, 22]", "at: [35, 36]"), UNPLACED};
    for (int index = 0; index < COUNT_OF(SIDES_LISTED); index++) {
        g_autoptr(Rig) rig =
            rig_new("terrain: [" SIDE_OF_FORT("[20, 26], [33, 26]") SIDE_OF_FORT("[50, 26], [37, 26]")
                        SIDE_OF_FORT("[50, 26], [50, 44]") SIDE_OF_FORT("[20, 44], [50, 44]")
                            SIDE_OF_FORT("[20, 26], [20, 44]") "{kind: gate, line: [[33, 26], [37, 26]]}]%s",
                    SIDES_LISTED[index]);
        assert_int_equal(rig->loaded->warnings->len, 0);
        for_each_barrier (barrier, &rig->battle.field) {
            assert_int_equal(barrier->holder, 1);
            assert_false(is_outside(barrier, (Point){WHOLE(35), WHOLE(35)}));
        }
    }
}

TEST(a_bent_band_is_one_wall_and_no_ring)
{
    g_autoptr(Rig) rig =
        rig_new("terrain: [{kind: wall, area: [[10, 30], [60, 30], [60, 48], [59, 48], [59, 31], [11, 31], "
                "[11, 48], [10, 48]]}]" UNPLACED);
    assert_int_equal(rig->battle.field.barrier_count, 3 + 9 + 3);
    for_each_barrier (barrier, &rig->battle.field)
        assert_false(is_outside(barrier, (Point){WHOLE(35), WHOLE(40)}));
}

TEST(a_gate_beside_a_wall_is_set_in_it_and_one_far_off_gets_a_warning)
{
    g_autoptr(Rig) near = rig_new("terrain: [" RING ", {kind: gate, line: [[30, 22], [34, 21.5]]}]" UNPLACED);
    int gates = 0;
    for_each_barrier (barrier, &near->battle.field) {
        if (area_contains(barrier, (Point){WHOLE(32), WHOLE(20)}))
            gates += barrier->kind == TERRAIN_GATE ? 1 : -1;
    }
    assert_int_equal(gates, 1);
    g_autoptr(Rig) far = rig_new("terrain: [" RING ", {kind: gate, line: [[30, 26], [34, 26]]}]" UNPLACED);
    assert_contains(far->loaded->warnings->pdata[0], "in no wall");
}

TEST(a_road_into_impassable_ground_gets_a_warning_unless_it_has_a_bridge)
{
    static const char TERRAIN[] =
        "{kind: impassable, line: [[0, 24], [72, 24]]}, {kind: road, line: [[30, 0], [30, 48]]}";
    g_autoptr(Rig) cut = rig_new("terrain: [%s]" UNPLACED, TERRAIN);
    g_autoptr(Rig) bridged = rig_new("terrain: [%s, {kind: bridge, line: [[30, 23], [30, 25]]}]" UNPLACED, TERRAIN);
    assert_contains(cut->loaded->warnings->pdata[0], "Only a bridge");
    assert_int_equal(bridged->loaded->warnings->len, 0);
}

TEST(a_wall_changes_hands_when_the_armies_change_edges)
{
    g_autoptr(Rig) rig = rig_new("terrain: [{kind: wall, line: [[0, 36], [72, 36]]}]" UNPLACED);
    int turned = 0;
    for (int32_t arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        g_autoptr(LoadedScenario) swapped = scenario_swapped(rig->loaded, arrangement, NULL);
        const Area *wall = first_barrier(&swapped->opening.field);
        assert_int_equal(wall->holder, wall->way.centre.y > WHOLE(24));
        assert_int_equal(wall->way.facing, wall->holder ? 180 : 0);
        turned += wall->holder == 0;
    }
    assert_int_equal(turned, ARRANGEMENTS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kind_of_the_scenarios_own_acts_as_it_says_and_is_named_in_the_log),
        cmocka_unit_test(a_kind_of_its_own_is_kept_by_saves_drafts_and_studies),
        cmocka_unit_test(slips_are_refused_with_their_cause),
        cmocka_unit_test(ladders_written_as_a_trait_are_pointed_to_their_key),
        cmocka_unit_test(a_short_bridge_gets_a_warning),
        cmocka_unit_test(a_wall_is_held_by_the_side_inside_it_or_nearest),
        cmocka_unit_test(walls_that_meet_have_one_holder_and_face_outward),
        cmocka_unit_test(a_bent_band_is_one_wall_and_no_ring),
        cmocka_unit_test(a_gate_beside_a_wall_is_set_in_it_and_one_far_off_gets_a_warning),
        cmocka_unit_test(a_road_into_impassable_ground_gets_a_warning_unless_it_has_a_bridge),
        cmocka_unit_test(a_wall_changes_hands_when_the_armies_change_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
