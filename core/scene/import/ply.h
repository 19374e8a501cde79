#pragma once

#include "core/scene/import/far_origin.h"

#include <string>

namespace matchlight {

/// Steps through a PLY file, and throws an Error unless it holds all that its header promises. `visit` gets the
/// coordinates that are stored as text or as little-endian doubles.
void walkPly(std::string_view bytes, std::string source, const CoordinateVisitor& visit);

} // namespace matchlight
