#define PROPS_OCCLUDE
#define PROPS_BINDING 7
#include "render/gl/shaders/first_shadows.comp"
