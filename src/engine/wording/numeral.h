/* Temporary: include the header below. */
#pragma once

#include "engine/wording/text.h"
