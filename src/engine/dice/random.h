/* Temporary: include the header below. */
#pragma once

#include "engine/dice/roll.h"
