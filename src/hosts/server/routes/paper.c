/* What the page lays out for printing. */
#include "hosts/server/call.h"

#include <hetman/paper.h>

static void scenario_paper(HttpCall *call)
{
    hm_paper_options options = {.side = optional_text(call, "side"), .parts = optional_text(call, "parts")};
    g_auto(GameSource) source = {0};
    g_autoptr(hm_scenario) scenario =
        !is_refused(call) && source_given(call, &source) ? source_load(&source, &call->error) : NULL;
    if (scenario)
        reply_text(call, TYPE_JSON, hm_scenario_paper(scenario, &options, &call->error));
}

static void seat_paper(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_game_paper(call->held->game, call->seat, &call->error));
}

const HttpRoute paper_routes[] = {
    {"POST", "/api/paper", FOR_GUESTS, scenario_paper, BODY_SCENARIO, .fields = SOURCE_FIELDS " side parts"},
    {"GET", "/api/seats/*/paper", FOR_SEATS, seat_paper},
    {0},
};
