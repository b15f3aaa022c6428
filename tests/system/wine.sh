# Makes the system of a trial a Wine prefix. Source it after trial.sh, whose ways of playing it replaces.
export WINEPREFIX=$systems/wine WINEDEBUG=-all
# No .NET or browser is fetched, and nothing is added to the menus of the machine's own desktop.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
drive=$WINEPREFIX/drive_c
user=$drive/users/root # A trial runs as root.

# Also changes to a folder in it, which holds the corridor.
new_prefix() {
    # Wine takes its language from the name of a locale, which must exist.
    export LOCPATH=$systems/locales
    mkdir -p "$LOCPATH"
    ln -s /usr/lib/locale/C.utf8 "$LOCPATH/zh_CN.UTF-8"
    DISPLAY='' wine wineboot --init 2>/dev/null
    DISPLAY='' wine winecfg -v win10
    # Wine has none of Microsoft's fonts.
    for font in 'Microsoft YaHei UI' SimSun; do
        DISPLAY='' wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v "$font" /d 'WenQuanYi Micro Hei' >/dev/null
    done
    mkdir "$user/我的 关卡"
    cd "$user/我的 关卡"
    cp "$system_tests/corridor.cblevel" '走 廊.cblevel'
}

wine_path() {
    echo "Z:${1//\//\\}"
}

# in_cmd LINE: runs a line in cmd with Cellblock on the PATH, and prints its exit status.
in_cmd() {
    WINEPATH=$(wine_path "$folder/bin") wine cmd /c "$1" && echo 0 || echo $?
}

# Unlike Windows, Wine looks for file types only among the machine's, so the user's are lent to those.
open_by_type() {
    local key keys=({,Cellblock}".${1##*.}")
    for key in "${keys[@]}"; do
        wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f >/dev/null
    done
    wine start "$1"
    for key in "${keys[@]}"; do
        wine reg delete "HKCR\\$key" /f >/dev/null
    done
}

find_window() {
    xdotool search --onlyvisible --class '\.exe$'
}

# expect_title NAME TITLE: waits for such a window, and takes the screenshot NAME.
expect_title() {
    wait_until "no window is called \"$2\"" xdotool search --onlyvisible --name "$2"
    sleep 2
    screenshot "$1"
}

close_all() {
    close_window
    wineserver --wait
}

has_won() {
    grep -rqs --include='*.cbscore' '"won": true' "$user/AppData"
}

# play_to_win NAME PROGRAM [ARGUMENT...]: starts the corridor in Chinese, walks to its exit, and closes the window.
play_to_win() {
    local game
    find "$user/AppData" -name '*.cbscore' -delete
    env LC_ALL=zh_CN.UTF-8 wine "${@:2}" 2>"$trials/$1.log" &
    game=$!
    expect_window "$1-title" '中文 Corridor'
    wait_until "the level was not won" walk_on
    sleep 1.5
    screenshot "$1-won"
    close_all
    wait "$game" || fail "the game ended with status $?."
    # Wine 8 lacks the newest kind of DPI awareness, and Qt says so.
    ! grep -v SetProcessDpiAwarenessContext "$trials/$1.log" || fail "the game complained."
}

expect_win() {
    "$system_tests/record-sound" -o "$trials/$1.wav" \
        bash -c '. "$0/trial.sh" && . "$0/wine.sh" && play_to_win "$@"' "$system_tests" "$@" | tail -n 1 ||
        fail "$1 was not won with sound."
}
