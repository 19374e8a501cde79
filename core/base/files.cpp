#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFile>
#include <QSaveFile>

#include <cerrno>
#include <fstream>
#include <system_error>

namespace matchlight {

std::string readFile(const std::filesystem::path& path, std::size_t maxBytes) {
    std::error_code fault;
    const std::uintmax_t size = std::filesystem::file_size(path, fault);
    if (fault) {
        throw Error("{}: cannot be read: {}", path.string(), fault.message());
    }
    if (size > maxBytes) {
        throw Error("{}: is larger than the limit of {} MiB", path.string(), maxBytes >> 20);
    }
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file || !file.read(bytes.data(), std::streamsize(size))) {
        throw Error("{}: cannot be read: {}", path.string(), std::generic_category().message(errno));
    }
    return bytes;
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code fault;
    std::filesystem::create_directories(std::filesystem::absolute(path).parent_path(), fault);
    if (fault) {
        throw Error("{}: cannot be written: {}", path.string(), fault.message());
    }
    QSaveFile file(QFile::decodeName(path.c_str()));
    const auto size = qint64(bytes.size());
    // Flush first, since a commit does not notice a full disk while it empties the buffer.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush() || !file.commit()) {
        throw Error("{}: cannot be written: {}", path.string(), file.errorString().toStdString());
    }
}

std::string extensionOf(const std::filesystem::path& path) {
    return lowerCase(path.extension().string());
}

} // namespace matchlight
