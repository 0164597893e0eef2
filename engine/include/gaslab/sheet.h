// Cards and hero sheets: a kit's words with their numbers worked out.
#pragma once

#include "gaslab/project.h"
