# shellcheck shell=bash
# What the scripts share. Everything here reports on standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

fail() {
    echo "$0: $*" >&2
    exit 1
}

# missing_packages PURPOSE...: the lines of packages.txt that no installed package satisfies.
missing_packages() {
    local installed purpose alternatives
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package},${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{print $1}')
    while read -r purpose alternatives; do
        if [[ " $* " == *" $purpose "* ]] && ! grep -qxF "${alternatives// | /$'\n'}" <<<"$installed"; then
            echo "$alternatives"
        fi
    done <"$root/scripts/packages.txt"
}

# install_packages PURPOSE...
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu: install the equivalents of scripts/packages.txt yourself."
        return
    fi
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "root or sudo is needed to install: ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    # One broken third-party source should not stop the install.
    "${as_root[@]}" apt-get update -q || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get satisfy -q -y --no-install-recommends --no-remove -o DPkg::Lock::Timeout=300 "${missing[@]}"
} >&2

# One compiler for each core, as long as each has 1.5 GB.
job_count() {
    local kilobytes limit
    kilobytes=$(awk '/^MemTotal/ {print $2}' /proc/meminfo)
    if limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null) && [[ $limit != max ]] && ((limit / 1024 < kilobytes)); then
        kilobytes=$((limit / 1024))
    fi
    local cores fitting=$((kilobytes / 1500000))
    cores=$(nproc)
    echo $((fitting < 1 ? 1 : fitting < cores ? fitting : cores))
}

# configure FOLDER [CMAKE_OPTION...]
# A new folder gets a unity build: most of the compiler's and the linter's time goes on library headers.
configure() {
    local folder=$1 first_time=()
    shift
    [[ -f $folder/CMakeCache.txt ]] || first_time=(-G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16)
    cmake --log-level=WARNING -S "$root" -B "$folder" "${first_time[@]}" "$@"
} >&2

# compile FOLDER TARGET
compile() {
    cmake --build "$1" --target "$2" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}"
} >&2

# The program alone, which needs none of the tests' packages.
build_program() {
    [[ -f $build/cmake_install.cmake ]] || configure "$build" -DBUILD_TESTING=OFF
    compile "$build" matchlight
}
