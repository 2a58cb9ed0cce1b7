/* The dice pools on paper. */
#include "engine/battle/paper.h"
#include "systems/pool/play/play.h"

static const PoolRules *rules_on_paper(const Battle *battle)
{
    return scenario_rules(battle->scenario, &pool_rulebook);
}

static Clash clash_of_blocks(const PoolRules *rules, int32_t blocks, int32_t enemy_blocks, int32_t rating)
{
    return clash_between(rules, &(Detachment){.units = blocks, .value = 1, .command = rating},
                         &(Detachment){.units = enemy_blocks, .value = 1, .command = rating}, false);
}

static void print_command(const PoolRules *rules, Printer *printer)
{
    printer->section(printer, WORDS(N_("Successes")), "P2, P3");
    printer->row(printer, WORDS(N_("Rating")));
    for (int32_t rating = LOWEST_RATING; rating <= HIGHEST_RATING; rating++)
        printer->cell(printer, WORDS("{0}", rating));
    printer->row(printer, WORDS(N_("On a D10")));
    for (int32_t rating = LOWEST_RATING; rating <= HIGHEST_RATING; rating++) {
        Clash clash = clash_of_blocks(rules, 1, 1, rating);
        printer->cell(printer, needed_words(&clash.pools[ATTACKER].roll));
    }
    if (rules->tens == TENS_DOUBLE)
        print_line(printer, WORDS(N_("A 10 is two successes.")));
    print_line(printer,
               WORDS(N_("The rating is the average of war and wits, which only a mortal rounds down. Each point "
                        "of war handles {0} blocks, or {1} for a celestial; each {2} more cost a point."),
                     rules->span, rules->celestial_span, rules->blocks_per_penalty));
}

static void print_wear(const PoolRules *rules, Printer *printer)
{
    enum { HALVES = 2, MOST_HALVES = 8 };
    printer->section(printer, NAMED("wear"), "P7, P8");
    printer->row(printer, WORDS(N_("Winner's dice, up to")));
    for (int32_t halves = HALVES; halves <= MOST_HALVES; halves++)
        printer->cell(printer, WORDS("×{0:decimal}", halves * ONE / HALVES));
    printer->row(printer, NAMED("wear"));
    for (int32_t halves = HALVES; halves <= MOST_HALVES; halves++) {
        Clash clash = clash_of_blocks(rules, halves, HALVES, LOWEST_RATING);
        printer->cell(printer, WORDS("{0}", wear_if_wins(&clash, ATTACKER)));
    }
    print_line(printer, WORDS(rules->broken == BROKEN_OUT
                                  ? N_("The loser breaks, and is out. A tie gives both wear {0}.")
                                  : N_("The loser breaks, and has wear {0} once rallied. So have both after a tie."),
                              MAX_WEAR));
}

static void print_reference(const Battle *battle, Printer *printer)
{
    const PoolRules *rules = rules_on_paper(battle);
    printer->section(printer, WORDS(N_("A clash")), "P4–P6, P9");
    printer->line(printer, WORDS("1."),
                  WORDS(N_("Each block brings dice: its value, advantage, attack or defence, position and charms, less "
                           "its wear and half the value of any fire that it crossed. It brings at least one.")));
    printer->line(printer, WORDS("2."), WORDS(N_("Both roll, and the one with more successes wins.")));
    printer->line(printer, WORDS("3."),
                  WORDS(N_("Each takes the enemy's successes, less the margin if it won and plus it if it lost, and "
                           "loses a block for each full {0}. Heroes fall last."),
                        clash_of_blocks(rules, 1, 1, LOWEST_RATING).loss_divisor));
    const Detachment one = {.units = 1, .value = 1, .command = LOWEST_RATING};
    printer->line(printer, WORDS(N_("Quick play:")),
                  WORDS(N_("divide the dice by {0}, and the losses by {1} instead."), rules->quick_divisor,
                        clash_between(rules, &one, &one, true).loss_divisor));
    print_command(rules, printer);
    print_wear(rules, printer);
}

static void print_victory(const Battle *battle, Printer *printer)
{
    (void)battle;
    print_line(
        printer,
        WORDS(N_("An army with no unbroken detachment loses. Otherwise each side scores the enemy's "
                 "points block by block, with half of the rest of a broken detachment and all of one that is out.")));
}

static void print_losses(const Battle *battle, UnitId id, LossTrack blocks, Printer *printer)
{
    blocks.label = WORDS(N_("Blocks"));
    blocks.shaded = (Threshold){detachment_heroes(detachment_of(battle, id)), WORDS(N_("only its heroes are left."))};
    printer->track(printer, blocks);
    printer->track(printer, (LossTrack){WORDS(N_("Wear: ring what it has")), MAX_WEAR});
}

const PaperHooks POOL_PAPER = {.reference = print_reference, .victory = print_victory, .losses = print_losses};
