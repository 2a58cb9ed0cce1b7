/* Temporary: include the header below. */
#pragma once

#include "engine/battle/notes.h"
