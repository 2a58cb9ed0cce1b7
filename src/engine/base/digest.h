#pragma once

#include "engine/base/basics.h"
