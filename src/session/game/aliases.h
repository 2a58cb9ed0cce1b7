/* The words of orders in other languages, from data/words/orders.*.txt. All are understood, whichever is spoken. */
#pragma once

#include "session/game/words.h"

/* Takes the longest alias of any of the English `choices`, which are as for take_word(). */
bool take_alias(Span *span, const char *choices);
/* Whether all of the text is one. */
bool is_alias(const char *text, const char *choices);
/* Whether they differ only by the endings of a noun or an adjective, as "огров" and "Огры" do. */
bool share_a_stem(const Word *one, const Word *other);
