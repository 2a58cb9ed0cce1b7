#include <hetman/paper.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "render/paper/paper.h"
#include "render/pdf/pdf.h"

#include <hetman/study.h>

static const hm_paper_options USUAL = {0};

static json_t *paper_as_asked(const hm_scenario *scenario, const hm_paper_options *options, hm_error **error)
{
    const LoadedScenario *loaded = as_loaded(scenario);
    uint32_t parts = 0;
    if (!require_unreserved(options, error) || !paper_parts_named(options->parts, &parts, as_gerror(error)))
        return NULL;
    if (!options->side)
        return paper_json(loaded, BOTH_SIDES, parts);
    int32_t side = side_named(&loaded->scenario, options->side, NOWHERE, as_gerror(error));
    return side == NO_SIDE ? NULL : paper_json(loaded, BIT(side), parts);
}

char *hm_scenario_paper(const hm_scenario *scenario, const hm_paper_options *options, hm_error **error)
{
    json_t *paper = paper_as_asked(scenario, options ? options : &USUAL, error);
    return paper ? json_finish(paper) : NULL;
}

char *hm_game_paper(const hm_game *game, hm_seat seat, hm_error **error)
{
    Seat at;
    if (!seat_numbered(game, seat, &at)) {
        refuse_at(as_gerror(error), NOWHERE, _("There is no such seat."));
        return NULL;
    }
    uint32_t sides = at.side == NO_SIDE ? BOTH_SIDES : at.side == SPECTATOR ? 0 : BIT(at.side);
    return json_finish(paper_json(as_game(game)->loaded, sides, EVERY_PART));
}

static bool has_size(const hm_paper_options *options, const char *size)
{
    return g_ascii_strcasecmp(options->size ? options->size : "a4", size) == 0;
}

bool hm_check_paper(const hm_paper_options *options, const char *path, hm_error **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (!g_str_has_suffix(lower, ".pdf"))
        return refuse_at(as_gerror(error), NOWHERE, _("The name of the paper must end in .pdf, and '%s' does not."),
                         path);
    if (options && !has_size(options, "a4") && !has_size(options, "letter"))
        return refuse_at(as_gerror(error), NOWHERE, _("The size of the paper must be a4 or letter, and not '%s'."),
                         options->size);
    return hm_check_result_file(path, error);
}

int32_t hm_scenario_write_paper(const hm_scenario *scenario, const hm_paper_options *options, const char *path,
                                hm_error **error)
{
    options = options ? options : &USUAL;
    if (!hm_check_paper(options, path, error))
        return 0;
    g_autoptr(Json) paper = paper_as_asked(scenario, options, error);
    if (!paper)
        return 0;
    if (json_array_size(json_object_get(paper, "handouts")) == 0) {
        refuse_at(as_gerror(error), NOWHERE, _("This scenario has nothing to print in the parts that were asked for."));
        return 0;
    }
    int32_t pages = 0;
    PdfStyle style = {has_size(options, "letter"), options->one_sided};
    return picture_write(path, paper_pdf(paper, style, &pages, as_gerror(error)), error) ? pages : 0;
}
