/* Plans (H10 to H12): who has which, how the computer chooses one, and what each has an army do, in both rulesets. */
#include "support/rig.h"

#include "engine/battle/command.h"
#include "engine/players/line.h"
#include "engine/players/plans.h"
#include "systems/cards/notes.h"

enum { RED, BLUE };

/* Each ruleset's troops, and what an inch is in its measure. */
typedef struct Rules {
    const char *name, *foot, *slow_foot, *horse, *bows;
    double inch;
} Rules;

static const Rules BOTH[] = {
    {"fantasy", "models: 20", "models: 20, move: 3", "kind: cavalry, models: 8, move: 7, strength: 4",
     "models: 12, weapon: {kind: bow, range: 12, strength: 1}", 1},
    {"medieval", "models: 12", "models: 12, weight: heavy", "arm: horse, models: 6",
     "models: 8, weight: light, weapon: {kind: bow, range: 30}", 2.5},
};

#define for_each_ruleset(rules) for (const Rules *(rules) = BOTH; (rules) < BOTH + COUNT_OF(BOTH); (rules)++)

typedef struct Troop {
    const char *name, *profile;
    double x, y;
    const char *keys;
} Troop;

static void add_troop(GString *text, const Rules *rules, Troop troop)
{
    g_string_append_printf(text, "  - {name: %s, %s, at: [%g, %g], %s}\n", troop.name, troop.profile,
                           troop.x * rules->inch, troop.y * rules->inch, troop.keys ? troop.keys : "card: 8H");
}

/* Red has three units of foot in its centre, and `extra` if that is named. Blue's three hold, 32 inches away. */
static Rig *field_of(const Rules *rules, const char *scenario_keys, const char *red_keys, Troop extra)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "rules: %s\nturns: 12\nfirst_turn: Red\nfield: {width: %g, depth: %g}\n%s\nsides:\n",
                    rules->name, 72 * rules->inch, 48 * rules->inch, scenario_keys);
    g_string_append_printf(text, "- name: Red\n  %s\n  units:\n", red_keys);
    add_troop(text, rules, (Troop){"Left", rules->foot, 30, 8, "wing: centre, card: 7H"});
    add_troop(text, rules, (Troop){"Middle", rules->slow_foot, 36, 8, "wing: centre, card: 8H"});
    add_troop(text, rules, (Troop){"Right", rules->foot, 42, 8, "wing: centre, card: 3D"});
    if (extra.name)
        add_troop(text, rules, extra);
    g_string_append(text, "- name: Blue\n  plan: hold\n  units:\n");
    add_troop(text, rules, (Troop){"West", rules->foot, 30, 40});
    add_troop(text, rules, (Troop){"Mid", rules->foot, 36, 40, "card: 2D"});
    add_troop(text, rules, (Troop){"East", rules->foot, 42, 40, "card: KH"});
    return rig_new("%s", text->str);
}

/* The cards play both sides to the end of that turn, or until `until` is heard. */
static void play(Rig *rig, int32_t turn, NoteId until)
{
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], PLAYER_USUAL, rig->seed, NULL);
    while (rig->battle.state->turn <= turn && (until == NO_NOTE || rig_count(rig, until, NULL) == 0) &&
           play_one_input(&rig->battle, players, rig->seed))
        continue;
}

static void play_until_engaged(Rig *rig, const char *name)
{
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], PLAYER_USUAL, rig->seed, NULL);
    while (!is_engaged(rig_unit(rig, name)))
        assert_true(play_one_input(&rig->battle, players, rig->seed));
}

static Point place_of(const Rig *rig, const char *name)
{
    return rig_unit(rig, name)->box.centre;
}

static Length inches(const Rules *rules, double count)
{
    return (Length)(count * rules->inch * ONE);
}

static const Role *role_of(const Rig *rig, const char *name)
{
    return &rig->battle.roles[rig_id(rig, name)];
}

TEST(a_unit_has_its_own_plan_or_else_its_wings_or_else_its_sides)
{
    g_autoptr(Rig) rig =
        field_of(BOTH, "", "plan: hold\n  wings: [{name: left, plan: outflank}, {name: centre, plan_from: 3}]",
                 (Troop){"Riders", BOTH->horse, 20, 8, "wing: left, plan_to: [10, 20]"});
    assert_int_equal(role_of(rig, "Middle")->plan.from_turn, 3);
    assert_int_equal(role_of(rig, "Middle")->plan.intent, INTENT_HOLD);
    assert_true(role_of(rig, "Riders")->plan.has_goal);
    assert_int_equal(role_of(rig, "Riders")->plan.intent, INTENT_OUTFLANK);
    assert_int_equal(view_role((View){&rig->battle, BLUE}, rig_id(rig, "Riders")).plan.intent, INTENT_NONE);
}

TEST(the_computer_never_overrules_a_plan_that_it_was_given)
{
    g_autoptr(Rig) rig = field_of(BOTH, "", "", (Troop){"Riders", BOTH->horse, 20, 8, "wing: centre, plan: hold"});
    rig_until(rig, RED, PROMPT_CHARGES);
    Order order = {ORDER_PLAN, rig_id(rig, "Left"), .choice = FOR_WING, .plan = {.intent = INTENT_ATTACK},
                   .author = AUTHOR_COMPUTER};
    rig_order(rig, order);
    assert_int_equal(role_of(rig, "Right")->plan.intent, INTENT_ATTACK);
    assert_int_equal(role_of(rig, "Riders")->plan.intent, INTENT_HOLD);
    order.author = AUTHOR_PERSON;
    rig_order(rig, order);
    assert_int_equal(role_of(rig, "Riders")->plan.intent, INTENT_ATTACK);
    assert_int_equal(rig_heard(rig, H10_WING_PLAN, NULL, 1)->seen_by, BIT(RED));
}

TEST(a_wing_advances_as_a_line_at_its_slowest_pace_whatever_its_cards)
{
    for_each_ruleset (rules) {
        g_autoptr(Rig) rig = field_of(rules, "", "plan: attack", (Troop){0});
        play(rig, 3, NO_NOTE);
        Point middle = place_of(rig, "Middle");
        assert_true(middle.y > inches(rules, 18));
        assert_in_range(place_of(rig, "Left").y, middle.y - inches(rules, 1), middle.y + inches(rules, 1));
        assert_in_range(place_of(rig, "Right").y, middle.y - inches(rules, 1), middle.y + inches(rules, 1));
        assert_true(place_of(rig, "Left").x < middle.x && middle.x < place_of(rig, "Right").x);
        assert_in_range(turn_between(0, rig_unit(rig, "Right")->box.facing) + 25, 0, 50);
    }
}

TEST(a_line_that_holds_stays_where_it_is_whatever_its_cards)
{
    for_each_ruleset (rules) {
        g_autoptr(Rig) rig = field_of(rules, "", "plan: attack", (Troop){0});
        play_until_engaged(rig, "Left");
        assert_true(same_point(place_of(rig, "Mid"), (Point){inches(rules, 36), inches(rules, 40)}));
        assert_true(same_point(place_of(rig, "East"), (Point){inches(rules, 42), inches(rules, 40)}));
    }
}

TEST(a_wing_waits_for_its_turn_and_then_goes_to_its_place_in_its_order)
{
    for_each_ruleset (rules) {
        g_autofree char *plan =
            g_strdup_printf("plan: hold\n  plan_from: 3\n  plan_to: [%g, %g]", 26 * rules->inch, 20 * rules->inch);
        g_autoptr(Rig) rig = field_of(rules, "", plan, (Troop){0});
        play(rig, 2, NO_NOTE);
        assert_int_equal(place_of(rig, "Left").y, inches(rules, 8));
        play(rig, 10, NO_NOTE);
        assert_true(
            points_within(place_of(rig, "Left"), (Point){inches(rules, 20), inches(rules, 20)}, inches(rules, 3)));
        assert_true(
            points_within(place_of(rig, "Right"), (Point){inches(rules, 32), inches(rules, 20)}, inches(rules, 3)));
        assert_int_equal(rig_count(rig, H10_ARRIVED, NULL), 3);
    }
}

TEST(a_wing_that_outflanks_strikes_a_flank_or_the_rear)
{
    for_each_ruleset (rules) {
        g_autoptr(Rig) rig = field_of(rules, "", "plan: attack",
                                      (Troop){"Riders", rules->horse, 49, 8, "wing: right, plan: outflank, card: 3D"});
        play(rig, 2, NO_NOTE);
        assert_false(is_engaged(rig_unit(rig, "Riders")));
        assert_true(place_of(rig, "Riders").x > inches(rules, 48));
        assert_true(place_of(rig, "Riders").y > place_of(rig, "Right").y + inches(rules, 8));
        play(rig, 3, NO_NOTE);
        assert_true(is_engaged(rig_unit(rig, "Riders")) || place_of(rig, "Riders").y > inches(rules, 36));
    }
}

TEST(a_feigned_flight_comes_near_falls_back_and_turns_again)
{
    for_each_ruleset (rules) {
        g_autoptr(Rig) rig =
            field_of(rules, "", "plan: hold",
                     (Troop){"Riders", rules->horse, 23, 8, "wing: left, plan: feign_flight, card: 3D"});
        play(rig, 12, H10_FLIGHT_BEGAN);
        Length nearest = place_of(rig, "Riders").y;
        assert_true(nearest > inches(rules, 18));
        assert_int_equal(rig_count(rig, H4_DECLARED, "Riders"), 0);
        play(rig, 12, H10_FLIGHT_ENDED);
        assert_true(place_of(rig, "Riders").y < nearest - inches(rules, 2));
        assert_int_equal(role_of(rig, "Riders")->plan.intent, INTENT_ATTACK);
        g_autofree char *own = rig_log(rig, RED);
        g_autofree char *enemys = rig_log(rig, BLUE);
        assert_contains(own, "fall back");
        assert_lacks(enemys, "fall back");
        assert_lacks(enemys, "feign");
    }
}

TEST(shooters_go_before_the_line_and_let_it_through)
{
    for_each_ruleset (rules) {
        g_autoptr(Rig) rig =
            field_of(rules, "", "plan: attack", (Troop){"Bows", rules->bows, 30, 12, "wing: centre, card: 8S"});
        play(rig, 2, NO_NOTE);
        assert_true(place_of(rig, "Bows").y > place_of(rig, "Left").y);
        play_until_engaged(rig, "Left");
        assert_true(place_of(rig, "Bows").y < place_of(rig, "Left").y);
    }
}

TEST(a_reserve_follows_the_line_and_fights_when_it_is_needed)
{
    for_each_ruleset (rules) {
        g_autoptr(Rig) rig = field_of(rules, "", "", (Troop){"Spare", rules->horse, 36, 3, "wing: reserve, card: 8H"});
        play(rig, 3, NO_NOTE);
        assert_int_equal(role_of(rig, "Spare")->plan.intent, INTENT_SUPPORT);
        assert_in_range(place_of(rig, "Spare").y, inches(rules, 6), place_of(rig, "Middle").y - inches(rules, 3));
        play_until_engaged(rig, "Spare");
    }
}

static NoteId latest_reason(const Rig *rig)
{
    return rig_heard(rig, H11_CHOSEN, NULL, rig_count(rig, H11_CHOSEN, NULL) - 1)->note.values[2];
}

TEST(an_army_with_no_plan_holds_a_hill_until_it_is_plain_that_nobody_will_come)
{
    g_autoptr(Rig) open = field_of(BOTH, "", "", (Troop){0});
    play(open, 1, NO_NOTE);
    assert_int_equal(role_of(open, "Left")->plan.intent, INTENT_ATTACK);

    g_autoptr(Rig) rig =
        field_of(BOTH, "terrain: [{kind: hill, area: [[20, 0], [52, 0], [52, 11], [20, 11]]}]", "", (Troop){0});
    play(rig, 2, NO_NOTE);
    assert_int_equal(latest_reason(rig), H11_STRONG_GROUND);
    assert_int_equal(place_of(rig, "Left").y, WHOLE(8));
    play(rig, 5, NO_NOTE);
    assert_int_equal(latest_reason(rig), H11_NOT_ATTACKED);
    assert_true(place_of(rig, "Left").y > WHOLE(12));
}

TEST(an_army_waits_before_its_objectives_and_strikes_when_the_enemy_is_upon_it)
{
    g_autoptr(Rig) rig =
        rig_new("turns: 12\nfirst_turn: Blue\nobjectives: [{at: [36, 6]}]\nsides:\n"
                "- {name: Red, units: [{name: Watch, card: 7H, at: [36, 8]}]}\n"
                "- {name: Blue, plan: hold, plan_to: [36, 17], units: [{name: Foe, card: 7H, at: [36, 44]}]}\n");
    play(rig, 2, NO_NOTE);
    assert_int_equal(role_of(rig, "Watch")->plan.intent, INTENT_HOLD);
    assert_int_equal(place_of(rig, "Watch").y, WHOLE(8));
    play(rig, 8, H4_DECLARED);
    assert_int_equal(rig_count(rig, H4_DECLARED, "Watch"), 1);
}

TEST(an_army_with_no_plan_takes_and_holds_the_ground_that_wins)
{
    g_autoptr(Rig) rig =
        field_of(BOTH, "objectives: [{name: Well, at: [12, 22]}]\nvictory: [{hold: Well, side: Red}]", "", (Troop){0});
    play(rig, 12, NO_NOTE);
    assert_int_equal(latest_reason(rig), H11_GROUND_WINS);
    assert_int_equal(rig->battle.state->winner, RED);
}

TEST(a_wing_is_given_its_plan_once_even_if_the_order_changes_nothing)
{
    g_autoptr(Rig) rig = field_of(BOTH, "", "", (Troop){0});
    rig_until(rig, RED, PROMPT_CHARGES);
    Player player;
    player_start(&player, PLAYER_USUAL, rig->seed, NULL);
    Order order;
    assert_true(choose_plan(&player, (View){&rig->battle, RED}, &order));
    assert_false(choose_plan(&player, (View){&rig->battle, RED}, &order));
}

static Order plan_for_ever(Player *player, View view)
{
    (void)player;
    return (Order){ORDER_PLAN, view.side == RED ? 0 : view.battle->scenario->first_side_count};
}

TEST(a_battle_ends_though_its_players_do_nothing_but_plan)
{
    g_autoptr(Rig) rig = field_of(BOTH, "", "", (Troop){0});
    Ruleset ruleset = *rig->battle.ruleset;
    ruleset.players = &(Players){plan_for_ever};
    Battle battle = battle_attach(rig->battle.scenario, rig->battle.state);
    battle.ruleset = &ruleset;
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], PLAYER_USUAL, rig->seed, NULL);
    for (int inputs = 0; inputs < 10000 && play_one_input(&battle, players, rig->seed); inputs++)
        continue;
    assert_int_equal(battle.state->waiting, BATTLE_OVER);
}

TEST(a_garrison_with_no_plan_stays_while_its_army_attacks)
{
    static const char *const WORKS[] = {"fortification", "building", "fieldworks"};
    for_each_ruleset (rules) {
        for (int index = 0; index < COUNT_OF(WORKS); index++) {
            double inch = rules->inch;
            g_autofree char *terrain =
                g_strdup_printf("terrain: [{kind: %s, area: [[%g, 1], [%g, 1], [%g, %g], [%g, %g]]}]", WORKS[index],
                                46 * inch, 56 * inch, 56 * inch, 11 * inch, 46 * inch, 11 * inch);
            g_autoptr(Rig) rig = field_of(rules, terrain, "", (Troop){"Watch", rules->foot, 51, 8, "wing: centre"});
            play(rig, 4, NO_NOTE);
            assert_true(place_of(rig, "Middle").y > inches(rules, 16));
            assert_int_equal(place_of(rig, "Watch").y, inches(rules, 8));
            assert_int_equal(rig_count(rig, H11_CHOSEN_FOR_UNIT, "Watch"), 1);
        }
    }
}

TEST(one_unit_is_left_on_a_rich_objective)
{
    g_autoptr(Rig) rig = field_of(
        BOTH, "objectives: [{name: Mill, at: [24, 8], points: 500}, {name: Camp, at: [36, 47]}]", "", (Troop){0});
    play(rig, 3, NO_NOTE);
    assert_int_equal(place_of(rig, "Left").y, WHOLE(8));
    assert_true(place_of(rig, "Right").y > WHOLE(16));
}

TEST(shooters_keep_their_lane_as_they_go_forward)
{
    g_autoptr(Rig) rig =
        field_of(BOTH, "", "plan: attack", (Troop){"Bows", BOTH->bows, 22, 8, "wing: centre, card: 8S"});
    play(rig, 2, NO_NOTE);
    assert_true(place_of(rig, "Bows").y > WHOLE(16));
    assert_int_equal(place_of(rig, "Bows").x, WHOLE(22));
}

TEST(an_army_that_faces_east_feigns_flight_to_the_west)
{
    g_autoptr(Rig) rig = rig_new(
        "turns: 8\nsides:\n- {name: Red, plan: feign_flight, units: [{name: Riders, %s, at: [20, 24], facing: 90}]}\n"
        "- {name: Blue, plan: hold, units: [{name: Foot, at: [60, 24], facing: 270}]}\n",
        BOTH->horse);
    play(rig, 8, H10_FLIGHT_BEGAN);
    Point nearest = place_of(rig, "Riders");
    play(rig, 8, H10_FLIGHT_ENDED);
    assert_true(place_of(rig, "Riders").x < nearest.x - WHOLE(4));
    assert_in_range(place_of(rig, "Riders").y, WHOLE(20), WHOLE(28));
}

TEST(an_army_keeps_its_hill_while_a_slow_enemy_is_on_his_way)
{
    g_autoptr(Rig) rig =
        rig_new("turns: 12\nterrain: [{kind: hill, area: [[20, 0], [52, 0], [52, 11], [20, 11]]}]\nsides:\n"
                "- {name: Red, units: [{name: Watch, at: [36, 8]}]}\n- {name: Blue, plan: attack, units: [{name: "
                "Snails, move: 2, at: [36, 44]}]}\n");
    play(rig, 5, NO_NOTE);
    assert_int_equal(place_of(rig, "Watch").y, WHOLE(8));
}

TEST(the_log_tells_only_once_that_a_unit_holds)
{
    g_autoptr(Rig) rig = field_of(BOTH, "", "plan: hold", (Troop){0});
    play(rig, 4, NO_NOTE);
    assert_int_equal(rig_count(rig, K17_LINE_OF_BATTLE, "Left"), 1);
}

TEST(a_machine_that_cannot_move_is_not_said_to_march)
{
    g_autoptr(Rig) rig =
        field_of(BOTH, "objectives: [{name: Well, at: [12, 22]}]\nvictory: [{hold: Well, side: Red}]", "",
                 (Troop){"Gun", "move: 0, models: 2, weapon: {kind: machine, range: 10}", 50, 4, "wing: centre"});
    play(rig, 1, NO_NOTE);
    assert_int_equal(errand_of(&rig->battle, rig_id(rig, "Left")), ERRAND_GO);
    assert_int_equal(errand_of(&rig->battle, rig_id(rig, "Gun")), ERRAND_STAND);
}

TEST(an_ambush_with_no_plan_stays_hidden_while_the_enemy_is_far)
{
    g_autoptr(Rig) rig = field_of(BOTH, "terrain: [{kind: forest, area: [[2, 2], [14, 2], [14, 12], [2, 12]]}]", "",
                                  (Troop){"Outlaws", BOTH->foot, 8, 7, "hidden: true, card: 8H"});
    play(rig, 2, NO_NOTE);
    assert_true(rig_unit(rig, "Outlaws")->hidden);
    play(rig, 7, NO_NOTE);
    assert_false(rig_unit(rig, "Outlaws")->hidden);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_has_its_own_plan_or_else_its_wings_or_else_its_sides),
        cmocka_unit_test(the_computer_never_overrules_a_plan_that_it_was_given),
        cmocka_unit_test(a_wing_advances_as_a_line_at_its_slowest_pace_whatever_its_cards),
        cmocka_unit_test(a_line_that_holds_stays_where_it_is_whatever_its_cards),
        cmocka_unit_test(a_wing_waits_for_its_turn_and_then_goes_to_its_place_in_its_order),
        cmocka_unit_test(a_wing_that_outflanks_strikes_a_flank_or_the_rear),
        cmocka_unit_test(a_feigned_flight_comes_near_falls_back_and_turns_again),
        cmocka_unit_test(shooters_go_before_the_line_and_let_it_through),
        cmocka_unit_test(a_reserve_follows_the_line_and_fights_when_it_is_needed),
        cmocka_unit_test(an_army_with_no_plan_holds_a_hill_until_it_is_plain_that_nobody_will_come),
        cmocka_unit_test(an_army_waits_before_its_objectives_and_strikes_when_the_enemy_is_upon_it),
        cmocka_unit_test(an_army_with_no_plan_takes_and_holds_the_ground_that_wins),
        cmocka_unit_test(a_wing_is_given_its_plan_once_even_if_the_order_changes_nothing),
        cmocka_unit_test(a_battle_ends_though_its_players_do_nothing_but_plan),
        cmocka_unit_test(a_garrison_with_no_plan_stays_while_its_army_attacks),
        cmocka_unit_test(one_unit_is_left_on_a_rich_objective),
        cmocka_unit_test(shooters_keep_their_lane_as_they_go_forward),
        cmocka_unit_test(an_army_that_faces_east_feigns_flight_to_the_west),
        cmocka_unit_test(an_army_keeps_its_hill_while_a_slow_enemy_is_on_his_way),
        cmocka_unit_test(the_log_tells_only_once_that_a_unit_holds),
        cmocka_unit_test(a_machine_that_cannot_move_is_not_said_to_march),
        cmocka_unit_test(an_ambush_with_no_plan_stays_hidden_while_the_enemy_is_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
