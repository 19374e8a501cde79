matchlight_library(core)
matchlight_optimise(matchlight_core)
target_link_libraries(matchlight_core PUBLIC fmt::fmt glm::glm)
