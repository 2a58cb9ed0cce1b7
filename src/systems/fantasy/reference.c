/* The reference sheet. Its tables and modifiers are what the rules give for plain troops. */
#include "systems/company/paper.h"
#include "systems/fantasy/paper.h"
#include "systems/fantasy/play/play.h"

enum { HIGHEST_SHOWN = 8 };

static Profile plain_troops(void)
{
    Profile profile = {0};
    keys_initialise(FANTASY_PROFILE_KEYS, &profile);
    profile_complete(&profile);
    return profile;
}

static Fighter fighter_from(const Profile *profile)
{
    return (Fighter){profile, profile->traits, profile->models};
}

static void print_numbers(Printer *printer, Words corner, int32_t from, int32_t to)
{
    printer->row(printer, corner);
    for (int32_t number = from; number <= to; number++)
        printer->cell(printer, WORDS("{0}", number));
}

static void print_turn(const FantasyRules *rules, Printer *printer)
{
    printer->section(printer, WORDS(N_("A side's turn")), "H6");
    printer->line(printer, WORDS("1."),
                  WORDS(N_("Reserves arrive. The fleeing test to rally. Test for terror within {0:length}, stupidity "
                           "and monsters. Search for the hidden."),
                        rules->terror_range));
    printer->line(printer, WORDS("2."), WORDS(N_("Charges. A charge is a run, and its target holds or retreats.")));
    printer->line(printer, WORDS("3."), WORDS(N_("Other moves.")));
    printer->line(printer, WORDS("4."), WORDS(N_("Shooting and powers, and then tests for panic.")));
    printer->line(printer, WORDS("5."), WORDS(N_("A round of every melee, with break tests, flight and pursuit.")));
}

static void print_moving(const Battle *battle, Printer *printer)
{
    static const Length MOVES[] = {4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18};
    static const struct {
        const char *title;
        Going going;
        Armour armour;
        Traits traits;
    } ROWS[] = {{N_("Rough, heavy armour"), GOING_ROUGH, ARMOUR_HEAVY},
                {N_("Difficult"), GOING_DIFFICULT},
                {N_("Difficult, heavy armour"), GOING_DIFFICULT, ARMOUR_HEAVY},
                {N_("Difficult, skirmishers"), GOING_DIFFICULT, .traits = BIT(SKIRMISH)}};
    const FantasyRules *rules = rules_of(battle);
    Profile profile = plain_troops();
    printer->section(printer, WORDS(N_("Moving")), "F40–F42");
    print_line(printer, WORDS(N_("A run is twice a march. Each {0}° of turn costs a quarter; light cavalry turn {1}° "
                                 "free. Halt {2:length} from an enemy."),
                              rules->turn_step, rules->free_turn, battle->scenario->field_rules->enemy_margin));
    printer->row(printer, WORDS(N_("Open ground")));
    for (int column = 0; column < COUNT_OF(MOVES); column++)
        printer->cell(printer, WORDS("{0}", MOVES[column]));
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        profile.armour = ROWS[row].armour;
        profile.traits = ROWS[row].traits;
        Fighter unit = fighter_from(&profile);
        printer->row(printer, WORDS(ROWS[row].title));
        for (int column = 0; column < COUNT_OF(MOVES); column++)
            printer->cell(printer,
                          WORDS("{0:decimal}", distance_over(rules, &unit, WHOLE(MOVES[column]), ROWS[row].going)));
    }
}

static Check roll_to_shoot(const FantasyRules *rules, int32_t skill, Traits target, Shot shot)
{
    Profile shooters = plain_troops();
    Profile others = shooters;
    shooters.shooting = skill;
    shooters.weapon = (Weapon){WEAPON_OTHER, .range = ONE};
    others.traits = target;
    Fighter unit = fighter_from(&shooters);
    Fighter enemy = fighter_from(&others);
    Attack attack;
    shooting_attack(&attack, rules, &unit, &enemy, &enemy, &shot);
    return attack.hit;
}

static void print_shooting(const FantasyRules *rules, Printer *printer)
{
    enum { BEST_SKILL = 6, WORST_MODIFIER = -3 };
    printer->section(printer, WORDS(N_("Shooting")), "F50–F55");
    print_line(
        printer,
        WORDS(N_("Foot may march first with bows or thrown weapons. Riders may run with those, and march with others. "
                 "The arc is {0}° each way, and long range is over half. Standing bows at short range shoot ×{1}."),
              rules->front_arc, rules->bow_volleys));
    Check all = roll_to_shoot(rules, 1, BIT(LARGE_TARGET), (Shot){.distance = ONE, .turned = 1, .cover = COVER_SOFT});
    Check behind_walls = roll_to_shoot(rules, 1, 0, (Shot){.cover = COVER_HARD});
    gather_modifiers(&all, &behind_walls);
    printer->modifiers(printer, WORDS(N_("To hit:")), &all);
    print_numbers(printer, NAMED("shooting"), 1, BEST_SKILL);
    for (int32_t modifier = 0; modifier >= WORST_MODIFIER; modifier--) {
        printer->row(printer, modifier ? WORDS(N_("With {0}"), modifier) : WORDS(N_("No modifier")));
        for (int32_t skill = 1; skill <= BEST_SKILL; skill++) {
            Check hit = roll_to_shoot(rules, skill, 0, (Shot){0});
            check_modify(&hit, modifier, NO_NOTE);
            printer->cell(printer, needed_words(&hit));
        }
    }
    print_line(printer, WORDS(N_("Two numbers are one roll and then another. Bows lose nothing for turning, and at "
                                 "long range shoot over friends. Nobody shoots into or out of a melee.")));
}

static Check roll_to_hit(int32_t skill, int32_t enemy_skill, Stance stance)
{
    Profile ours = plain_troops();
    Profile theirs = ours;
    ours.melee = skill;
    theirs.melee = enemy_skill;
    Fighter unit = fighter_from(&ours);
    Fighter enemy = fighter_from(&theirs);
    return melee_hit_roll(&unit, &enemy, stance, 1);
}

static void print_melee(const FantasyRules *rules, Printer *printer)
{
    enum { LEAST_SKILL = 2, BEST_SKILL = 7 };
    printer->section(printer, WORDS(N_("To hit in melee")), "F30–F35");
    print_line(printer, WORDS(N_("A charger strikes first unless the ground hinders it; then go by initiative. A unit "
                                 "caught running or in the rear does not strike back in the first round.")));
    print_numbers(printer, WORDS(N_("Enemy's skill")), 1, HIGHEST_SHOWN);
    for (int32_t skill = LEAST_SKILL; skill <= BEST_SKILL; skill++) {
        printer->row(printer, WORDS(N_("Skill {0}"), skill));
        for (int32_t enemy = 1; enemy <= HIGHEST_SHOWN; enemy++) {
            Check hit = roll_to_hit(skill, enemy, (Stance){0});
            printer->cell(printer, needed_words(&hit));
        }
    }
    Check all = roll_to_hit(1, 1, (Stance){.hindrance = hindrance_of(rules, (Vantage){true, true})});
    Check at_wall = roll_to_hit(1, 1, (Stance){.hindrance = hindrance_of(rules, (Vantage){.wall = true})});
    gather_modifiers(&all, &at_wall);
    printer->modifiers(printer, WORDS(N_("To hit:")), &all);
}

static Attack hit_on(int32_t strength, int32_t toughness, int32_t save)
{
    Profile profile = plain_troops();
    profile.toughness = toughness;
    profile.save = save;
    Fighter struck = fighter_from(&profile);
    return stray_attack(1, strength, &struck);
}

static void print_wounding(Printer *printer)
{
    enum { LEAST_STRENGTH = 2, BEST_SAVE = 2, WORST_SAVE = 6 };
    printer->section(printer, WORDS(N_("To wound")), "F30");
    print_numbers(printer, NAMED("toughness"), 1, HIGHEST_SHOWN);
    for (int32_t strength = LEAST_STRENGTH; strength <= HIGHEST_SHOWN; strength++) {
        printer->row(printer, WORDS(N_("Strength {0}"), strength));
        for (int32_t toughness = 1; toughness <= HIGHEST_SHOWN; toughness++) {
            Attack attack = hit_on(strength, toughness, 0);
            printer->cell(printer, needed_words(&attack.wound));
        }
    }
    printer->section(printer, WORDS(N_("To save")), "F30");
    print_numbers(printer, NAMED("strength"), LEAST_STRENGTH, HIGHEST_SHOWN);
    for (int32_t save = BEST_SAVE; save <= WORST_SAVE; save++) {
        printer->row(printer, WORDS(N_("Save {0}+"), save));
        for (int32_t strength = LEAST_STRENGTH; strength <= HIGHEST_SHOWN; strength++) {
            Attack attack = hit_on(strength, 1, save);
            printer->cell(printer, needed_words(&attack.save));
        }
    }
    print_line(printer, WORDS(N_("A ward is rolled next, and nothing modifies it.")));
}

static void print_result(const FantasyRules *rules, Printer *printer)
{
    Profile profile = plain_troops();
    profile.command = BIT(STANDARD) | BIT(MUSICIAN);
    Fighter unit = {&profile};
    Check all = melee_result(0, melee_bonuses(rules, &unit, &unit, FROM_FLANK, (Vantage){0}));
    Check rest = melee_result(0, melee_bonuses(rules, &unit, &unit, FROM_REAR, (Vantage){true, true}));
    gather_modifiers(&all, &rest);
    printer->section(printer, WORDS(N_("Who breaks")), "F12–F14");
    printer->line(printer, WORDS(N_("Result:")),
                  WORDS(rules->numbers_ceiling > 0 ? N_("wounds dealt, and +1 for each full {0} models, up to +{1}.")
                                                   : N_("wounds dealt, and +1 for each full {0} models."),
                        rules->models_per_bonus, rules->numbers_ceiling - 1));
    printer->modifiers(printer, WORDS(N_("Add:")), &all);
    printer->line(printer,
                  WORDS(rules->break_trigger == TRIGGER_RESULT ? N_("The side with the lower result tests,")
                                                               : N_("The side that lost more wounds tests,")),
                  WORDS(rules->break_penalty == PENALTY_WOUNDS
                            ? N_("less the wounds that it lost by, and plus its own bonuses.")
                            : N_("less the amount by which the enemy's result is higher.")));
    print_line(printer, WORDS(N_("It flees if it fails, and otherwise gives its depth of ground. Within {0:length} of "
                                 "the army banner it may try again. Single models never test."),
                              rules->banner_range));
    int32_t on_foot = flight_roll(rules, &unit).dice.count;
    profile.kind = KIND_CAVALRY;
    printer->line(printer, WORDS(N_("Flight and pursuit:")),
                  WORDS(rules->pursuit_losses == PURSUIT_WOUNDS
                            ? N_("{0}D6, or {1}D6 for riders. If caught, it loses a wound for each attack.")
                            : N_("{0}D6, or {1}D6 for riders. If caught, it loses a model for each attack."),
                        on_foot, flight_roll(rules, &unit).dice.count));
    printer->line(printer, WORDS(N_("Breakthrough:")),
                  WORDS(N_("{0}D6, for a charger that destroys its enemy in the first round."),
                        breakthrough_roll(rules).dice.count));
}

static void print_morale(const FantasyRules *rules, Printer *printer)
{
    Profile profile = plain_troops();
    profile.morale = 0;
    profile.command = BIT(LEADER);
    Check all = rally_test(rules, &(Fighter){&profile, .fallen = FALLEN_GENERAL});
    Check kingless = rally_test(rules, &(Fighter){&profile, .fallen = FALLEN_RULER});
    gather_modifiers(&all, &kingless);
    printer->section(printer, WORDS(N_("Morale tests")), "F10–F21");
    print_line(printer,
               WORDS(N_("Pass on 2D6 of its morale or less, which counts as {0} at most. Two ones always pass."),
                     rules->morale_cap));
    printer->modifiers(printer, WORDS(N_("Add:")), &all);
    printer->line(printer, WORDS(N_("Panic,")),
                  WORDS(N_("out of melee: when {0}% of it is shot in a turn, or a friend within {1:length} is "
                           "destroyed or broken. It flees if it fails."),
                        rules->panic_percent, rules->panic_range));
    printer->line(printer, WORDS(N_("Fear,")),
                  WORDS(N_("as a melee begins. If it fails it hits only on 6 that round.")));
    printer->line(
        printer, WORDS(N_("Terror,")),
        WORDS(flees_from_fright(rules, MOMENT_NEARBY)
                  ? N_("in each round and before each volley. Within {0:length}, it flees if it fails.")
                  : N_("in each round and before each volley. Within {0:length}, it goes no nearer if it fails."),
              rules->terror_range));
}

static void print_sight(const Battle *battle, Printer *printer)
{
    const FantasyRules *rules = rules_of(battle);
    Profile profile = plain_troops();
    profile.initiative = 1;
    Fighter unit = fighter_from(&profile);
    printer->section(printer, WORDS(N_("Seeing")), "F60–F62");
    if (battle->state->dark)
        print_line(printer, WORDS(N_("At night a unit sees as far as its initiative: ×{0:decimal} with a light, "
                                     "×{1:decimal} if native, ×{2:decimal} with both."),
                                  sight_range(rules, &unit, (Light){true, true}),
                                  sight_range(rules, &unit, (Light){true, .native = true}),
                                  sight_range(rules, &unit, (Light){true, true, true})));
    else
        print_line(printer, WORDS(N_("A unit sees {0:length}."), sight_range(rules, &unit, (Light){0})));
    print_line(printer, WORDS(N_("It finds the hidden within its initiative ×{0:decimal}, on a D6 of its initiative or "
                                 "less. Take off the concealment, which the map's table has in brackets."),
                              search_range(&unit)));
}

void print_fantasy_reference(const Battle *battle, Printer *printer)
{
    const FantasyRules *rules = rules_of(battle);
    print_turn(rules, printer);
    print_moving(battle, printer);
    print_shooting(rules, printer);
    print_melee(rules, printer);
    print_wounding(printer);
    print_result(rules, printer);
    print_morale(rules, printer);
    print_sight(battle, printer);
    if (uses_company_morale(battle))
        print_company_morale(battle, printer);
}
