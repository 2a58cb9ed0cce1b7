#include "systems/medieval/command.h"

/* M20 */
Check enthusiasm_test(const MedievalRules *rules, const Resolve *resolve)
{
    return resolve_test(rules, resolve, M20_ENTHUSIASM_TEST);
}

/* M21 */
Channel order_channel(const MedievalRules *rules, Length distance, bool officer)
{
    if (distance <= rules->voice_range)
        return BY_VOICE;
    return officer ? BY_OFFICER : BY_PLAN;
}

Note channel_note(const MedievalRules *rules, Channel channel, UnitId unit, Length distance)
{
    static const NoteId NOTES[] = {[BY_VOICE] = M21_BY_VOICE, [BY_OFFICER] = M21_BY_OFFICER, [BY_PLAN] = M21_BY_PLAN};
    return NOTE(NOTES[channel], unit, NO_UNIT, rules->voice_range, distance);
}

/* M22 */
bool orders_lag(Arm arm)
{
    return arm == ARM_KNIGHTS;
}

Check order_test(const MedievalRules *rules, const Resolve *resolve)
{
    return orders_lag(resolve->arm) ? enthusiasm_test(rules, resolve)
                                    : check_waived(M20_ENTHUSIASM_TEST, M22_NOT_KNIGHTS);
}
