#define PROPS_OCCLUDE
#include "render/gl/shaders/second_shadows.comp"
