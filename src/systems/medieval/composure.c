#include "systems/medieval/composure.h"

const char *const THREAT_NAMES[] = {"heavier_attack",   "knights_charge", "outflanked",  "rear", "friends_destroyed",
                                    "commander_killed", "knight_killed",  "overwhelmed", NULL};

_Static_assert(M12_HEAVIER_ATTACK + THREAT_COUNT - 1 == M12_OVERWHELMED, "a note for each threat");

const Key RESOLVE_KEYS[] = {
    {GRADE_KEY(offsetof(Resolve, grade))},
    {"arm", KEY_CHOICE, offsetof(Resolve, arm), .choices = ARM_NAMES, .help = N_("What troops they are (M2)")},
    {SUPPORT_KEY(offsetof(Resolve, support))},
    {"cycle", KEY_INTEGER, offsetof(Resolve, cycle), .min = 1, .max = 10000, .initial = 1,
     .help = N_("The cycle of the battle, since a rite wears off (M10)")},
    {PROVIDENCE_KEY(offsetof(Resolve, providence)), .help = N_("Heaven's favour or its wrath (M14)")},
    {0},
};

const Key COMPOSURE_KEYS[] = {
    {"", KEY_GROUP, offsetof(Plight, resolve), .keys = RESOLVE_KEYS},
    {STAGE_KEY(offsetof(Plight, stage))},
    {"threats", KEY_SET, offsetof(Plight, threats), .choices = THREAT_NAMES, .help = N_("What threatens it (M12)")},
    {"mustered", KEY_INTEGER, offsetof(Plight, mustered), .min = 1, .max = MAX_FIGURES, .initial = USUAL_FIGURES,
     .help = N_("The figures that it began with (M11)")},
    {"shot_losses", KEY_INTEGER, offsetof(Plight, shot_losses), .max = MAX_FIGURES,
     .help = N_("Figures shot in the last two cycles (M11)")},
    {"melee_losses", KEY_INTEGER, offsetof(Plight, melee_losses), .max = MAX_FIGURES,
     .help = N_("Figures lost in melee in the last three cycles (M11)")},
    {"shaken", KEY_FLAG, offsetof(Plight, shaken), .help = N_("A test has halted it (M16)")},
    {"remnant", KEY_FLAG, offsetof(Plight, remnant),
     .help = N_("It has so few figures left that it tests every cycle (M16)")},
    {"surrounded", KEY_FLAG, offsetof(Plight, surrounded), .help = N_("It has no way out (M18)")},
    {"safe", KEY_FLAG, offsetof(Plight, safe), .help = N_("It has fled to safety and is not pursued (M17)")},
    {"fled_cycles", KEY_INTEGER, offsetof(Plight, fled_cycles), .max = 10000,
     .help = N_("Cycles in a row that it has fled (M17)")},
    {0},
};

int32_t least_critical_losses(const MedievalRules *rules, Grade grade, int32_t mustered)
{
    return divide_up(mustered * rules->grades[grade].losses, rules->grades[grade].out_of);
}

/* M12 */
bool is_heavier_attack(const MedievalRules *rules, Weight weight, int32_t figures, Weight enemy_weight, int32_t enemies)
{
    return enemy_weight > weight && (int64_t)enemies * ONE > (int64_t)figures * rules->heavier_attack_odds;
}

bool is_overwhelmed(const MedievalRules *rules, int32_t figures, int32_t enemies)
{
    return (int64_t)enemies * ONE >= (int64_t)figures * rules->overwhelming_odds;
}

/* M16 */
bool is_remnant(const MedievalRules *rules, int32_t figures, int32_t mustered)
{
    return figures * 100 <= mustered * rules->remnant_percent;
}

static void add_cause(Causes *causes, bool critical, Note note)
{
    causes->critical |= critical;
    causes->notes[causes->count++] = note;
}

static void add_losses(Causes *causes, const MedievalRules *rules, const Plight *plight, UnitId unit)
{
    int32_t limit = least_critical_losses(rules, plight->resolve.grade, plight->mustered);
    bool shot = plight->shot_losses >= limit;
    bool cut = plight->melee_losses >= limit;
    if (plight->shot_losses > 0)
        add_cause(causes, shot,
                  NOTE(shot ? M11_SHOT_CRITICAL : M11_SHOT_BEARABLE, unit, NO_UNIT, plight->shot_losses,
                       plight->mustered, limit));
    if (plight->melee_losses > 0)
        add_cause(causes, cut,
                  NOTE(cut ? M11_MELEE_CRITICAL : M11_MELEE_BEARABLE, unit, NO_UNIT, plight->melee_losses,
                       plight->mustered, limit));
}

Causes composure_causes(const MedievalRules *rules, const Plight *plight, UnitId unit)
{
    Causes causes = {0};
    if (plight->surrounded || plight->stage == STAGE_FLEEING)
        return causes;
    add_losses(&causes, rules, plight, unit);
    for (Threat threat = 0; threat < THREAT_COUNT; threat++) {
        bool exempt = threat == THREAT_KNIGHTS_CHARGE && plight->resolve.arm != ARM_FOOT;
        if (plight->threats & BIT(threat))
            add_cause(&causes, !exempt,
                      NOTE(exempt ? M12_MOUNTED : M12_HEAVIER_ATTACK + (NoteId)threat, unit, NO_UNIT));
    }
    if (plight->shaken)
        add_cause(&causes, true, NOTE(M16_SHAKEN, unit, NO_UNIT));
    if (plight->stage == STAGE_RETREATING)
        add_cause(&causes, true, NOTE(M16_RETREATING, unit, NO_UNIT));
    if (plight->remnant)
        add_cause(&causes, true, NOTE(M16_REMNANT, unit, NO_UNIT, rules->remnant_percent));
    return causes;
}

static bool has_fled_too_long(const MedievalRules *rules, const Plight *plight)
{
    return plight->fled_cycles >= rules->flight_cycles;
}

/* M17 */
static Check flight_test(const MedievalRules *rules, const Plight *plight)
{
    if (has_fled_too_long(rules, plight)) {
        Check waived = check_waived(M17_RALLY_TEST, M17_FLED_TOO_LONG);
        check_detail(&waived, rules->flight_cycles, 0);
        return waived;
    }
    return plight->safe ? resolve_test(rules, &plight->resolve, M17_RALLY_TEST)
                        : check_waived(M17_RALLY_TEST, M17_NOT_SAFE);
}

/* M15: one test, however many the causes. M18 replaces it and M17. */
Check composure_test(const MedievalRules *rules, const Plight *plight)
{
    if (plight->surrounded)
        return resolve_test(rules, &plight->resolve, M18_SURROUNDED_TEST);
    if (plight->stage == STAGE_FLEEING)
        return flight_test(rules, plight);
    if (!composure_causes(rules, plight, NO_UNIT).critical)
        return check_waived(M15_COMPOSURE_TEST, M15_NOT_CRITICAL);
    return resolve_test(rules, &plight->resolve, M15_COMPOSURE_TEST);
}

Conduct conduct_after(const MedievalRules *rules, const Plight *plight, const Check *test, bool passed)
{
    static const Conduct ONE_STAGE_DOWN[] = {
        [STAGE_ADVANCING] = CONDUCT_HALTS, [STAGE_STANDING] = CONDUCT_RETREATS, [STAGE_RETREATING] = CONDUCT_FLEES};
    if (plight->surrounded)
        return passed ? CONDUCT_FIGHTS_ON : CONDUCT_SURRENDERS;
    if (plight->stage == STAGE_FLEEING && has_fled_too_long(rules, plight))
        return CONDUCT_LEAVES_FIELD;
    if (plight->stage == STAGE_FLEEING)
        return passed && !check_is_waived(test) ? CONDUCT_RALLIES : CONDUCT_FLEES;
    if (check_is_waived(test))
        return CONDUCT_UNTESTED;
    return passed ? CONDUCT_OBEYS : ONE_STAGE_DOWN[plight->stage];
}

static NoteId defence_exemption(const Plight *plight)
{
    if (plight->resolve.grade != REGULAR && plight->resolve.grade != VETERAN && plight->resolve.grade != GUARD)
        return M19_UNSTEADY;
    if (plight->stage == STAGE_FLEEING)
        return M19_FLEEING;
    if (plight->shooters && plight->knights_charge)
        return M19_RIDDEN_DOWN;
    return plight->failed_before ? M19_FAILED_BEFORE : NO_NOTE;
}

/* M19 */
Check active_defence_test(const MedievalRules *rules, const Plight *plight)
{
    NoteId exemption = defence_exemption(plight);
    if (exemption != NO_NOTE)
        return check_waived(M19_ACTIVE_DEFENCE, exemption);
    Check test = check_at_least(M19_ACTIVE_DEFENCE, D6S(plight->shooters ? plight->models : 1), rules->active_defence,
                                plight->shooters ? M19_BY_FIGURE : M19_AS_ONE);
    Troops unit = troops_under_test(rules, &plight->resolve);
    troops_alter(&test, BIT(AT_ACTIVE_DEFENCE), &unit, NULL);
    return test;
}

int32_t figures_resisting(const Plight *plight, int32_t result)
{
    return plight->shooters ? result : result * plight->models;
}
