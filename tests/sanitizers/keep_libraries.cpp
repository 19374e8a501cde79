/// Keeps the OpenGL driver loaded until exit, so that a sanitizer can tell its memory from ours.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
