/* The reference sheet of `rules: cards`: every personality, with its list. */
#include "engine/battle/paper.h"
#include "systems/cards/personalities.h"

static void print_personality(Card first, Card last, Printer *printer)
{
    const Personality *personality = personality_of(first, NO_CARD, true);
    printer->section(printer, (Words){.type_of = personality->name}, NULL);
    printer->line(printer, NO_WORDS, WORDS("{0:card} – {1:card}", first, last));
    for (const Line *line = personality->lines; line->number; line++)
        printer->line(printer, WORDS("{0}.", line->number), WORDS("{0:note}", line->words));
}

static void print_reference(const Battle *battle, Printer *printer)
{
    const CardRules *rules = card_rules(battle);
    printer->section(printer, WORDS(N_("Following a list")), "K1–K3");
    print_line(printer, WORDS(N_("Each unit draws a card, and does the first line of its list that applies. A joker "
                                 "copies the nearest friend, and a Club with no ward plays as a Heart.")));
    print_line(printer, WORDS(N_("An enemy is near, and a friend in support, within {0:length}. A Club keeps within "
                                 "{1:length} of its ward, or {2:length} on its flank."),
                              rules->support_distance, rules->ward_reach, rules->flank_guard_distance));
    for (Card first = 1, last = 1; last < JOKER; last++) {
        if (card_is_joker(last + 1) ||
            personality_of(last + 1, NO_CARD, true) != personality_of(first, NO_CARD, true)) {
            print_personality(first, last, printer);
            first = last + 1;
        }
    }
}

const PaperHooks CARDS_PAPER = {.reference = print_reference};
