/* The medieval rules on paper. The tables and modifiers are what the rules give for troops with no traits. */
#include "engine/battle/paper.h"
#include "systems/company/paper.h"
#include "systems/medieval/play/play.h"

#include <string.h>

static void print_cycle(Printer *printer)
{
    printer->section(printer, WORDS(N_("A cycle")), "M40");
    printer->line(printer, WORDS("1."),
                  WORDS(N_("One side moves and then the other, and they take turns to be first. Reserves arrive, "
                           "retreats go on, the tempted test, and then come charges and other moves.")));
    printer->line(printer, WORDS("2."), WORDS(N_("Both sides shoot.")));
    printer->line(printer, WORDS("3."), WORDS(N_("Every melee is fought.")));
    printer->line(printer, WORDS("4."),
                  WORDS(N_("Leaders fall on a D6 no higher than the sixths of their unit lost. Tests of composure.")));
}

static void print_moving(const Battle *battle, Printer *printer)
{
    static const struct {
        Words title;
        Troops troops;
    } ROWS[] = {{{.name = "foot"}, {.arm = ARM_FOOT}},
                {{N_("Heavy foot")}, {.arm = ARM_FOOT, .weight = WEIGHT_HEAVY}},
                {{.name = "horse"}, {.arm = ARM_HORSE}},
                {{.name = "knights"}, {.arm = ARM_KNIGHTS}}};
    const MedievalRules *rules = rules_of(battle);
    printer->section(printer, WORDS(N_("Moving")), "M41");
    printer->row(printer, NO_WORDS);
    printer->cell(printer, WORDS(N_("Open ground")));
    printer->cell(printer, WORDS(N_("Rough")));
    printer->cell(printer, WORDS(N_("Difficult")));
    printer->cell(printer, WORDS(N_("Charge or flight")));
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        Length move = troops_move(rules, &ROWS[row].troops);
        printer->row(printer, ROWS[row].title);
        for (Going going = GOING_OPEN; going <= GOING_DIFFICULT; going++)
            printer->cell(printer, WORDS("{0:decimal}",
                                         to_a_tenth(battle->ruleset->field->allowance(battle, 0, move, going, 0))));
        printer->cell(printer, WORDS("{0:decimal}", to_a_tenth(rush_of(rules, move))));
    }
    print_line(printer, WORDS(N_("Turning {0}° is free, and each further 90° costs a quarter. Light troops may evade a "
                                 "charge. Riders meet one in front with their own."),
                              rules->free_turn));
}

static void print_orders(const MedievalRules *rules, Printer *printer)
{
    printer->section(printer, WORDS(N_("Orders")), "M20–M22");
    print_line(printer,
               WORDS(N_("The commander or an officer is heard within {0:length}; other units keep to the plan. "
                        "Knights must test to take an order, and act a cycle late."),
                     rules->voice_range));
    print_line(printer, WORDS(N_("A unit tests or is carried away by a fleeing enemy or an open camp within a move, or "
                                 "a feigned flight within {0:length}. So are knights by any enemy in reach."),
                              rules->feint_range));
}

static void print_shooting(const MedievalRules *rules, Printer *printer)
{
    printer->section(printer, WORDS(N_("Shooting")), "M43");
    print_line(printer,
               WORDS(N_("A D6 for each {0} figures, and half the dice against cover. Foot shoot within {1}° of "
                        "their front. Only bows shoot over friends, and only bows and thrown weapons after a move."),
                     rules->figures_per_die, rules->shooting_arc));
    printer->row(printer, WORDS(N_("To kill")));
    for (Weight weight = WEIGHT_LIGHT; weight <= WEIGHT_KNIGHTS; weight++)
        printer->cell(printer, NAMED(TROOP_WEIGHT_NAMES[weight]));
    printer->cell(printer, NAMED("volleys"));
    for (MissileKind weapon = 0; weapon < MISSILE_KINDS; weapon++) {
        printer->row(printer, NAMED(MISSILE_NAMES[weapon]));
        for (Weight weight = WEIGHT_LIGHT; weight <= WEIGHT_KNIGHTS; weight++) {
            Check roll = volley_roll(rules, &(Troops){0}, 1, weapon, &(Troops){.weight = weight}, COVER_NONE);
            printer->cell(printer, needed_words(&roll));
        }
        printer->cell(printer, WORDS(rules->volleys[weapon] > 0 ? "{0}" : "∞", rules->volleys[weapon]));
    }
}

static Decimal melee_modifier(const MedievalRules *rules, Grade grade, Weight weight)
{
    Check roll = melee_roll(rules, &(Combatant){{grade, .weight = weight}}, &(Combatant){0});
    return melee_score(&roll, roll.modifier);
}

/* All that may be added to a unit's own modifier. */
static Check circumstances_of_melee(const MedievalRules *rules)
{
    const Combatant pairs[][2] = {
        {{.troops.charging = true, .strikes = FACE_LEFT}},
        {{.strikes = FACE_REAR, .vantage.uphill = true}},
        {{.troops.fieldworks = true, .shelter = H18_BEHIND_OBSTACLE}},
        {{.troops.fieldworks = true, .vantage.wall = true, .shelter = H18_ON_WALL}},
        {{.troops.arm = ARM_HORSE, .demoralised = true}, {.troops.fieldworks = true}},
    };
    Check all = melee_roll(rules, &(Combatant){0}, &(Combatant){0});
    int32_t own = all.term_count;
    for (int index = 0; index < COUNT_OF(pairs); index++) {
        Check roll = melee_roll(rules, &pairs[index][0], &pairs[index][1]);
        gather_modifiers(&all, &roll);
    }
    all.term_count -= own;
    memmove(all.terms, all.terms + own, (size_t)all.term_count * sizeof all.terms[0]);
    return all;
}

static void print_melee(const MedievalRules *rules, Printer *printer)
{
    printer->section(printer, WORDS(N_("Melee")), "M42");
    printer->row(printer, WORDS(N_("Each rolls D6")));
    for (Weight weight = WEIGHT_LIGHT; weight <= WEIGHT_KNIGHTS; weight++)
        printer->cell(printer, NAMED(TROOP_WEIGHT_NAMES[weight]));
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        printer->row(printer, NAMED(GRADE_NAMES[grade]));
        for (Weight weight = WEIGHT_LIGHT; weight <= WEIGHT_KNIGHTS; weight++)
            printer->cell(printer, WORDS("{0:fraction}", melee_modifier(rules, grade, weight)));
    }
    Check circumstances = circumstances_of_melee(rules);
    printer->modifiers(printer, WORDS(N_("Add:")), &circumstances);
    print_line(printer, WORDS(N_("From {0} fights won, add {1:decimal} for each. Nobody has the charge against an "
                                 "obstacle, nor riders against difficult ground."),
                              rules->victorious_wins, rules->bonus_per_win));
}

static void print_kills(const MedievalRules *rules, Printer *printer)
{
    enum { MOST_COLUMNS = 8 };
    static const int32_t FIGURES[] = {5, 10, 20, 30, 40, 60};
    int32_t margins = lesser(rules->greatest_margin, MOST_COLUMNS);
    printer->section(printer, WORDS(N_("What the winner kills")), "M42, M44");
    printer->row(printer, WORDS(N_("Wins by")));
    for (int32_t margin = 1; margin <= margins; margin++)
        printer->cell(printer, WORDS(margin == rules->greatest_margin ? "{0}+" : "{0}", margin));
    for (int row = 0; row < COUNT_OF(FIGURES); row++) {
        printer->row(printer, WORDS(N_("Figures: {0}"), FIGURES[row]));
        for (int32_t margin = 1; margin <= margins; margin++)
            printer->cell(printer, WORDS("{0}", kills_by_margin(rules, &(Combatant){.figures = FIGURES[row]},
                                                                &(Combatant){.figures = MAX_FIGURES}, WHOLE(margin))));
    }
    print_line(printer, WORDS(N_("That is one for each {0} figures or part, for each point. At most {1} figures count, "
                                 "or {2}% of a larger unit."),
                              rules->figures_per_kill, rules->front, rules->front_percent));
    print_line(printer, WORDS(N_("No more than {0}% of the loser fall. A tie costs each one figure."),
                              rules->greatest_loss_percent));
    Check on_foot = pursuit_blows(rules, &(Troops){0}, 1, &(Troops){0});
    Check riding = pursuit_blows(rules, &(Troops){.arm = ARM_HORSE}, 1, &(Troops){0});
    printer->line(printer, WORDS(N_("At turned backs:")),
                  WORDS(N_("a D6 for each {0} figures kills on {1}+, or {2}+ for riders against foot."),
                        rules->figures_per_die, check_target(&on_foot), check_target(&riding)));
}

static Words composure_words(const MedievalRules *rules, Morale morale, bool remnant)
{
    Check test = composure_test(rules, &(UnitSituation){morale, .shaken = true, .remnant = remnant});
    return check_is_waived(&test) ? WORDS("–") : needed_words(&test);
}

static void print_composure(const MedievalRules *rules, Printer *printer)
{
    printer->section(printer, NAMED("composure"), "M10–M13");
    printer->row(printer, WORDS(N_("On a D6")));
    printer->cell(printer, NAMED("test"));
    printer->cell(printer, NAMED("supported"));
    printer->cell(printer, NAMED("remnant"));
    printer->cell(printer, NAMED("losses"));
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        printer->row(printer, NAMED(GRADE_NAMES[grade]));
        printer->cell(printer, composure_words(rules, (Morale){grade}, false));
        printer->cell(printer, composure_words(rules, (Morale){grade, .support = BIT(SUPPORT_COMMANDER)}, false));
        printer->cell(printer, composure_words(rules, (Morale){grade}, true));
        printer->cell(printer, WORDS("{0}/{1}", rules->grades[grade].losses, rules->grades[grade].out_of));
    }
    printer->line(printer, WORDS(N_("Test for losses")),
                  WORDS(N_("of that share, to shooting in {0} cycles or in melee in {1}; and each cycle if halted, "
                           "retreating, or a remnant of {2}% or less."),
                        rules->shooting_window, rules->melee_window, rules->remnant_percent));
    printer->line(
        printer, WORDS(N_("Test for threats:")),
        WORDS(N_("heavier attackers at over {0:decimal} to 1, or any at {1:decimal} to 1; knights charging "
                 "foot; an enemy on a flank or behind, or friends lost, within {2:length}; a leader's death."),
              rules->heavier_attack_odds, rules->overwhelming_odds, rules->threat_range));
    printer->line(printer, WORDS(N_("Support:")),
                  WORDS(N_("within {0:length}, the commander, a camp, or friends on a flank who are heavier or over "
                           "{1:decimal} times as many; an advance, a fight won, fieldworks; a rite until cycle {2}."),
                        rules->support_range, rules->greater_mass, rules->rite_cycles));
}

static void print_failing(const MedievalRules *rules, Printer *printer)
{
    Check defence = active_defence_test(rules, &(UnitSituation){.morale.grade = REGULAR});
    printer->section(printer, WORDS(N_("A failed test")), "M15–M19");
    print_line(printer,
               WORDS(N_("An advancing unit halts, a standing one retreats, a retreating one flees, and a "
                        "surrounded one surrenders. A pass ends a halt or a retreat; so do {0} cycles with support."),
                     rules->recovery_cycles));
    print_line(printer, WORDS(N_("Regulars, veterans and guard then fight on for half a cycle on {0}+, until they once "
                                 "fail that roll."),
                              check_target(&defence)));
    print_line(printer, WORDS(N_("In flight it tests only with no enemy within {0:length}, and a pass leaves it "
                                 "demoralised. It is gone after {1} cycles."),
                              rules->safe_range, rules->flight_cycles));
}

static void print_reference(const Battle *battle, Printer *printer)
{
    const MedievalRules *rules = rules_of(battle);
    print_cycle(printer);
    print_orders(rules, printer);
    print_moving(battle, printer);
    print_shooting(rules, printer);
    print_melee(rules, printer);
    print_kills(rules, printer);
    print_composure(rules, printer);
    print_failing(rules, printer);
    if (uses_company_morale(battle))
        print_company_morale(battle, printer);
}

static void print_victory(const Battle *battle, Printer *printer)
{
    print_line(printer,
               WORDS(N_("An army collapses and loses if a cycle ends with {0}% of its points lost or fleeing."),
                     collapse_limit(battle)));
    if (uses_company_morale(battle))
        print_company_defeat(battle, printer);
}

/* Before its traits, which the card explains beside them. */
static void print_stats(const Battle *battle, UnitId id, Printer *printer)
{
    const MedievalRules *rules = rules_of(battle);
    const MedievalProfile *profile = &sheet_of(battle, id)->profile;
    Troops troops = troops_from(profile, (ActiveTraits){0});
    Length move = troops_move(rules, &troops);
    printer->stat(printer, "grade", NAMED(GRADE_NAMES[profile->grade]));
    printer->stat(printer, "arm", NAMED(ARM_NAMES[profile->arm]));
    printer->stat(printer, "weight", NAMED(troops.weight == WEIGHT_KNIGHTS ? "" : TROOP_WEIGHT_NAMES[troops.weight]));
    printer->stat(printer, "move", WORDS("{0:length}", move));
    printer->stat(printer, "melee", WORDS("{0:fraction}", melee_modifier(rules, troops.grade, troops.weight)));
    printer->stat(printer, "test", composure_words(rules, (Morale){troops.grade}, false));
}

static Words trait_words(const Battle *battle, int32_t trait)
{
    if (trait == MEDIEVAL_GENERAL)
        return WORDS(N_("gives orders within {0:length} and support within {1:length}. All test if he falls."),
                     rules_of(battle)->voice_range, rules_of(battle)->support_range);
    return WORDS(N_("a knight's retinue, which tests if he falls."));
}

static void print_losses(const Battle *battle, UnitId id, LossTrack figures, Printer *printer)
{
    const MedievalRules *rules = rules_of(battle);
    const Unit *unit = &battle->units[id];
    figures.label = WORDS(N_("Figures"));
    figures.heavy = (Threshold){unit->mustered, WORDS(N_("a remnant, which tests every cycle."))};
    while (figures.heavy.left > 0 && !is_remnant(rules, figures.heavy.left, unit->mustered))
        figures.heavy.left--;
    printer->track(printer, figures);
    printer->line(
        printer,
        WORDS(N_("Test on losing {0}:"),
              least_critical_losses(rules, sheet_of(battle, id)->profile.grade, unit->mustered)),
        WORDS(N_("to shooting in {0} cycles, or in melee in {1}."), rules->shooting_window, rules->melee_window));
    int32_t volleys = volleys_left(battle, id);
    if (volleys > 0 && volleys != ENDLESS_VOLLEYS)
        printer->track(printer, (LossTrack){NAMED("volleys"), volleys});
}

const PaperHooks MEDIEVAL_PAPER = {
    .reference = print_reference,
    .victory = print_victory,
    .stats = print_stats,
    .trait = trait_words,
    .check_titles = {[AT_MORALE] = N_("morale tests"),
                     [AT_SURROUNDED] = N_("the test not to surrender"),
                     [AT_ENTHUSIASM] = N_("the test to obey"),
                     [AT_SHOOT] = N_("to hit with missiles")},
    .stat_titles = {[MEDIEVAL_FRONT] = N_("figures that count in melee")},
    .losses = print_losses,
};
