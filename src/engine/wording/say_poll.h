/* The questions that the cards put to a player. */
#pragma once

#include "systems/cards/interview.h"

#include <stdio.h>

/* `inch` is an inch in the ruleset's own measure, which is centimetres unless it is ONE. */
void say_card_poll(FILE *out, const CardRules *rules, Poll poll, Decimal inch);
