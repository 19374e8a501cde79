#define PROPS_OCCLUDE
#include "render/gl/shaders/first_shadows.comp"
