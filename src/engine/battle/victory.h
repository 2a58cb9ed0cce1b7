/* Temporary: include the header below. */
#pragma once

#include "engine/battle/score.h"
