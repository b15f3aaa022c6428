# What the Linux trials share: clean Debian 12 systems, a display, and a player at the keyboard. Source it.
. "$(dirname "${BASH_SOURCE[0]}")/../../packaging/common.sh"

system_tests=$root/tests/system
trials=$dist/trials
# Exists only in the trial's own mount namespace. Each clean system is a folder in it.
systems=$root/build/systems
home=/home/player

step() {
    echo "== ${0##*/}: $*"
}

# Starts the script again as root, with mounts and processes of its own. The kernel drops both when it ends, so there
# is no clean-up that could reach the host's /dev or /proc.
isolate() {
    local as_root=()
    if (($$ != 1)); then
        mkdir -p "$trials" "$systems"
        ((EUID == 0)) || as_root=(sudo)
        exec "${as_root[@]}" unshare --mount --propagation private --pid --kill-child --mount-proc "$0"
    fi
    trap 'exit 130' INT TERM
    trap 'chown -R --reference="$root" "$trials"' EXIT
    mount -t tmpfs tmpfs "$systems"
    mkdir -p /tmp/.X11-unix
    mount -t tmpfs tmpfs /tmp/.X11-unix
    export HOME=$systems LC_ALL=C.UTF-8
    start_display
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$systems/display" &>/dev/null &
    wait_until "Xvfb did not start" test -s "$systems/display"
    DISPLAY=:$(<"$systems/display")
    export DISPLAY
    openbox &>/dev/null &
}

# wait_until COMPLAINT COMMAND...: gives the command a minute to succeed.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "${@:2}" &>/dev/null; do
        ((SECONDS < deadline)) || fail "$1."
        sleep 0.2
    done
}

# Makes the archive of a Debian 12 with nothing but apt, from the mirror and with the settings of the host's apt.
make_base() {
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Created-By: Packages' | sed -n 1p)
    apt-config dump Acquire::{Check-Date,Check-Valid-Until,http::Proxy,https::Proxy} >"$systems/apt.conf"
    TMPDIR=$systems mmdebstrap --quiet --variant=apt --aptopt="$systems/apt.conf" bookworm "$systems/base.tar" "$mirror"
    mkdir -p "$cache"
    mv "$systems/base.tar" "$1.part"
    mv "$1.part" "$1"
}

# new_system NAME: sets `system` to a clean Debian 12, in which the ordinary user is `player`.
new_system() {
    system=$systems/$1
    [[ -e $cache/debian-12.tar ]] || make_base "$cache/debian-12.tar"
    mkdir -p "$system"/{dev,tmp/.X11-unix}
    tar -xf "$cache/debian-12.tar" -C "$system" --exclude='./dev/*'
    cp /etc/{resolv.conf,hosts} "$system/etc"
    mount --rbind /dev "$system/dev"
    mount -t proc proc "$system/proc"
    mount --bind /tmp/.X11-unix "$system/tmp/.X11-unix"
    as_root useradd --create-home player
    give "$system_tests/corridor.cblevel" '走 廊.cblevel'
}

as_root() {
    env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$(command -v chroot)" "$system" "$@"
}

# as_player [VARIABLE=VALUE...] COMMAND...
as_player() {
    as_root setpriv --reuid=player --regid=player --init-groups env -C "$home" HOME="$home" DISPLAY="$DISPLAY" \
        PATH="$home/.local/bin:/usr/bin" XDG_RUNTIME_DIR=/tmp/runtime-player PULSE_SERVER=unix:/run/sound \
        sh -c 'mkdir -p -m 700 "$XDG_RUNTIME_DIR" && exec env "$@"' sh "$@"
}

# give FILE NAME: copies a file into the player's home.
give() {
    cp -R "$1" "$system$home/$2"
    chown -R --reference="$system$home" "$system$home/$2"
}

# apt_get ARGUMENT...: prints only if it fails.
apt_get() {
    { as_root apt-get update && as_root apt-get --yes --no-install-recommends "$@"; } &>"$systems/apt.log" ||
        fail "apt-get $* failed: $(tail "$systems/apt.log")"
}

# What a desktop uses to know file types, and to open a file by its type.
install_desktop_tools() {
    apt_get install shared-mime-info desktop-file-utils libglib2.0-bin
}

# Every file and folder of the system, but for those that playing or apt leave behind.
list_files() {
    local skipped='dev\|proc\|run\|tmp\|var/\(log\|cache\|lib/apt\)\|.*/\.\(config\|cache\)\|.*/\.local/share/cellblock'
    (cd "$system" && find . -regex "\./\($skipped\)" -prune -o -print | sort)
}

# expect_files LIST: compares the system with what list_files printed earlier.
expect_files() {
    diff <(echo "$1") <(list_files) || fail "the files differ from those before the installation."
}

find_window() {
    xdotool search --onlyvisible --classname cellblock
}

first_window() {
    find_window | sed -n 1p
}

# Without the title bar, whose text the host draws.
screenshot() {
    import -window "$(first_window)" "$trials/$1.png"
}

# shows NAME TEXT: takes the screenshot NAME, and reads TEXT from it.
shows() {
    screenshot "$1" || return
    convert "$trials/$1.png" -colorspace gray -negate -resize 200% png:- |
        OMP_THREAD_LIMIT=1 tesseract - - -l chi_sim+eng --psm 11 2>/dev/null | tr -d ' \n' | grep -F "${2// /}" >/dev/null
}

# expect_window NAME TEXT: the window has its icon, which takes Qt's SVG plugin, and TEXT can be read in it.
expect_window() {
    wait_until "no window opened" find_window
    wait_until "\"$2\" cannot be read in $trials/$1.png" shows "$1" "$2"
    [[ $(xprop -id "$(first_window)" 32c _NET_WM_ICON) == *' = '[0-9]* ]] || fail "the window has no icon."
}

has_windows() {
    [[ $(find_window | wc -l) == "$1" ]]
}

close_window() {
    local count
    count=$(find_window | wc -l)
    wait_until "the window took no focus" xdotool windowactivate --sync "$(first_window)"
    xdotool key alt+F4
    wait_until "the window did not close" has_windows $((count - 1))
}

has_won() {
    grep -rqs --include='*.cbscore' '"won": true' "$system$home/.local/share"
}

# Enter leaves a menu or a briefing. D walks east and, unlike an arrow, does not move the focus in those.
walk_on() {
    xdotool key Return keydown d sleep 1.5 keyup d
    has_won
}

# play_to_win NAME COMMAND...: starts the corridor in Chinese, walks to its exit, and closes the window.
play_to_win() {
    local game
    touch "$system/run/sound"
    mount --bind "${PULSE_SERVER#unix:}" "$system/run/sound"
    ! has_won || fail "a win is on record before the game."
    as_player LANGUAGE=zh_CN "${@:2}" &>"$trials/$1.log" &
    game=$!
    expect_window "$1-start" '中文 Corridor'
    wait_until "the level was not won" walk_on
    sleep 1.5
    screenshot "$1-won"
    close_window
    wait "$game" || fail "the game ended with status $?."
    umount "$system/run/sound"
    [[ ! -s $trials/$1.log ]] || fail "the game complained: $(<"$trials/$1.log")"
}

# expect_win NAME COMMAND...: play_to_win, with its sound recorded.
expect_win() {
    system=$system "$system_tests/record-sound" -o "$trials/$1.wav" \
        bash -c '. "$0" && play_to_win "$@"' "$system_tests/trial.sh" "$@" | tail -n 1 ||
        fail "$1 was not won with sound."
}

# expect_associations NAME: the desktop knows the three file types, and opens a level in the editor.
expect_associations() {
    local type
    for type in level pack save; do
        as_player sh -c "echo {} >/tmp/a.cb$type && gio info /tmp/a.cb$type && gio mime application/x-cellblock-$type" |
            tr -d '\n' | grep "content-type: application/x-cellblock-$type.*cellblock.desktop" >/dev/null ||
            fail ".cb$type files do not open in Cellblock."
    done
    as_player gio open '走 廊.cblevel'
    expect_window "$1" 'No problems'
    close_window
}

# expect_export NAME: exports a game with the installed Cellblock, and wins it on a system that has nothing.
expect_export() {
    local designer=$system game='游戏 a/my game' system=$system copy copies=()
    as_player cellblock export '走 廊.cblevel' /tmp/game
    if [[ -e $root/build/release/lib/cellblock/cellblock-player.exe ]]; then
        as_player cellblock export '走 廊.cblevel' /tmp/game.exe --target windows
    fi

    new_system "$1"
    as_player mkdir "${game%/*}"
    give "$designer/tmp/game" "$game"
    as_player ln -s "$game" link
    for copy in 1 2; do
        as_player XDG_CACHE_HOME="$home/缓 存" CELLBLOCK_SOUND=off "./$game" &
        copies[copy]=$!
    done
    wait_until "two copies started at once did not open two windows" has_windows 2
    close_window
    close_window
    { wait "${copies[1]}" && wait "${copies[2]}"; } || fail "one of two copies started at once failed."
    [[ $(ls "$system$home/缓 存/cellblock/players" | wc -l) == 1 ]] || fail "two copies left two folders in the cache."

    as_player cp link cut
    as_player truncate -s 1M cut
    [[ $(as_player XDG_CACHE_HOME="$home/缓 存" timeout 10 ./cut 2>&1) == *"This file is damaged"* ]] ||
        fail "a game that is cut off inside its player did not say so."

    # As on a desktop with a Qt of its own.
    mkdir -p "$system/opt/qt/platforms"
    echo 'another Qt' | tee "$system"/opt/qt/{libQt6Core.so.6,libpulsecommon-16.1.so,platforms/libqxcb.so} >/dev/null
    expect_win "$1" XDG_CACHE_HOME="$home/缓 存" {LD_LIBRARY,QT_PLUGIN}_PATH=/opt/qt QT_QPA_PLATFORM=wayland \
        QT_QPA_PLATFORM_PLUGIN_PATH=/opt/qt/platforms QT_QPA_PLATFORMTHEME=kde QT_STYLE_OVERRIDE=breeze ./link
}
