#include "hosts/cli/play/console.h"

static const struct {
    const char *topic, *text;
} PAGES[] = {
    {"", N_("Give an order a line, such as 'charge knights ogres'. Names may be cut short, and Tab completes them.\n"
            "  end          end your turn; units without orders hold\n"
            "  auto         let the cards finish your deployment or your turn\n"
            "  look         the map, the armies, and what each unit may do\n"
            "  options      only what each unit may do\n"
            "  map [FILE]   only the map, or a picture of it as .png, .svg or .pdf\n"
            "  odds ORDER   what is likely to come of an order\n"
            "  hint         what the search would order in your place, and why\n"
            "  undo         take back your last order or roll\n"
            "  news         what came of your last order, again\n"
            "  log, luck    all that has happened; how the dice have fallen\n"
            "  save [FILE]  say where the game is saved, or go on in a new file\n"
            "  confirm off  give risky orders without being asked again\n"
            "  quit         leave; every move is already saved\n"
            "For more: help field, help pool, help company, help standing, help dice.")},
    {"field", N_("On a field, charge first, then move, then shoot. Places are x,y; north is up.\n"
                 "  deploy pikes 30,8 face north      'end' places the rest\n"
                 "  charge knights ogres\n"
                 "  march pikes    march pikes north 3    run knights to 30,20 face east\n"
                 "  march pikes toward ogres    face pikes ogres    turn pikes left 45\n"
                 "  all march    all shoot ogres      every unit that can\n"
                 "  shoot bowmen thralls    cast wizard 2 at ogres\n"
                 "  join castellan pikes    hide scouts    retreat bowmen    withdraw pikes")},
    {"pool", N_("In a game of dice pools:\n"
                "  attack triremes skiffs    merge pickets into barges\n"
                "  split barges 4    split barges hero    rally pickets    barges spare heroes")},
    {"company", N_("In a game of company morale, record what happens on your table:\n"
                   "  tanks destroy mortars    scouts lost    tanks arrive    tanks reserve\n"
                   "  withdraw carriers    close")},
    {"standing", N_("Standing orders answer for a unit, or for 'all', when it is not your move:\n"
                    "  bowmen when charged retreat       or hold, or ask\n"
                    "  all never pursue                  or always, or ask\n"
                    "  knights always break through      or never, or ask\n"
                    "  scouts ambush within 8")},
    {"dice", N_("With --own-dice, answer each roll with:\n"
                "  4 5 1, or 451   the faces\n"
                "  2, or 2 hits    the hits of several dice\n"
                "  pass, fail      the outcome of a test\n"
                "  total 7         a sum, with its modifiers\n"
                "  roll            to have Hetman roll this one")},
};

void console_help(Console *console, const char *topic)
{
    size_t page = G_N_ELEMENTS(PAGES) - 1;
    while (page > 0 && g_ascii_strcasecmp(topic, PAGES[page].topic) != 0 && !hm_is_alias(topic, PAGES[page].topic))
        page--;
    /* Any other topic is most likely an order. */
    if (page == 0 && *topic)
        for (page = 1; page < G_N_ELEMENTS(PAGES); page++)
            console_say(console, "%s", _(PAGES[page].text));
    else
        console_say(console, "%s", _(PAGES[page].text));
}
