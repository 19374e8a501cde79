#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/radiance_formats.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>

#include <array>

namespace matchlight {
namespace {

constexpr std::array exrChannels{"R", "G", "B"};

Imf::FrameBuffer exrFrameOver(const Image& image, const Imath::Box2i& window) {
    Imf::FrameBuffer frame;
    for (int channel = 0; channel < 3; ++channel) {
        frame.insert(exrChannels[channel],
                     Imf::Slice::Make(Imf::FLOAT, &image.pixels.front()[channel], window, sizeof(vec3)));
    }
    return frame;
}

} // namespace

Image loadExr(const std::filesystem::path& path) try {
    Imf::InputFile file(path.c_str());
    for (const char* channel : exrChannels) {
        if (file.header().channels().findChannel(channel) == nullptr) {
            throw Error("{}: has no channel named {}", path.string(), channel);
        }
    }
    const Imath::Box2i window = file.header().dataWindow();
    Image image(checkedImageSize(window.size().x + 1LL, window.size().y + 1LL, limits::imageSide, path.string()));
    file.setFrameBuffer(exrFrameOver(image, window));
    file.readPixels(window.min.y, window.max.y);
    return image;
} catch (const Iex::BaseExc& fault) {
    throw Error("{}: cannot be read as OpenEXR: {}", path.string(), fault.what());
}

std::string encodeExr(const Image& image) {
    Imf::Header header(image.size.width, image.size.height);
    for (const char* channel : exrChannels) {
        header.channels().insert(channel, Imf::Channel(Imf::FLOAT));
    }
    Imf::StdOSStream stream;
    {
        Imf::OutputFile file(stream, header); // Its destructor writes the table of rows.
        file.setFrameBuffer(exrFrameOver(image, header.dataWindow()));
        file.writePixels(image.size.height);
    }
    return stream.str();
}

} // namespace matchlight
