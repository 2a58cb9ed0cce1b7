#include "systems/medieval/resolve.h"

const char *const SUPPORT_NAMES[] = {
    "flank_heavier", "flank_masses", "flank_knights",      "advance", "won_fight", "camp", "fieldworks",
    "commander",     "rite",         "dismounted_knights", NULL};

_Static_assert(M10_FLANK_HEAVIER + SUPPORT_COUNT - 1 == M10_DISMOUNTED_KNIGHTS, "a note for each support");
_Static_assert(M1_MILITIA + GRADE_COUNT - 1 == M1_GUARD, "a note for each grade");

void take_traits(Resolve *resolve, const Troops *unit)
{
    resolve->built_in = unit->built_in;
    resolve->held = unit->bearing.held;
    resolve->from_friends = unit->bearing.from_friends;
    resolve->from_enemies = unit->bearing.from_enemies;
}

Troops troops_under_test(const MedievalRules *rules, const Resolve *resolve)
{
    MedievalProfile profile = {resolve->grade, resolve->arm, .traits = resolve->built_in};
    return troops_from(&profile,
                       (Bearing){&rules->traits, resolve->held, resolve->from_friends, resolve->from_enemies});
}

bool is_greater_mass(const MedievalRules *rules, int32_t friends, int32_t own_figures)
{
    return (int64_t)friends * ONE > (int64_t)own_figures * rules->greater_mass;
}

/* M10: why a support that is present does not help, if it does not. */
static NoteId support_exemption(const MedievalRules *rules, const Resolve *resolve, Support support)
{
    if (support == SUPPORT_FLANK_KNIGHTS && resolve->arm == ARM_FOOT)
        return M10_KNIGHTS_AND_FOOT;
    if (support == SUPPORT_FLANK_KNIGHTS && resolve->arm == ARM_KNIGHTS)
        return M10_KNIGHTS_AND_KNIGHTS;
    if (support == SUPPORT_DISMOUNTED_KNIGHTS && resolve->arm != ARM_FOOT)
        return M10_NOT_FOOT;
    if (support == SUPPORT_RITE && resolve->cycle > rules->rite_cycles)
        return M10_RITE_SPENT;
    return NO_NOTE;
}

bool is_supported(const MedievalRules *rules, const Resolve *resolve)
{
    for (Support support = 0; support < SUPPORT_COUNT; support++)
        if (resolve->support & BIT(support) && support_exemption(rules, resolve, support) == NO_NOTE)
            return true;
    return false;
}

static void add_support(Check *check, const MedievalRules *rules, const Resolve *resolve)
{
    bool counted = false;
    for (Support support = 0; support < SUPPORT_COUNT; support++) {
        if (!(resolve->support & BIT(support)))
            continue;
        NoteId exemption = support_exemption(rules, resolve, support);
        NoteId name = M10_FLANK_HEAVIER + (NoteId)support;
        if (exemption != NO_NOTE) {
            check_add_term(check, (Term){.note = exemption, .values = {rules->rite_cycles}});
        } else if (counted) {
            check_add_term(check, (Term){.note = M10_NO_STACKING, .values = {name}});
        } else {
            check_modify(check, rules->support_bonus, name);
            counted = true;
        }
    }
}

static uint32_t names_of_test(NoteId subject)
{
    switch (subject) {
    case M17_RALLY_TEST:
        return BIT(AT_RALLY);
    case M18_SURROUNDED_TEST:
        return BIT(AT_COMPOSURE) | BIT(AT_SURROUNDED);
    case M20_ENTHUSIASM_TEST:
        return BIT(AT_ENTHUSIASM);
    default:
        return BIT(AT_COMPOSURE);
    }
}

/* M13 */
Check resolve_test(const MedievalRules *rules, const Resolve *resolve, NoteId subject)
{
    Check check =
        check_at_least(subject, ONE_D6, rules->grades[resolve->grade].test, M1_MILITIA + (NoteId)resolve->grade);
    add_support(&check, rules, resolve);
    check_modify(&check, resolve->providence, M14_PROVIDENCE);
    check_limit(&check, rules->easiest_test, rules->hardest_test);
    Troops unit = troops_under_test(rules, resolve);
    unit.supported = is_supported(rules, resolve);
    troops_alter(&check, BIT(AT_MORALE) | names_of_test(subject), &unit, NULL);
    return check;
}
