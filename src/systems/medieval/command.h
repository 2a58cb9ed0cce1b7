/* Being carried away, and how orders arrive (M20 to M22). */
#pragma once

#include "systems/medieval/resolve.h"

typedef enum Channel { BY_VOICE, BY_OFFICER, BY_PLAN } Channel;

/* Failing, the unit goes on with what carried it away. */
Check enthusiasm_test(const MedievalRules *rules, const Resolve *resolve);

/* `distance` is to the commander in chief. */
Channel order_channel(const MedievalRules *rules, Length distance, bool officer);
Note channel_note(const MedievalRules *rules, Channel channel, UnitId unit, Length distance);
bool orders_lag(Arm arm);
/* For an order that has reached the unit. Waived for all whose orders do not lag. */
Check order_test(const MedievalRules *rules, const Resolve *resolve);
