#pragma once

#include "engine/wording/text.h"
