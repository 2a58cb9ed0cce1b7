/* The names of places. Each is a whole message, so that no language has to make its words agree. */
#include "engine/wording/translate.h"
#include "studies/generate/country/survey.h"

#include <string.h>

enum { LONGEST_LIST = 9 };

static const char *const NAMES[NAME_LISTS][LONGEST_LIST + 1] = {
    [NAMES_HILL] = {NC_("place", "Gallows Hill"), NC_("place", "Bald Hill"), NC_("place", "Beacon Hill"),
                    NC_("place", "Fox Hill"), NC_("place", "Raven Hill"), NC_("place", "Windy Hill"),
                    NC_("place", "The Khan's Barrow"), NC_("place", "Thunder Hill")},
    [NAMES_RIDGE] = {NC_("place", "Long Ridge"), NC_("place", "Boar's Back"), NC_("place", "Falcon Ridge"),
                     NC_("place", "Stony Ridge")},
    [NAMES_WOOD] = {NC_("place", "Black Wood"), NC_("place", "Wolf Wood"), NC_("place", "Aurochs Wood"),
                    NC_("place", "Birch Grove"), NC_("place", "Old Oaks"), NC_("place", "Beekeepers' Wood"),
                    NC_("place", "Owl Wood"), NC_("place", "Monks' Wood")},
    [NAMES_MARSH] = {NC_("place", "Crane Marsh"), NC_("place", "Rotten Moss"), NC_("place", "Elk Marsh"),
                     NC_("place", "Devil's Mire"), NC_("place", "Rusty Fen")},
    [NAMES_LAKE] = {NC_("place", "Heron Lake"), NC_("place", "Still Lake"), NC_("place", "Pike Lake"),
                    NC_("place", "White Lake"), NC_("place", "Bottomless Lake")},
    [NAMES_PEAK] = {NC_("place", "Eagle Crag"), NC_("place", "The Grey Horn"), NC_("place", "Goat Rocks"),
                    NC_("place", "Robbers' Peak"), NC_("place", "Bear Mountain")},
    [NAMES_RIVER] = {NC_("place", "The Bystrava"), NC_("place", "The Studena"), NC_("place", "The Vydrina"),
                     NC_("place", "The Mutva"), NC_("place", "The Lozna"), NC_("place", "The Svetava")},
    [NAMES_BROOK] = {NC_("place", "Beaver Brook"), NC_("place", "Cold Brook"), NC_("place", "Alder Brook"),
                     NC_("place", "Crooked Brook")},
    [NAMES_FORD] = {NC_("place", "Drovers' Ford"), NC_("place", "Stony Ford"), NC_("place", "Horse Ford"),
                    NC_("place", "Pedlars' Ford"), NC_("place", "Willow Ford")},
    [NAMES_BRIDGE] = {NC_("place", "The old bridge"), NC_("place", "The toll bridge"),
                      NC_("place", "The prince's bridge"), NC_("place", "The miller's bridge")},
    [NAMES_LANDMARK] = {NC_("place", "The wayside cross"), NC_("place", "The lone oak"),
                        NC_("place", "The boundary stone"), NC_("place", "The old well"),
                        NC_("place", "The stone idol"), NC_("place", "The haystacks"), NC_("place", "The spring"),
                        NC_("place", "The old lime tree"), NC_("place", "The sheepfold")},
};

/* TRANSLATORS: a village, and its forms if it has cases: "nom=...|gen=...|ins=...|loc=...". See po/README.md. */
static const char *const VILLAGES[] = {
    NC_("village", "Olshanka"),   NC_("village", "Yavornik"),   NC_("village", "Lipovets"),
    NC_("village", "Sokolnya"),   NC_("village", "Grabovka"),   NC_("village", "Turobor"),
    NC_("village", "Smolyary"),   NC_("village", "Verbitsa"),   NC_("village", "Kalinets"),
    NC_("village", "Miloslavka"), NC_("village", "Bortniki"),   NC_("village", "Radogost"),
    NC_("village", "Zhuravka"),   NC_("village", "Rudnitsa"),   NC_("village", "Lesnogrod"),
    NC_("village", "Khmelyovka"), NC_("village", "Sosnovitsa"), NC_("village", "Dobromysl"),
    NC_("village", "Kovali"),     NC_("village", "Yasenets")};

const char *fresh_name(Surveyor *surveyor, NameList list)
{
    int32_t count = 1;
    while (NAMES[list][count])
        count++;
    int32_t given = surveyor->names_given[list]++;
    if (given == 0)
        surveyor->first_name[list] = draw_between(surveyor, 0, count - 1);
    return given < count ? translate_in("place", NAMES[list][(surveyor->first_name[list] + given) % count]) : "";
}

int32_t draw_place(Surveyor *surveyor)
{
    return draw_between(surveyor, 0, COUNT_OF(VILLAGES) - 1);
}

char *landscape_title(const Landscape *landscape, const char *title)
{
    g_auto(GStrv) forms = g_strsplit(translate_in("village", VILLAGES[landscape->place]), "|", -1);
    GString *text = g_string_new(title);
    for (char **form = forms; *form; form++) {
        const char *equals = strchr(*form, '=');
        if (form == forms)
            g_string_replace(text, "{place}", equals ? equals + 1 : *form, 0);
        if (!equals)
            continue;
        g_autofree char *placeholder = g_strdup_printf("{place:%.*s}", (int)(equals - *form), *form);
        g_string_replace(text, placeholder, equals + 1, 0);
    }
    return g_string_free(text, false);
}
