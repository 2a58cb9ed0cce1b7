/* What stands behind the handles that several parts of the API share. */
#pragma once

#include "api/bridge.h"
#include "formats/scenario.h"

#include <hetman/scenario.h>

static inline LoadedScenario *as_loaded(const hm_scenario *scenario)
{
    return (LoadedScenario *)scenario;
}
