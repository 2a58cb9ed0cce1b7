/* Temporary: include the header below. */
#pragma once

#include "engine/base/bind.h"
