/* Temporary: include the header below. */
#pragma once

#include "engine/extras/book.h"
