#include "systems/company/paper.h"

#include "systems/company/army.h"

void print_company_morale(const Battle *battle, Printer *printer)
{
    const CompanyRules *rules = scenario_rules(battle->scenario, &company_rulebook);
    printer->section(printer, WORDS(N_("Company morale")), "C1–C7");
    print_line(printer,
               WORDS(N_("As each of its turns begins, a company tests if it has more platoons destroyed than "
                        "fighting. Transports, warriors, independent teams and those off the table do not count.")));
    if (battle->ruleset->field && rules->fled_units == FLED_DESTROYED)
        print_line(printer, WORDS(N_("A unit that is routed off the table counts as destroyed.")));
    printer->row(printer, NAMED("commander"));
    for (Motivation motivation = FEARLESS; motivation <= RELUCTANT; motivation++)
        printer->cell(printer, NAMED(MOTIVATION_NAMES[motivation]));
    printer->row(printer, WORDS(N_("On a D6")));
    for (Motivation motivation = FEARLESS; motivation <= RELUCTANT; motivation++) {
        Check test = company_test(rules, &(CompanyCount){.destroyed = 1}, (CommandTeams){motivation});
        printer->cell(printer, needed_words(&test));
    }
    print_line(printer,
               WORDS(N_("Higher command tests instead if it is there. With nobody to take it, the test fails.")));
}

void print_company_defeat(const Battle *battle, Printer *printer)
{
    (void)battle;
    print_line(printer, WORDS(N_("An army loses as soon as one of its companies fails its morale test.")));
}

static void print_states(const Battle *battle, UnitId id, LossTrack unused, Printer *printer)
{
    (void)unused;
    printer->track(printer, (LossTrack){NAMED("destroyed"), 1});
    CompanyCount count = count_company(battle, id);
    if (membership_of(battle, id)->role == ROLE_PLATOON && losses_until_test(&count) > 0)
        print_line(printer, WORDS(N_("As its company starts, the platoons to lose before a test: {0}."),
                                  losses_until_test(&count)));
}

const PaperHooks COMPANY_PAPER = {
    .reference = print_company_morale, .victory = print_company_defeat, .losses = print_states};
