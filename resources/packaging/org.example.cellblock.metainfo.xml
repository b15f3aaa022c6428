<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.cellblock</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Cellblock</name>
  <summary>Design, playtest and check game levels</summary>
  <summary xml:lang="zh_CN">设计、试玩和检查游戏关卡</summary>
  <description>
    <p>
      Cellblock is a level editor for five games: prison escape, bricks, maze, snake and platformer. It holds each
      game's real rules, so it says after every edit whether the level can be won, and shows how.
    </p>
    <p>Each game comes with a campaign to play. A pack of your own levels can be exported as a stand-alone game.</p>
  </description>
  <url type="homepage">https://example.org/cellblock</url>
  <launchable type="desktop-id">cellblock.desktop</launchable>
  <provides>
    <binary>cellblock</binary>
    <mediatype>application/x-cellblock-level</mediatype>
    <mediatype>application/x-cellblock-pack</mediatype>
    <mediatype>application/x-cellblock-save</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
