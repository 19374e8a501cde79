#define PROPS_OCCLUDE
#define PROPS_BINDING 6
#include "render/gl/shaders/surfel_shadows.comp"
