#pragma once

#include <glm/vec3.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace matchlight {

/// The files that make up one model. It finds them, reads each once, and remembers which are missing.
class ModelFiles {
public:
    /// Throws an Error if the model itself cannot be read, or fails its precheck.
    explicit ModelFiles(const std::filesystem::path& model);

    [[nodiscard]] const std::filesystem::path& model() const { return found_.front(); }
    [[nodiscard]] std::string_view modelBytes() const { return contents_.at(model()); }
    /// What has been taken from the coordinates in those bytes.
    [[nodiscard]] glm::dvec3 origin() const { return origin_; }

    /// Looks beside each file read so far, and in a "textures" folder there.
    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view written) const;

    /// An empty file counts as missing. The bytes last as long as this object. Text comes as UTF-8 with no byte-order
    /// mark.
    [[nodiscard]] std::optional<std::string_view> read(std::string_view written);

    void noteMissing(std::string_view written);

    [[nodiscard]] const std::vector<std::filesystem::path>& found() const { return found_; }
    [[nodiscard]] const std::vector<std::string>& missing() const { return missing_; }
    /// Lines that were not understood, each named with its file.
    [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }
    [[nodiscard]] const std::set<std::string>& mtlMaterials() const { return mtlMaterials_; }

private:
    std::string readForAssimp(const std::filesystem::path& path);
    std::string_view contentsOf(const std::filesystem::path& path);

    std::vector<std::filesystem::path> found_;
    std::vector<std::filesystem::path> folders_;
    std::vector<std::string> missing_;
    std::vector<std::string> faults_;
    std::set<std::string> mtlMaterials_;
    glm::dvec3 origin_{0.0};
    std::map<std::filesystem::path, std::string> contents_;
};

} // namespace matchlight
