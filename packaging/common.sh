# What the packaging scripts share. Source it.
set -euo pipefail
shopt -s inherit_errexit

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
dist=$root/build/dist

# What takes long to make and does not depend on Cellblock's sources outlives the build folder.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/cellblock

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Sets `work` to a new folder that lasts until the script ends.
make_work_folder() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# debian_source PACKAGE [SUITE]: unpacks that source package into the cache, and prints its folder.
# It asks the mirror that apt is set up for, through lists of its own, so it needs no root and no deb-src line.
debian_source() {
    local suite=${2:-bookworm}
    local lists=$cache/apt/$suite folder=$cache/sources/$1
    local apt=(apt-get -q -o "Dir::Etc::SourceList=$lists/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$lists/lists" -o "Dir::Cache=$lists" -o "APT::Sandbox::User=$(id -un)")
    if [[ ! -d $folder ]]; then
        mkdir -p "$lists/lists/partial" "$cache/sources"
        apt-get indextargets --format "deb-src \$(REPO_URI) $suite main" 'Label: Debian' 'Created-By: Packages' |
            sort -u >"$lists/sources.list"
        "${apt[@]}" update
        (cd "$lists" && "${apt[@]}" source --download-only "$1" && dpkg-source -x "$1"_*.dsc "$folder")
    fi >&2
    echo "$folder"
}

# cached_library PREFIX NAME SOURCE [CMAKE ARGUMENT...]: builds a library into PREFIX, unless it is there already.
# A build that was interrupted goes on where it stopped.
cached_library() {
    local work=$1/work/$2
    [[ ! -e $1/$2.built ]] || return 0
    cmake -S "$3" -B "$work" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$1" "${@:4}"
    cmake --build "$work" --parallel "$(nproc)" --target install
    rm -r "$work"
    touch "$1/$2.built"
}

# notice SOURCE VERSION COPYRIGHT_FILE
notice() {
    printf '\n\n======== %s %s ========\n\n' "$1" "$2"
    cat "$3"
}

# Prints Cellblock's copyright file, and that of each of these packages.
notices_of() {
    local source version package
    cat "$root/resources/packaging/copyright"
    printf '\n%s\n%s\n' 'The libraries and fonts below come with this program. Each heading names the Debian source' \
        'package, and its version, that they were built from. The common licences follow at the end.'
    dpkg-query --show --showformat '${source:Package} ${source:Version} ${Package}\n' "$@" | sort -u -k 1,1 |
        while read -r source version package; do
            notice "$source" "$version" "/usr/share/doc/$package/copyright"
        done
}

# Adds to a file of notices the common licences that they refer to.
add_common_licences() {
    local licence referred
    referred=$(grep -oh 'common-licenses/[-.[:alnum:]]*[[:alnum:]]' "$1" | sort -u)
    for licence in /usr/share/common-licenses/*; do
        if grep -qxF "${licence#/usr/share/}" <<<"$referred"; then
            printf '\n\n======== %s ========\n\n' "$licence"
            cat "$licence"
        fi
    done >>"$1"
}
