# Gives a Windows program one blank 256x256 icon that starts with a mark. app/export/GameIcon.cpp finds it by that mark
# and overwrites it, so exporting a game needs no resource compiler.
function(cellblock_add_icon_slot target)
    # 32-bit pixels and a 1-bit mask take 264 lines of 1,024 bytes. The mark is 32 bytes of the first.
    string(REPEAT ",0L" 248 blank)
    string(REPEAT ",0L,0L,0L,0L,0L,0L,0L,0L${blank}\n" 263 lines)
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}-icon.rc")
    # Type 3 is a picture, after its BITMAPINFOHEADER. Type 14 is the list of an icon's pictures.
    file(CONFIGURE OUTPUT "${script}" CONTENT [[
1 3 { 40L, 256L, 512L, 1, 32, 0L, 0L, 0L, 0L, 0L, 0L, "CELLBLOCK: THE GAME'S ICON HERE."${blank}
${lines}}
1 14 { 0, 1, 1, 0, 0, 1, 32, 270376L, 1 }
]])
    target_sources(${target} PRIVATE "${script}")
endfunction()
