/* Temporary: include the header below. */
#pragma once

#include "engine/field/terrain.h"
