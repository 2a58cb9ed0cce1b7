/* What a fantasy unit's card says beyond its keys. */
#include "systems/fantasy/paper.h"

#include "systems/company/paper.h"
#include "systems/fantasy/play/play.h"

/* The profile's own figures, since the card explains its traits beside them. */
static void print_stats(const Battle *battle, UnitId id, Printer *printer)
{
    Fighter unit = plain_fighter(battle, id);
    printer->stat(printer, "kind", NAMED(FANTASY_KIND_NAMES[unit.profile->kind]));
    if (unit.models > 1)
        printer->stat(printer, "front", WORDS("{0}", fighting_models(rules_of(battle), &unit)));
    printer->stat(printer, "move", WORDS("{0:length}", pace_distance(&unit, PACE_MARCH)));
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

static void print_losses(const Battle *battle, UnitId id, LossTrack models, Printer *printer)
{
    const FantasyRules *rules = rules_of(battle);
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

    int32_t shot = 1;
    while (shot < unit.models && !losses_bring_panic(rules, shot, unit.models))
        shot++;
    Check panic = panic_test(rules, &unit, PANIC_LOSSES);
    if (shot < unit.models && !check_is_waived(&panic))
        printer->line(printer, WORDS(N_("Panic test:")),
                      WORDS(N_("{0}% of it shot in a turn, which at first is {1}."), rules->panic_percent, shot));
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
