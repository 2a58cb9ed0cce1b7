/* Temporary: include the header below. */
#pragma once

#include "engine/players/search/trial.h"
