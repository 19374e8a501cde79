# `cmake --install` and the Debian package. The program finds its resources at ../share, so those names are fixed.

install(TARGETS matchlight DESTINATION bin)
install(DIRECTORY ${MATCHLIGHT_RESOURCE_FOLDER} DESTINATION share)
install(FILES resources/matchlight.desktop DESTINATION share/applications)
install(FILES resources/icons/matchlight.svg DESTINATION share/icons/hicolor/scalable/apps)
install(DIRECTORY docs DESTINATION share/doc/matchlight)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/matchlight OPTIONAL)
set_target_properties(matchlight PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# dpkg-shlibdeps finds the linked libraries. Plugins, drivers and fonts come from the list that the scripts use.
file(STRINGS scripts/packages.txt run_time_packages REGEX "^run ")
list(TRANSFORM run_time_packages REPLACE "^run +" "")
list(JOIN run_time_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_PACKAGE_CONTACT "The Matchlight project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workstation for lighting-design usability studies")
set(CPACK_PACKAGE_DESCRIPTION "Participants match reference lighting under live global illumination,
and every edit is logged, scored and exported.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
