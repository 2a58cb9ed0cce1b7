/* A campaign that is fought as a war. The umpire settles its battles, so that only one has to be generated. */
#include "support/program.h"

#include <glib/gstdio.h>
#include <hetman/campaign.h>
#include <string.h>

#define CAMPAIGN scratch_file("war.campaign", NULL)
#define GAME scratch_file("battle.game", NULL)

#define SUCCEED(...) json_decref(hetman_json(__VA_ARGS__))

/* Each army is worth 400, and no regiment runs from the umpire's losses. */
static const char ARMIES[] = "first_turn: Red\nsides:\n- name: Red\n  units:\n"
                             "  - {name: Spears, models: 20, points: 200, traits: [immune]}\n"
                             "  - {name: Bows, points: 100, traits: [immune], weapon: {kind: bow, range: 12}}\n"
                             "  - {name: Duke, points: 100, traits: [character, general]}\n"
                             "- name: Blue\n  units:\n"
                             "  - {name: Axes, models: 20, points: 200, traits: [immune]}\n"
                             "  - {name: Mob, models: 20, points: 200, traits: [immune]}\n";

static const char FROM_A_LIST[] =
    "sides:\n- name: Red\n  units: [{name: Reeve, traits: [character, general]}, {name: Eelers}]\n"
    "  list:\n    name: Fen\n    rules: fantasy\n    entries:\n"
    "    - {name: Reeve, models: 1, traits: [character, general]}\n"
    "    - {name: Eelers, models: 10..20, options: [{name: Mail, save: 5}, {name: Plate, save: 4}]}\n"
    "    - {name: Troll, kind: monster, models: 1, wounds: 3, unique: true}\n"
    "- {name: Blue, units: [{name: Axes, points: 900}]}\n";

static void begin(const char *scenario, const char *options)
{
    g_remove(CAMPAIGN);
    SUCCEED("campaign new %s %s --war --seed 7 %s", scratch_file("first.yaml", scenario), CAMPAIGN, options);
}

/* On plain ground. `rulings` end with the winner. */
static void play(const char *rulings)
{
    g_auto(Run) next = hetman("campaign scenario %s %s", CAMPAIGN, scratch_file("plain.yaml", "first_turn: 1\n"));
    g_remove(GAME);
    SUCCEED("game new %s %s", scratch_file("next.yaml", next.out), GAME);
    for (int side = 0; side < 2; side++)
        SUCCEED("game orders %s end", GAME);
    SUCCEED("game umpire %s %s", GAME, rulings);
}

static char *apply(void)
{
    g_auto(Run) run = hetman("campaign apply %s %s", CAMPAIGN, GAME);
    if (run.status != 0)
        fail_msg("%s", run.err);
    return g_steal_pointer(&run.out);
}

static void fight(const char *rulings)
{
    play(rulings);
    g_free(apply());
}

static double shown(const char *path)
{
    g_autoptr(json_t) show = hetman_json("campaign show %s", CAMPAIGN);
    return number_at(show, path);
}

static void assert_shown(const char *text)
{
    g_auto(Run) run = hetman("campaign show %s", CAMPAIGN);
    assert_contains(run.out, text);
}

static json_t *request(void)
{
    hm_campaign *campaign = hm_campaign_open(CAMPAIGN, NULL);
    g_autofree char *text = hm_campaign_request(campaign, NULL);
    hm_campaign_close(campaign);
    return parse_json(text);
}

#define NOBODY_RETURNS "--rule war.fallen_return=8 --rule war.fled_return=8 --rule war.slain_survive=8"

TEST(recovery_is_explained_and_cannot_be_rolled_again)
{
    begin(ARMIES, "");
    play("'losses spears 12' 'losses duke 1' 'set axes status=fled' 'losses mob 20' 'winner "
         "Red'");
    g_autofree char *first = apply();
    assert_contains(
        first, "Recovery of the fallen of Spears (W2): the wounded return on 5+, +1 for holding the field. Needs 4+");
    assert_contains(first, "Survival of Duke (W4)");
    assert_contains(first, "Return of Axes (W3): those who fled come back on 3+. Needs 3+");
    assert_lacks(first, "fallen of Mob");
    assert_in_range(shown("sides.0.units.0.models"), 9, 19);
    assert_in_range(shown("sides.1.units.0.models"), 1, 19);
    SUCCEED("campaign undo %s", CAMPAIGN);
    assert_int_equal(shown("sides.0.treasury"), 0);
    /* Nor does a game with other dice change them. */
    play("'losses spears 12' 'losses duke 1' 'set axes status=fled' 'losses mob 20' 'winner "
         "Red'");
    g_autofree char *again = apply();
    assert_string_equal(first, again);
}

TEST(the_loser_is_made_good_and_the_winner_gains)
{
    begin(ARMIES, NOBODY_RETURNS " --rule war.most_traits=0");
    fight("'losses axes 10' 'losses mob 20' 'winner Red'");
    assert_int_equal(shown("sides.0.treasury"), 40 + 40);
    assert_int_equal(shown("sides.1.treasury"), 40 + 270);
    SUCCEED("campaign spend %s", CAMPAIGN);
    assert_shown("Blue (points: 400 in the field, 10 to spend)");
    assert_shown("Red (points: 400 in the field, 80 to spend)");
    SUCCEED("campaign undo %s", CAMPAIGN);
    assert_shown("Mob: 0/20");
}

TEST(an_army_with_no_list_buys_what_it_has_had)
{
    begin(ARMIES, NOBODY_RETURNS " --rule war.most_traits=0 --rule war.spoils_percent=50 --rule war.levy_percent=0");
    fight("'losses spears 5' 'winner Red'");
    assert_refused("from 1 to 5", "campaign reinforce %s spears 6", CAMPAIGN);
    SUCCEED("campaign reinforce %s spears 2", CAMPAIGN);
    assert_int_equal(shown("sides.0.treasury"), 240 - 20);
    assert_refused("cannot raise any 'duke'", "campaign raise %s duke --side red", CAMPAIGN);
    SUCCEED("campaign raise %s bows", CAMPAIGN);
    assert_shown("Bows 2: 10/10, ready, 100 points");
    assert_refused("two units of 'Bows'", "campaign raise %s bows", CAMPAIGN);
    assert_refused("That costs 200, and the treasury of Red holds 120", "campaign raise %s spears", CAMPAIGN);
}

TEST(an_army_buys_from_its_list_within_its_limits)
{
    begin(FROM_A_LIST, NOBODY_RETURNS);
    fight("'winner Red'");
    double before = shown("sides.0.treasury") + shown("sides.0.points");
    assert_refused("general already", "campaign raise %s reeve", CAMPAIGN);
    assert_refused("from 10 to 20", "campaign raise %s eelers 9", CAMPAIGN);
    assert_refused("cannot go with", "campaign raise %s eelers --with mail --with plate", CAMPAIGN);
    SUCCEED("campaign raise %s eel 12 --with plate", CAMPAIGN);
    g_auto(Run) file = hetman("campaign army %s Red", CAMPAIGN);
    assert_contains(file.out, "models: 12, save: 4");
    SUCCEED("campaign raise %s troll", CAMPAIGN);
    assert_refused("limit for 'Troll' is 1", "campaign raise %s troll", CAMPAIGN);
    SUCCEED("campaign spend %s --side Red", CAMPAIGN);
    assert_true(shown("sides.0.treasury") < 100);
    assert_int_equal(shown("sides.0.treasury") + shown("sides.0.points"), before);
}

TEST(a_unit_whose_purchase_was_undone_is_paid_for_if_it_fought)
{
    begin(ARMIES, NOBODY_RETURNS " --rule war.most_traits=0 --rule war.spoils_percent=50");
    fight("'winner Red'");
    SUCCEED("campaign raise %s bows", CAMPAIGN);
    play("'winner none'");
    SUCCEED("campaign undo %s", CAMPAIGN);
    g_free(apply());
    assert_shown("Red (points: 500 in the field, 180 to spend)");
}

TEST(a_side_may_name_its_list_by_a_file_that_the_war_then_keeps)
{
    const char *list = scratch_file("fen.yaml", "name: Fen\nentries: [{name: Rats}, {name: Eelers}]\n");
    begin("sides: [{name: Red, list: fen.yaml, units: [{name: Eelers}]}, {name: Blue, units: [{points: 9000}]}]", "");
    g_remove(list);
    fight("'winner Red'");
    SUCCEED("campaign raise %s rats", CAMPAIGN);
    g_remove(CAMPAIGN);
    assert_refused("'Poles' is for the rules 'medieval'", "campaign new %s %s --war",
                   scratch_file("odd.yaml", "sides: [{list: poles, units: [{}]}, {list: orcs, units: [{}]}]"),
                   CAMPAIGN);
}

TEST(an_army_never_outgrows_a_generated_battle)
{
    g_autoptr(GString) units = g_string_new("{name: Wolves, points: 1}");
    for (int number = 2; number < 150; number++)
        g_string_append_printf(units, ", {name: Wolves %d, points: 1}", number);
    static const char SCENARIO[] = "field: none\nsides: [{name: Red, units: [%s%s]}, {name: Blue, units: [{}]}]";
    g_autofree char *full = g_strdup_printf(SCENARIO, units->str, "");
    begin(full, "");
    g_remove(GAME);
    SUCCEED("game new %s %s", scratch_file("first.yaml", NULL), GAME);
    SUCCEED("game end %s --winner Red", GAME);
    g_free(apply());
    SUCCEED("campaign raise %s 'wolves 7'", CAMPAIGN);
    assert_shown("Wolves 150: 10/10");
    assert_refused("at most 150 units", "campaign raise %s 'wolves 8'", CAMPAIGN);
    g_remove(CAMPAIGN);
    g_autofree char *over = g_strdup_printf(SCENARIO, units->str, ", {}, {}");
    assert_refused("at most 150 units", "campaign new %s %s --war", scratch_file("over.yaml", over), CAMPAIGN);
}

TEST(the_computer_spends_for_the_army_that_it_led_against_a_person)
{
    begin(ARMIES, NOBODY_RETURNS);
    g_remove(GAME);
    SUCCEED("game new %s %s --player Red=human --player Blue=cards", scratch_file("first.yaml", NULL), GAME);
    SUCCEED("game orders %s end", GAME);
    SUCCEED("game umpire %s 'losses spears 10' 'losses axes 10' 'winner Red'", GAME);
    g_free(apply());
    assert_shown("Spears: 10/20");
    assert_shown("Axes: 20/20");
}

TEST(veterans_earn_traits_that_raise_their_price_and_die_with_them)
{
    begin(ARMIES, "--rule fighters_earn=weapon_masters --rule war.experience_per_trait=2");
    fight("'winner Red'");
    assert_shown("Spears: 20/20, ready, weapon masters");
    assert_shown("Axes: 20/20, ready, 200 points");
    assert_true(shown("sides.0.units.0.points") > 200);
    g_auto(Run) army = hetman("campaign army %s Red", CAMPAIGN);
    assert_contains(army.out, "traits: [character, general, weapon_masters]");
    SUCCEED("campaign losses %s spears all", CAMPAIGN);
    SUCCEED("campaign replace %s spears", CAMPAIGN);
    assert_shown("Spears: 20/20, ready, 200 points");
    g_remove(CAMPAIGN);
    assert_refused("cannot earn 'dashing'", "campaign new river-crossing %s --war --rule fighters_earn=dashing",
                   CAMPAIGN);
    assert_false(g_file_test(CAMPAIGN, G_FILE_TEST_EXISTS));
}

TEST(the_next_battle_follows_the_front_until_the_war_is_won)
{
    begin(ARMIES, "");
    fight("'winner Blue'");
    g_autoptr(json_t) invasion = request();
    assert_string_equal(string_at(invasion, "attacker"), "2");
    assert_true(number_at(invasion, "handicap") < 50);
    fight("'winner Blue'");
    g_autoptr(json_t) siege = request();
    assert_string_equal(string_at(siege, "mission"), "siege");
    assert_string_not_equal(string_at(siege, "ground"), string_at(invasion, "ground"));
    assert_shown("The front is at the capital of Red.");
    fight("'winner Blue'");
    assert_shown("It is won by Blue, 3 to 0");
    assert_refused("The war is over", "campaign scenario %s", CAMPAIGN);
    assert_refused("The war is over", "campaign spend %s", CAMPAIGN);
    play("'winner Red'");
    assert_refused("The war is over", "campaign apply %s %s", CAMPAIGN, GAME);
    SUCCEED("campaign war %s", CAMPAIGN);
    assert_shown("The armies face each other on the border.");
    assert_refused("at war already", "campaign war %s", CAMPAIGN);
    SUCCEED("campaign undo %s", CAMPAIGN);
    SUCCEED("campaign undo %s", CAMPAIGN);
    assert_shown("The front is at the capital of Red.");
}

TEST(a_lead_that_cannot_be_made_up_wins_and_a_level_war_ends_in_a_truce)
{
    begin(ARMIES, "--rule war.battles=3");
    fight("'winner Red'");
    fight("'winner Red'");
    assert_shown("It is won by Red, 2 to 0, and the enemy sues for peace");
    SUCCEED("campaign undo %s", CAMPAIGN);
    fight("'winner Blue'");
    fight("'winner none'");
    assert_shown("It ends in a truce, at 1 to 1");
}

TEST(a_generated_battle_has_the_armies_as_they_stand)
{
    begin("sides: [{name: Red, units: [{name: Spears, models: 12}]}, {name: Blue, units: [{name: Axes}]}]",
          NOBODY_RETURNS);
    fight("'losses spears 1' 'winner Red'");
    g_auto(Run) next = hetman("campaign scenario %s", CAMPAIGN);
    assert_contains(next.err, "Odds: Red");
    assert_contains(next.err, "The treasury of Red still holds");
    assert_contains(next.out, "{name: Spears, models: 11");
    g_remove(GAME);
    SUCCEED("game new %s %s --player 1=cards --player 2=cards", scratch_file("next.yaml", next.out), GAME);
    g_autofree char *news = apply();
    assert_contains(news, "Battle 2");
    assert_lacks(news, "joined");
}

TEST(a_campaign_of_0_2_0_takes_up_the_rules_of_a_war)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(SOURCE_DIR "/tests/fixtures/games/medieval-0.2.0.campaign", &bytes, &size, NULL));
    assert_true(g_file_set_contents(CAMPAIGN, bytes, (gssize)size, NULL));
    g_auto(Run) before = hetman("campaign show %s", CAMPAIGN);
    assert_refused("rules of a war", "campaign spend %s", CAMPAIGN);
    SUCCEED("campaign war %s --rule war.battles=5", CAMPAIGN);
    assert_shown("any lead after battle 5");
    assert_true(shown("sides.0.treasury") > 0);
    SUCCEED("campaign spend %s", CAMPAIGN);
    g_autoptr(json_t) next = request();
    assert_string_equal(string_at(next, "mission"), "pitched-battle");
    SUCCEED("campaign undo %s", CAMPAIGN);
    SUCCEED("campaign undo %s", CAMPAIGN);
    g_auto(Run) after = hetman("campaign show %s", CAMPAIGN);
    assert_string_equal(before.out, after.out);
}

TEST(a_war_refuses_other_armies_and_rules_with_no_field)
{
    begin(ARMIES, "");
    g_remove(GAME);
    SUCCEED("game new %s %s",
            scratch_file("raid.yaml", "sides: [{name: Red, units: [{}]}, {name: Green, units: [{}]}]"), GAME);
    SUCCEED("game umpire %s 'winner 1'", GAME);
    assert_refused("between Red and Blue", "campaign apply %s %s", CAMPAIGN, GAME);
    g_remove(GAME);
    SUCCEED("game new %s %s", scratch_file("raid.yaml", "sides: [{name: Red, units: [{}]}, {name: Blue, units: [{}]}]"),
            GAME);
    SUCCEED("game umpire %s 'winner 1'", GAME);
    assert_refused("None of this war's units", "campaign apply %s %s", CAMPAIGN, GAME);
    assert_refused("exists", "campaign new --armies poles,horde %s", CAMPAIGN);
    assert_refused("a new file", "campaign new wagon-fort");
    g_remove(CAMPAIGN);
    const char *vast = scratch_file("vast.yaml", "sides: [{units: [{points: 1000000}]}, {units: [{}]}]");
    assert_refused("limit for a war", "campaign new %s %s --war", vast, CAMPAIGN);
    assert_refused("'pool' has none", "campaign new reed-sea %s --war", CAMPAIGN);
}

TEST(a_name_is_given_or_made_and_can_be_changed)
{
    begin(ARMIES, "");
    assert_shown("The War for ");
    begin(ARMIES, "--name ' Long Winter '");
    assert_shown("Long Winter\n");
    SUCCEED("campaign rename %s Short Spring", CAMPAIGN);
    assert_shown("Short Spring\n");
    assert_refused("empty", "campaign rename %s ' '", CAMPAIGN);
    assert_refused("127", "campaign rename %s %0200d", CAMPAIGN, 1);
    SUCCEED("campaign undo %s", CAMPAIGN);
    assert_shown("Long Winter\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recovery_is_explained_and_cannot_be_rolled_again),
        cmocka_unit_test(the_loser_is_made_good_and_the_winner_gains),
        cmocka_unit_test(an_army_with_no_list_buys_what_it_has_had),
        cmocka_unit_test(an_army_buys_from_its_list_within_its_limits),
        cmocka_unit_test(a_unit_whose_purchase_was_undone_is_paid_for_if_it_fought),
        cmocka_unit_test(a_side_may_name_its_list_by_a_file_that_the_war_then_keeps),
        cmocka_unit_test(an_army_never_outgrows_a_generated_battle),
        cmocka_unit_test(the_computer_spends_for_the_army_that_it_led_against_a_person),
        cmocka_unit_test(veterans_earn_traits_that_raise_their_price_and_die_with_them),
        cmocka_unit_test(the_next_battle_follows_the_front_until_the_war_is_won),
        cmocka_unit_test(a_lead_that_cannot_be_made_up_wins_and_a_level_war_ends_in_a_truce),
        cmocka_unit_test(a_generated_battle_has_the_armies_as_they_stand),
        cmocka_unit_test(a_campaign_of_0_2_0_takes_up_the_rules_of_a_war),
        cmocka_unit_test(a_war_refuses_other_armies_and_rules_with_no_field),
        cmocka_unit_test(a_name_is_given_or_made_and_can_be_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
