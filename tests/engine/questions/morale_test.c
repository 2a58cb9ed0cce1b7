/* Questions, at the edges of their rules. */
#include "support/program.h"

static void assert_chance(const char *question, const char *outcome, double chance)
{
    g_autoptr(json_t) json = hetman_json("ask %s", question);
    assert_near(number_at(json_at(json, "outcomes"), outcome), chance, 1e-12);
}

static void assert_says(const char *question, const char *words)
{
    g_auto(Run) run = hetman("ask %s --json", question);
    assert_contains(run.out, words);
}

TEST(a_company_tests_only_when_its_dead_outnumber_its_fighting_platoons)
{
    assert_chance("company.morale platoons=destroyed,fighting,transport:destroyed,lost_before_game", "no_test", 1);
    assert_chance("company.morale platoons=destroyed,reserve,rear,warrior:fighting", "holds", 0.5);
    assert_chance("company.morale platoons=destroyed commander=fearless higher_command=reluctant", "holds", 1.0 / 3);
    assert_chance("company.morale platoons=destroyed commander=none", "breaks", 1);
    assert_says("company.morale platoons=fighting,fighting,fighting,fighting", "3 more platoons");
    assert_refused("tank:fighting", "ask company.morale platoons=tank:fighting");
}

TEST(support_does_not_stack_and_exemptions_are_given)
{
    assert_chance("medieval.enthusiasm support=camp,advance", "obeys", 4.0 / 6);
    assert_chance("medieval.enthusiasm grade=guard support=camp providence=-1", "obeys", 5.0 / 6);
    assert_says("medieval.enthusiasm support=flank_knights", "do not support foot");
    assert_says("medieval.enthusiasm support=rite cycle=6", "wore off after cycle 5");
    assert_says("medieval.composure arm=horse threats=knights_charge", "only for foot");
}

TEST(losses_are_counted_apart_and_a_failure_drops_one_stage)
{
    assert_chance("medieval.composure shot_losses=9 melee_losses=9", "no_test", 1);
    assert_chance("medieval.composure grade=veteran melee_losses=12", "halts", 2.0 / 6);
    assert_chance("medieval.composure stage=standing shaken", "retreats", 0.5);
    assert_chance("medieval.composure stage=retreating", "flees", 0.5);
}

TEST(flight_ends_in_safety_off_the_field_or_in_surrender)
{
    assert_chance("medieval.composure stage=fleeing", "flees", 1);
    assert_chance("medieval.composure stage=fleeing safe fled_cycles=1", "rallies", 0.5);
    assert_chance("medieval.composure stage=fleeing safe fled_cycles=2", "leaves_field", 1);
    assert_chance("medieval.composure stage=fleeing fled_cycles=2 surrounded", "surrenders", 0.5);
}

TEST(shooters_defend_figure_by_figure)
{
    assert_chance("medieval.active_defence shooters models=3", "gives_way", 0.125);
    assert_chance("medieval.active_defence shooters models=5000", "resists", 1);
    assert_chance("medieval.active_defence shooters knights_charge", "no_test", 1);
    assert_chance("medieval.active_defence grade=mercenary", "no_test", 1);
    assert_says("medieval.active_defence shooters models=3 --dice 4,1,6", "\"result_values\":{\"figures\":2}");
}

TEST(orders_need_a_voice_and_knights_lag)
{
    assert_chance("medieval.order distance=50", "now", 1);
    assert_chance("medieval.order distance=50.1 arm=knights", "follows_plan", 1);
    assert_chance("medieval.order distance=90 officer arm=knights", "next_cycle", 0.5);
}

TEST(promotion_needs_two_wins_and_half_the_figures)
{
    assert_chance("medieval.record grade=mercenary fights_won=2 mustered=21 models=11", "veteran", 1);
    assert_chance("medieval.record fights_won=2 mustered=21 models=10", "regular", 1);
    assert_chance("medieval.record grade=veteran fights_won=2 victorious_games=1", "veteran", 1);
    assert_chance("medieval.record grade=veteran fights_won=2 victorious_games=2", "guard", 1);
    assert_says("medieval.record fights_won=3 demoralised", "\"melee_modifier\":0.5");
}

TEST(a_breakthrough_needs_a_charge_that_kills_at_once_and_pays_for_the_ground)
{
    assert_chance("fantasy.breakthrough distance=8", "reaches", 15.0 / 36);
    /* Heavy armour keeps 8 of a 10 on rough ground, and 7 of a 9. */
    assert_chance("fantasy.breakthrough distance=8 terrain=rough unit.armour=heavy", "reaches", 6.0 / 36);
    assert_chance("fantasy.breakthrough distance=6 turn=90", "reaches", 1.0 / 36);
    assert_chance("fantasy.breakthrough charged=no", "no_breakthrough", 1);
    assert_chance("fantasy.breakthrough first_round=no", "no_breakthrough", 1);
    assert_chance("fantasy.breakthrough broke_through", "no_breakthrough", 1);
    assert_says("fantasy.breakthrough unit.traits=frenzy", "must break through");
}

TEST(a_blunderer_strikes_last_or_unanswered)
{
    assert_chance("fantasy.blunder unit.initiative=9", "strikes_last", 1);
    assert_chance("fantasy.blunder rear", "unanswered", 1);
    assert_chance("fantasy.blunder enemy_ran", "unanswered", 1);
    assert_chance("fantasy.blunder rear enemy.traits=all_round", "strikes_last", 1);
    assert_chance("fantasy.blunder unit.traits=strikes_first", "strikes_first", 1);
    /* One blow each, which kills a quarter of the time. */
    assert_chance("fantasy.melee unit.models=1 enemy.models=1 rounds=1 blundered", "enemy_destroyed", 3.0 / 16);
    assert_chance("fantasy.melee unit.models=1 enemy.models=1 rounds=1 blundered enemy_ran", "undecided", 0.75);
}

TEST(a_hiding_place_must_suit_the_unit)
{
    assert_chance("fantasy.hide terrain=scrub", "hides", 1);
    assert_chance("fantasy.hide terrain=scrub watched", "cannot_hide", 1);
    assert_chance("fantasy.hide terrain=marsh", "cannot_hide", 1);
    assert_chance("fantasy.hide terrain=scrub unit.kind=cavalry", "cannot_hide", 1);
    assert_chance("fantasy.hide terrain=scrub unit.kind=cavalry unit.traits=scout", "hides", 1);
    assert_chance("fantasy.hide terrain=building unit.kind=ogre", "cannot_hide", 1);
    assert_chance("fantasy.hide terrain=building unit.kind=ogre large", "hides", 1);
    assert_says("fantasy.hide unit.kind=monster", "ruins, with concealment 2");
}

TEST(a_turn_already_made_counts_against_a_shot)
{
    assert_says("fantasy.shoot unit.weapon.kind=other distance=5 turned=45", "-1 turned to shoot");
    assert_chance("fantasy.shoot unit.weapon.kind=bow distance=5 turned=46", "cannot_shoot", 1);
    assert_chance("fantasy.shoot unit.weapon.kind=bow distance=5 turned=30 angle=61", "cannot_shoot", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_company_tests_only_when_its_dead_outnumber_its_fighting_platoons),
        cmocka_unit_test(support_does_not_stack_and_exemptions_are_given),
        cmocka_unit_test(losses_are_counted_apart_and_a_failure_drops_one_stage),
        cmocka_unit_test(flight_ends_in_safety_off_the_field_or_in_surrender),
        cmocka_unit_test(shooters_defend_figure_by_figure),
        cmocka_unit_test(orders_need_a_voice_and_knights_lag),
        cmocka_unit_test(promotion_needs_two_wins_and_half_the_figures),
        cmocka_unit_test(a_breakthrough_needs_a_charge_that_kills_at_once_and_pays_for_the_ground),
        cmocka_unit_test(a_blunderer_strikes_last_or_unanswered),
        cmocka_unit_test(a_hiding_place_must_suit_the_unit),
        cmocka_unit_test(a_turn_already_made_counts_against_a_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
