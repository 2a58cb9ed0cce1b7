/* What a fantasy unit's card says beyond its keys. */
#include "systems/fantasy/paper.h"

#include "systems/company/paper.h"
#include "systems/fantasy/play/play.h"

/* The profile's own figures, since the card explains its traits beside them. */
static void print_stats(const Battle *battle, UnitId id, Printer *printer)
{
    Fighter unit = plain_fighter(battle, id);
    printer->stat(printer, "kind", NAMED(FANTASY_KIND_NAMES[unit.profile->kind]));
    printer->stat(printer, "move", WORDS("{0:length}", pace_distance(&unit, PACE_MARCH)));
    printer->stat(printer, "front", WORDS("{0}", fighting_models(rules_of(battle), &unit)));
}

static Words trait_words(const Battle *battle, int32_t trait)
{
    static const char *const PLAIN[] = {
        [FEAR] = N_("an enemy tests as a melee begins, or hits only on 6."),
        [IMMUNE] = N_("takes no test of morale."),
        [UNSHAKEABLE] = N_("takes no test of morale, and never gives ground."),
        [STUBBORN] = N_("never breaks, panics or takes fright."),
        [STUPID] = N_("a D6 each turn: idle on 1, half a march ahead on 2. Only terror shakes it."),
        [MADNESS] = N_("stubborn, with double attacks. Must charge and pursue."),
        [FRENZY] = N_("fearless, with double attacks, until it breaks or panics. Must charge and pursue."),
        [COLD_BLOODED] = N_("no fear or terror, and losses do not weigh on its morale."),
        [BODYGUARD] = N_("stubborn, with no flank or rear. Turns freely."),
        [ALL_ROUND] = N_("no flank or rear. Turns freely."),
        [SCOUT] = N_("deploys further forward, and hides as foot do."),
        [RIDDEN] = N_("takes no monster's test."),
    };
    const FantasyRules *rules = rules_of(battle);
    switch ((Trait)trait) {
    case TERROR:
        return WORDS(N_("enemies test in melee, before a volley at it, and within {0:length}. It fears nothing."),
                     rules->terror_range);
    case HATRED:
        return WORDS(N_("no fear, and morale {0} against breaking. Rolls its first misses again, and must pursue."),
                     rules->hatred_morale);
    case CHARACTER:
        return WORDS(N_("may join a regiment, where shots miss him and at most {0} models strike him."),
                     rules->character_attackers);
    case LORD:
        return WORDS(N_("stubborn, with the army banner ({0:length})."), rules->banner_range);
    case GENERAL:
    case RULER:
        return WORDS(N_("stubborn, with the army banner ({0:length}). His death costs the army {1} morale."),
                     rules->banner_range, trait == RULER ? rules->ruler_fallen : rules->general_fallen);
    case SKIRMISH:
        return WORDS(N_("bad ground costs it only {0:length}. No bonus for numbers."), rules->skirmish_penalty);
    case LARGE_TARGET:
        return WORDS(N_("shots at it have {0:signed}."), rules->large_target_bonus);
    default:
        return WORDS(PLAIN[trait]);
    }
}

static int32_t losses_for_panic(const FantasyRules *rules, int32_t models)
{
    int32_t shot = 1;
    while (shot < models && !losses_bring_panic(rules, shot, models))
        shot++;
    return shot;
}

/* F17 goes by the models that it has as the turn begins, so there is a column for each number that would do it. */
static void print_panic(const FantasyRules *rules, int32_t models, Printer *printer)
{
    enum { MOST_COLUMNS = 8 };
    int32_t at_first = losses_for_panic(rules, models);
    if (at_first > MOST_COLUMNS) {
        printer->line(printer, WORDS(N_("Panic test:")),
                      WORDS(N_("{0}% of it shot in a turn, which at first is {1}."), rules->panic_percent, at_first));
        return;
    }
    printer->row(printer, NAMED("models"));
    for (int32_t left = models; left > 0; left--)
        if (left == 1 || losses_for_panic(rules, left - 1) < losses_for_panic(rules, left))
            printer->cell(printer, WORDS("{0}+", left));
    printer->row(printer, WORDS(N_("Panic test if shot")));
    for (int32_t shot = at_first; shot > 0; shot--)
        printer->cell(printer, WORDS("{0}", shot));
}

static void print_losses(const Battle *battle, UnitId id, LossTrack models, Printer *printer)
{
    Fighter unit = fighter_with_extras(battle, id, true);
    const Profile *profile = unit.profile;
    models.wounds = profile->wounds;
    if (has_monstrous_mount(profile))
        models.label = NAMED("rider");
    else if (models.count == 1)
        models = (LossTrack){NAMED("wounds"), profile->wounds};
    printer->track(printer, models);
    if (has_monstrous_mount(profile))
        printer->track(printer, (LossTrack){NAMED("mount"), unit.models, profile->mount.wounds});

    /* What a character lends it goes when he does. */
    unit.traits &= ~sheet_of(battle, id)->traits | profile->traits;
    Check panic = panic_test(rules_of(battle), &unit, PANIC_LOSSES);
    if (unit.models > 1 && !check_is_waived(&panic))
        print_panic(rules_of(battle), unit.models, printer);
}

static void print_victory(const Battle *battle, Printer *printer)
{
    if (uses_company_morale(battle))
        print_company_defeat(battle, printer);
}

const PaperHooks FANTASY_PAPER = {
    .reference = print_fantasy_reference,
    .victory = print_victory,
    .stats = print_stats,
    .trait = trait_words,
    .check_titles = {[ON_HIT] = N_("to hit in melee"),
                     [ON_SHOOT] = N_("to hit with missiles"),
                     [ON_WOUND] = N_("to wound"),
                     [ON_MORALE] = N_("morale tests"),
                     [ON_BREAK] = N_("break tests"),
                     [ON_FEAR] = N_("tests for fear and terror"),
                     [ON_TERROR] = N_("tests for terror"),
                     [ON_MONSTER] = N_("a monster's test"),
                     [ON_SEARCH] = N_("to find the hidden"),
                     [ON_CAST] = N_("to cast"),
                     [ON_MISFIRE] = N_("to avoid a misfire"),
                     [ON_TERRAIN] = N_("keeping its pace on bad ground")},
    .stat_titles = {[STAT_FRONT] = N_("models that fight"),
                    [STAT_ORDER] = N_("who strikes first, before charge and initiative:"),
                    [STAT_IMPACT] = N_("sure hits by each model before any blow")},
    .losses = print_losses,
};
