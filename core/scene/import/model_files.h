#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matchlight {

/// The files that make up one model. It finds them, reads each once, and remembers which are missing.
class ModelFiles {
public:
    /// Throws an Error if the model itself cannot be read.
    explicit ModelFiles(const std::filesystem::path& model);

    [[nodiscard]] const std::filesystem::path& model() const { return found_.front(); }
    [[nodiscard]] std::string_view modelBytes() const { return contents_.at(model()); }

    /// Looks beside each file read so far, and in a "textures" folder there.
    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view written) const;

    /// An empty file counts as missing. The bytes last as long as this object. Text comes as UTF-8 with no byte-order
    /// mark.
    [[nodiscard]] std::optional<std::string_view> read(std::string_view written);

    void noteMissing(std::string_view written);

    [[nodiscard]] const std::vector<std::filesystem::path>& found() const { return found_; }
    [[nodiscard]] const std::vector<std::string>& missing() const { return missing_; }

private:
    std::string_view contentsOf(const std::filesystem::path& path);

    std::vector<std::filesystem::path> found_;
    std::vector<std::filesystem::path> folders_;
    std::vector<std::string> missing_;
    std::map<std::filesystem::path, std::string> contents_;
};

} // namespace matchlight
