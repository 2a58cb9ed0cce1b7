/* The extras have no numbers of their own: traits are set in the house rules of the ruleset that they serve. */
#include "base/keys.h"

static const Key KEYS[] = {{0}};

const Rulebook extras_rulebook = {"extras", KEYS, 1};
