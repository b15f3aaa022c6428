<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
  <context>
    <name>ActionList</name>
    <message>
      <source>%1 (on)</source>
      <translation>%1（已开启）</translation>
    </message>
    <message>
      <source>Actions</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Search actions</source>
      <translation>搜索命令</translation>
    </message>
    <message>
      <source>Type a few words</source>
      <translation>输入关键词</translation>
    </message>
  </context>
  <context>
    <name>AgentsPanel</name>
    <message>
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <source>Agents</source>
      <translation>角色</translation>
    </message>
    <message>
      <source>Alert</source>
      <translation>警戒</translation>
    </message>
    <message>
      <source>Camera follows the chosen one</source>
      <translation>镜头跟随所选角色</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标</translation>
    </message>
  </context>
  <context>
    <name>AlertPanel</name>
    <message>
      <source>Alert</source>
      <translation>警戒</translation>
    </message>
    <message>
      <source>Alert over time</source>
      <translation>警戒值变化</translation>
    </message>
    <message>
      <source>Dashed: the run before. Solid: the same inputs now.</source>
      <translation>虚线：上一次运行。实线：相同操作的本次运行。</translation>
    </message>
  </context>
  <context>
    <name>AutoplayPanel</name>
    <message>
      <source>Colours the level: blue for early in a game, red for late</source>
      <translation>为关卡着色：蓝色表示开局阶段，红色表示后期</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>局数</translation>
    </message>
    <message>
      <source>The bot is playing…</source>
      <translation>机器人正在游玩…</translation>
    </message>
    <message>
      <source>Won %1 of %2. A game lasts %3 s on average.</source>
      <translation>%2 局中获胜 %1 局，平均每局 %3 秒。</translation>
    </message>
  </context>
  <context>
    <name>AutoplayPlots</name>
    <message>
      <source>%1 by time</source>
      <translation>%1随时间的变化</translation>
    </message>
    <message>
      <source>How many games had each value</source>
      <translation>各数值对应的局数</translation>
    </message>
    <message>
      <source>How many games were won in each time</source>
      <translation>各用时对应的获胜局数</translation>
    </message>
    <message>
      <source>Seconds to win</source>
      <translation>获胜用时（秒）</translation>
    </message>
    <message>
      <source>The middle game, and the band that holds eight games in ten</source>
      <translation>中位数，以及涵盖八成对局的区间</translation>
    </message>
  </context>
  <context>
    <name>BotPicker</name>
    <message>
      <source>%</source>
      <translation>%</translation>
    </message>
    <message>
      <source>Bot</source>
      <translation>机器人</translation>
    </message>
    <message>
      <source>Bot's skill</source>
      <translation>机器人水平</translation>
    </message>
    <message>
      <source>How well the bot plays. Lower it to learn how a beginner fares.</source>
      <translation>机器人玩得有多好。调低可了解新手的表现。</translation>
    </message>
  </context>
  <context>
    <name>CampaignMenu</name>
    <message>
      <source>%1  ·  Medals %2/%3</source>
      <translation>%1  ·  奖牌 %2/%3</translation>
    </message>
    <message>
      <source>About and licences…</source>
      <translation>关于与许可证…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>High scores</source>
      <translation>排行榜</translation>
    </message>
    <message>
      <source>Levels %1/%2</source>
      <translation>关卡 %1/%2</translation>
    </message>
    <message>
      <source>Load…</source>
      <translation>读档…</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>开始游戏</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>设置…</translation>
    </message>
    <message>
      <source>Win the level before this one to open it.</source>
      <translation>通过前一关即可解锁。</translation>
    </message>
    <message>
      <source>by %1</source>
      <translation>作者：%1</translation>
    </message>
  </context>
  <context>
    <name>CampaignScreen</name>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Load Game</source>
      <translation>读取存档</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Save Game</source>
      <translation>保存游戏</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>已保存</translation>
    </message>
    <message>
      <source>Saved games</source>
      <translation>游戏存档</translation>
    </message>
    <message>
      <source>Saved. F9 loads it.</source>
      <translation>已保存。按 F9 读取。</translation>
    </message>
    <message>
      <source>The game cannot be loaded</source>
      <translation>无法读取存档</translation>
    </message>
    <message>
      <source>The game was not saved</source>
      <translation>游戏未保存</translation>
    </message>
    <message>
      <source>The replay cannot be shown</source>
      <translation>无法播放回放</translation>
    </message>
    <message>
      <source>There is no quick save yet. F6 makes one.</source>
      <translation>还没有快速存档。按 F6 即可创建。</translation>
    </message>
    <message>
      <source>This cannot be played</source>
      <translation>无法游玩</translation>
    </message>
  </context>
  <context>
    <name>Canvas</name>
    <message>
      <source>Level canvas</source>
      <translation>关卡画布</translation>
    </message>
  </context>
  <context>
    <name>DiskWatch</name>
    <message>
      <source>&amp;Keep Mine</source>
      <translation>保留我的版本(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Reload</source>
      <translation>重新载入(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Replace</source>
      <translation>替换(&amp;R)</translation>
    </message>
    <message>
      <source>Another program has changed “%1”, which has unsaved edits here.

If you reload it, Undo brings your version back.</source>
      <translation>其他程序修改了“%1”，而这里还有未保存的编辑。

重新载入后，可通过撤销找回你的版本。</translation>
    </message>
    <message>
      <source>Another program has changed “%1”. Replace it with your version?

What it holds now will be under File &gt; Open Backup.</source>
      <translation>其他程序修改了“%1”。要用你的版本替换它吗？

它现在的内容可在“文件 &gt; 打开备份”中找到。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>The File Has Changed</source>
      <translation>文件已更改</translation>
    </message>
    <message>
      <source>Your version stays open. %1</source>
      <translation>你的版本仍保持打开。%1</translation>
    </message>
    <message>
      <source>it now holds a level of another game</source>
      <translation>它现在是另一款游戏的关卡</translation>
    </message>
    <message>
      <source>“%1” changed on disk, and was reloaded.</source>
      <translation>磁盘上的“%1”已更改，已重新载入。</translation>
    </message>
  </context>
  <context>
    <name>Document</name>
    <message>
      <source>Reload</source>
      <translation>重新载入</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
  </context>
  <context>
    <name>DocumentFiles</name>
    <message>
      <source>%1

Your work is still open. Try Save As to put it somewhere else.</source>
      <translation>%1

你的作品仍处于打开状态。请尝试“另存为”到其他位置。</translation>
    </message>
    <message>
      <source>Cellblock levels</source>
      <translation>Cellblock 关卡</translation>
    </message>
    <message>
      <source>No backup was kept. %1</source>
      <translation>未能保留备份。%1</translation>
    </message>
    <message>
      <source>Save Level</source>
      <translation>保存关卡</translation>
    </message>
    <message>
      <source>Save the changes to “%1”?</source>
      <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
      <source>The level cannot be opened</source>
      <translation>无法打开关卡</translation>
    </message>
    <message>
      <source>The level was not saved</source>
      <translation>关卡未保存</translation>
    </message>
    <message>
      <source>Unsaved Changes</source>
      <translation>未保存的更改</translation>
    </message>
    <message>
      <source>this file is open in another tab; close that first, or choose another name</source>
      <translation>此文件已在另一个标签页中打开；请先将其关闭，或换一个名称</translation>
    </message>
  </context>
  <context>
    <name>ExportGameDialog</name>
    <message>
      <source>%1 already exists.</source>
      <translation>%1 已存在。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cellblock's icon</source>
      <translation>Cellblock 的图标</translation>
    </message>
    <message>
      <source>Checking the levels…</source>
      <translation>正在检查关卡…</translation>
    </message>
    <message>
      <source>Choose an Icon</source>
      <translation>选择图标</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export Anyway</source>
      <translation>仍要导出</translation>
    </message>
    <message>
      <source>Export Game</source>
      <translation>导出游戏</translation>
    </message>
    <message>
      <source>Levels that cannot be played: %1. Mend or remove them first.</source>
      <translation>有 %1 个关卡无法游玩。请先修复或移除它们。</translation>
    </message>
    <message>
      <source>Levels to look at</source>
      <translation>需要留意的关卡</translation>
    </message>
    <message>
      <source>Makes one file that plays without Cellblock. Levels go in as they are in the editor, unsaved edits included.</source>
      <translation>生成一个无需 Cellblock 即可游玩的文件。关卡以编辑器中的当前内容为准，包括未保存的修改。</translation>
    </message>
    <message>
      <source>Open Level</source>
      <translation>打开关卡</translation>
    </message>
    <message>
      <source>Pictures (*.png *.svg)</source>
      <translation>图片 (*.png *.svg)</translation>
    </message>
    <message>
      <source>Players may get stuck in these levels: %1 of %2.</source>
      <translation>共 %2 个关卡，玩家可能会卡在以下 %1 个。</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Save to</source>
      <translation>保存到</translation>
    </message>
    <message>
      <source>Shown winnable: %1 of %1.</source>
      <translation>%1 个关卡均已证实可通关。</translation>
    </message>
    <message>
      <source>System</source>
      <translation>系统</translation>
    </message>
    <message>
      <source>The game is ready. This one file is all that a player needs:

%1</source>
      <translation>游戏已生成。玩家只需要这一个文件：

%1</translation>
    </message>
    <message>
      <source>The game was not exported</source>
      <translation>游戏未能导出</translation>
    </message>
  </context>
  <context>
    <name>GameCard</name>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Endless…</source>
      <translation>无尽模式…</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <source>Open a copy of one of those levels</source>
      <translation>打开其中一关的副本</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>开始游戏</translation>
    </message>
    <message>
      <source>Play one random level after another</source>
      <translation>一关接一关地玩随机关卡</translation>
    </message>
    <message>
      <source>Play the levels that come with Cellblock</source>
      <translation>游玩 Cellblock 自带的关卡</translation>
    </message>
    <message>
      <source>Start a level of your own</source>
      <translation>创建你自己的关卡</translation>
    </message>
  </context>
  <context>
    <name>Gamepads</name>
    <message>
      <source>pad %1</source>
      <translation>手柄 %1</translation>
    </message>
    <message>
      <source>stick</source>
      <translation>摇杆</translation>
    </message>
  </context>
  <context>
    <name>GeneratorDialog</name>
    <message>
      <source>&amp;Another</source>
      <translation>换一个(&amp;A)</translation>
    </message>
    <message>
      <source>Generate: %1</source>
      <translation>生成：%1</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>The bars count other seeds, and the line marks this one.</source>
      <translation>柱形统计其他种子，竖线标出当前种子。</translation>
    </message>
    <message>
      <source>Try another seed</source>
      <translation>换一个种子试试</translation>
    </message>
  </context>
  <context>
    <name>Hud</name>
    <message>
      <source>Level %1/%2: %3</source>
      <translation>第 %1/%2 关：%3</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态信息</translation>
    </message>
  </context>
  <context>
    <name>InspectorPanel</name>
    <message>
      <source>%1 s  %2: %3</source>
      <translation>%1 秒  %2：%3</translation>
    </message>
    <message>
      <source>Changes of state</source>
      <translation>状态变化</translation>
    </message>
    <message>
      <source>Click a line to go to that moment</source>
      <translation>单击一行可跳到该时刻</translation>
    </message>
    <message>
      <source>Click one in the game or in the list above, to see what it knows and why it acts as it does.</source>
      <translation>在游戏中或上方列表中单击一个角色，查看它知道什么，以及为何这样行动。</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>检查器</translation>
    </message>
  </context>
  <context>
    <name>KeysPanel</name>
    <message>
      <source>%1 was taken from “%2”, which got %3 instead.</source>
      <translation>%1 原属于“%2”，后者已改用 %3。</translation>
    </message>
    <message>
      <source>%1 was taken from “%2”.</source>
      <translation>%1 原属于“%2”，现已解除。</translation>
    </message>
    <message>
      <source>%1, key %2</source>
      <translation>%1，按键 %2</translation>
    </message>
    <message>
      <source>All keys are as they were at first.</source>
      <translation>所有按键已恢复默认。</translation>
    </message>
    <message>
      <source>Press a key for “%1”. Esc cancels, and Backspace clears.</source>
      <translation>请按下“%1”的新按键。Esc 取消，Backspace 清除。</translation>
    </message>
    <message>
      <source>Press a key…</source>
      <translation>请按键…</translation>
    </message>
    <message>
      <source>Reset the keys</source>
      <translation>重置按键</translation>
    </message>
  </context>
  <context>
    <name>LayersPanel</name>
    <message>
      <source>Hide %1</source>
      <translation>隐藏%1</translation>
    </message>
    <message>
      <source>Lock %1</source>
      <translation>锁定%1</translation>
    </message>
    <message>
      <source>Objects</source>
      <translation>对象</translation>
    </message>
  </context>
  <context>
    <name>LevelGrid</name>
    <message>
      <source>Best %L1</source>
      <translation>最高 %L1</translation>
    </message>
    <message>
      <source>Cannot be played</source>
      <translation>不可游玩</translation>
    </message>
    <message>
      <source>Level select</source>
      <translation>选择关卡</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>未解锁</translation>
    </message>
    <message>
      <source>Not won yet</source>
      <translation>尚未通关</translation>
    </message>
  </context>
  <context>
    <name>Levels</name>
    <message>
      <source>"The real ledger is in the warden's office," Otto writes. "Go by the kitchens. Stay out of the torchlight."</source>
      <translation>“真账本在典狱长办公室，”奥托写道，“从厨房那边走，躲开手电筒的光。”</translation>
    </message>
    <message>
      <source>? means he glimpsed you.
Get behind a wall.</source>
      <translation>? 表示他瞥见了你。
快躲到墙后。</translation>
    </message>
    <message>
      <source>A guard left the red key in the washroom, and it opens the laundry. Your transfer papers are in the office beyond. Follow the guards, and duck into a cart before they turn.</source>
      <translation>有个狱警把红色钥匙落在了盥洗室，它能打开洗衣房。你的转监文件就在后面的办公室里。跟在狱警身后，趁他们转身前钻进推车。</translation>
    </message>
    <message>
      <source>A key opens every gate
of its colour and shape.</source>
      <translation>钥匙能打开所有
颜色和形状相同的门。</translation>
    </message>
    <message>
      <source>A thick wall, random bounces and no bonuses. Dig one tunnel, and keep to it.</source>
      <translation>墙很厚，反弹随机，也没有道具。认准一处，挖出一条隧道。</translation>
    </message>
    <message>
      <source>All four walls are down.</source>
      <translation>四面墙全倒了。</translation>
    </message>
    <message>
      <source>An exploding brick takes its neighbours with it, and sets off the next. Hit the end of the fuse.</source>
      <translation>爆炸砖会炸掉相邻的砖，还会引爆下一块。瞄准引线的末端。</translation>
    </message>
    <message>
      <source>Arrow keys or WASD to walk.</source>
      <translation>用方向键或 WASD 行走。</translation>
    </message>
    <message>
      <source>Barracks</source>
      <translation>营房</translation>
    </message>
    <message>
      <source>Bean rows</source>
      <translation>豆畦</translation>
    </message>
    <message>
      <source>Behind you a guard finds a bar of soap, and writes it down.</source>
      <translation>在你身后，一名狱警搜出一块肥皂，郑重地记了下来。</translation>
    </message>
    <message>
      <source>Big wheel</source>
      <translation>摩天轮</translation>
    </message>
    <message>
      <source>Board a car as it rises, and step off over the top. The last wheel has only two cars.</source>
      <translation>趁座舱上升时跳上去，转过顶端再下来。最后一座摩天轮只有两个座舱。</translation>
    </message>
    <message>
      <source>Boiler passage. He cannot hear you.
Run when he turns away.</source>
      <translation>锅炉通道。他听不见你。
等他转身就跑。</translation>
    </message>
    <message>
      <source>Break into a window, and the ball rattles round inside it. Each paddle hit is random.</source>
      <translation>打进一扇窗，球就会在里面来回乱撞。每次碰到挡板，反弹都是随机的。</translation>
    </message>
    <message>
      <source>Bumpers throw the ball anywhere. Catch a floor to keep it in play for a while.</source>
      <translation>弹柱会把球弹向任何方向。接住底板道具，就能暂时不怕丢球。</translation>
    </message>
    <message>
      <source>Butterfly</source>
      <translation>蝴蝶</translation>
    </message>
    <message>
      <source>C block is the oldest part of the prison. Find the key, the tool and the document, then get to the exit. These guards see all round, but not far, and never through a wall.</source>
      <translation>C 区是监狱里最老的监区。找到钥匙、工具和文件，再前往出口。这里的狱警眼观六路，但看不远，也看不穿墙。</translation>
    </message>
    <message>
      <source>Cell</source>
      <translation>牢房</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>经典</translation>
    </message>
    <message>
      <source>Clerks</source>
      <translation>文书室</translation>
    </message>
    <message>
      <source>Climb to the top of the tree. A fall costs only the climb, and the far side of the trunk hides coins.</source>
      <translation>爬到树顶。掉下来不过是重爬一次，树干的另一侧还藏着金币。</translation>
    </message>
    <message>
      <source>Control room</source>
      <translation>监控室</translation>
    </message>
    <message>
      <source>Cut inwards, never sideways.</source>
      <translation>往里砍，别往旁边砍。</translation>
    </message>
    <message>
      <source>Deliveries</source>
      <translation>收货处</translation>
    </message>
    <message>
      <source>Diamond</source>
      <translation>菱形</translation>
    </message>
    <message>
      <source>Dispensary</source>
      <translation>药房</translation>
    </message>
    <message>
      <source>Each fish has an extra ball in its eye. You lose nothing while one ball is still in play.</source>
      <translation>每条鱼的眼睛里都藏着一个球。只要场上还有一个球，就不算丢球。</translation>
    </message>
    <message>
      <source>Each gate is two cells wide: keep to one side on the way in, and you leave yourself a way out.</source>
      <translation>每道门都有两格宽：进去时靠一边走，就给自己留了出路。</translation>
    </message>
    <message>
      <source>Each row has just enough room to turn round in. Go through when you can, and leave by the far end.</source>
      <translation>每一畦的宽度刚好够掉头。能直穿就直穿，从另一头出去。</translation>
    </message>
    <message>
      <source>Each seed head fills the space round it with new bricks. An energy ball mows them down again.</source>
      <translation>每个种球都会在周围长出新砖。能量球可以把它们再割个干净。</translation>
    </message>
    <message>
      <source>Every kind of brick guards the keep. Break the gate, and reach the powder behind it.</source>
      <translation>各种砖块都在守卫这座城堡。攻破城门，直取门后的火药。</translation>
    </message>
    <message>
      <source>Every screen shows an empty corridor. The man on duty thinks it a quiet night.</source>
      <translation>每块屏幕上都是空荡荡的走廊。值班的人觉得今夜真太平。</translation>
    </message>
    <message>
      <source>Everything that you have learnt lies between you and your door. On the ferry, hop over the saws.</source>
      <translation>你学过的所有本领，回家路上都用得着。在渡船上，记得跳过圆锯。</translation>
    </message>
    <message>
      <source>Find the way out, and pick up what coins you can. One big coin is hidden: the arrow at your side points to it.</source>
      <translation>找到出路，顺便多捡些金币。有一枚大金币藏了起来，你身旁的箭头正指着它。</translation>
    </message>
    <message>
      <source>First hop</source>
      <translation>第一跳</translation>
    </message>
    <message>
      <source>Follow the signs to the door, and pick up the coins on the way.</source>
      <translation>跟着告示牌走到门口，沿途捡起金币。</translation>
    </message>
    <message>
      <source>Follow the signs to the exit. Nothing in these gardens can hurt you.</source>
      <translation>跟着告示牌走到出口。这些花园里没有任何东西会伤害你。</translation>
    </message>
    <message>
      <source>Four Gardens</source>
      <translation>四座花园</translation>
    </message>
    <message>
      <source>Four corners</source>
      <translation>四角</translation>
    </message>
    <message>
      <source>Four plain walls, a slow paddle and a ball with a mind of its own.</source>
      <translation>四面朴素的墙，一块迟缓的挡板，还有一个自作主张的球。</translation>
    </message>
    <message>
      <source>Four rooms lie inside the wall. Use the open lanes at the sides to get above it.</source>
      <translation>墙里有四个房间。利用两侧的空道，把球送到墙的上方。</translation>
    </message>
    <message>
      <source>From the Classic set: the paddle is slow on the keys, and the ball leaves it at a random speed and angle.</source>
      <translation>出自经典关卡集：用按键移动挡板较慢，球弹出的速度和角度都是随机的。</translation>
    </message>
    <message>
      <source>Garage</source>
      <translation>车库</translation>
    </message>
    <message>
      <source>Ghost</source>
      <translation>幽灵</translation>
    </message>
    <message>
      <source>Green hills</source>
      <translation>青青山丘</translation>
    </message>
    <message>
      <source>Guard room</source>
      <translation>值班室</translation>
    </message>
    <message>
      <source>Guards see through bars.</source>
      <translation>狱警能看穿铁栏。</translation>
    </message>
    <message>
      <source>Guards see through bars.
Only walls hide you.</source>
      <translation>狱警能看穿铁栏。
只有墙能挡住你。</translation>
    </message>
    <message>
      <source>Hedges</source>
      <translation>树篱</translation>
    </message>
    <message>
      <source>Hide here, but not while a guard is watching.</source>
      <translation>可以躲在这里，但别让狱警看见。</translation>
    </message>
    <message>
      <source>Hold Shift to run.</source>
      <translation>按住 Shift 奔跑。</translation>
    </message>
    <message>
      <source>Hold Space
to jump higher.</source>
      <translation>按住空格键
跳得更高。</translation>
    </message>
    <message>
      <source>Hold Space to jump higher.</source>
      <translation>按住空格键跳得更高。</translation>
    </message>
    <message>
      <source>Home at last, and supper is still warm.</source>
      <translation>终于到家了，晚饭还热着。</translation>
    </message>
    <message>
      <source>Horseshoe</source>
      <translation>马蹄铁</translation>
    </message>
    <message>
      <source>Hourglass</source>
      <translation>沙漏</translation>
    </message>
    <message>
      <source>It is nearly dawn, and every guard is out. You need cutters from the garage and the blue key from the barracks. Then put out the tower camera, cut the fence and get down to the river.</source>
      <translation>天快亮了，狱警全体出动。你需要车库里的钳子和营房里的蓝色钥匙。然后关掉塔楼的摄像头，剪开铁丝网，下到河边。</translation>
    </message>
    <message>
      <source>Jellyfish</source>
      <translation>水母</translation>
    </message>
    <message>
      <source>Jump up through
the thin branches.</source>
      <translation>细树枝可以
从下面跳穿。</translation>
    </message>
    <message>
      <source>Keep away from the fence!</source>
      <translation>严禁靠近铁丝网！</translation>
    </message>
    <message>
      <source>Keyhole</source>
      <translation>钥匙孔</translation>
    </message>
    <message>
      <source>Kitchen</source>
      <translation>厨房</translation>
    </message>
    <message>
      <source>Laundry</source>
      <translation>洗衣房</translation>
    </message>
    <message>
      <source>Laundry day</source>
      <translation>洗衣日</translation>
    </message>
    <message>
      <source>Lift-off</source>
      <translation>点火升空</translation>
    </message>
    <message>
      <source>Lights out</source>
      <translation>熄灯</translation>
    </message>
    <message>
      <source>Linen store</source>
      <translation>被服库</translation>
    </message>
    <message>
      <source>Lockdown.
Any alarm loses the level.</source>
      <translation>全面封锁。
触发任何警报即失败。</translation>
    </message>
    <message>
      <source>Low roof</source>
      <translation>低矮的洞顶</translation>
    </message>
    <message>
      <source>Mess hall</source>
      <translation>饭堂</translation>
    </message>
    <message>
      <source>Moon walk</source>
      <translation>月球漫步</translation>
    </message>
    <message>
      <source>Move the paddle with the mouse or the arrows, and launch the ball with Space or a click. The ends of the paddle send it sideways.</source>
      <translation>用鼠标或方向键移动挡板，按空格键或单击发球。用挡板两端接球，球会斜着飞出。</translation>
    </message>
    <message>
      <source>Night fog</source>
      <translation>夜雾</translation>
    </message>
    <message>
      <source>Night round</source>
      <translation>夜巡</translation>
    </message>
    <message>
      <source>Not an apple is left. Time for a long sleep in the warm.</source>
      <translation>苹果一个不剩。该在暖和的地方好好睡一觉了。</translation>
    </message>
    <message>
      <source>Not every bonus is a gift. The white spots drop ones that shrink or freeze the paddle, or speed up the ball.</source>
      <translation>道具不都是好东西。白色斑点掉落的道具会让挡板变窄、冻住，或让球加速。</translation>
    </message>
    <message>
      <source>Nothing breaks the umbrella, so play round it. A sticky paddle holds the ball while you take aim.</source>
      <translation>雨伞是打不破的，绕着它打吧。粘球挡板能把球粘住，让你从容瞄准。</translation>
    </message>
    <message>
      <source>Old Otto mopped this block for thirty years, and today he went home. His last job was to leave your gate unlocked. There is a letter for you in his empty cell.</source>
      <translation>老奥托在这个监区拖了三十年的地，今天他回家了。他做的最后一件事，是没锁你的牢门。他空出来的牢房里有一封给你的信。</translation>
    </message>
    <message>
      <source>On the moon a jump is higher, longer and slower. Steer in the air to pick your landing.</source>
      <translation>在月球上，跳得更高、更远，也更慢。在空中调整方向，选好落点。</translation>
    </message>
    <message>
      <source>One axe, one hedge.
Thick hedges waste it.</source>
      <translation>一把斧头只能砍一格树篱。
别浪费在厚树篱上。</translation>
    </message>
    <message>
      <source>One pole drops a magnet for good bonuses, and the other a magnet for bad ones. Choose your side.</source>
      <translation>一极掉落吸引有益道具的磁铁，另一极的磁铁则吸引有害道具。选好你的那一边。</translation>
    </message>
    <message>
      <source>One stroke, in just the right place.</source>
      <translation>只一斧，恰到好处。</translation>
    </message>
    <message>
      <source>Only an energy ball breaks these walls. Catch one from the feet, or find the slot at the top.</source>
      <translation>只有能量球能打破这些墙。从猪脚那里接一个，或者找到顶上的投币口。</translation>
    </message>
    <message>
      <source>Orchard</source>
      <translation>果园</translation>
    </message>
    <message>
      <source>Otto's cell.
Walk over things to take them.</source>
      <translation>奥托的牢房。
走到物品上即可拾取。</translation>
    </message>
    <message>
      <source>P pauses. R starts again.</source>
      <translation>按 P 暂停，按 R 重来。</translation>
    </message>
    <message>
      <source>Piggy bank</source>
      <translation>存钱罐</translation>
    </message>
    <message>
      <source>Pinball</source>
      <translation>弹珠台</translation>
    </message>
    <message>
      <source>Platforms carry you.</source>
      <translation>平台会载着你走。</translation>
    </message>
    <message>
      <source>Press an arrow to set off. Eat apples until you are 20 long, and keep clear of the walls, the edge and yourself.</source>
      <translation>按方向键出发。不断吃苹果，直到长度达到 20，别撞上墙、边缘和自己。</translation>
    </message>
    <message>
      <source>Prison</source>
      <translation>越狱</translation>
    </message>
    <message>
      <source>Rainbow</source>
      <translation>彩虹</translation>
    </message>
    <message>
      <source>Records office</source>
      <translation>档案室</translation>
    </message>
    <message>
      <source>Ruins</source>
      <translation>废墟</translation>
    </message>
    <message>
      <source>Run to the door on the far hill. Hold the jump to go higher.</source>
      <translation>跑到远处山丘上的门那里。按住跳跃键能跳得更高。</translation>
    </message>
    <message>
      <source>Run with the arrows,
or with A and D.</source>
      <translation>用方向键或
A、D 奔跑。</translation>
    </message>
    <message>
      <source>Shift runs, but guards hear it.
Walking makes no sound.</source>
      <translation>按 Shift 奔跑，但狱警会听见。
走路没有声音。</translation>
    </message>
    <message>
      <source>Shoal</source>
      <translation>鱼群</translation>
    </message>
    <message>
      <source>Short fuse</source>
      <translation>短引线</translation>
    </message>
    <message>
      <source>Slow, but you must fill more than half of the floor. Fold yourself in rows, and follow your tail.</source>
      <translation>速度不快，但你得占满一大半地面。把身子一行行叠好，跟着尾巴走。</translation>
    </message>
    <message>
      <source>Some bricks drop a bonus: catch it with the paddle. These widen it, and one gives you a spare ball.</source>
      <translation>有些砖块会掉落道具，用挡板接住它。这里的道具能加宽挡板，还有一个会送你备用球。</translation>
    </message>
    <message>
      <source>Some bricks show only when they are hit. The eyes put out the lights, and the hem hides your paddle while it is still.</source>
      <translation>有些砖块被击中才会现形。眼睛会让灯光熄灭，下摆会让静止的挡板隐形。</translation>
    </message>
    <message>
      <source>Some gaps are too wide to jump. Wait for a ride, and mind the saws.</source>
      <translation>有些缺口太宽，跳不过去。等平台来接你，小心圆锯。</translation>
    </message>
    <message>
      <source>Space jumps.</source>
      <translation>按空格键跳跃。</translation>
    </message>
    <message>
      <source>Space or a click throws a stone.
You can pick it up again.</source>
      <translation>按空格键或单击扔出石子。
扔出后还能再捡起来。</translation>
    </message>
    <message>
      <source>Spikes send you back
to the last flag.</source>
      <translation>碰到尖刺会回到
上一面旗子。</translation>
    </message>
    <message>
      <source>Spring fair</source>
      <translation>弹簧游园会</translation>
    </message>
    <message>
      <source>Springs throw you twice as high as a jump. Bounce on the spot until you are ready for the next.</source>
      <translation>弹簧能把你弹到跳跃的两倍高。先在原地弹着，准备好了再去下一个。</translation>
    </message>
    <message>
      <source>Stay out of the cone.
Let him pass, then follow.</source>
      <translation>别进入视野锥。
等他走过，再跟上去。</translation>
    </message>
    <message>
      <source>Steer while you fly.</source>
      <translation>在空中也能转向。</translation>
    </message>
    <message>
      <source>Steer with the arrows or WASD, and pause with Space. Eat apples until you are 10 long, and keep off the edge.</source>
      <translation>用方向键或 WASD 转向，按空格键暂停。不断吃苹果，直到长度达到 10，别撞上边缘。</translation>
    </message>
    <message>
      <source>Step into a cart to hide.
Do not let him see you do it.</source>
      <translation>走进推车即可躲藏。
别让他看见你进去。</translation>
    </message>
    <message>
      <source>Step on a switch to open a door
or turn a camera off.</source>
      <translation>踩下开关可以开门，
或关闭摄像头。</translation>
    </message>
    <message>
      <source>Sweetheart</source>
      <translation>心上人</translation>
    </message>
    <message>
      <source>Take off late.</source>
      <translation>晚一点起跳。</translation>
    </message>
    <message>
      <source>The Coil</source>
      <translation>盘旋</translation>
    </message>
    <message>
      <source>The Gallery</source>
      <translation>画廊</translation>
    </message>
    <message>
      <source>The Gardens</source>
      <translation>花园</translation>
    </message>
    <message>
      <source>The Long Way Home</source>
      <translation>漫漫回家路</translation>
    </message>
    <message>
      <source>The apples are ripe, and the gardener is away. Eat your way from the lawn to the greenhouse.</source>
      <translation>苹果熟了，园丁不在。从草坪一路吃到温室吧。</translation>
    </message>
    <message>
      <source>The arrow at your side
points to the big coin.</source>
      <translation>你身旁的箭头
指向大金币。</translation>
    </message>
    <message>
      <source>The arrow points straight at the big coin, but no path does. Look along the teeth before you leave.</source>
      <translation>箭头直指大金币，路却不是直的。离开前，沿着钥匙齿找一找。</translation>
    </message>
    <message>
      <source>The ball is fast now. The sand drops bonuses that slow it, and others that make every effect last longer.</source>
      <translation>球变快了。沙子会掉落让球减速的道具，还有让所有效果更持久的道具。</translation>
    </message>
    <message>
      <source>The bell heals if you leave it alone, so keep hitting one spot. The tentacles drop explosive balls.</source>
      <translation>水母的伞盖放着不管就会愈合，所以要盯着一处打。触手会掉落爆炸球。</translation>
    </message>
    <message>
      <source>The big coin shows only from close by.</source>
      <translation>大金币只有靠近才会显现。</translation>
    </message>
    <message>
      <source>The cameras here stare straight down the corridors, and the steel doors have no keyholes. Each answers to a switch on the floor somewhere else. Work your way in, and take tonight's tape.</source>
      <translation>这里的摄像头直直盯着走廊，钢门上也没有锁孔。它们各由别处地上的开关控制。一步步摸进去，拿走今晚的录像带。</translation>
    </message>
    <message>
      <source>The canteen</source>
      <translation>食堂</translation>
    </message>
    <message>
      <source>The control room</source>
      <translation>监控中心</translation>
    </message>
    <message>
      <source>The deeper the apple, the longer the way back. Your tail is solid here, so do not follow it too closely.</source>
      <translation>苹果越靠里，回来的路就越长。这里撞到尾巴也会死，别跟得太紧。</translation>
    </message>
    <message>
      <source>The doctor has complained eleven times. Her report will go well with the ledger.</source>
      <translation>医生已经投诉过十一次。她的报告和账本放在一起正合适。</translation>
    </message>
    <message>
      <source>The door shuts behind you. Nobody will count heads until morning.</source>
      <translation>门在你身后关上。天亮之前，不会有人来点名。</translation>
    </message>
    <message>
      <source>The exit lies in an orchard with no gate. Find the axe, then find where the hedge is thin: the axe cuts only once.</source>
      <translation>出口在一座没有门的果园里。先找到斧头，再找树篱最薄的地方：斧头只能用一次。</translation>
    </message>
    <message>
      <source>The exit opens once
you have everything.</source>
      <translation>拿齐所有物品，
出口才会打开。</translation>
    </message>
    <message>
      <source>The ferry</source>
      <translation>渡船</translation>
    </message>
    <message>
      <source>The fog lifts as you reach the heart of the maze.</source>
      <translation>你走到迷宫中心，雾散了。</translation>
    </message>
    <message>
      <source>The garden</source>
      <translation>小花园</translation>
    </message>
    <message>
      <source>The gardener waves you through the gate.</source>
      <translation>园丁挥挥手，送你出了园门。</translation>
    </message>
    <message>
      <source>The gate</source>
      <translation>园门</translation>
    </message>
    <message>
      <source>The greenhouse</source>
      <translation>温室</translation>
    </message>
    <message>
      <source>The guards walk a cage down the middle of the visiting room. Bars stop your feet but not their eyes, so move from pillar to pillar. The blue key is on the visitors' side.</source>
      <translation>狱警在探视室中间的铁笼里来回走动。铁栏挡得住你的脚，却挡不住他们的眼，所以要借着一根根柱子前进。蓝色钥匙在访客那一侧。</translation>
    </message>
    <message>
      <source>The infirmary</source>
      <translation>医务室</translation>
    </message>
    <message>
      <source>The keep</source>
      <translation>城堡</translation>
    </message>
    <message>
      <source>The key</source>
      <translation>钥匙</translation>
    </message>
    <message>
      <source>The last bus has gone. Home is over the hills, across the water and, somehow, past the moon.</source>
      <translation>末班车开走了。家在山的那边、水的对岸，不知怎的，还得路过月亮。</translation>
    </message>
    <message>
      <source>The last gate drops behind you. There is carpet on this side.</source>
      <translation>最后一道闸门在你身后落下。这一边铺着地毯。</translation>
    </message>
    <message>
      <source>The lawn</source>
      <translation>草坪</translation>
    </message>
    <message>
      <source>The linen corridor</source>
      <translation>被服走廊</translation>
    </message>
    <message>
      <source>The long way home</source>
      <translation>漫长的归途</translation>
    </message>
    <message>
      <source>The old gardener clipped eight mazes, and lost a big coin in each. Find the coins, and find your way out.</source>
      <translation>老园丁修剪出八座迷宫，每座里都丢了一枚大金币。找回金币，再找到出路。</translation>
    </message>
    <message>
      <source>The old well</source>
      <translation>古井</translation>
    </message>
    <message>
      <source>The order book lists forty new beds. You have slept in the old ones.</source>
      <translation>订货簿上写着四十张新床。可你睡的一直是旧床。</translation>
    </message>
    <message>
      <source>The outer wall</source>
      <translation>外墙</translation>
    </message>
    <message>
      <source>The owl</source>
      <translation>猫头鹰</translation>
    </message>
    <message>
      <source>The owl blinks, and the last hedge is behind you.</source>
      <translation>猫头鹰眨了眨眼，最后一道树篱已在你身后。</translation>
    </message>
    <message>
      <source>The owl's right half mirrors its left, so remember your way down in the fog. Keep the axe for the right eye.</source>
      <translation>猫头鹰左右对称，所以在雾里往下走时要记住路。把斧头留给右眼。</translation>
    </message>
    <message>
      <source>The papers send you to an island prison at eight tomorrow. The warden signed them before your trial.</source>
      <translation>文件上说，明早八点就把你押往海岛监狱。典狱长在你受审之前就签了字。</translation>
    </message>
    <message>
      <source>The rockery</source>
      <translation>假山</translation>
    </message>
    <message>
      <source>The rocket's flames drop guns. Fire with Space or a click, and keep an eye on the ball.</source>
      <translation>火箭的尾焰会掉落火炮。按空格键或单击开火，同时别忘了盯着球。</translation>
    </message>
    <message>
      <source>The roof cuts your jumps short. Run close to the spikes before you leave the ground.</source>
      <translation>洞顶会让你跳不远。跑到尖刺跟前再起跳。</translation>
    </message>
    <message>
      <source>The roster lists every round until six in the morning. Nobody has changed it in years.</source>
      <translation>值班表上列着早晨六点前的每一班巡逻。多少年都没人改过。</translation>
    </message>
    <message>
      <source>The sally port</source>
      <translation>闸门通道</translation>
    </message>
    <message>
      <source>The sawmill</source>
      <translation>锯木厂</translation>
    </message>
    <message>
      <source>The service corridors are long and straight, with no corner to wait behind. Climb into a laundry cart before the guard turns your way, and let him walk past. Otto left a plan of the building in the linen store.</source>
      <translation>后勤走廊又长又直，没有可以藏身的拐角。趁狱警还没转向你，钻进洗衣推车，等他走过去。奥托在被服库里留了一张大楼的平面图。</translation>
    </message>
    <message>
      <source>The shell is one long spiral. Two axes lie on the way: cut where they save you the most.</source>
      <translation>蜗牛壳是一条长长的螺旋。路上有两把斧头：砍在最省路的地方。</translation>
    </message>
    <message>
      <source>The shell takes two or three hits a brick. Send the ball up the side, and let it work from above.</source>
      <translation>龟壳上的砖要打两三下才碎。把球从侧面送上去，让它从上往下打。</translation>
    </message>
    <message>
      <source>The short way to an apple may be either way round the well. Choose early, as you cannot turn back.</source>
      <translation>去苹果的近路，可能在井的任何一边。早做决定，因为你没法回头。</translation>
    </message>
    <message>
      <source>The showers</source>
      <translation>淋浴间</translation>
    </message>
    <message>
      <source>The snail</source>
      <translation>蜗牛</translation>
    </message>
    <message>
      <source>The staff wing lies beyond the yard fence, and the cutters are locked in the tool store. Start with the green key in the mess hall. Guards see through the fence, but they cannot follow you through the gap.</source>
      <translation>职工区在操场的铁丝网外，而钳子锁在工具库里。先去饭堂拿绿色钥匙。狱警能看穿铁丝网，但没法跟着你钻过缺口。</translation>
    </message>
    <message>
      <source>The walled orchard</source>
      <translation>围起来的果园</translation>
    </message>
    <message>
      <source>The walls are bare. Go back for the medals that you missed.</source>
      <translation>墙上空空如也。回去把错过的奖牌拿到手吧。</translation>
    </message>
    <message>
      <source>The warden's office</source>
      <translation>典狱长办公室</translation>
    </message>
    <message>
      <source>The way on is the green delivery gate, and the cook keeps its key in his pantry. The kitchen is locked too. Try the broom cupboard first.</source>
      <translation>要往前走，得通过绿色的送货门，而厨师把钥匙收在储藏室里。厨房也锁着。先去扫帚间看看。</translation>
    </message>
    <message>
      <source>The way out is at the top. Every floor has its own trick.</source>
      <translation>出口在最顶上。每一层都有自己的花招。</translation>
    </message>
    <message>
      <source>The wings are full of loops, so a hand on the hedge may lead you in circles. Only one path crosses the body.</source>
      <translation>翅膀里全是环路，扶着树篱走可能会一直兜圈子。穿过身体的路只有一条。</translation>
    </message>
    <message>
      <source>The wire springs apart, and you slide down the bank. There is a boat in the reeds.</source>
      <translation>铁丝猛地弹开，你滑下河岸。芦苇丛里有一条小船。</translation>
    </message>
    <message>
      <source>The workshop</source>
      <translation>车间</translation>
    </message>
    <message>
      <source>The yard</source>
      <translation>操场</translation>
    </message>
    <message>
      <source>There is time to hide once,
if you are quick.</source>
      <translation>动作够快的话，
还来得及躲一次。</translation>
    </message>
    <message>
      <source>They have found your empty bunk, and the prison is in lockdown. One alarm ends everything now. The ledger is behind the yellow gate, and the warden is still up.</source>
      <translation>他们发现你的床铺空了，监狱已全面封锁。现在只要一声警报，一切就完了。账本在黄色的门后，而典狱长还没睡。</translation>
    </message>
    <message>
      <source>This switch runs out.
Watch the count over the gate.</source>
      <translation>这个开关有时限。
留意门上的倒计时。</translation>
    </message>
    <message>
      <source>This wing has cameras, paid for with the money for medicine. They hear nothing and never change their sweep, but they call the guards. Find the doctor's key, and take her report from the dispensary.</source>
      <translation>这一区装了摄像头，花的是买药的钱。它们听不见声音，扫视也一成不变，但会叫来狱警。找到医生的钥匙，从药房拿走她的报告。</translation>
    </message>
    <message>
      <source>Three gates guard the warden's house, and each stays open for only a few seconds. The count starts when you step off the switch. Stand on it until the way is clear.</source>
      <translation>三道闸门守着典狱长的住所，每道只开几秒。你一离开开关，倒计时就开始。站在上面，等路上没人再走。</translation>
    </message>
    <message>
      <source>Three guards are hunting for contraband in the stalls, with their backs to you. Walk, because running carries on these tiles. The guard in the boiler passage wears earmuffs, so there you can run.</source>
      <translation>三名狱警正背对着你，在隔间里搜查违禁品。慢慢走，跑步声在瓷砖上传得很远。锅炉通道里的狱警戴着耳罩，在那里可以放心跑。</translation>
    </message>
    <message>
      <source>Three rings of hedge, thick fog, and no gate in the last two. Each ring that you enter holds the axe for the next.</source>
      <translation>三圈树篱，浓雾弥漫，里面两圈还没有门。每进一圈，都能找到通往下一圈的斧头。</translation>
    </message>
    <message>
      <source>Throw it well away from his door,
then walk behind his back.</source>
      <translation>把它扔得离他的门远远的，
再从他背后走过去。</translation>
    </message>
    <message>
      <source>Toadstool</source>
      <translation>毒蘑菇</translation>
    </message>
    <message>
      <source>Tool store</source>
      <translation>工具库</translation>
    </message>
    <message>
      <source>Tortoise</source>
      <translation>乌龟</translation>
    </message>
    <message>
      <source>Tower camera switch</source>
      <translation>塔楼摄像头开关</translation>
    </message>
    <message>
      <source>Treetops</source>
      <translation>树梢</translation>
    </message>
    <message>
      <source>Twelve years of theft, in his own neat handwriting. You put the ledger inside your shirt.</source>
      <translation>十二年的贪污，一笔笔都是他工整的字迹。你把账本塞进了怀里。</translation>
    </message>
    <message>
      <source>Twenty pictures hang in the gallery, and all of them are made of bricks. Take them down.</source>
      <translation>画廊里挂着二十幅画，全是砖块拼成的。把它们都打下来。</translation>
    </message>
    <message>
      <source>Two guards have the night shift in B block. Each sees only what is in his cone, and walks the same round every time. Take the duty roster from the office.</source>
      <translation>B 区有两名狱警值夜班。他们只看得见视野锥里的东西，每次巡逻的路线都一样。去办公室拿走值班表。</translation>
    </message>
    <message>
      <source>Two sentries stand at the workshop doors, and they seldom leave them. Throw a stone, and the nearest will go to see what fell. Bring the order book from the foreman's cage.</source>
      <translation>两名哨兵守着车间的门，很少离开。扔一颗石子，最近的那个就会过去查看。从工头的铁笼间里拿出订货簿。</translation>
    </message>
    <message>
      <source>Umbrella</source>
      <translation>雨伞</translation>
    </message>
    <message>
      <source>Vault</source>
      <translation>金库</translation>
    </message>
    <message>
      <source>Visiting hours</source>
      <translation>探视时间</translation>
    </message>
    <message>
      <source>Visitors' side</source>
      <translation>访客区</translation>
    </message>
    <message>
      <source>Wait behind a pillar
until the camera sweeps past.</source>
      <translation>躲在柱子后面，
等摄像头扫过去。</translation>
    </message>
    <message>
      <source>Walk with the arrows
or WASD.</source>
      <translation>用方向键或
WASD 行走。</translation>
    </message>
    <message>
      <source>Warden. Knock and wait.</source>
      <translation>典狱长室。敲门后请等候。</translation>
    </message>
    <message>
      <source>Washroom</source>
      <translation>盥洗室</translation>
    </message>
    <message>
      <source>Watchtower</source>
      <translation>瞭望塔</translation>
    </message>
    <message>
      <source>Weeds</source>
      <translation>杂草</translation>
    </message>
    <message>
      <source>Windows</source>
      <translation>窗户</translation>
    </message>
    <message>
      <source>With an axe, face a hedge
and press Space.</source>
      <translation>拿到斧头后，面向树篱
按空格键。</translation>
    </message>
    <message>
      <source>You are fast, and the rocks leave few straight runs. Tap two turns ahead: the snake remembers them.</source>
      <translation>你的速度很快，石头之间又少有直路。可以提前按下两次转向，蛇会记住的。</translation>
    </message>
    <message>
      <source>You bend the wire back into place. One wall still stands between you and the river, but you will not go without the ledger.</source>
      <translation>你把铁丝掰回原样。你与那条河之间只剩一堵墙，但拿不到账本，你不会走。</translation>
    </message>
    <message>
      <source>You kept the accounts at Harrow Point prison until you noticed that money was missing. The warden had you convicted of taking it. The ledger that would clear you is somewhere in this building, and tonight your cell is not locked.</source>
      <translation>你原是哈罗角监狱的会计，直到你发现账上少了钱。典狱长反咬一口，让你背上了贪污的罪名。能还你清白的账本就在这座楼里，而今晚，你的牢门没有锁。</translation>
    </message>
    <message>
      <source>You leave by the gate that the potatoes come in by. The ledger says that the prison buys steak.</source>
      <translation>你从运土豆的那道门溜了出去。可账本上说，监狱买的是牛排。</translation>
    </message>
    <message>
      <source>You smell of other people's socks. The plan shows a way through the laundry.</source>
      <translation>你浑身都是别人的袜子味。平面图上有一条穿过洗衣房的路。</translation>
    </message>
    <message>
      <source>You weigh less here.
Trust the long jump.</source>
      <translation>在这里你变轻了。
放心大胆地跳吧。</translation>
    </message>
    <message>
      <source>Your sister rows while you keep the ledger dry. By noon it is on a judge's desk, and by spring the warden has your old cell. Otto sends him a mop.</source>
      <translation>姐姐划着船，你护着账本不让它沾水。中午，账本摆上了法官的案头；到了春天，典狱长住进了你的旧牢房。奥托给他寄去一把拖把。</translation>
    </message>
    <message>
      <source>Your sister sat at the third table every Sunday. She said that she would keep a boat ready, and you thought she was joking.</source>
      <translation>每个星期天，姐姐都坐在第三张桌子旁。她说会备好一条船，你当时还以为她在开玩笑。</translation>
    </message>
  </context>
  <context>
    <name>LivePlotPanel</name>
    <message>
      <source>%1 by %2</source>
      <translation>%1随%2的变化</translation>
    </message>
    <message>
      <source>Plot</source>
      <translation>图表</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>&amp;Reset Layout</source>
      <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
      <source>Levels, packs, saved games and Tiled maps (*.cblevel *.cbpack *.cbsave *.tmx *.tmj *.json)</source>
      <translation>关卡、关卡包、存档和 Tiled 地图 (*.cblevel *.cbpack *.cbsave *.tmx *.tmj *.json)</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>开始游戏</translation>
    </message>
    <message>
      <source>Put every dock back where it began</source>
      <translation>将所有面板恢复到初始位置</translation>
    </message>
    <message>
      <source>The level cannot be played yet</source>
      <translation>关卡还不能玩</translation>
    </message>
    <message>
      <source>This cannot be played</source>
      <translation>无法游玩</translation>
    </message>
  </context>
  <context>
    <name>ManualWindow</name>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Go Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Go Forward</source>
      <translation>前进</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>使用手册</translation>
    </message>
    <message>
      <source>No page has that text. The manual is in English.</source>
      <translation>没有页面包含该文字。手册为英文。</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <translation>搜索手册</translation>
    </message>
  </context>
  <context>
    <name>MinimapPanel</name>
    <message>
      <source>Minimap</source>
      <translation>小地图</translation>
    </message>
  </context>
  <context>
    <name>NewLevelDialog</name>
    <message>
      <source> cells</source>
      <translation> 个格子</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Height</source>
      <translation>高度(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Title</source>
      <translation>标题(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Width</source>
      <translation>宽度(&amp;W)</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>创建</translation>
    </message>
    <message>
      <source>New Level</source>
      <translation>新建关卡</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
  </context>
  <context>
    <name>PackDetailsDialog</name>
    <message>
      <source>Choose an Icon</source>
      <translation>选择图标</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Pack Details</source>
      <translation>关卡包详情</translation>
    </message>
    <message>
      <source>Pictures (*.png *.svg)</source>
      <translation>图片 (*.png *.svg)</translation>
    </message>
  </context>
  <context>
    <name>PackDocument</name>
    <message>
      <source>another program changed this pack, so it was read again; repeat your change</source>
      <translation>其他程序修改了此关卡包，已重新读取；请再做一次更改</translation>
    </message>
  </context>
  <context>
    <name>PackEditor</name>
    <message>
      <source>%1 (copy)</source>
      <translation>%1（副本）</translation>
    </message>
    <message>
      <source>&amp;Title of the level:</source>
      <translation>关卡标题(&amp;T)：</translation>
    </message>
    <message>
      <source>A pack is played from its files. Save the changes to these levels?

%1</source>
      <translation>关卡包按磁盘上的文件游玩。要保存对这些关卡的更改吗？

%1</translation>
    </message>
    <message>
      <source>Add Levels</source>
      <translation>添加关卡</translation>
    </message>
    <message>
      <source>Cellblock levels (*.cblevel)</source>
      <translation>Cellblock 关卡 (*.cblevel)</translation>
    </message>
    <message>
      <source>Pack</source>
      <translation>关卡包</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename Level</source>
      <translation>重命名关卡</translation>
    </message>
    <message>
      <source>The level cannot be opened</source>
      <translation>无法打开关卡</translation>
    </message>
    <message>
      <source>The pack cannot be opened</source>
      <translation>无法打开关卡包</translation>
    </message>
    <message>
      <source>The pack was not changed</source>
      <translation>关卡包未更改</translation>
    </message>
    <message>
      <source>Unsaved Changes</source>
      <translation>未保存的更改</translation>
    </message>
  </context>
  <context>
    <name>PackPanel</name>
    <message>
      <source>%L1 levels</source>
      <translation>%L1 个关卡</translation>
    </message>
    <message>
      <source>1 level</source>
      <translation>1 个关卡</translation>
    </message>
    <message>
      <source>Cannot be opened</source>
      <translation>无法打开</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Levels of the pack</source>
      <translation>包内关卡</translation>
    </message>
    <message>
      <source>This pack has no levels yet. Add a new one, or files that you have, with the buttons above.</source>
      <translation>此关卡包还没有关卡。请用上方的按钮新建关卡，或添加现有文件。</translation>
    </message>
  </context>
  <context>
    <name>PackPlayer</name>
    <message>
      <source>A bot played, so this game is not recorded.</source>
      <translation>机器人参与了游玩，本局不计成绩。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Begin</source>
      <translation>出发</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Enter: skip the level</source>
      <translation>Enter：跳过本关</translation>
    </message>
    <message>
      <source>Esc: back to the high scores</source>
      <translation>Esc：返回排行榜</translation>
    </message>
    <message>
      <source>Game loaded</source>
      <translation>已读取存档</translation>
    </message>
    <message>
      <source>High scores</source>
      <translation>排行榜</translation>
    </message>
    <message>
      <source>Level select</source>
      <translation>选择关卡</translation>
    </message>
    <message>
      <source>Load…</source>
      <translation>读档…</translation>
    </message>
    <message>
      <source>N: a new one</source>
      <translation>N：换一关</translation>
    </message>
    <message>
      <source>Next level</source>
      <translation>下一关</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再玩一次</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Read the ending</source>
      <translation>阅读结局</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续游戏</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>存档…</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>设置…</translation>
    </message>
    <message>
      <source>Skip it</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>剧终</translation>
    </message>
    <message>
      <source>The replay cannot be shown</source>
      <translation>无法播放回放</translation>
    </message>
    <message>
      <source>This level cannot be played</source>
      <translation>此关卡无法游玩</translation>
    </message>
    <message>
      <source>This level has changed or gone since the game was saved. You play it as it was then.</source>
      <translation>存档之后，此关卡已更改或不存在。你玩的是存档时的版本。</translation>
    </message>
    <message>
      <source>This level is locked, so this game is not recorded.</source>
      <translation>此关卡尚未解锁，本局不计成绩。</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>the level or the game's rules have changed since it was recorded</source>
      <translation>录制之后，关卡或游戏规则已更改</translation>
    </message>
  </context>
  <context>
    <name>PackSurvey</name>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
  </context>
  <context>
    <name>PalettePanel</name>
    <message>
      <source>Objects</source>
      <translation>对象</translation>
    </message>
    <message>
      <source>Palette</source>
      <translation>素材</translation>
    </message>
  </context>
  <context>
    <name>PatrolPanel</name>
    <message>
      <source>Cell</source>
      <translation>牢房</translation>
    </message>
    <message>
      <source>It stands still. Take the Patrol tool and click the cells for it to visit.</source>
      <translation>它原地不动。请选用巡逻工具，依次单击它要经过的格子。</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>序号</translation>
    </message>
    <message>
      <source>Patrol points</source>
      <translation>巡逻点</translation>
    </message>
    <message>
      <source>Select an object that can patrol to see its route here.</source>
      <translation>选择一个能巡逻的对象，即可在此查看其路线。</translation>
    </message>
  </context>
  <context>
    <name>Phrase</name>
    <message>
      <source>0 is east and 90 is down. The first move cannot be the opposite way.</source>
      <translation>0 为向右，90 为向下。第一步不能朝相反方向。</translation>
    </message>
    <message>
      <source>100</source>
      <translation>100</translation>
    </message>
    <message>
      <source>100 points.</source>
      <translation>100 分。</translation>
    </message>
    <message>
      <source>1000</source>
      <translation>1000</translation>
    </message>
    <message>
      <source>1000 points.</source>
      <translation>1000 分。</translation>
    </message>
    <message>
      <source>20</source>
      <translation>20</translation>
    </message>
    <message>
      <source>20 points.</source>
      <translation>20 分。</translation>
    </message>
    <message>
      <source>200</source>
      <translation>200</translation>
    </message>
    <message>
      <source>200 points.</source>
      <translation>200 分。</translation>
    </message>
    <message>
      <source>50</source>
      <translation>50</translation>
    </message>
    <message>
      <source>50 points.</source>
      <translation>50 分。</translation>
    </message>
    <message>
      <source>500</source>
      <translation>500</translation>
    </message>
    <message>
      <source>500 points.</source>
      <translation>500 分。</translation>
    </message>
    <message>
      <source>A PNG or SVG picture, by its path from the pack's folder.</source>
      <translation>PNG 或 SVG 图片，路径相对于关卡包所在的文件夹。</translation>
    </message>
    <message>
      <source>A PNG or SVG picture, in place of the pack's icon.</source>
      <translation>用这张 PNG 或 SVG 图片代替关卡包的图标。</translation>
    </message>
    <message>
      <source>A camera has raised the alarm!</source>
      <translation>摄像头触发了警报！</translation>
    </message>
    <message>
      <source>A floor keeps the ball in.</source>
      <translation>底板会挡住球，不让它掉落。</translation>
    </message>
    <message>
      <source>A gap that only the player fits.</source>
      <translation>只有玩家钻得过去的缺口。</translation>
    </message>
    <message>
      <source>A guard caught you.</source>
      <translation>你被狱警抓住了。</translation>
    </message>
    <message>
      <source>A healing brick with one hit left.</source>
      <translation>再击中一次就会碎的自愈砖。</translation>
    </message>
    <message>
      <source>A key opens the doors of its colour. A door with no colour and no switch is unlocked.</source>
      <translation>钥匙能打开同色的门。没有颜色也没有开关的门不上锁。</translation>
    </message>
    <message>
      <source>A level opens only once the one before it is won.</source>
      <translation>通过前一关后，才会解锁下一关。</translation>
    </message>
    <message>
      <source>A narrower paddle.</source>
      <translation>挡板变窄。</translation>
    </message>
    <message>
      <source>A one-way ledge that follows a patrol and carries the player.</source>
      <translation>沿巡逻路线移动、可搭载玩家的单向平台。</translation>
    </message>
    <message>
      <source>A pack opens at its menu, and its levels follow one another. The window lists the controls.</source>
      <translation>关卡包打开后先显示菜单，其中的关卡依次进行。操作方法见窗口内的提示。</translation>
    </message>
    <message>
      <source>A plain brick that a growing brick left.</source>
      <translation>增生砖留下的普通砖。</translation>
    </message>
    <message>
      <source>A plain brick: one hit.</source>
      <translation>普通砖：一击即碎。</translation>
    </message>
    <message>
      <source>A strong brick with one hit left.</source>
      <translation>再击中一次就会碎的坚固砖。</translation>
    </message>
    <message>
      <source>A wall that bounces the ball at random. Only an energy ball destroys it.</source>
      <translation>让球随机反弹的墙。只有能量球能摧毁它。</translation>
    </message>
    <message>
      <source>A wall that nothing destroys.</source>
      <translation>无法摧毁的墙。</translation>
    </message>
    <message>
      <source>A wider paddle.</source>
      <translation>挡板变宽。</translation>
    </message>
    <message>
      <source>A win within this time earns a medal. With 0 there is no such medal.</source>
      <translation>在此时间内获胜可得奖牌。设为 0 则没有该奖牌。</translation>
    </message>
    <message>
      <source>A*</source>
      <translation>A*</translation>
    </message>
    <message>
      <source>A* paths</source>
      <translation>A* 路径</translation>
    </message>
    <message>
      <source>After dying, the player returns to the last one touched.</source>
      <translation>玩家死亡后，会回到最后碰到的检查点。</translation>
    </message>
    <message>
      <source>After the last point, go on to the first, or go back the way it came.</source>
      <translation>到达最后一点后，是前往第一点，还是原路返回。</translation>
    </message>
    <message>
      <source>Aiming</source>
      <translation>瞄准</translation>
    </message>
    <message>
      <source>Air</source>
      <translation>空气</translation>
    </message>
    <message>
      <source>Alarm</source>
      <translation>警报</translation>
    </message>
    <message>
      <source>Alert fall</source>
      <translation>警戒消退</translation>
    </message>
    <message>
      <source>Alert rise</source>
      <translation>警戒上升</translation>
    </message>
    <message>
      <source>Algorithm</source>
      <translation>算法</translation>
    </message>
    <message>
      <source>All coins</source>
      <translation>金币全收集</translation>
    </message>
    <message>
      <source>All effects last 7 seconds longer.</source>
      <translation>所有效果延长 7 秒。</translation>
    </message>
    <message>
      <source>All the floor that each noise reaches, brighter where it is louder.</source>
      <translation>每个声响传到的地面，越响越亮。</translation>
    </message>
    <message>
      <source>An axe! Face a hedge and press Space to cut through it.</source>
      <translation>是斧头！面向树篱按空格键即可砍开。</translation>
    </message>
    <message>
      <source>An extra life.</source>
      <translation>生命加一。</translation>
    </message>
    <message>
      <source>Any alarm loses</source>
      <translation>触发警报即失败</translation>
    </message>
    <message>
      <source>Any other bonus.</source>
      <translation>任意一种其他道具。</translation>
    </message>
    <message>
      <source>Apples</source>
      <translation>苹果</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>作者</translation>
    </message>
    <message>
      <source>Auto-walk</source>
      <translation>自动寻路</translation>
    </message>
    <message>
      <source>Auto-walk finds no way to an exit from here.</source>
      <translation>自动寻路找不到从这里到出口的路。</translation>
    </message>
    <message>
      <source>Axe</source>
      <translation>斧头</translation>
    </message>
    <message>
      <source>Axes</source>
      <translation>斧头数</translation>
    </message>
    <message>
      <source>Ball</source>
      <translation>球</translation>
    </message>
    <message>
      <source>Ball lost.</source>
      <translation>丢了一个球。</translation>
    </message>
    <message>
      <source>Ball path</source>
      <translation>球的轨迹</translation>
    </message>
    <message>
      <source>Ball speed</source>
      <translation>球速</translation>
    </message>
    <message>
      <source>Balls</source>
      <translation>球数</translation>
    </message>
    <message>
      <source>Balls blow up the bricks that they destroy.</source>
      <translation>球会引爆它击碎的砖块。</translation>
    </message>
    <message>
      <source>Balls bounce at random.</source>
      <translation>球随机反弹。</translation>
    </message>
    <message>
      <source>Balls lost</source>
      <translation>丢球数</translation>
    </message>
    <message>
      <source>Barrel</source>
      <translation>木桶</translation>
    </message>
    <message>
      <source>Bars</source>
      <translation>铁栏</translation>
    </message>
    <message>
      <source>Basketball hoop</source>
      <translation>篮球架</translation>
    </message>
    <message>
      <source>Bed</source>
      <translation>床</translation>
    </message>
    <message>
      <source>Bench</source>
      <translation>长凳</translation>
    </message>
    <message>
      <source>Big coin</source>
      <translation>大金币</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>蓝色</translation>
    </message>
    <message>
      <source>Bomb</source>
      <translation>炸弹</translation>
    </message>
    <message>
      <source>Bonuses</source>
      <translation>道具</translation>
    </message>
    <message>
      <source>Bot's plan</source>
      <translation>机器人的计划</translation>
    </message>
    <message>
      <source>Branchings</source>
      <translation>岔路数</translation>
    </message>
    <message>
      <source>Bricks</source>
      <translation>打砖块</translation>
    </message>
    <message>
      <source>Bricks left</source>
      <translation>剩余砖块</translation>
    </message>
    <message>
      <source>Bricks that go last</source>
      <translation>最后击碎的砖块</translation>
    </message>
    <message>
      <source>Bricks with no bonus drop 100 points.</source>
      <translation>没有道具的砖块会掉落 100 分。</translation>
    </message>
    <message>
      <source>Briefing</source>
      <translation>任务简报</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>画笔</translation>
    </message>
    <message>
      <source>Call radius</source>
      <translation>呼叫半径</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>摄像头</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Caught!</source>
      <translation>被抓住了！</translation>
    </message>
    <message>
      <source>Cells are 48 pixels wide, or less to keep the picture within 4096x4096.</source>
      <translation>每格宽 48 像素；必要时缩小，使图片不超过 4096x4096。</translation>
    </message>
    <message>
      <source>Chair</source>
      <translation>椅子</translation>
    </message>
    <message>
      <source>Change character</source>
      <translation>更换人物</translation>
    </message>
    <message>
      <source>Chaos</source>
      <translation>混乱</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>人物</translation>
    </message>
    <message>
      <source>Chase</source>
      <translation>追捕</translation>
    </message>
    <message>
      <source>Chase speed</source>
      <translation>追捕速度</translation>
    </message>
    <message>
      <source>Checkpoint</source>
      <translation>检查点</translation>
    </message>
    <message>
      <source>Checkpoint reached.</source>
      <translation>已到达检查点。</translation>
    </message>
    <message>
      <source>Cleared!</source>
      <translation>全部清除！</translation>
    </message>
    <message>
      <source>Click an object to edit it, and drag to move it. Shift adds to the selection; Delete removes it.</source>
      <translation>单击对象进行编辑，拖动可移动。按住 Shift 加选，按 Delete 删除。</translation>
    </message>
    <message>
      <source>Click to pick up a tile, or drag to pick up a stamp.</source>
      <translation>单击拾取图块，拖动拾取图章。</translation>
    </message>
    <message>
      <source>Click to put down the object chosen in the palette.</source>
      <translation>单击放置在素材面板中选中的对象。</translation>
    </message>
    <message>
      <source>Click to put it down. X and Y flip it, Z rotates it, Esc gives up.</source>
      <translation>单击放下。X 和 Y 翻转，Z 旋转，Esc 取消。</translation>
    </message>
    <message>
      <source>Click to repaint a whole area of one tile.</source>
      <translation>单击重绘一整片相同图块的区域。</translation>
    </message>
    <message>
      <source>Click to select a joined area of one tile. Shift adds, Ctrl subtracts, both intersect.</source>
      <translation>单击选择一片相连的相同图块。Shift 加选，Ctrl 减选，同时按住取交集。</translation>
    </message>
    <message>
      <source>Click to select that tile everywhere. Shift adds, Ctrl subtracts, both intersect.</source>
      <translation>单击选择所有该种图块。Shift 加选，Ctrl 减选，同时按住取交集。</translation>
    </message>
    <message>
      <source>Click who is to patrol, then the cells to visit. Drag a point to move it, click the line to insert one, right-click to delete one. Shift always adds at the end.</source>
      <translation>先单击巡逻者，再单击要经过的格子。拖动可移动巡逻点，单击连线可插入，右击可删除。按住 Shift 总是加在末尾。</translation>
    </message>
    <message>
      <source>Coin</source>
      <translation>金币</translation>
    </message>
    <message>
      <source>Coins</source>
      <translation>金币数</translation>
    </message>
    <message>
      <source>Collect every coin</source>
      <translation>收集所有金币</translation>
    </message>
    <message>
      <source>Collects the good bonuses that are falling, and removes the rest.</source>
      <translation>收下正在掉落的有益道具，并清除其余道具。</translation>
    </message>
    <message>
      <source>Collision boxes</source>
      <translation>碰撞框</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Crate</source>
      <translation>木箱</translation>
    </message>
    <message>
      <source>Cut fence</source>
      <translation>剪开的铁丝网</translation>
    </message>
    <message>
      <source>Cuts any fence that the player walks into.</source>
      <translation>可剪开玩家碰到的任何铁丝网。</translation>
    </message>
    <message>
      <source>Cuts through one inner hedge, and is then spent.</source>
      <translation>可砍开一格内部树篱，用后即消耗。</translation>
    </message>
    <message>
      <source>Darkness</source>
      <translation>黑暗</translation>
    </message>
    <message>
      <source>Dead ends</source>
      <translation>死胡同</translation>
    </message>
    <message>
      <source>Deaths</source>
      <translation>死亡次数</translation>
    </message>
    <message>
      <source>Decides everything random. The same seed plays the same.</source>
      <translation>决定一切随机因素。种子相同，过程就相同。</translation>
    </message>
    <message>
      <source>Depth-first</source>
      <translation>深度优先</translation>
    </message>
    <message>
      <source>Desk</source>
      <translation>办公桌</translation>
    </message>
    <message>
      <source>Destroys the eight bricks round it, but no walls.</source>
      <translation>摧毁周围八块砖，但不会摧毁墙。</translation>
    </message>
    <message>
      <source>Dirt</source>
      <translation>泥地</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Door</source>
      <translation>门</translation>
    </message>
    <message>
      <source>Drag from corner to corner to paint a solid block.</source>
      <translation>沿对角拖动，绘制实心矩形。</translation>
    </message>
    <message>
      <source>Drag from corner to corner to paint an ellipse. With Shift, only its rim.</source>
      <translation>沿对角拖动，绘制椭圆。按住 Shift 只画轮廓。</translation>
    </message>
    <message>
      <source>Drag from corner to corner: the chosen tile goes round a cleared room. A chosen floor fills a walled one.</source>
      <translation>沿对角拖动：所选图块围成一圈，内部清空。若选的是地板，则四周砌墙，内部铺上该地板。</translation>
    </message>
    <message>
      <source>Drag from one end of a straight line to the other.</source>
      <translation>从直线的一端拖到另一端。</translation>
    </message>
    <message>
      <source>Drag to clear tiles and objects.</source>
      <translation>拖动以清除图块和对象。</translation>
    </message>
    <message>
      <source>Drag to paint. Right-click picks up a tile, and right-drag a stamp.</source>
      <translation>拖动以绘制。右击拾取图块，右键拖动拾取图章。</translation>
    </message>
    <message>
      <source>Drag to scatter the chosen tile, or to paint with tiles drawn by lot from the stamp.</source>
      <translation>拖动以散布所选图块，或用从图章中随机抽取的图块绘制。</translation>
    </message>
    <message>
      <source>Drag to select a rectangle, or drag the selection to move it. Shift adds, Ctrl subtracts, both intersect.</source>
      <translation>拖动以框选，拖动选区可移动。Shift 加选，Ctrl 减选，同时按住取交集。</translation>
    </message>
    <message>
      <source>Drain</source>
      <translation>地漏</translation>
    </message>
    <message>
      <source>Draw the game's overlays: cones, rays, paths, collision boxes.</source>
      <translation>绘制游戏的叠加层：视野锥、射线、路径、碰撞框。</translation>
    </message>
    <message>
      <source>Draws a level as a picture.</source>
      <translation>将关卡绘制成图片。</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>持续时间</translation>
    </message>
    <message>
      <source>Each paddle hit changes the ball's speed and angle at random.</source>
      <translation>每次碰到挡板，球的速度和角度都会随机改变。</translation>
    </message>
    <message>
      <source>Each wait lasts up to this much longer, as the level's seed decides.</source>
      <translation>每次等待最多延长这么久，具体由关卡的种子决定。</translation>
    </message>
    <message>
      <source>Eat, grow and stay out of your own way, or watch a bot fill the board.</source>
      <translation>边吃边长，别咬到自己；也可以看机器人填满全场。</translation>
    </message>
    <message>
      <source>Eller</source>
      <translation>Eller 算法</translation>
    </message>
    <message>
      <source>Ellipse</source>
      <translation>椭圆</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>Empty space.</source>
      <translation>空白区域。</translation>
    </message>
    <message>
      <source>Ending</source>
      <translation>结语</translation>
    </message>
    <message>
      <source>Ends all effects.</source>
      <translation>结束所有效果。</translation>
    </message>
    <message>
      <source>Energy</source>
      <translation>能量</translation>
    </message>
    <message>
      <source>Eraser</source>
      <translation>橡皮擦</translation>
    </message>
    <message>
      <source>Escape without being seen</source>
      <translation>不被发现地逃脱</translation>
    </message>
    <message>
      <source>Escaped!</source>
      <translation>越狱成功！</translation>
    </message>
    <message>
      <source>Everyone's collision box and position.</source>
      <translation>每个角色的碰撞框和位置。</translation>
    </message>
    <message>
      <source>Exit</source>
      <translation>出口</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>探险家</translation>
    </message>
    <message>
      <source>Explosive</source>
      <translation>爆炸</translation>
    </message>
    <message>
      <source>Extensions choose the formats. IN is a .cblevel or a Tiled map (.tmx, .tmj, .json);
what an import leaves out is listed. OUT is a .cblevel, a .tmx with its tileset's
image beside it, or a .png. On any failure OUT is left as it was.

With --from, OUT is a .cbpack, whose levels go into a new folder beside it, or a
.cblevel if IN has just one level.</source>
      <translation>格式由扩展名决定。IN 是 .cblevel 或 Tiled 地图（.tmx、.tmj、.json），
导入时略去的内容会逐一列出。OUT 是 .cblevel、.tmx（图块集图片存放在旁边）
或 .png。只要出错，OUT 就保持原样。

使用 --from 时，OUT 是 .cbpack，其关卡存入旁边的新文件夹；
若 IN 只有一个关卡，也可以是 .cblevel。</translation>
    </message>
    <message>
      <source>Eyedropper</source>
      <translation>吸管</translation>
    </message>
    <message>
      <source>Facing</source>
      <translation>朝向</translation>
    </message>
    <message>
      <source>Falling out of the bottom kills. Otherwise the bottom is a floor.</source>
      <translation>掉出底部会死亡。否则底部视为地面。</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>加速</translation>
    </message>
    <message>
      <source>Fast balls.</source>
      <translation>球速变快。</translation>
    </message>
    <message>
      <source>Fence</source>
      <translation>铁丝网</translation>
    </message>
    <message>
      <source>Field of view</source>
      <translation>视野角度</translation>
    </message>
    <message>
      <source>Fill</source>
      <translation>填充</translation>
    </message>
    <message>
      <source>Find the way through the hedges, and the big coin hidden among them.</source>
      <translation>穿过重重树篱找到出路，还有藏在其中的大金币。</translation>
    </message>
    <message>
      <source>Finish without dying</source>
      <translation>一命通关</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>完美无缺</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>地板</translation>
    </message>
    <message>
      <source>Floorboards</source>
      <translation>木地板</translation>
    </message>
    <message>
      <source>Fog</source>
      <translation>迷雾</translation>
    </message>
    <message>
      <source>Follows a patrol, and kills on contact.</source>
      <translation>沿巡逻路线移动，碰到即死。</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>狐狸</translation>
    </message>
    <message>
      <source>From 0 to 100, the default, for a bot whose skill can be set.</source>
      <translation>0 到 100（默认），用于可设置水平的机器人。</translation>
    </message>
    <message>
      <source>Frozen</source>
      <translation>冰冻</translation>
    </message>
    <message>
      <source>Fully grown!</source>
      <translation>长成了！</translation>
    </message>
    <message>
      <source>Furniture, for looks only: it stops neither walking nor sight.</source>
      <translation>家具，仅作装饰：既不挡路，也不挡视线。</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>游戏结束</translation>
    </message>
    <message>
      <source>Ghost</source>
      <translation>幽灵</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>黄金</translation>
    </message>
    <message>
      <source>Grass</source>
      <translation>草地</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>绿色</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>灰色</translation>
    </message>
    <message>
      <source>Ground</source>
      <translation>地面</translation>
    </message>
    <message>
      <source>Growing</source>
      <translation>增生</translation>
    </message>
    <message>
      <source>Grown</source>
      <translation>新生</translation>
    </message>
    <message>
      <source>Guard</source>
      <translation>狱警</translation>
    </message>
    <message>
      <source>Guards</source>
      <translation>狱警数</translation>
    </message>
    <message>
      <source>Guards pass any door. The player needs the key of its colour, or its switch.</source>
      <translation>狱警可通过任何门。玩家需要同色的钥匙或对应的开关。</translation>
    </message>
    <message>
      <source>Guards see through a barred gate, but never through a solid door.</source>
      <translation>狱警能看穿铁栅门，但看不穿实心门。</translation>
    </message>
    <message>
      <source>Gun</source>
      <translation>火炮</translation>
    </message>
    <message>
      <source>Healing 1</source>
      <translation>自愈 1</translation>
    </message>
    <message>
      <source>Healing 2</source>
      <translation>自愈 2</translation>
    </message>
    <message>
      <source>Healing 3</source>
      <translation>自愈 3</translation>
    </message>
    <message>
      <source>Hearing</source>
      <translation>听觉</translation>
    </message>
    <message>
      <source>Hedge</source>
      <translation>树篱</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Hiding place</source>
      <translation>藏身处</translation>
    </message>
    <message>
      <source>High score</source>
      <translation>最高分</translation>
    </message>
    <message>
      <source>Hospital bed</source>
      <translation>病床</translation>
    </message>
    <message>
      <source>How far an alarm carries to other guards, through walls too.</source>
      <translation>警报能传给多远的其他狱警，可穿墙。</translation>
    </message>
    <message>
      <source>How far away, along open floor, a guard hears running or a stone.</source>
      <translation>狱警能听到多远处的奔跑声或石子声（沿通畅的地面计算）。</translation>
    </message>
    <message>
      <source>How far it sees.</source>
      <translation>能看多远。</translation>
    </message>
    <message>
      <source>How far the player sees through the fog. With 0 there is none.</source>
      <translation>玩家在迷雾中能看多远。设为 0 则没有迷雾。</translation>
    </message>
    <message>
      <source>How fast a guard turns.</source>
      <translation>狱警转身的快慢。</translation>
    </message>
    <message>
      <source>How fast it follows its patrol.</source>
      <translation>沿巡逻路线移动的速度。</translation>
    </message>
    <message>
      <source>How fast it runs after the player.</source>
      <translation>追赶玩家时的速度。</translation>
    </message>
    <message>
      <source>How fast it walks its patrol.</source>
      <translation>巡逻时的步行速度。</translation>
    </message>
    <message>
      <source>How fast the keys move the paddle. It always keeps up with the mouse.</source>
      <translation>用按键移动挡板的速度。用鼠标时挡板总能跟上。</translation>
    </message>
    <message>
      <source>How fast the player walks. Running is half as fast again.</source>
      <translation>玩家的步行速度。奔跑时为 1.5 倍。</translation>
    </message>
    <message>
      <source>How fast the player walks. Running is twice as fast.</source>
      <translation>玩家的步行速度。奔跑时为 2 倍。</translation>
    </message>
    <message>
      <source>How high a held jump really goes.</source>
      <translation>按住跳跃键实际能跳多高。</translation>
    </message>
    <message>
      <source>How long a full alert takes to empty once the player is out of sight.</source>
      <translation>看不到玩家后，警戒值从满降到零所需的时间。</translation>
    </message>
    <message>
      <source>How long a guard or camera must see the player for its alert to fill.</source>
      <translation>狱警或摄像头看到玩家多久后，警戒值会涨满。</translation>
    </message>
    <message>
      <source>How long a guard searches for a player that it has lost.</source>
      <translation>狱警跟丢玩家后会搜索多久。</translation>
    </message>
    <message>
      <source>How long a held jump takes to reach its top. Gravity follows from it.</source>
      <translation>按住跳跃键到达最高点所需的时间。重力由此算出。</translation>
    </message>
    <message>
      <source>How long it stands before it sets out on its patrol.</source>
      <translation>开始巡逻前先站立多久。</translation>
    </message>
    <message>
      <source>How long it stays on after the player steps off it. 0 is for good.</source>
      <translation>玩家离开后保持开启的时间。0 表示永久。</translation>
    </message>
    <message>
      <source>How long one sweep there and back takes.</source>
      <translation>来回扫视一次所需的时间。</translation>
    </message>
    <message>
      <source>How long to stay at this point.</source>
      <translation>在此点停留多久。</translation>
    </message>
    <message>
      <source>How many bricks' widths the ball travels in a second.</source>
      <translation>球每秒移动多少个砖块宽度。</translation>
    </message>
    <message>
      <source>How many games to play. The default is 100.</source>
      <translation>要玩的局数。默认为 100。</translation>
    </message>
    <message>
      <source>How many moves the snake makes in a second.</source>
      <translation>蛇每秒移动多少步。</translation>
    </message>
    <message>
      <source>How much of the first two minutes each cell is watched: blue for seldom, red for always, clear for never.</source>
      <translation>前两分钟内每格被监视的时间：蓝色为很少，红色为一直，无色为从不。</translation>
    </message>
    <message>
      <source>How the paths are laid. Depth-first winds the most; Prim leaves the most dead ends.</source>
      <translation>道路的生成方式。深度优先最曲折，Prim 算法的死胡同最多。</translation>
    </message>
    <message>
      <source>How wide an arc it turns through, half to each side of its facing.</source>
      <translation>转动的弧度范围，朝向两侧各占一半。</translation>
    </message>
    <message>
      <source>How wide it is, centred on its cell.</source>
      <translation>它的宽度，以所在格子为中心。</translation>
    </message>
    <message>
      <source>How wide it sees. 360 is all round.</source>
      <translation>视野有多宽。360 为全方位。</translation>
    </message>
    <message>
      <source>Icon</source>
      <translation>图标</translation>
    </message>
    <message>
      <source>Imports or exports levels, or reads a level and writes it again.</source>
      <translation>导入或导出关卡，或读入关卡后重新写出。</translation>
    </message>
    <message>
      <source>In bricks' widths. A narrow level has a narrower paddle.</source>
      <translation>以砖块宽度计。关卡较窄时，挡板也会变窄。</translation>
    </message>
    <message>
      <source>Investigate</source>
      <translation>查看</translation>
    </message>
    <message>
      <source>Invisible</source>
      <translation>隐形</translation>
    </message>
    <message>
      <source>It throws the player at least this high.</source>
      <translation>至少能把玩家弹到这么高。</translation>
    </message>
    <message>
      <source>Jinx</source>
      <translation>厄运</translation>
    </message>
    <message>
      <source>Jitter</source>
      <translation>随机延时</translation>
    </message>
    <message>
      <source>Joker</source>
      <translation>百搭</translation>
    </message>
    <message>
      <source>Jump arcs</source>
      <translation>跳跃轨迹</translation>
    </message>
    <message>
      <source>Jump height</source>
      <translation>跳跃高度</translation>
    </message>
    <message>
      <source>Jump time</source>
      <translation>起跳时间</translation>
    </message>
    <message>
      <source>Jump, throw or use</source>
      <translation>跳跃、投掷或使用</translation>
    </message>
    <message>
      <source>Keep the ball up, catch what falls and break every brick.</source>
      <translation>别让球落地，接住掉落的道具，打碎每一块砖。</translation>
    </message>
    <message>
      <source>Keeps its heading</source>
      <translation>保持原朝向</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>钥匙</translation>
    </message>
    <message>
      <source>Kills the snake, as the edge of the level does.</source>
      <translation>蛇撞上即死，关卡边缘也一样。</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>种类</translation>
    </message>
    <message>
      <source>Kruskal</source>
      <translation>Kruskal 算法</translation>
    </message>
    <message>
      <source>LBreakout Level Set</source>
      <translation>LBreakout 关卡集</translation>
    </message>
    <message>
      <source>Lamp</source>
      <translation>灯</translation>
    </message>
    <message>
      <source>Learn the patrols, take what you need and slip out unseen.</source>
      <translation>摸清巡逻规律，拿到所需物品，悄悄溜出去。</translation>
    </message>
    <message>
      <source>Ledge</source>
      <translation>跳板</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>Length to win</source>
      <translation>获胜所需长度</translation>
    </message>
    <message>
      <source>Let a bot play</source>
      <translation>让机器人玩</translation>
    </message>
    <message>
      <source>Let the level run this long first, with nobody playing.</source>
      <translation>先让关卡在无人操作下运行这么久。</translation>
    </message>
    <message>
      <source>Lets the game's bot play a level many times.</source>
      <translation>让游戏的机器人反复游玩一个关卡。</translation>
    </message>
    <message>
      <source>Life</source>
      <translation>生命</translation>
    </message>
    <message>
      <source>Like bars, until the tool cuts a gap that only the player fits.</source>
      <translation>与铁栏相同，但可用工具剪出只有玩家钻得过的缺口。</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>直线</translation>
    </message>
    <message>
      <source>Locked. You need the blue key.</source>
      <translation>门锁着。需要蓝色钥匙。</translation>
    </message>
    <message>
      <source>Locked. You need the green key.</source>
      <translation>门锁着。需要绿色钥匙。</translation>
    </message>
    <message>
      <source>Locked. You need the red key.</source>
      <translation>门锁着。需要红色钥匙。</translation>
    </message>
    <message>
      <source>Locked. You need the yellow key.</source>
      <translation>门锁着。需要黄色钥匙。</translation>
    </message>
    <message>
      <source>Locker</source>
      <translation>储物柜</translation>
    </message>
    <message>
      <source>Loop</source>
      <translation>循环</translation>
    </message>
    <message>
      <source>Loops</source>
      <translation>环路</translation>
    </message>
    <message>
      <source>Lose no ball</source>
      <translation>一球不丢</translation>
    </message>
    <message>
      <source>Lost!</source>
      <translation>失败！</translation>
    </message>
    <message>
      <source>Made it!</source>
      <translation>成功了！</translation>
    </message>
    <message>
      <source>Magenta</source>
      <translation>品红色</translation>
    </message>
    <message>
      <source>Magic Wand</source>
      <translation>魔棒</translation>
    </message>
    <message>
      <source>Magnet</source>
      <translation>磁铁</translation>
    </message>
    <message>
      <source>Make every filled cell of this layer of a Tiled map a wall.</source>
      <translation>把 Tiled 地图中此图层的每个非空格子变成墙。</translation>
    </message>
    <message>
      <source>Makes a random level, such as a maze.</source>
      <translation>生成随机关卡，例如迷宫。</translation>
    </message>
    <message>
      <source>Makes a stand-alone game of a pack or a level.</source>
      <translation>把关卡包或关卡制作成独立游戏。</translation>
    </message>
    <message>
      <source>Maze</source>
      <translation>迷宫</translation>
    </message>
    <message>
      <source>Monitors</source>
      <translation>监视器</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>向下移动</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>向左移动</translation>
    </message>
    <message>
      <source>Move right</source>
      <translation>向右移动</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>向上移动</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Moves per apple</source>
      <translation>每个苹果的步数</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Narrower</source>
      <translation>变窄</translation>
    </message>
    <message>
      <source>No brick.</source>
      <translation>没有砖块。</translation>
    </message>
    <message>
      <source>No bricks are left.</source>
      <translation>砖块一块不剩。</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>声响</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>OUT is one file, which runs where neither Cellblock nor Qt is installed.
Levels that are not shown winnable are listed first. The game is still made, and the exit status is 1.</source>
      <translation>OUT 是单个文件，无需安装 Cellblock 或 Qt 即可运行。
未证实可通关的关卡会先列出。游戏仍会生成，但退出状态为 1。</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>One more ball in play.</source>
      <translation>场上增加一个球。</translation>
    </message>
    <message>
      <source>Only an energy ball destroys it.</source>
      <translation>只有能量球能摧毁它。</translation>
    </message>
    <message>
      <source>Open ground, where apples appear.</source>
      <translation>空地，苹果会出现在这里。</translation>
    </message>
    <message>
      <source>Open ground.</source>
      <translation>空地。</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>开场白</translation>
    </message>
    <message>
      <source>Opens doors and turns cameras off when the player steps on it.</source>
      <translation>玩家踩上时，打开门并关闭摄像头。</translation>
    </message>
    <message>
      <source>Opens every door of its colour, and is kept.</source>
      <translation>可打开所有同色的门，用后保留。</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>橙色</translation>
    </message>
    <message>
      <source>Out at last!</source>
      <translation>终于出来了！</translation>
    </message>
    <message>
      <source>Paddle speed</source>
      <translation>挡板速度</translation>
    </message>
    <message>
      <source>Paddle width</source>
      <translation>挡板宽度</translation>
    </message>
    <message>
      <source>Papers to take before leaving.</source>
      <translation>离开前要拿到的文件。</translation>
    </message>
    <message>
      <source>Par time</source>
      <translation>标准时间</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Path</source>
      <translation>小路</translation>
    </message>
    <message>
      <source>Patrol</source>
      <translation>巡逻</translation>
    </message>
    <message>
      <source>Patrol mode</source>
      <translation>巡逻方式</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>完美</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>周期</translation>
    </message>
    <message>
      <source>Picked up and thrown, to draw guards away with its noise.</source>
      <translation>捡起后扔出，用声响引开狱警。</translation>
    </message>
    <message>
      <source>Ping-pong</source>
      <translation>往返</translation>
    </message>
    <message>
      <source>Pits kill</source>
      <translation>坠坑致死</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>放置</translation>
    </message>
    <message>
      <source>Planner</source>
      <translation>规划型</translation>
    </message>
    <message>
      <source>Plant</source>
      <translation>盆栽</translation>
    </message>
    <message>
      <source>Platform</source>
      <translation>移动平台</translation>
    </message>
    <message>
      <source>Platformer</source>
      <translation>平台跳跃</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>Player speed</source>
      <translation>玩家速度</translation>
    </message>
    <message>
      <source>Plays a level, a pack or a saved game.</source>
      <translation>游玩关卡、关卡包或存档。</translation>
    </message>
    <message>
      <source>Plays like any other floor.</source>
      <translation>玩法上与其他地板相同。</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>分值</translation>
    </message>
    <message>
      <source>Prim</source>
      <translation>Prim 算法</translation>
    </message>
    <message>
      <source>Print one JSON object per level per line.</source>
      <translation>每个关卡输出一行 JSON 对象。</translation>
    </message>
    <message>
      <source>Prints each level's verdict (winnable, unwinnable or unknown) and its problems.
Succeeds when every level is winnable and has no error.</source>
      <translation>输出每个关卡的结论（winnable、unwinnable 或 unknown）及其问题。
所有关卡均可通关且没有错误时，视为成功。</translation>
    </message>
    <message>
      <source>Prints how the game ends, and warns if the level or the game's rules have changed
since the replay was recorded. Succeeds when the replay wins.</source>
      <translation>输出游戏的结局；若录制回放后关卡或游戏规则有变，则给出警告。
回放获胜时，视为成功。</translation>
    </message>
    <message>
      <source>Prison</source>
      <translation>越狱</translation>
    </message>
    <message>
      <source>Prop</source>
      <translation>摆设</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Random Brush</source>
      <translation>随机画笔</translation>
    </message>
    <message>
      <source>Random bounce</source>
      <translation>随机反弹</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>视距</translation>
    </message>
    <message>
      <source>Rays</source>
      <translation>射线</translation>
    </message>
    <message>
      <source>Reaching any exit wins.</source>
      <translation>到达任一出口即获胜。</translation>
    </message>
    <message>
      <source>Read IN as another program's file, such as "lbreakout".</source>
      <translation>将 IN 作为其他程序的文件读取，例如“lbreakout”。</translation>
    </message>
    <message>
      <source>Rectangle</source>
      <translation>矩形</translation>
    </message>
    <message>
      <source>Recursive division</source>
      <translation>递归分割</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>红色</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>必需</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>返回岗位</translation>
    </message>
    <message>
      <source>Robot</source>
      <translation>小机器人</translation>
    </message>
    <message>
      <source>Room</source>
      <translation>房间</translation>
    </message>
    <message>
      <source>Route length</source>
      <translation>路线长度</translation>
    </message>
    <message>
      <source>Run fast</source>
      <translation>快跑</translation>
    </message>
    <message>
      <source>Run speed</source>
      <translation>奔跑速度</translation>
    </message>
    <message>
      <source>Run, jump and ride your way past pits, spikes and saws.</source>
      <translation>奔跑、跳跃、搭乘平台，闯过深坑、尖刺和圆锯。</translation>
    </message>
    <message>
      <source>Runs a replay in the real simulation.</source>
      <translation>在真实的模拟中运行回放。</translation>
    </message>
    <message>
      <source>Save the replay that wins. For one level only.</source>
      <translation>保存获胜的回放。仅限单个关卡。</translation>
    </message>
    <message>
      <source>Saw</source>
      <translation>圆锯</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search map</source>
      <translation>搜索图</translation>
    </message>
    <message>
      <source>Search time</source>
      <translation>搜索时间</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>选择</translation>
    </message>
    <message>
      <source>Select Area</source>
      <translation>框选</translation>
    </message>
    <message>
      <source>Select Same Tile</source>
      <translation>选择相同图块</translation>
    </message>
    <message>
      <source>Serving counter</source>
      <translation>打饭窗口</translation>
    </message>
    <message>
      <source>Shelf</source>
      <translation>货架</translation>
    </message>
    <message>
      <source>Show the version.</source>
      <translation>显示版本。</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>显示此帮助。</translation>
    </message>
    <message>
      <source>Shower</source>
      <translation>淋浴器</translation>
    </message>
    <message>
      <source>Shown before the first level.</source>
      <translation>在第一关之前显示。</translation>
    </message>
    <message>
      <source>Shown before the level starts.</source>
      <translation>在关卡开始前显示。</translation>
    </message>
    <message>
      <source>Shown when the last level is won.</source>
      <translation>在通过最后一关时显示。</translation>
    </message>
    <message>
      <source>Shown when the level is won.</source>
      <translation>在通关时显示。</translation>
    </message>
    <message>
      <source>Shown when the player comes near.</source>
      <translation>在玩家靠近时显示。</translation>
    </message>
    <message>
      <source>Shows its text when the player comes near.</source>
      <translation>玩家靠近时显示其文字。</translation>
    </message>
    <message>
      <source>Shut. A switch opens this door.</source>
      <translation>门关着。要用开关才能打开。</translation>
    </message>
    <message>
      <source>Sign</source>
      <translation>告示牌</translation>
    </message>
    <message>
      <source>Sink</source>
      <translation>洗手池</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>减速</translation>
    </message>
    <message>
      <source>Slow balls.</source>
      <translation>球速变慢。</translation>
    </message>
    <message>
      <source>Snake</source>
      <translation>贪吃蛇</translation>
    </message>
    <message>
      <source>Solid</source>
      <translation>实心</translation>
    </message>
    <message>
      <source>Solid from every side.</source>
      <translation>四面都无法穿过。</translation>
    </message>
    <message>
      <source>Solid tail</source>
      <translation>蛇尾可碰撞</translation>
    </message>
    <message>
      <source>Sound on or off</source>
      <translation>开关声音</translation>
    </message>
    <message>
      <source>Space or a click fires a gun.</source>
      <translation>按空格键或单击即可开炮。</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Speed the bot up</source>
      <translation>让机器人加速</translation>
    </message>
    <message>
      <source>Spikes</source>
      <translation>尖刺</translation>
    </message>
    <message>
      <source>Spring</source>
      <translation>弹簧</translation>
    </message>
    <message>
      <source>Stands or patrols, and chases the player on sight.</source>
      <translation>站岗或巡逻，看到玩家就追。</translation>
    </message>
    <message>
      <source>Start delay</source>
      <translation>出发延时</translation>
    </message>
    <message>
      <source>Steel</source>
      <translation>钢墙</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>行走步数</translation>
    </message>
    <message>
      <source>Sticky</source>
      <translation>粘球</translation>
    </message>
    <message>
      <source>Stone</source>
      <translation>石子</translation>
    </message>
    <message>
      <source>Stop walking, but guards see through them.</source>
      <translation>挡路，但狱警能看穿。</translation>
    </message>
    <message>
      <source>Stops walking and sight.</source>
      <translation>挡路，也挡视线。</translation>
    </message>
    <message>
      <source>Stops walking. An axe cuts through one, except on the level's edge.</source>
      <translation>挡路。可用斧头砍开，关卡边缘的除外。</translation>
    </message>
    <message>
      <source>Stove</source>
      <translation>炉灶</translation>
    </message>
    <message>
      <source>Strong 1</source>
      <translation>坚固 1</translation>
    </message>
    <message>
      <source>Strong 2</source>
      <translation>坚固 2</translation>
    </message>
    <message>
      <source>Strong 3</source>
      <translation>坚固 3</translation>
    </message>
    <message>
      <source>Suspicious</source>
      <translation>起疑</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>扫视范围</translation>
    </message>
    <message>
      <source>Sweeps from side to side. Its alarm sends the guards within call.</source>
      <translation>左右扫视。它的警报会召来呼叫范围内的狱警。</translation>
    </message>
    <message>
      <source>Swift</source>
      <translation>神速</translation>
    </message>
    <message>
      <source>Switch</source>
      <translation>开关</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>桌子</translation>
    </message>
    <message>
      <source>Takes three hits, and regains one every 4 seconds.</source>
      <translation>需击中三次，每 4 秒恢复一次。</translation>
    </message>
    <message>
      <source>Takes three hits.</source>
      <translation>需击中三次。</translation>
    </message>
    <message>
      <source>Takes two hits, and regains one every 4 seconds.</source>
      <translation>需击中两次，每 4 秒恢复一次。</translation>
    </message>
    <message>
      <source>Takes two hits.</source>
      <translation>需击中两次。</translation>
    </message>
    <message>
      <source>Target length</source>
      <translation>目标长度</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>控制目标</translation>
    </message>
    <message>
      <source>Tells this one from others in lists and links.</source>
      <translation>用于在列表和链接中区分各个对象。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>That was sharp.</source>
      <translation>好锋利。</translation>
    </message>
    <message>
      <source>That was your last ball.</source>
      <translation>这是你的最后一个球。</translation>
    </message>
    <message>
      <source>The alarm went off, and the prison is locked down.</source>
      <translation>警报响起，监狱已全面封锁。</translation>
    </message>
    <message>
      <source>The auto-walk's search as it spreads, from blue to red, and the route that it finds.</source>
      <translation>自动寻路的搜索过程（由蓝到红）及其找到的路线。</translation>
    </message>
    <message>
      <source>The ball goes through all but steel.</source>
      <translation>球可穿透钢墙以外的一切。</translation>
    </message>
    <message>
      <source>The ball sticks to the paddle.</source>
      <translation>球会粘在挡板上。</translation>
    </message>
    <message>
      <source>The ball was stuck, so it came back.</source>
      <translation>球卡住了，已回到挡板。</translation>
    </message>
    <message>
      <source>The bot finds no way to the exit from here.</source>
      <translation>机器人找不到从这里到出口的路。</translation>
    </message>
    <message>
      <source>The bot found no cycle through every cell of this board. It does its best, but may lose.</source>
      <translation>机器人没找到经过全场每一格的回路。它会尽力而为，但可能会输。</translation>
    </message>
    <message>
      <source>The brick drops nothing.</source>
      <translation>砖块不掉落任何东西。</translation>
    </message>
    <message>
      <source>The cells on some unseen escape that takes up to ten seconds longer than the solution: blue where the timing is tight, red where there is most time.</source>
      <translation>比解法最多慢十秒、且不被发现的逃脱路线所经过的格子：蓝色表示时机紧迫，红色表示时间最充裕。</translation>
    </message>
    <message>
      <source>The exit is shut. You still need a document.</source>
      <translation>出口还关着。你还需要文件。</translation>
    </message>
    <message>
      <source>The exit is shut. You still need a key and a document.</source>
      <translation>出口还关着。你还需要钥匙和文件。</translation>
    </message>
    <message>
      <source>The exit is shut. You still need a key and a tool.</source>
      <translation>出口还关着。你还需要钥匙和工具。</translation>
    </message>
    <message>
      <source>The exit is shut. You still need a key, a tool and a document.</source>
      <translation>出口还关着。你还需要钥匙、工具和文件。</translation>
    </message>
    <message>
      <source>The exit is shut. You still need a key.</source>
      <translation>出口还关着。你还需要钥匙。</translation>
    </message>
    <message>
      <source>The exit is shut. You still need a tool and a document.</source>
      <translation>出口还关着。你还需要工具和文件。</translation>
    </message>
    <message>
      <source>The exit is shut. You still need a tool.</source>
      <translation>出口还关着。你还需要工具。</translation>
    </message>
    <message>
      <source>The exit stays shut until the player holds this.</source>
      <translation>玩家拿到它之前，出口不会打开。</translation>
    </message>
    <message>
      <source>The first game's seed; each next game has the next. The default is the level's.</source>
      <translation>第一局的种子，之后每局加一。默认为关卡的种子。</translation>
    </message>
    <message>
      <source>The game is over when this many are lost.</source>
      <translation>丢掉这么多球后游戏结束。</translation>
    </message>
    <message>
      <source>The game that a Tiled map is for, if it is not the map's own or prison.</source>
      <translation>Tiled 地图用于哪个游戏；默认为地图自带的游戏，否则为 prison。</translation>
    </message>
    <message>
      <source>The game's title, in place of the pack's.</source>
      <translation>用这个游戏标题代替关卡包的标题。</translation>
    </message>
    <message>
      <source>The games run on all cores, and the same options give the same figures.</source>
      <translation>对局在所有处理器核心上运行，相同的选项会得到相同的数据。</translation>
    </message>
    <message>
      <source>The head may not move into the cell that the tail is just leaving.</source>
      <translation>蛇头不能进入蛇尾正要离开的格子。</translation>
    </message>
    <message>
      <source>The last apples</source>
      <translation>最后的苹果</translation>
    </message>
    <message>
      <source>The length that wins. With 0, the snake must fill the board.</source>
      <translation>获胜所需的长度。设为 0 则蛇必须填满全场。</translation>
    </message>
    <message>
      <source>The level is lost once a guard or a camera raises the alarm.</source>
      <translation>狱警或摄像头一旦触发警报，关卡即告失败。</translation>
    </message>
    <message>
      <source>The level keeps its seed, so that it can be made again.</source>
      <translation>关卡会保留其种子，以便再次生成。</translation>
    </message>
    <message>
      <source>The level's size.</source>
      <translation>关卡的大小。</translation>
    </message>
    <message>
      <source>The lights go out.</source>
      <translation>灯光熄灭。</translation>
    </message>
    <message>
      <source>The lower half of the cell kills.</source>
      <translation>碰到格子的下半部分即死。</translation>
    </message>
    <message>
      <source>The names of the doors that it opens and the cameras that it turns off.</source>
      <translation>它要打开的门和要关闭的摄像头的名称。</translation>
    </message>
    <message>
      <source>The outer hedge is too thick to cut.</source>
      <translation>外圈的树篱太厚，砍不开。</translation>
    </message>
    <message>
      <source>The paddle draws bad bonuses.</source>
      <translation>挡板会吸引有害道具。</translation>
    </message>
    <message>
      <source>The paddle draws good bonuses.</source>
      <translation>挡板会吸引有益道具。</translation>
    </message>
    <message>
      <source>The paddle is frozen.</source>
      <translation>挡板被冻住。</translation>
    </message>
    <message>
      <source>The paddle vanishes when it is still.</source>
      <translation>挡板静止时会消失。</translation>
    </message>
    <message>
      <source>The path that each guard walks, and the nodes searched to find it.</source>
      <translation>每名狱警所走的路径，以及寻路时搜索过的节点。</translation>
    </message>
    <message>
      <source>The path that the bot means to take. It is dashed while the bot plans afresh at each move.</source>
      <translation>机器人打算走的路径。每一步都重新规划时显示为虚线。</translation>
    </message>
    <message>
      <source>The player is unseen inside, unless a guard watched them go in.</source>
      <translation>玩家躲在里面不会被发现，除非狱警看着玩家进去。</translation>
    </message>
    <message>
      <source>The player jumps up through it and stands on top.</source>
      <translation>玩家可从下方跳穿，并站在上面。</translation>
    </message>
    <message>
      <source>The player's top speed, on the ground and in the air.</source>
      <translation>玩家在地面和空中的最高速度。</translation>
    </message>
    <message>
      <source>The points that it moves between, in straight lines. With none it stays put.</source>
      <translation>它沿直线往来的各点。没有则原地不动。</translation>
    </message>
    <message>
      <source>The points that it walks between, by the shortest way. With none it stands.</source>
      <translation>它沿最短路线往来的各点。没有则原地站立。</translation>
    </message>
    <message>
      <source>The rays cast for each cone and at the player, and where they stop.</source>
      <translation>为每个视野锥及朝玩家投射的射线，以及它们的终点。</translation>
    </message>
    <message>
      <source>The real jumps from the ledge under the pointer, or under the player in play. Red ones kill.</source>
      <translation>从指针下（游戏中为玩家脚下）的立足处出发的真实跳跃。红色的会致死。</translation>
    </message>
    <message>
      <source>The same seed gives the same level. The default is a random one.</source>
      <translation>相同的种子生成相同的关卡。默认随机。</translation>
    </message>
    <message>
      <source>The share of dead ends that are opened up into loops.</source>
      <translation>被打通成环路的死胡同所占的比例。</translation>
    </message>
    <message>
      <source>The snake has reached its full length.</source>
      <translation>蛇已经长到了目标长度。</translation>
    </message>
    <message>
      <source>The switch clicks.</source>
      <translation>开关咔哒一响。</translation>
    </message>
    <message>
      <source>The switch has run out.</source>
      <translation>开关的时间到了。</translation>
    </message>
    <message>
      <source>The way out. It opens once the player holds every required item.</source>
      <translation>出路。玩家拿齐所有必需物品后打开。</translation>
    </message>
    <message>
      <source>The way that the bot means to take to the exit.</source>
      <translation>机器人打算前往出口的路线。</translation>
    </message>
    <message>
      <source>Throws the player upwards.</source>
      <translation>将玩家向上弹起。</translation>
    </message>
    <message>
      <source>Tiled floor</source>
      <translation>瓷砖地</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>图块</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Toilet</source>
      <translation>马桶</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>Touching it wins the level.</source>
      <translation>碰到即通关。</translation>
    </message>
    <message>
      <source>Turn rate</source>
      <translation>转身速度</translation>
    </message>
    <message>
      <source>Two hits in five do nothing.</source>
      <translation>五次撞击中有两次无效。</translation>
    </message>
    <message>
      <source>Unknown object</source>
      <translation>未知对象</translation>
    </message>
    <message>
      <source>Unlock in order</source>
      <translation>按顺序解锁</translation>
    </message>
    <message>
      <source>Unseen</source>
      <translation>无影无踪</translation>
    </message>
    <message>
      <source>Unseen routes</source>
      <translation>隐蔽路线</translation>
    </message>
    <message>
      <source>Unseen until it is hit; then it takes three more hits.</source>
      <translation>被击中前不可见，现形后还需击中三次。</translation>
    </message>
    <message>
      <source>Validates and solves levels or packs.</source>
      <translation>校验并求解关卡或关卡包。</translation>
    </message>
    <message>
      <source>Vision cones</source>
      <translation>视野锥</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>等待</translation>
    </message>
    <message>
      <source>Wall</source>
      <translation>墙</translation>
    </message>
    <message>
      <source>Washing machine</source>
      <translation>洗衣机</translation>
    </message>
    <message>
      <source>Watched cells</source>
      <translation>受监视的格子</translation>
    </message>
    <message>
      <source>Watching</source>
      <translation>监视中</translation>
    </message>
    <message>
      <source>Weak</source>
      <translation>虚弱</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>杠铃</translation>
    </message>
    <message>
      <source>What each guard and camera sees, coloured by its alert.</source>
      <translation>每名狱警和每个摄像头看到的范围，按警戒值着色。</translation>
    </message>
    <message>
      <source>What it looks like.</source>
      <translation>它的外观。</translation>
    </message>
    <message>
      <source>What players see this level as.</source>
      <translation>玩家看到的关卡名称。</translation>
    </message>
    <message>
      <source>What players see this pack as.</source>
      <translation>玩家看到的关卡包名称。</translation>
    </message>
    <message>
      <source>What the balls, the paddle and the bonuses collide as.</source>
      <translation>球、挡板和道具的碰撞形状。</translation>
    </message>
    <message>
      <source>What the player, the hazards and the items collide as.</source>
      <translation>玩家、危险物和物品的碰撞形状。</translation>
    </message>
    <message>
      <source>When destroyed, fills the empty cells round it with plain bricks.</source>
      <translation>被击碎时，用普通砖填满周围的空格。</translation>
    </message>
    <message>
      <source>When walked</source>
      <translation>经过的时间</translation>
    </message>
    <message>
      <source>Where it looks at the start: 0 is east and 90 is down.</source>
      <translation>开始时的朝向：0 为向右，90 为向下。</translation>
    </message>
    <message>
      <source>Where searching guards think the player may be, brighter where likelier.</source>
      <translation>搜索中的狱警认为玩家可能在的位置，越亮可能性越大。</translation>
    </message>
    <message>
      <source>Where the bot expects the ball to go, and the shot that it has chosen.</source>
      <translation>机器人预计的球的去向，以及它选定的击球路线。</translation>
    </message>
    <message>
      <source>Where the bot jumps</source>
      <translation>机器人起跳的位置</translation>
    </message>
    <message>
      <source>Where the player starts.</source>
      <translation>玩家的起点。</translation>
    </message>
    <message>
      <source>Where the prisoner starts.</source>
      <translation>囚犯的起点。</translation>
    </message>
    <message>
      <source>Where the snake starts.</source>
      <translation>蛇的起点。</translation>
    </message>
    <message>
      <source>Where the walk starts.</source>
      <translation>行走的起点。</translation>
    </message>
    <message>
      <source>Where to look while waiting here: 0 is east and 90 is down.</source>
      <translation>在此等待时的朝向：0 为向右，90 为向下。</translation>
    </message>
    <message>
      <source>Which of the game's bots plays. The default is its best.</source>
      <translation>使用该游戏的哪个机器人。默认为最强的。</translation>
    </message>
    <message>
      <source>White</source>
      <translation>白色</translation>
    </message>
    <message>
      <source>Who made this level.</source>
      <translation>此关卡的制作者。</translation>
    </message>
    <message>
      <source>Who made this pack.</source>
      <translation>此关卡包的制作者。</translation>
    </message>
    <message>
      <source>Who the player starts as. C changes it in play.</source>
      <translation>玩家的初始人物。游戏中按 C 可更换。</translation>
    </message>
    <message>
      <source>Wider</source>
      <translation>变宽</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Width and height in tiles, such as 41x25.</source>
      <translation>宽和高，以格为单位，例如 41x25。</translation>
    </message>
    <message>
      <source>Wilson</source>
      <translation>Wilson 算法</translation>
    </message>
    <message>
      <source>Win within %1</source>
      <translation>在 %1 内获胜</translation>
    </message>
    <message>
      <source>Workbench</source>
      <translation>工作台</translation>
    </message>
    <message>
      <source>Worth 10 points.</source>
      <translation>价值 10 分。</translation>
    </message>
    <message>
      <source>Worth 10 points. The exit does not need it.</source>
      <translation>价值 10 分。不收集也能通关。</translation>
    </message>
    <message>
      <source>Worth 100 points. It is hidden until the player is near, and an arrow points to it.</source>
      <translation>价值 100 分。玩家靠近时才会显现，有箭头指向它。</translation>
    </message>
    <message>
      <source>Yellow</source>
      <translation>黄色</translation>
    </message>
    <message>
      <source>You are out!</source>
      <translation>你逃出来了！</translation>
    </message>
    <message>
      <source>You bit yourself.</source>
      <translation>你咬到了自己。</translation>
    </message>
    <message>
      <source>You cut through the fence.</source>
      <translation>你剪开了铁丝网。</translation>
    </message>
    <message>
      <source>You fell into a pit.</source>
      <translation>你掉进了深坑。</translation>
    </message>
    <message>
      <source>You found a document.</source>
      <translation>你找到了文件。</translation>
    </message>
    <message>
      <source>You found a key.</source>
      <translation>你找到了钥匙。</translation>
    </message>
    <message>
      <source>You found a tool. It cuts fences.</source>
      <translation>你找到了工具，可以剪开铁丝网。</translation>
    </message>
    <message>
      <source>You found the big coin!</source>
      <translation>你找到了大金币！</translation>
    </message>
    <message>
      <source>You found the blue key.</source>
      <translation>你找到了蓝色钥匙。</translation>
    </message>
    <message>
      <source>You found the green key.</source>
      <translation>你找到了绿色钥匙。</translation>
    </message>
    <message>
      <source>You found the red key.</source>
      <translation>你找到了红色钥匙。</translation>
    </message>
    <message>
      <source>You found the way out.</source>
      <translation>你找到了出路。</translation>
    </message>
    <message>
      <source>You found the yellow key.</source>
      <translation>你找到了黄色钥匙。</translation>
    </message>
    <message>
      <source>You have been spotted!</source>
      <translation>你被发现了！</translation>
    </message>
    <message>
      <source>You have everything. Get to the exit!</source>
      <translation>东西都齐了，快去出口！</translation>
    </message>
    <message>
      <source>You need a tool to cut this fence.</source>
      <translation>需要工具才能剪开铁丝网。</translation>
    </message>
    <message>
      <source>You picked up a stone. Space or a click throws it.</source>
      <translation>你捡到了石子。按空格键或单击即可扔出。</translation>
    </message>
    <message>
      <source>You ran into a wall.</source>
      <translation>你撞到了墙。</translation>
    </message>
    <message>
      <source>You ran off the edge.</source>
      <translation>你冲出了边界。</translation>
    </message>
    <message>
      <source>You reached the exit!</source>
      <translation>你到达了出口！</translation>
    </message>
    <message>
      <source>a hedge</source>
      <translation>一道树篱</translation>
    </message>
    <message>
      <source>a wall</source>
      <translation>墙壁</translation>
    </message>
    <message>
      <source>a wall, bars or a fence</source>
      <translation>墙、铁栏或铁丝网</translation>
    </message>
    <message>
      <source>axe</source>
      <translation>挥斧</translation>
    </message>
    <message>
      <source>character</source>
      <translation>换人物</translation>
    </message>
    <message>
      <source>click</source>
      <translation>单击</translation>
    </message>
    <message>
      <source>jump (hold to go higher)</source>
      <translation>跳跃（按住跳得更高）</translation>
    </message>
    <message>
      <source>launch, fire</source>
      <translation>发球、开火</translation>
    </message>
    <message>
      <source>linux or windows. The default is windows if OUT ends in .exe, or else this system.</source>
      <translation>linux 或 windows。OUT 以 .exe 结尾时默认为 windows，否则为当前系统。</translation>
    </message>
    <message>
      <source>mouse</source>
      <translation>鼠标</translation>
    </message>
    <message>
      <source>move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>run</source>
      <translation>奔跑</translation>
    </message>
    <message>
      <source>start and turn</source>
      <translation>出发和转向</translation>
    </message>
    <message>
      <source>the chances add up to more than certainty, or lie off the floor</source>
      <translation>各概率之和超过了 1，或位于地板之外</translation>
    </message>
    <message>
      <source>the ground</source>
      <translation>泥土</translation>
    </message>
    <message>
      <source>the last cell has no y</source>
      <translation>最后一个格子缺少 y</translation>
    </message>
    <message>
      <source>the snake is in pieces, in a wall or on top of itself</source>
      <translation>蛇身不连续、在墙里或与自身重叠</translation>
    </message>
    <message>
      <source>there is no such search party</source>
      <translation>没有这支搜索队</translation>
    </message>
    <message>
      <source>there must be at least one cell</source>
      <translation>至少要有一个格子</translation>
    </message>
    <message>
      <source>this cell is not free</source>
      <translation>此格子已被占用</translation>
    </message>
    <message>
      <source>throw a stone</source>
      <translation>扔石子</translation>
    </message>
    <message>
      <source>“%1” in column %2 is not a bonus's letter</source>
      <translation>第 %2 列的“%1”不是道具的字母</translation>
    </message>
    <message>
      <source>“%1” in column %2 is not a brick's letter</source>
      <translation>第 %2 列的“%1”不是砖块的字母</translation>
    </message>
  </context>
  <context>
    <name>PlayScreen</name>
    <message>
      <source>%1× speed</source>
      <translation>%1 倍速</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Play screen</source>
      <translation>游戏画面</translation>
    </message>
    <message>
      <source>Sound off</source>
      <translation>声音已关</translation>
    </message>
    <message>
      <source>Sound on</source>
      <translation>声音已开</translation>
    </message>
    <message>
      <source>Time %1  ·  Score %2</source>
      <translation>时间 %1  ·  得分 %2</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>机器人</translation>
    </message>
    <message>
      <source>faster</source>
      <translation>加快</translation>
    </message>
    <message>
      <source>next bot, or play yourself</source>
      <translation>换机器人或自己玩</translation>
    </message>
    <message>
      <source>pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>restart</source>
      <translation>重来</translation>
    </message>
  </context>
  <context>
    <name>PlayView</name>
    <message>
      <source>Game</source>
      <translation>游戏</translation>
    </message>
  </context>
  <context>
    <name>Playtest</name>
    <message>
      <source>Back to the editor</source>
      <translation>返回编辑器</translation>
    </message>
    <message>
      <source>Cellblock replays</source>
      <translation>Cellblock 回放</translation>
    </message>
    <message>
      <source>Keep as solution</source>
      <translation>保留为解法</translation>
    </message>
    <message>
      <source>Kept as the level's solution.</source>
      <translation>已保留为此关卡的解法。</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再玩一次</translation>
    </message>
    <message>
      <source>Playtest</source>
      <translation>试玩</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>倒回</translation>
    </message>
    <message>
      <source>Save Replay</source>
      <translation>保存回放</translation>
    </message>
    <message>
      <source>Save replay…</source>
      <translation>保存回放…</translation>
    </message>
    <message>
      <source>The replay was not saved</source>
      <translation>回放未保存</translation>
    </message>
    <message>
      <source>Wheel: zoom  ·  Esc: back to the editor</source>
      <translation>滚轮：缩放  ·  Esc：返回编辑器</translation>
    </message>
  </context>
  <context>
    <name>PrefabsPanel</name>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete Prefab</source>
      <translation>删除预制件</translation>
    </message>
    <message>
      <source>Delete “%1”? This cannot be undone.</source>
      <translation>要删除“%1”吗？此操作无法撤销。</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep as Prefab</source>
      <translation>保留为预制件</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>名称：</translation>
    </message>
    <message>
      <source>Prefabs</source>
      <translation>预制件</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename Prefab</source>
      <translation>重命名预制件</translation>
    </message>
  </context>
  <context>
    <name>ProblemsPanel</name>
    <message>
      <source>Fix: %1</source>
      <translation>修复：%1</translation>
    </message>
    <message>
      <source>No problems.</source>
      <translation>没有问题。</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>The first %1 of %2:</source>
      <translation>共 %2 个，以下是前 %1 个：</translation>
    </message>
  </context>
  <context>
    <name>PropertiesPanel</name>
    <message>
      <source>%1 at %2</source>
      <translation>%1 位于 %2</translation>
    </message>
    <message>
      <source>%1 objects</source>
      <translation>%1 个对象</translation>
    </message>
    <message>
      <source>A change applies to all of them.</source>
      <translation>更改会应用到所有这些对象。</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>关卡</translation>
    </message>
    <message>
      <source>Nothing selected</source>
      <translation>未选择任何内容</translation>
    </message>
    <message>
      <source>Object</source>
      <translation>所选对象</translation>
    </message>
    <message>
      <source>Place an object from the palette, or click one with the Select tool.</source>
      <translation>从素材面板放置对象，或用选择工具单击一个对象。</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
  </context>
  <context>
    <name>PropertyForm</name>
    <message>
      <source>%1 (mixed)</source>
      <translation>%1（多个值）</translation>
    </message>
    <message>
      <source>Back to the default</source>
      <translation>恢复默认值</translation>
    </message>
    <message>
      <source>Change %1</source>
      <translation>更改%1</translation>
    </message>
    <message>
      <source>Reset %1</source>
      <translation>重置%1</translation>
    </message>
  </context>
  <context>
    <name>Recovery</name>
    <message>
      <source>Unsaved work is not safe from a crash. %1</source>
      <translation>若程序崩溃，未保存的工作将会丢失。%1</translation>
    </message>
  </context>
  <context>
    <name>ReshapeDialog</name>
    <message>
      <source> cells</source>
      <translation> 个格子</translation>
    </message>
    <message>
      <source>&amp;Down</source>
      <translation>向下(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Height</source>
      <translation>高度(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Right</source>
      <translation>向右(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Width</source>
      <translation>宽度(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Wrap round the edges</source>
      <translation>越过边缘时绕回(&amp;W)</translation>
    </message>
    <message>
      <source>Anchor</source>
      <translation>锚点</translation>
    </message>
    <message>
      <source>Bottom</source>
      <translation>下</translation>
    </message>
    <message>
      <source>Bottom left</source>
      <translation>左下</translation>
    </message>
    <message>
      <source>Bottom right</source>
      <translation>右下</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>左</translation>
    </message>
    <message>
      <source>Middle</source>
      <translation>居中</translation>
    </message>
    <message>
      <source>Negative numbers go left and up.</source>
      <translation>负数表示向左和向上。</translation>
    </message>
    <message>
      <source>Now %1 by %2. A side can be 1 to %3 cells.</source>
      <translation>当前为 %1 × %2。边长可为 1 到 %3 格。</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>调整大小</translation>
    </message>
    <message>
      <source>Resize Level</source>
      <translation>调整关卡大小</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>右</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>平移</translation>
    </message>
    <message>
      <source>Shift Level</source>
      <translation>平移关卡</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>上</translation>
    </message>
    <message>
      <source>Top left</source>
      <translation>左上</translation>
    </message>
    <message>
      <source>Top right</source>
      <translation>右上</translation>
    </message>
  </context>
  <context>
    <name>ScoresPage</name>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>High scores</source>
      <translation>排行榜</translation>
    </message>
    <message>
      <source>Level %1: %2</source>
      <translation>第 %1 关：%2</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Medals</source>
      <translation>奖牌</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一个</translation>
    </message>
    <message>
      <source>No scores yet.</source>
      <translation>还没有成绩。</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一个</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Runs through the pack</source>
      <translation>整包连续闯关</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>观看</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>获胜</translation>
    </message>
  </context>
  <context>
    <name>SettingsDialog</name>
    <message>
      <source>Blue, yellow and brightness take the place of red against green.</source>
      <translation>用蓝、黄和明暗来代替红绿对比。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Colour-blind play</source>
      <translation>色盲模式</translation>
    </message>
    <message>
      <source>Display</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Effects</source>
      <translation>音效</translation>
    </message>
    <message>
      <source>Game keys</source>
      <translation>游戏按键</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Music</source>
      <translation>音乐</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>静音</translation>
    </message>
    <message>
      <source>No particles, spinning or fading backgrounds.</source>
      <translation>不显示粒子、旋转和渐变的背景。</translation>
    </message>
    <message>
      <source>Play in full screen</source>
      <translation>全屏游玩</translation>
    </message>
    <message>
      <source>Reduced motion</source>
      <translation>减少动态效果</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>声音</translation>
    </message>
  </context>
  <context>
    <name>ShortcutsDialog</name>
    <message>
      <source>Assign</source>
      <translation>指定</translation>
    </message>
    <message>
      <source>Assign takes %1 away from %2.</source>
      <translation>指定后，%1 将不再用于%2。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Keyboard Shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>New shortcut</source>
      <translation>新快捷键</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Reset All</source>
      <translation>全部重置</translation>
    </message>
  </context>
  <context>
    <name>StartPage</name>
    <message>
      <source>Cellblock</source>
      <translation>Cellblock</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Design a level, play it at once, and know after every edit whether it can be won.</source>
      <translation>设计关卡，即刻试玩，每次编辑后都知道它能否通关。</translation>
    </message>
    <message>
      <source>Go on with the game that you played last</source>
      <translation>继续上次玩的游戏</translation>
    </message>
    <message>
      <source>Levels that you open or save appear here. You can also drop a file on this window.</source>
      <translation>打开或保存过的关卡会显示在这里。也可以把文件拖到此窗口。</translation>
    </message>
    <message>
      <source>Open a file</source>
      <translation>打开文件</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Recent files</source>
      <translation>最近的文件</translation>
    </message>
    <message>
      <source>Start page</source>
      <translation>起始页</translation>
    </message>
  </context>
  <context>
    <name>StateDiagram</name>
    <message>
      <source>State diagram</source>
      <translation>状态图</translation>
    </message>
  </context>
  <context>
    <name>StatusLine</name>
    <message>
      <source>%1     %2 × %3     %4%</source>
      <translation>%1     %2 × %3     %4%</translation>
    </message>
    <message>
      <source>A layer is locked or hidden, and was left as it is. See the Layers dock.</source>
      <translation>有图层已锁定或隐藏，因此未被改动。请查看图层面板。</translation>
    </message>
  </context>
  <context>
    <name>Text</name>
    <message>
      <source> and </source>
      <translation>和 </translation>
    </message>
    <message>
      <source> s</source>
      <translation> 秒</translation>
    </message>
    <message>
      <source> tiles</source>
      <translation> 格</translation>
    </message>
    <message>
      <source> tiles/s</source>
      <translation> 格/秒</translation>
    </message>
    <message>
      <source>"%1" is "%2", but must be one of: %3.</source>
      <translation>“%1”为“%2”，但必须是以下之一：%3。</translation>
    </message>
    <message>
      <source>"%1" is %2, but must be a whole number from %3 to %4.</source>
      <translation>“%1”为 %2，但必须是 %3 到 %4 的整数。</translation>
    </message>
    <message>
      <source>"%1" is %2, but must be from %3 to %4.</source>
      <translation>“%1”为 %2，但必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
      <source>"%1" is not a number</source>
      <translation>“%1”不是数字</translation>
    </message>
    <message>
      <source>"%1" is not a point</source>
      <translation>“%1”不是坐标点</translation>
    </message>
    <message>
      <source>"%1" is one argument too many.</source>
      <translation>多了一个参数“%1”。</translation>
    </message>
    <message>
      <source>"cellblock --help" lists the commands.</source>
      <translation>“cellblock --help”可列出所有命令。</translation>
    </message>
    <message>
      <source>%</source>
      <translation>%</translation>
    </message>
    <message>
      <source>%1
and %2 more</source>
      <translation>%1
另有 %2 项</translation>
    </message>
    <message>
      <source>%1  (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <source>%1 (%2 times)</source>
      <translation>%1（%2 处）</translation>
    </message>
    <message>
      <source>%1 after %2 s (%3 ticks), score %4, hash %5</source>
      <translation>%1，用时 %2 秒（%3 帧），得分 %4，哈希 %5</translation>
    </message>
    <message>
      <source>%1 at %2</source>
      <translation>%1 位于 %2</translation>
    </message>
    <message>
      <source>%1 cannot be reached. %2</source>
      <translation>无法到达%1。%2</translation>
    </message>
    <message>
      <source>%1 has a position that is not a whole cell. It plays in the cell that holds it.</source>
      <translation>%1 的位置不是整格，游戏中按它所在的格子处理。</translation>
    </message>
    <message>
      <source>%1 has no targets, so it does nothing.</source>
      <translation>%1 没有控制目标，因此不起作用。</translation>
    </message>
    <message>
      <source>%1 has no text.</source>
      <translation>%1 没有文字。</translation>
    </message>
    <message>
      <source>%1 has no way from point %2 to point %3.</source>
      <translation>%1 无法从第 %2 点走到第 %3 点。</translation>
    </message>
    <message>
      <source>%1 has no way to its first point.</source>
      <translation>%1 无法走到第一个巡逻点。</translation>
    </message>
    <message>
      <source>%1 is inside %2.</source>
      <translation>%1 嵌在%2里。</translation>
    </message>
    <message>
      <source>%1 is kept for menus and shortcuts. Choose another key.</source>
      <translation>%1 已留给菜单和快捷键，请选择其他按键。</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>缺少 %1。</translation>
    </message>
    <message>
      <source>%1 is one too many: a level has only one. The first is used.</source>
      <translation>%1 是多余的：每个关卡只能有一个，将使用第一个。</translation>
    </message>
    <message>
      <source>%1 is outside the level.</source>
      <translation>%1 在关卡之外。</translation>
    </message>
    <message>
      <source>%1 is the only key for “%2”, which needs one.</source>
      <translation>%1 是“%2”唯一的按键，而该操作必须有按键。</translation>
    </message>
    <message>
      <source>%1 more things</source>
      <translation>另有 %1 项</translation>
    </message>
    <message>
      <source>%1 or %2</source>
      <translation>%1 或 %2</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 秒</translation>
    </message>
    <message>
      <source>%1 targets "%2", but no door or camera has that name.</source>
      <translation>%1 的控制目标是“%2”，但没有叫这个名称的门或摄像头。</translation>
    </message>
    <message>
      <source>%1 would put the player back on spikes.</source>
      <translation>%1 会让玩家在尖刺上复活。</translation>
    </message>
    <message>
      <source>%1 × %2</source>
      <translation>%1 × %2</translation>
    </message>
    <message>
      <source>%1, .cbpack</source>
      <translation>%1, .cbpack</translation>
    </message>
    <message>
      <source>%1, mean at the end: %2</source>
      <translation>%1，结束时的平均值：%2</translation>
    </message>
    <message>
      <source>%1, with %2 s of slack</source>
      <translation>%1，余量 %2 秒</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>%1: exported for %2, levels: %3</source>
      <translation>%1：已导出 %2 版，关卡数：%3</translation>
    </message>
    <message>
      <source>%1: levels: %2, in %3</source>
      <translation>%1：%2 个关卡，位于 %3</translation>
    </message>
    <message>
      <source>%1; for another program's file, give --from with one of: %2</source>
      <translation>%1；若是其他程序的文件，请用 --from 指定以下之一：%2</translation>
    </message>
    <message>
      <source>%1…</source>
      <translation>%1…</translation>
    </message>
    <message>
      <source>%2 stops the player at %1.</source>
      <translation>%2 在 %1 挡住了玩家。</translation>
    </message>
    <message>
      <source>%L1 objects</source>
      <translation>%L1 个对象</translation>
    </message>
    <message>
      <source>%L1 patrol points</source>
      <translation>%L1 个巡逻点</translation>
    </message>
    <message>
      <source>%L1 tiles</source>
      <translation>%L1 个图块</translation>
    </message>
    <message>
      <source>&amp;About Cellblock</source>
      <translation>关于 Cellblock(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Add Level Files…</source>
      <translation>添加关卡文件(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Back to the Editor</source>
      <translation>返回编辑器(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>关闭(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Close Pack</source>
      <translation>关闭关卡包(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>删除(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Docks</source>
      <translation>面板(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Duplicate Level</source>
      <translation>创建关卡副本(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Fit to Window</source>
      <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Flip Vertically</source>
      <translation>垂直翻转(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Forget the Last Playtest</source>
      <translation>清除上次试玩(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Generate…</source>
      <translation>生成(&amp;G)…</translation>
    </message>
    <message>
      <source>&amp;Grid</source>
      <translation>网格(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Heat Map</source>
      <translation>热力图(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Import</source>
      <translation>导入(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Invert Selection</source>
      <translation>反选(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Keep as Prefab…</source>
      <translation>保留为预制件(&amp;K)…</translation>
    </message>
    <message>
      <source>&amp;Keyboard Shortcuts…</source>
      <translation>键盘快捷键(&amp;K)…</translation>
    </message>
    <message>
      <source>&amp;Later</source>
      <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Level</source>
      <translation>关卡(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Light Theme</source>
      <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New Level…</source>
      <translation>新建关卡(&amp;N)…</translation>
    </message>
    <message>
      <source>&amp;Next Dock</source>
      <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>开始试玩(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Play Pack from This Level</source>
      <translation>从本关开始玩关卡包(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Playtest</source>
      <translation>试玩(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Previous Dock</source>
      <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Redo %1</source>
      <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
      <source>&amp;Redo Pack Change</source>
      <translation>重做关卡包更改(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Resize…</source>
      <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Restore</source>
      <translation>恢复(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Search Actions…</source>
      <translation>搜索命令(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Settings…</source>
      <translation>设置(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Step</source>
      <translation>单步前进(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Tiled Map…</source>
      <translation>Tiled 地图(&amp;T)…</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>工具(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Undo %1</source>
      <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
      <source>&amp;Undo Pack Change</source>
      <translation>撤销关卡包更改(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Watch Solution</source>
      <translation>观看解法(&amp;W)</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>--%1 must be a whole number from %2 to %3, not "%4".</source>
      <translation>--%1 必须是 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
      <source>--%1 must be one of: %2; not "%3".</source>
      <translation>--%1 必须是以下之一：%2；而不是“%3”。</translation>
    </message>
    <message>
      <source>--from must be one of: %1</source>
      <translation>--from 必须是以下之一：%1</translation>
    </message>
    <message>
      <source>--game and --walls are only for importing a Tiled map.</source>
      <translation>--game 和 --walls 只用于导入 Tiled 地图。</translation>
    </message>
    <message>
      <source>--replay saves one replay, but there are %1 levels.</source>
      <translation>--replay 只能保存一个回放，但这里有 %1 个关卡。</translation>
    </message>
    <message>
      <source>--replay takes the replay file to write, but "%1" is a level or a pack.</source>
      <translation>--replay 后应是要写入的回放文件，但“%1”是关卡或关卡包。</translation>
    </message>
    <message>
      <source>--size must be WxH, with each side from %1 to %2, not "%3".</source>
      <translation>--size 必须形如 WxH，每边在 %1 到 %2 之间，而不是“%3”。</translation>
    </message>
    <message>
      <source>--target must be linux or windows, not "%1".</source>
      <translation>--target 必须是 linux 或 windows，不能是“%1”。</translation>
    </message>
    <message>
      <source>--time must be a number of seconds from 0 to %1, not "%2".</source>
      <translation>--time 必须是 0 到 %1 的秒数，而不是“%2”。</translation>
    </message>
    <message>
      <source>1 object</source>
      <translation>1 个对象</translation>
    </message>
    <message>
      <source>1 patrol point</source>
      <translation>1 个巡逻点</translation>
    </message>
    <message>
      <source>1 tile</source>
      <translation>1 个图块</translation>
    </message>
    <message>
      <source>A damaged saved game is kept as %1</source>
      <translation>损坏的存档已保留为 %1</translation>
    </message>
    <message>
      <source>A level can hold no more than %L1 objects.</source>
      <translation>一个关卡最多容纳 %L1 个对象。</translation>
    </message>
    <message>
      <source>A new high score!</source>
      <translation>新纪录！</translation>
    </message>
    <message>
      <source>A player who ignores the guards and just runs escapes in %L1 s.</source>
      <translation>玩家无视狱警一路猛跑，%L1 秒即可逃脱。</translation>
    </message>
    <message>
      <source>A score cannot be read, and its file is kept. %1</source>
      <translation>有一条成绩无法读取，其文件已保留。%1</translation>
    </message>
    <message>
      <source>AI</source>
      <translation>AI</translation>
    </message>
    <message>
      <source>About Cellblock</source>
      <translation>关于 Cellblock</translation>
    </message>
    <message>
      <source>About and Licences</source>
      <translation>关于与许可证</translation>
    </message>
    <message>
      <source>Add a %1 key</source>
      <translation>添加%1钥匙</translation>
    </message>
    <message>
      <source>Add a &amp;New Level…</source>
      <translation>添加新关卡(&amp;N)…</translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>添加玩家</translation>
    </message>
    <message>
      <source>Add an exit</source>
      <translation>添加出口</translation>
    </message>
    <message>
      <source>Add patrol point</source>
      <translation>添加巡逻点</translation>
    </message>
    <message>
      <source>Alert over time</source>
      <translation>警戒值变化</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>An apple may appear where the snake cannot get to it. Cells walled off: %1.</source>
      <translation>苹果可能出现在蛇到不了的地方。被墙隔开的格子：%1 个。</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>方向键</translation>
    </message>
    <message>
      <source>As opened</source>
      <translation>打开时的状态</translation>
    </message>
    <message>
      <source>Autoplay</source>
      <translation>自动游玩</translation>
    </message>
    <message>
      <source>B&amp;ot</source>
      <translation>机器人(&amp;O)</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>备份</translation>
    </message>
    <message>
      <source>Bot: %1</source>
      <translation>机器人：%1</translation>
    </message>
    <message>
      <source>Bricks left at best: %1, the first at %2.</source>
      <translation>最好的一次仍剩 %1 块砖，第一块位于 %2。</translation>
    </message>
    <message>
      <source>Bricks that only an energy or explosive ball can reach were left at best: %1, the first at %2.</source>
      <translation>最好的一次仍剩 %1 块只有能量球或爆炸球才能打到的砖，第一块位于 %2。</translation>
    </message>
    <message>
      <source>Cannot be won</source>
      <translation>无法通关</translation>
    </message>
    <message>
      <source>Cellblock %1

A level editor that knows the rules of its games.

Free software under the GNU General Public License, version 3 or later. Built with Qt %2 and QCustomPlot.</source>
      <translation>Cellblock %1

懂得游戏规则的关卡编辑器。

本程序是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。使用 Qt %2 和 QCustomPlot 构建。</translation>
    </message>
    <message>
      <source>Cellblock Player</source>
      <translation>Cellblock 游戏运行器</translation>
    </message>
    <message>
      <source>Cellblock ended before this work was saved:

%1

Restoring opens it in tabs, and changes none of your files.</source>
      <translation>Cellblock 退出时，以下工作尚未保存：

%1

恢复操作会在标签页中打开它们，不会改动你的任何文件。</translation>
    </message>
    <message>
      <source>Cellblock packs</source>
      <translation>Cellblock 关卡包</translation>
    </message>
    <message>
      <source>Change %1</source>
      <translation>更改%1</translation>
    </message>
    <message>
      <source>Change the level's width and height</source>
      <translation>更改关卡的宽度和高度</translation>
    </message>
    <message>
      <source>Change this level's title</source>
      <translation>更改此关卡的标题</translation>
    </message>
    <message>
      <source>Checking level %1 of %2</source>
      <translation>正在检查第 %1 关，共 %2 关</translation>
    </message>
    <message>
      <source>Choose a tile in the Palette, and drag here to paint.</source>
      <translation>在素材面板中选择图块，然后在这里拖动绘制。</translation>
    </message>
    <message>
      <source>Choose an object, such as %1, and click to place it.</source>
      <translation>选择一个对象（例如%1），然后单击放置。</translation>
    </message>
    <message>
      <source>Clear This List</source>
      <translation>清空此列表</translation>
    </message>
    <message>
      <source>Close %1</source>
      <translation>关闭%1</translation>
    </message>
    <message>
      <source>Close this level</source>
      <translation>关闭此关卡</translation>
    </message>
    <message>
      <source>Come closer. The wheel zooms about the pointer.</source>
      <translation>拉近视图。滚轮以指针为中心缩放。</translation>
    </message>
    <message>
      <source>Commands:</source>
      <translation>命令：</translation>
    </message>
    <message>
      <source>Copy the selection to the clipboard</source>
      <translation>将所选内容复制到剪贴板</translation>
    </message>
    <message>
      <source>Copy this level to a new file in the pack</source>
      <translation>将此关卡复制为包内的新文件</translation>
    </message>
    <message>
      <source>Crop</source>
      <translation>裁剪</translation>
    </message>
    <message>
      <source>Crop Level</source>
      <translation>裁剪关卡</translation>
    </message>
    <message>
      <source>Crop to &amp;Content</source>
      <translation>裁剪到内容(&amp;C)</translation>
    </message>
    <message>
      <source>Crop to &amp;Selection</source>
      <translation>裁剪到选区(&amp;S)</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>剪切(&amp;T)</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <source>Cut off the empty rows and columns at the edges</source>
      <translation>裁掉边缘的空行和空列</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete patrol point</source>
      <translation>删除巡逻点</translation>
    </message>
    <message>
      <source>Delete the selected patrol point, or else all that is selected</source>
      <translation>删除所选巡逻点，若没有则删除全部所选内容</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Dismiss the hint</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <source>Does not see the player: %1</source>
      <translation>看不到玩家：%1</translation>
    </message>
    <message>
      <source>Draw lines between the cells</source>
      <translation>在格子之间画线</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>正在绘制</translation>
    </message>
    <message>
      <source>Duplicat&amp;e</source>
      <translation>创建副本(&amp;E)</translation>
    </message>
    <message>
      <source>Each save keeps the version that it replaces, listed here with the time of that save. A backup opens as a copy.</source>
      <translation>每次保存都会保留被替换的版本，并按保存时间列在这里。备份以副本形式打开。</translation>
    </message>
    <message>
      <source>Earned</source>
      <translation>已获得</translation>
    </message>
    <message>
      <source>Editing</source>
      <translation>编辑工具栏</translation>
    </message>
    <message>
      <source>End the playtest</source>
      <translation>结束试玩</translation>
    </message>
    <message>
      <source>Erase every such tile</source>
      <translation>擦除所有此类图块</translation>
    </message>
    <message>
      <source>Everything is kept.</source>
      <translation>所有内容都会保留。</translation>
    </message>
    <message>
      <source>Exit status: 0 for success; 1 when a level is not shown winnable or has an error,
or a replay does not win; 2 for an unreadable file or a wrong call.</source>
      <translation>退出状态：0 表示成功；1 表示关卡未被证明可通关或有错误，或回放未获胜；
2 表示文件无法读取或调用有误。</translation>
    </message>
    <message>
      <source>Export &amp;Game…</source>
      <translation>导出游戏(&amp;G)…</translation>
    </message>
    <message>
      <source>Export Pict&amp;ure…</source>
      <translation>导出图片(&amp;U)…</translation>
    </message>
    <message>
      <source>Export Picture</source>
      <translation>导出图片</translation>
    </message>
    <message>
      <source>Export as &amp;Tiled Map…</source>
      <translation>导出为 Tiled 地图(&amp;T)…</translation>
    </message>
    <message>
      <source>Export as Tiled Map</source>
      <translation>导出为 Tiled 地图</translation>
    </message>
    <message>
      <source>Exported %1</source>
      <translation>已导出 %1</translation>
    </message>
    <message>
      <source>Exported %1, with its tiles in %2</source>
      <translation>已导出 %1，其图块在 %2 中</translation>
    </message>
    <message>
      <source>Fill them with wall</source>
      <translation>用墙填满</translation>
    </message>
    <message>
      <source>Find any command by its words, and run it</source>
      <translation>按关键词查找并执行任意命令</translation>
    </message>
    <message>
      <source>Flip</source>
      <translation>翻转</translation>
    </message>
    <message>
      <source>Flip &amp;Horizontally</source>
      <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Forget the kept solution</source>
      <translation>清除保留的解法</translation>
    </message>
    <message>
      <source>Forget what was recorded after this moment, and play on. A game key does the same.</source>
      <translation>丢弃此刻之后的记录并继续玩。按任意游戏键效果相同。</translation>
    </message>
    <message>
      <source>Generate</source>
      <translation>生成</translation>
    </message>
    <message>
      <source>Generating</source>
      <translation>正在生成</translation>
    </message>
    <message>
      <source>Go back by one tick</source>
      <translation>后退一帧</translation>
    </message>
    <message>
      <source>Go back to the first tick</source>
      <translation>回到第一帧</translation>
    </message>
    <message>
      <source>Go on by one tick, a sixtieth of a second</source>
      <translation>前进一帧，即六十分之一秒</translation>
    </message>
    <message>
      <source>Ground shuts the exit off from the player.</source>
      <translation>地面把出口和玩家隔开了。</translation>
    </message>
    <message>
      <source>Hears up to %1 tiles; %2, %3 s ago</source>
      <translation>可听到 %1 格远；%3 秒前%2</translation>
    </message>
    <message>
      <source>Hears up to %1 tiles; nothing so far</source>
      <translation>可听到 %1 格远；目前没有动静</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史记录</translation>
    </message>
    <message>
      <source>Import Tiled Map</source>
      <translation>导入 Tiled 地图</translation>
    </message>
    <message>
      <source>Import: %1</source>
      <translation>导入：%1</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>检查器</translation>
    </message>
    <message>
      <source>Keep as Sol&amp;ution</source>
      <translation>保留为解法(&amp;U)</translation>
    </message>
    <message>
      <source>Keep only the rectangle round what is selected</source>
      <translation>只保留包围所选内容的矩形区域</translation>
    </message>
    <message>
      <source>Keep the stamp, or else the selection, under a name</source>
      <translation>命名并保留图章，若没有则保留所选内容</translation>
    </message>
    <message>
      <source>Keep this playtest as a file</source>
      <translation>将本次试玩保存为文件</translation>
    </message>
    <message>
      <source>Language, sound, display and game keys</source>
      <translation>语言、声音、显示和游戏按键</translation>
    </message>
    <message>
      <source>Lap %1 s</source>
      <translation>一圈 %1 秒</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>图层</translation>
    </message>
    <message>
      <source>Leave Cellblock</source>
      <translation>退出 Cellblock</translation>
    </message>
    <message>
      <source>Let time run, or stop it</source>
      <translation>让时间运行或停止</translation>
    </message>
    <message>
      <source>Make a level of a TMX or TMJ map</source>
      <translation>用 TMX 或 TMJ 地图生成关卡</translation>
    </message>
    <message>
      <source>Make a pack of the levels in another program's file</source>
      <translation>用其他程序文件中的关卡制作关卡包</translation>
    </message>
    <message>
      <source>Make a stand-alone game of this pack or level, as one file</source>
      <translation>把此关卡包或关卡制作成单文件的独立游戏</translation>
    </message>
    <message>
      <source>Make that change again</source>
      <translation>重新执行该更改</translation>
    </message>
    <message>
      <source>Make that edit again</source>
      <translation>重新执行该编辑</translation>
    </message>
    <message>
      <source>Mean time: %1 s</source>
      <translation>平均时长：%1 秒</translation>
    </message>
    <message>
      <source>Minimap</source>
      <translation>小地图</translation>
    </message>
    <message>
      <source>Mirror &amp;Horizontally</source>
      <translation>水平镜像(&amp;H)</translation>
    </message>
    <message>
      <source>Mirror &amp;Vertically</source>
      <translation>垂直镜像(&amp;V)</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>Move &amp;Earlier</source>
      <translation>前移(&amp;E)</translation>
    </message>
    <message>
      <source>Move &amp;Later</source>
      <translation>后移(&amp;L)</translation>
    </message>
    <message>
      <source>Move all tiles, objects and patrols together</source>
      <translation>整体移动所有图块、对象和巡逻路线</translation>
    </message>
    <message>
      <source>Move it into the level</source>
      <translation>将它移入关卡</translation>
    </message>
    <message>
      <source>Move it to the nearest free cell</source>
      <translation>将它移到最近的空格子</translation>
    </message>
    <message>
      <source>Move patrol point</source>
      <translation>移动巡逻点</translation>
    </message>
    <message>
      <source>Move the focus the other way round</source>
      <translation>反向移动焦点</translation>
    </message>
    <message>
      <source>Move the keyboard's focus through the docks, and back to the level</source>
      <translation>让键盘焦点依次经过各面板，再回到关卡</translation>
    </message>
    <message>
      <source>Move the selection to the clipboard</source>
      <translation>将所选内容移到剪贴板</translation>
    </message>
    <message>
      <source>My pack</source>
      <translation>我的关卡包</translation>
    </message>
    <message>
      <source>Ne&amp;xt Level</source>
      <translation>下一关(&amp;X)</translation>
    </message>
    <message>
      <source>New Pac&amp;k…</source>
      <translation>新建关卡包(&amp;K)…</translation>
    </message>
    <message>
      <source>New Pack</source>
      <translation>新建关卡包</translation>
    </message>
    <message>
      <source>No ball, blast or bonus can reach the brick at %1. Bricks sealed in: %2.</source>
      <translation>球、爆炸和道具都碰不到位于 %1 的砖块。被封死的砖块：%2 块。</translation>
    </message>
    <message>
      <source>No jump, spring or platform gets the player as high as the exit.</source>
      <translation>无论跳跃、弹簧还是平台，都无法让玩家到达出口的高度。</translation>
    </message>
    <message>
      <source>No lap: a leg cannot be walked</source>
      <translation>无法走完一圈：有一段走不通</translation>
    </message>
    <message>
      <source>No path leads to an exit, and no axe is within reach.</source>
      <translation>没有通往出口的路，也拿不到斧头。</translation>
    </message>
    <message>
      <source>No path leads to an exit, and the axes within reach cannot cut one.</source>
      <translation>没有通往出口的路，能拿到的斧头也不足以砍出一条。</translation>
    </message>
    <message>
      <source>No run or jump that the solver tried reaches the exit. This is the nearest that it stood.</source>
      <translation>求解器尝试的跑跳都到不了出口。这是它站到过的最近位置。</translation>
    </message>
    <message>
      <source>No way leads there, even with every key and a tool.</source>
      <translation>即使有全部钥匙和工具，也没有路通向那里。</translation>
    </message>
    <message>
      <source>No way through</source>
      <translation>无路可走</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not earned</source>
      <translation>未获得</translation>
    </message>
    <message>
      <source>Not shown winnable</source>
      <translation>未证明可通关</translation>
    </message>
    <message>
      <source>O&amp;verlays</source>
      <translation>叠加层(&amp;V)</translation>
    </message>
    <message>
      <source>Open &amp;Backup…</source>
      <translation>打开备份(&amp;B)…</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>Open Backup</source>
      <translation>打开备份</translation>
    </message>
    <message>
      <source>Open a copy of a level as it was before a save</source>
      <translation>打开关卡在某次保存之前的副本</translation>
    </message>
    <message>
      <source>Open a level or a pack</source>
      <translation>打开关卡或关卡包</translation>
    </message>
    <message>
      <source>Open a way through the fewest hedges</source>
      <translation>穿过最少的树篱开出一条路</translation>
    </message>
    <message>
      <source>Open the level after this one</source>
      <translation>打开后一个关卡</translation>
    </message>
    <message>
      <source>Open the level before this one</source>
      <translation>打开前一个关卡</translation>
    </message>
    <message>
      <source>Options:</source>
      <translation>选项：</translation>
    </message>
    <message>
      <source>P&amp;ack</source>
      <translation>关卡包(&amp;A)</translation>
    </message>
    <message>
      <source>PNG pictures</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <source>Pack De&amp;tails…</source>
      <translation>关卡包详情(&amp;T)…</translation>
    </message>
    <message>
      <source>Palette</source>
      <translation>素材</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Paste in P&amp;lace</source>
      <translation>原位粘贴(&amp;L)</translation>
    </message>
    <message>
      <source>Patrol</source>
      <translation>巡逻</translation>
    </message>
    <message>
      <source>Place %1</source>
      <translation>放置%1</translation>
    </message>
    <message>
      <source>Place %1 in the high scores</source>
      <translation>排行榜第 %1 名</translation>
    </message>
    <message>
      <source>Play again from the start</source>
      <translation>从头再玩一次</translation>
    </message>
    <message>
      <source>Play from &amp;Here</source>
      <translation>从这里开始玩(&amp;H)</translation>
    </message>
    <message>
      <source>Play from the &amp;Cursor</source>
      <translation>从光标处开始玩(&amp;C)</translation>
    </message>
    <message>
      <source>Play on through the pack as a player would</source>
      <translation>像玩家一样继续玩完关卡包</translation>
    </message>
    <message>
      <source>Play the level as it is now, saved or not</source>
      <translation>试玩关卡的当前状态，无论是否已保存</translation>
    </message>
    <message>
      <source>Play the replay that shows this level winnable</source>
      <translation>播放证明此关卡可通关的回放</translation>
    </message>
    <message>
      <source>Play the same inputs on the level as it is now, and compare the alert curves</source>
      <translation>在当前关卡上重放相同的操作，并比较警戒曲线</translation>
    </message>
    <message>
      <source>Play this level one place later. You can also drag it.</source>
      <translation>将此关卡后移一位。也可以直接拖动。</translation>
    </message>
    <message>
      <source>Play this level one place sooner. You can also drag it.</source>
      <translation>将此关卡前移一位。也可以直接拖动。</translation>
    </message>
    <message>
      <source>Played %1 of %2</source>
      <translation>已玩 %1 局，共 %2 局</translation>
    </message>
    <message>
      <source>Playtest</source>
      <translation>试玩</translation>
    </message>
    <message>
      <source>Plot</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Point %1 of %2</source>
      <translation>%2 的第 %1 点</translation>
    </message>
    <message>
      <source>Point %1 of %2 is inside a wall, bars or a fence.</source>
      <translation>%2 的第 %1 点嵌在墙、铁栏或铁丝网里。</translation>
    </message>
    <message>
      <source>Prefabs</source>
      <translation>预制件</translation>
    </message>
    <message>
      <source>Press %1 to try it. Problems lists what is missing.</source>
      <translation>按 %1 试玩。问题面板会列出还缺什么。</translation>
    </message>
    <message>
      <source>Prev&amp;ious Level</source>
      <translation>上一关(&amp;I)</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Properties</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Put down a copy of the selection with the next click</source>
      <translation>下次单击时放下所选内容的副本</translation>
    </message>
    <message>
      <source>Put down what is on the clipboard with the next click</source>
      <translation>下次单击时放下剪贴板中的内容</translation>
    </message>
    <message>
      <source>Put it in that cell</source>
      <translation>将它放入该格子</translation>
    </message>
    <message>
      <source>Put levels that you have after the current one</source>
      <translation>将现有关卡添加到当前关卡之后</translation>
    </message>
    <message>
      <source>Put the pack away. Its changes are already saved.</source>
      <translation>收起关卡包。更改均已保存。</translation>
    </message>
    <message>
      <source>Put what is on the clipboard where it was copied from</source>
      <translation>将剪贴板中的内容放回复制时的位置</translation>
    </message>
    <message>
      <source>R&amp;otate Left</source>
      <translation>向左旋转(&amp;O)</translation>
    </message>
    <message>
      <source>Re&amp;verse Patrol</source>
      <translation>反转巡逻路线(&amp;V)</translation>
    </message>
    <message>
      <source>Read how to make, check and ship levels</source>
      <translation>了解如何制作、检查和发布关卡</translation>
    </message>
    <message>
      <source>Recover Unsaved Work</source>
      <translation>恢复未保存的工作</translation>
    </message>
    <message>
      <source>Remo&amp;ve Level</source>
      <translation>移除关卡(&amp;V)</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>移除它</translation>
    </message>
    <message>
      <source>Remove the point</source>
      <translation>移除该点</translation>
    </message>
    <message>
      <source>Remove the unknown targets</source>
      <translation>移除未知的目标</translation>
    </message>
    <message>
      <source>Rena&amp;me Level…</source>
      <translation>重命名关卡(&amp;M)…</translation>
    </message>
    <message>
      <source>Replace the Level</source>
      <translation>替换关卡</translation>
    </message>
    <message>
      <source>Replace the level by a random one</source>
      <translation>用随机关卡替换当前关卡</translation>
    </message>
    <message>
      <source>Replaying %1 s of play</source>
      <translation>正在回放 %1 秒的游戏</translation>
    </message>
    <message>
      <source>Reverse patrol</source>
      <translation>反转巡逻路线</translation>
    </message>
    <message>
      <source>Rotate</source>
      <translation>旋转</translation>
    </message>
    <message>
      <source>Rotate Ri&amp;ght</source>
      <translation>向右旋转(&amp;G)</translation>
    </message>
    <message>
      <source>Run or P&amp;ause</source>
      <translation>运行或暂停(&amp;A)</translation>
    </message>
    <message>
      <source>Run the &amp;Last Playtest Again</source>
      <translation>重新运行上次试玩(&amp;L)</translation>
    </message>
    <message>
      <source>Running the level: %1%</source>
      <translation>正在运行关卡：%1%</translation>
    </message>
    <message>
      <source>S&amp;hift…</source>
      <translation>平移(&amp;H)…</translation>
    </message>
    <message>
      <source>Sa&amp;ve Replay…</source>
      <translation>保存回放(&amp;V)…</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save the Imported Levels as a Pack</source>
      <translation>将导入的关卡保存为关卡包</translation>
    </message>
    <message>
      <source>Save this level</source>
      <translation>保存此关卡</translation>
    </message>
    <message>
      <source>Save this level under another name</source>
      <translation>用另一个名称保存此关卡</translation>
    </message>
    <message>
      <source>Search Actions</source>
      <translation>搜索命令</translation>
    </message>
    <message>
      <source>See and change the keys of every command</source>
      <translation>查看和更改各命令的快捷键</translation>
    </message>
    <message>
      <source>See more. Drag with the middle button, or with Space held, to pan.</source>
      <translation>拉远视图。用中键拖动或按住空格键拖动可平移。</translation>
    </message>
    <message>
      <source>Sees nothing: switched off</source>
      <translation>什么也看不到：已关闭</translation>
    </message>
    <message>
      <source>Sees the player at %1, %2 tiles away</source>
      <translation>看到玩家在 %1，相距 %2 格</translation>
    </message>
    <message>
      <source>Select &amp;All</source>
      <translation>全选(&amp;A)</translation>
    </message>
    <message>
      <source>Select &amp;None</source>
      <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
      <source>Select nothing</source>
      <translation>不选择任何内容</translation>
    </message>
    <message>
      <source>Select the whole level</source>
      <translation>选择整个关卡</translation>
    </message>
    <message>
      <source>Select what is not selected</source>
      <translation>选择未被选中的部分</translation>
    </message>
    <message>
      <source>Set it to %1</source>
      <translation>设为 %1</translation>
    </message>
    <message>
      <source>Set the pack's icon, opening and ending, and whether its levels unlock in order</source>
      <translation>设置关卡包的图标、开场白和结语，以及关卡是否按顺序解锁</translation>
    </message>
    <message>
      <source>Show the games and the recent files</source>
      <translation>显示各游戏和最近的文件</translation>
    </message>
    <message>
      <source>Show the level plain</source>
      <translation>显示关卡原貌</translation>
    </message>
    <message>
      <source>Show the whole level</source>
      <translation>显示整个关卡</translation>
    </message>
    <message>
      <source>Some unsaved work cannot be recovered</source>
      <translation>部分未保存的工作无法恢复</translation>
    </message>
    <message>
      <source>Start &amp;Page</source>
      <translation>起始页(&amp;P)</translation>
    </message>
    <message>
      <source>Start a level after the current one</source>
      <translation>在当前关卡之后新建一关</translation>
    </message>
    <message>
      <source>Start a level of any game</source>
      <translation>为任意游戏新建关卡</translation>
    </message>
    <message>
      <source>Start a series of levels that are played in order</source>
      <translation>新建一组按顺序游玩的关卡</translation>
    </message>
    <message>
      <source>Start at the cell under the pointer, or else in the middle of the view</source>
      <translation>从指针所在的格子开始，否则从视图中央开始</translation>
    </message>
    <message>
      <source>Step Bac&amp;k</source>
      <translation>单步后退(&amp;K)</translation>
    </message>
    <message>
      <source>Store this won playtest in the level, as proof that it can be won</source>
      <translation>将这次获胜的试玩存入关卡，作为可通关的证明</translation>
    </message>
    <message>
      <source>Swap left and right of the stamp, or else the selection</source>
      <translation>左右翻转图章，若没有则翻转所选内容</translation>
    </message>
    <message>
      <source>Swap top and bottom of the stamp, or else the selection</source>
      <translation>上下翻转图章，若没有则翻转所选内容</translation>
    </message>
    <message>
      <source>Take back the last change to the pack itself</source>
      <translation>撤销对关卡包本身的上一次更改</translation>
    </message>
    <message>
      <source>Take back the last edit</source>
      <translation>撤销上一次编辑</translation>
    </message>
    <message>
      <source>Take its trail off the canvas</source>
      <translation>从画布上清除它的轨迹</translation>
    </message>
    <message>
      <source>Take this level out of the pack. Its file stays.</source>
      <translation>将此关卡移出关卡包，其文件仍会保留。</translation>
    </message>
    <message>
      <source>The %1 door at %2 is in the way, and its key at %3 is out of reach.</source>
      <translation>位于 %2 的%1门挡住了去路，而位于 %3 的钥匙拿不到。</translation>
    </message>
    <message>
      <source>The %1 door at %2 is in the way, and the level has no key for it.</source>
      <translation>位于 %2 的%1门挡住了去路，而关卡中没有它的钥匙。</translation>
    </message>
    <message>
      <source>The backup cannot be opened</source>
      <translation>无法打开备份</translation>
    </message>
    <message>
      <source>The bot did not clear the level, with rewinding (tries: %1).</source>
      <translation>即使允许倒回，机器人也未能通关（尝试 %1 次）。</translation>
    </message>
    <message>
      <source>The bot reached a length of %1 out of %2 at best, and died here (tries: %3). It is sure to win when walls keep to a grid of 2x2 blocks.</source>
      <translation>机器人最长长到 %1（目标 %2），死在这里（尝试 %3 次）。若墙都对齐到 2x2 的网格，它必定获胜。</translation>
    </message>
    <message>
      <source>The bot reached a length of %1 out of %2 before the check's budget ran out (tries: %3). A lower target length can be checked.</source>
      <translation>检查的运算额度用完前，机器人长到了 %1（目标 %2，尝试 %3 次）。调低目标长度即可完成检查。</translation>
    </message>
    <message>
      <source>The clipboard holds a part of a level of %1, and this is a level of %2.</source>
      <translation>剪贴板中是%1关卡的一部分，而这是%2的关卡。</translation>
    </message>
    <message>
      <source>The clipboard holds no part of a level.</source>
      <translation>剪贴板中没有关卡内容。</translation>
    </message>
    <message>
      <source>The door at %1 is in the way, and its switch at %2 is out of reach.</source>
      <translation>位于 %1 的门挡住了去路，而位于 %2 的开关够不到。</translation>
    </message>
    <message>
      <source>The door at %1 stops the player, who cannot open it unseen and in time.</source>
      <translation>位于 %1 的门挡住了玩家，玩家无法在不被发现的情况下及时打开它。</translation>
    </message>
    <message>
      <source>The exit is walled off. Fetching the nearest axes first leaves too few to cut through to it, but another order may do.</source>
      <translation>出口被封住了。先拿最近的斧头不足以砍到出口，但换个顺序也许可行。</translation>
    </message>
    <message>
      <source>The fence at %1 is in the way, and the level has no tool.</source>
      <translation>位于 %1 的铁丝网挡住了去路，而关卡中没有工具。</translation>
    </message>
    <message>
      <source>The fence at %1 is in the way, and the tool at %2 is out of reach.</source>
      <translation>位于 %1 的铁丝网挡住了去路，而位于 %2 的工具拿不到。</translation>
    </message>
    <message>
      <source>The fence at %1 stops the player, who cannot fetch a tool unseen.</source>
      <translation>位于 %1 的铁丝网挡住了玩家，玩家无法在不被发现的情况下拿到工具。</translation>
    </message>
    <message>
      <source>The file cannot be imported</source>
      <translation>无法导入文件</translation>
    </message>
    <message>
      <source>The game was not exported</source>
      <translation>游戏未能导出</translation>
    </message>
    <message>
      <source>The kept solution no longer wins. It ends here after %1 s.</source>
      <translation>保留的解法已无法获胜，它在 %1 秒后止步于此。</translation>
    </message>
    <message>
      <source>The level can be escaped without passing a %1 door.</source>
      <translation>不经过%1门也能逃脱。</translation>
    </message>
    <message>
      <source>The level can be escaped without pressing %1.</source>
      <translation>不触发%1 也能逃脱。</translation>
    </message>
    <message>
      <source>The level has no %1 key, so only guards can pass the door at %2.</source>
      <translation>关卡中没有%1钥匙，因此只有狱警能通过位于 %2 的门。</translation>
    </message>
    <message>
      <source>The level has no exit.</source>
      <translation>关卡中没有出口。</translation>
    </message>
    <message>
      <source>The level has no player.</source>
      <translation>关卡中没有玩家。</translation>
    </message>
    <message>
      <source>The level has no player. Place one to play it.</source>
      <translation>关卡中没有玩家。放置一个才能玩。</translation>
    </message>
    <message>
      <source>The level was not exported</source>
      <translation>关卡未能导出</translation>
    </message>
    <message>
      <source>The levels, their texts and the icon belong to their designer, %1.</source>
      <translation>关卡、关卡文字和图标归设计者 %1 所有。</translation>
    </message>
    <message>
      <source>The levels, their texts and the icon belong to their designer.</source>
      <translation>关卡、关卡文字和图标归其设计者所有。</translation>
    </message>
    <message>
      <source>The pack was not made</source>
      <translation>未能创建关卡包</translation>
    </message>
    <message>
      <source>The place that it was copied from is outside this level.</source>
      <translation>复制时的位置在此关卡之外。</translation>
    </message>
    <message>
      <source>The player cannot start at %1, inside %2.</source>
      <translation>玩家不能从 %1 出发，那里在%2里。</translation>
    </message>
    <message>
      <source>The player cannot start at %1, outside the level.</source>
      <translation>玩家不能从 %1 出发，那里在关卡之外。</translation>
    </message>
    <message>
      <source>The player for %1 is not installed: there is no %2</source>
      <translation>未安装 %1 版游戏运行器：找不到 %2</translation>
    </message>
    <message>
      <source>The player gets as far as %1.</source>
      <translation>玩家最远能到达 %1。</translation>
    </message>
    <message>
      <source>The score was not stored. %1</source>
      <translation>成绩未能保存。%1</translation>
    </message>
    <message>
      <source>The search for an unseen route used up its budget.</source>
      <translation>搜索隐蔽路线的运算额度已用完。</translation>
    </message>
    <message>
      <source>The snake must grow to %1 cells, but can reach only %2.</source>
      <translation>蛇必须长到 %1 格，但能到达的只有 %2 格。</translation>
    </message>
    <message>
      <source>The snake must grow to %1 cells, but no more than %2 fit: its cells alternate like a chessboard's, and one colour runs out.</source>
      <translation>蛇必须长到 %1 格，但最多只能容纳 %2 格：蛇身所占的格子像棋盘一样黑白相间，其中一种颜色不够用。</translation>
    </message>
    <message>
      <source>The solver ran out of budget trying runs and jumps. This is the nearest that it stood to the exit.</source>
      <translation>求解器尝试跑跳时用完了运算额度。这是它站到过的离出口最近的位置。</translation>
    </message>
    <message>
      <source>The solver's plan did not win when it was played.</source>
      <translation>求解器的方案在实际游玩时未能获胜。</translation>
    </message>
    <message>
      <source>The way out takes %1 steps: more than a day of play at this speed.</source>
      <translation>走出去需要 %1 步：按此速度要玩一天以上。</translation>
    </message>
    <message>
      <source>There is no breakable brick, so the level is won at once.</source>
      <translation>没有可击碎的砖块，因此一开始就会获胜。</translation>
    </message>
    <message>
      <source>There is no unseen route by walking, waiting and hiding within %1 minutes.</source>
      <translation>仅靠行走、等待和躲藏，%1 分钟内没有不被发现的路线。</translation>
    </message>
    <message>
      <source>There is nothing in the level to crop to.</source>
      <translation>关卡中没有可供裁剪的内容。</translation>
    </message>
    <message>
      <source>There is nothing to crop off: every row and column would stay.</source>
      <translation>没有可裁掉的部分：所有行和列都会保留。</translation>
    </message>
    <message>
      <source>These snapshots are damaged. They have been kept.

%1</source>
      <translation>这些快照已损坏，文件已保留。

%1</translation>
    </message>
    <message>
      <source>They are played by Cellblock %1, which is free software under the GNU General Public License, version 3 or later, and comes with no warranty. These are the licences of all that it holds:</source>
      <translation>本游戏由 Cellblock %1 运行。它是自由软件，遵循 GNU 通用公共许可证第 3 版或更新版本，不提供任何担保。以下是其所含全部组件的许可证：</translation>
    </message>
    <message>
      <source>This drops %1.</source>
      <translation>这将丢弃 %1。</translation>
    </message>
    <message>
      <source>This game has no object of type "%1". It is left out of play.</source>
      <translation>此游戏没有“%1”类型的对象，游戏中将忽略它。</translation>
    </message>
    <message>
      <source>This game has no tile "%1". It plays as an empty cell.</source>
      <translation>此游戏没有图块“%1”，游戏中按空格子处理。</translation>
    </message>
    <message>
      <source>This is Cellblock's player, with no game in it. File &gt; Export Game in Cellblock makes a game of it.

It also plays a pack: cellblock-player PACK</source>
      <translation>这是 Cellblock 的游戏运行器，其中还没有游戏。在 Cellblock 中选择“文件 &gt; 导出游戏”即可用它制作游戏。

它也能运行关卡包：cellblock-player PACK</translation>
    </message>
    <message>
      <source>This run: %L1</source>
      <translation>本轮：%L1</translation>
    </message>
    <message>
      <source>This run: %L1, your best yet</source>
      <translation>本轮：%L1，个人最佳</translation>
    </message>
    <message>
      <source>Tiled maps</source>
      <translation>Tiled 地图</translation>
    </message>
    <message>
      <source>Tiled maps (*.tmx *.tmj *.json)</source>
      <translation>Tiled 地图 (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>To the Be&amp;ginning</source>
      <translation>回到开头(&amp;G)</translation>
    </message>
    <message>
      <source>Turn the stamp, or else the selection, anticlockwise</source>
      <translation>逆时针旋转图章，若没有则旋转所选内容</translation>
    </message>
    <message>
      <source>Turn the stamp, or else the selection, clockwise</source>
      <translation>顺时针旋转图章，若没有则旋转所选内容</translation>
    </message>
    <message>
      <source>Turned round, the selection would not fit in the level.</source>
      <translation>旋转后，所选内容将超出关卡。</translation>
    </message>
    <message>
      <source>Usage: %1</source>
      <translation>用法：%1</translation>
    </message>
    <message>
      <source>Usage: cellblock [FILE...]
       cellblock COMMAND ARGUMENT...</source>
      <translation>用法：cellblock [FILE...]
      cellblock COMMAND ARGUMENT...</translation>
    </message>
    <message>
      <source>Use light colours for the window</source>
      <translation>窗口使用浅色配色</translation>
    </message>
    <message>
      <source>Use the default</source>
      <translation>使用默认值</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Version and licence</source>
      <translation>版本和许可证</translation>
    </message>
    <message>
      <source>Walk the selected patrol the other way round</source>
      <translation>让所选巡逻路线反向行进</translation>
    </message>
    <message>
      <source>Watch the bot play, or take over from it</source>
      <translation>观看机器人游玩，或接手操作</translation>
    </message>
    <message>
      <source>Watched the player hide at %1, %2 tiles away</source>
      <translation>看到玩家躲进 %1，相距 %2 格</translation>
    </message>
    <message>
      <source>Watches %1 of the level's cells from %2, facing %3°</source>
      <translation>从 %2 朝向 %3°，监视关卡中的 %1 个格子</translation>
    </message>
    <message>
      <source>What you paint at the top appears at the bottom</source>
      <translation>在上方绘制的内容也会出现在下方</translation>
    </message>
    <message>
      <source>What you paint on one side appears on the other</source>
      <translation>在一侧绘制的内容也会出现在另一侧</translation>
    </message>
    <message>
      <source>Winnable</source>
      <translation>可通关</translation>
    </message>
    <message>
      <source>Winnable and free of errors: %1 of %2</source>
      <translation>可通关且没有错误：%1 个，共 %2 个</translation>
    </message>
    <message>
      <source>Without a command, opens the start page, or the files in the editor.
Only the editor and "play" need a display. Each command has its own --help.</source>
      <translation>不带命令时，打开起始页，或在编辑器中打开文件。
只有编辑器和“play”需要图形界面。每个命令都有自己的 --help。</translation>
    </message>
    <message>
      <source>Won %1 of %2 games.</source>
      <translation>%2 局中获胜 %1 局。</translation>
    </message>
    <message>
      <source>Write a picture of this level as PNG</source>
      <translation>把此关卡的画面保存为 PNG</translation>
    </message>
    <message>
      <source>Write this level as a TMX map with its tileset</source>
      <translation>把此关卡连同图块集保存为 TMX 地图</translation>
    </message>
    <message>
      <source>You play</source>
      <translation>自己玩</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>放大(&amp;I)</translation>
    </message>
    <message>
      <source>Zoom &amp;Out</source>
      <translation>缩小(&amp;O)</translation>
    </message>
    <message>
      <source>a game cannot take the place of a level, a pack or a file that it is made from</source>
      <translation>游戏不能覆盖关卡、关卡包或制作它所用的文件</translation>
    </message>
    <message>
      <source>a game may hold at most %1 levels and %2 MB</source>
      <translation>一个游戏最多包含 %1 个关卡，且不能超过 %2 MB</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>a patrol that nothing follows</source>
      <translation>无人使用的巡逻路线</translation>
    </message>
    <message>
      <source>a row needs %1 letters, and this one has %2</source>
      <translation>每行需要 %1 个字母，而此行有 %2 个</translation>
    </message>
    <message>
      <source>a switch turned it off</source>
      <translation>被开关关闭</translation>
    </message>
    <message>
      <source>an import cannot replace the file that it reads</source>
      <translation>导入不能覆盖它所读取的文件</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>JSON 对象</translation>
    </message>
    <message>
      <source>an object of the type "%1", which this game lacks</source>
      <translation>类型为“%1”的对象，此游戏没有该类型</translation>
    </message>
    <message>
      <source>an object with no type</source>
      <translation>没有类型的对象</translation>
    </message>
    <message>
      <source>broken JSON (%1)</source>
      <translation>JSON 有误（%1）</translation>
    </message>
    <message>
      <source>broken XML (%1)</source>
      <translation>XML 有误（%1）</translation>
    </message>
    <message>
      <source>called to %1 by %2</source>
      <translation>被%2 叫到 %1</translation>
    </message>
    <message>
      <source>cannot be deleted: %1</source>
      <translation>无法删除：%1</translation>
    </message>
    <message>
      <source>cannot be read: %1</source>
      <translation>无法读取：%1</translation>
    </message>
    <message>
      <source>cannot be won</source>
      <translation>不可能通关</translation>
    </message>
    <message>
      <source>cannot be written: %1</source>
      <translation>无法写入：%1</translation>
    </message>
    <message>
      <source>cannot be written: it is not a plain file</source>
      <translation>无法写入：它不是普通文件</translation>
    </message>
    <message>
      <source>cannot be written: its folder is missing or read-only</source>
      <translation>无法写入：其文件夹不存在或为只读</translation>
    </message>
    <message>
      <source>cell %1 does not hold a tile's number</source>
      <translation>第 %1 个格子不是图块编号</translation>
    </message>
    <message>
      <source>d MMM yyyy, HH:mm:ss</source>
      <translation>yyyy年M月d日 HH:mm:ss</translation>
    </message>
    <message>
      <source>expected %1 entries, found %2</source>
      <translation>应有 %1 项，实有 %2 项</translation>
    </message>
    <message>
      <source>expected %1, found %2</source>
      <translation>应为%1，实为%2</translation>
    </message>
    <message>
      <source>expected 16 hexadecimal digits</source>
      <translation>应为 16 位十六进制数字</translation>
    </message>
    <message>
      <source>expected a number of ticks, the buttons, and optionally the pointer's x and y</source>
      <translation>应为帧数、按键，以及可选的指针 x、y 坐标</translation>
    </message>
    <message>
      <source>expected a whole number from %1 to %2, found %3</source>
      <translation>应为 %1 到 %2 的整数，实为 %3</translation>
    </message>
    <message>
      <source>expected “%1”, found “%2”</source>
      <translation>应为“%1”，实为“%2”</translation>
    </message>
    <message>
      <source>found nobody at %1</source>
      <translation>在 %1 没发现人</translation>
    </message>
    <message>
      <source>g %1  h %2  f %3</source>
      <translation>g %1  h %2  f %3</translation>
    </message>
    <message>
      <source>gave up the search around %1</source>
      <translation>放弃了 %1 附近的搜索</translation>
    </message>
    <message>
      <source>heard a stone at %1</source>
      <translation>听到 %1 有石子声</translation>
    </message>
    <message>
      <source>heard running at %1</source>
      <translation>听到 %1 有奔跑声</translation>
    </message>
    <message>
      <source>hidden at %1</source>
      <translation>躲在 %1</translation>
    </message>
    <message>
      <source>is damaged, and cannot be moved aside</source>
      <translation>已损坏，且无法移到别处</translation>
    </message>
    <message>
      <source>it does not match: the file was damaged or changed after it was saved</source>
      <translation>不匹配：文件在保存后已损坏或被修改</translation>
    </message>
    <message>
      <source>it has %1 levels, so OUT must be a pack: give it the extension .cbpack</source>
      <translation>它有 %1 个关卡，因此 OUT 必须是关卡包：请使用扩展名 .cbpack</translation>
    </message>
    <message>
      <source>it is another kind of file</source>
      <translation>它是另一种文件</translation>
    </message>
    <message>
      <source>its data is damaged, or does not unpack to the %1 cells of its size</source>
      <translation>数据已损坏，或解压后不是其尺寸所需的 %1 个格子</translation>
    </message>
    <message>
      <source>its folder does not exist</source>
      <translation>所在的文件夹不存在</translation>
    </message>
    <message>
      <source>its offset is too large</source>
      <translation>偏移量过大</translation>
    </message>
    <message>
      <source>its size asks for %1 cells, and its data has another number</source>
      <translation>其尺寸需要 %1 个格子，但数据的数量不符</translation>
    </message>
    <message>
      <source>its switch ran out</source>
      <translation>其开关的时间到了</translation>
    </message>
    <message>
      <source>left out: %1</source>
      <translation>已略去：%1</translation>
    </message>
    <message>
      <source>line %1, column %2: %3</source>
      <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
      <source>line %1: %2</source>
      <translation>第 %1 行：%2</translation>
    </message>
    <message>
      <source>lost the player at %1</source>
      <translation>在 %1 跟丢了玩家</translation>
    </message>
    <message>
      <source>missing; expected %1</source>
      <translation>缺失；应为%1</translation>
    </message>
    <message>
      <source>no display could be opened, and this needs a window. "cellblock --help" lists the commands that need none.</source>
      <translation>无法连接图形界面，而此操作需要窗口。“cellblock --help”可列出不需要窗口的命令。</translation>
    </message>
    <message>
      <source>no replay was saved, because the level was not shown winnable.</source>
      <translation>关卡未被证明可通关，因此没有保存回放。</translation>
    </message>
    <message>
      <source>not shown winnable</source>
      <translation>尚未证实可通关</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>空值</translation>
    </message>
    <message>
      <source>nothing was exported, because every level must be playable.</source>
      <translation>未导出任何内容，因为每个关卡都必须能够游玩。</translation>
    </message>
    <message>
      <source>out of range, %1 tiles away when it sees %2</source>
      <translation>超出视距，相距 %1 格而视距为 %2</translation>
    </message>
    <message>
      <source>outside the cone</source>
      <translation>在视野锥之外</translation>
    </message>
    <message>
      <source>saw nothing more at %1</source>
      <translation>在 %1 没再看到什么</translation>
    </message>
    <message>
      <source>saw something at %1</source>
      <translation>看到 %1 有动静</translation>
    </message>
    <message>
      <source>saw the player at %1</source>
      <translation>看到玩家在 %1</translation>
    </message>
    <message>
      <source>solid door at %1</source>
      <translation>%1 处有实心门</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>the compression "%1" is unknown</source>
      <translation>不支持压缩方式“%1”</translation>
    </message>
    <message>
      <source>the encoding "%1" is unknown</source>
      <translation>不支持编码“%1”</translation>
    </message>
    <message>
      <source>the extension must be one of: %1</source>
      <translation>扩展名必须是以下之一：%1</translation>
    </message>
    <message>
      <source>the file "%1", which is missing</source>
      <translation>文件“%1”（找不到）</translation>
    </message>
    <message>
      <source>the file "%1": %2</source>
      <translation>文件“%1”：%2</translation>
    </message>
    <message>
      <source>the file declares XML entities, which Tiled's files never do</source>
      <translation>文件声明了 XML 实体，而 Tiled 的文件从不这样做</translation>
    </message>
    <message>
      <source>the file has more than the limit of %L1 lists and objects</source>
      <translation>文件中的列表和对象超过了 %L1 个的上限</translation>
    </message>
    <message>
      <source>the file is cut off in the middle of a level</source>
      <translation>文件在某个关卡的中途被截断</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>文件为空</translation>
    </message>
    <message>
      <source>the file is larger than the limit of %1 MB</source>
      <translation>文件超过了 %1 MB 的上限</translation>
    </message>
    <message>
      <source>the file is not UTF-8 text; save it again with that encoding</source>
      <translation>文件不是 UTF-8 文本；请用该编码重新保存</translation>
    </message>
    <message>
      <source>the flips and turns of tiles</source>
      <translation>图块的翻转和旋转</translation>
    </message>
    <message>
      <source>the folder cannot be made</source>
      <translation>无法创建文件夹</translation>
    </message>
    <message>
      <source>the game "%1" has no bot; "cellblock check" solves its levels.</source>
      <translation>游戏“%1”没有机器人；可用“cellblock check”求解其关卡。</translation>
    </message>
    <message>
      <source>the game is too large to be saved</source>
      <translation>游戏过大，无法保存</translation>
    </message>
    <message>
      <source>the game's rules have changed since this replay was recorded, or it was edited: by tick %1 the game differs from the recording.</source>
      <translation>录制此回放后游戏规则有变，或回放被修改过：到第 %1 帧时，游戏已与录制内容不同。</translation>
    </message>
    <message>
      <source>the icon must be a PNG or SVG picture</source>
      <translation>图标必须是 PNG 或 SVG 图片</translation>
    </message>
    <message>
      <source>the image "%1", which is missing</source>
      <translation>图片“%1”（找不到）</translation>
    </message>
    <message>
      <source>the image layer "%1"</source>
      <translation>图像图层“%1”</translation>
    </message>
    <message>
      <source>the inputs last longer than the limit of 24 hours</source>
      <translation>操作记录超过了 24 小时的上限</translation>
    </message>
    <message>
      <source>the layers would unpack to more than the limit of %1 MB</source>
      <translation>图层解压后将超过 %1 MB 的上限</translation>
    </message>
    <message>
      <source>the level has changed since this replay was recorded. The inputs were played on the level as it is now.</source>
      <translation>录制此回放后关卡有变。这些操作已在当前的关卡上重放。</translation>
    </message>
    <message>
      <source>the level has more than the limit of %L1 entities</source>
      <translation>关卡中的对象超过了 %L1 个的上限</translation>
    </message>
    <message>
      <source>the level is outside the limit of 1 to %1 cells a side</source>
      <translation>关卡的边长超出了 1 到 %1 格的范围</translation>
    </message>
    <message>
      <source>the level would be larger than the limit of %1 MB</source>
      <translation>关卡将超过 %1 MB 的上限</translation>
    </message>
    <message>
      <source>the level would have more than the limit of %L1 lists and objects</source>
      <translation>关卡中的列表和对象将超过 %L1 个的上限</translation>
    </message>
    <message>
      <source>the level's name must end in .cblevel</source>
      <translation>关卡的文件名必须以 .cblevel 结尾</translation>
    </message>
    <message>
      <source>the link to object %1, which has no name</source>
      <translation>指向对象 %1 的链接，该对象没有名称</translation>
    </message>
    <message>
      <source>the map</source>
      <translation>地图</translation>
    </message>
    <message>
      <source>the map could not be imported again: %1</source>
      <translation>此地图将无法再次导入：%1</translation>
    </message>
    <message>
      <source>the map has more than the limit of %L1 elements and values</source>
      <translation>地图的元素和值超过 %L1 个的上限</translation>
    </message>
    <message>
      <source>the map is %1x%2 cells; the limit is %3x%3</source>
      <translation>地图为 %1x%2 格，上限是 %3x%3</translation>
    </message>
    <message>
      <source>the map is nested deeper than the limit of %1</source>
      <translation>地图的嵌套超过 %1 层的上限</translation>
    </message>
    <message>
      <source>the map uses more than the limit of %L1 different tiles</source>
      <translation>地图使用的图块超过 %L1 种的上限</translation>
    </message>
    <message>
      <source>the map's orientation is "%1"; only orthogonal maps can be imported</source>
      <translation>地图的方向是“%1”；只能导入正交（orthogonal）地图</translation>
    </message>
    <message>
      <source>the outline of %1, which has no patrol</source>
      <translation>%1 的轮廓，它不能巡逻</translation>
    </message>
    <message>
      <source>the pack would be larger than the limit of %1 MB</source>
      <translation>关卡包将超过 %1 MB 的上限</translation>
    </message>
    <message>
      <source>the part of a cell by which the layer "%1" is shifted</source>
      <translation>图层“%1”不足一格的偏移</translation>
    </message>
    <message>
      <source>the patrol of %1, which is not in the map</source>
      <translation>%1 的巡逻路线，它不在地图中</translation>
    </message>
    <message>
      <source>the picture could not be made</source>
      <translation>无法生成图片</translation>
    </message>
    <message>
      <source>the picture's name must end in .png</source>
      <translation>图片的文件名必须以 .png 结尾</translation>
    </message>
    <message>
      <source>the properties of the layer "%1"</source>
      <translation>图层“%1”的属性</translation>
    </message>
    <message>
      <source>the property "%1" of %2</source>
      <translation>%2 的属性“%1”</translation>
    </message>
    <message>
      <source>the property "%1" of %2, which cannot be "%3"</source>
      <translation>%2 的属性“%1”，其值不能是“%3”</translation>
    </message>
    <message>
      <source>the property "%1": %2</source>
      <translation>属性“%1”：%2</translation>
    </message>
    <message>
      <source>the replay would be larger than the limit of %1 MB</source>
      <translation>回放将超过 %1 MB 的上限</translation>
    </message>
    <message>
      <source>the set has more than the limit of %L1 levels</source>
      <translation>关卡集超过了 %L1 个关卡的上限</translation>
    </message>
    <message>
      <source>the text "%1"</source>
      <translation>文本“%1”</translation>
    </message>
    <message>
      <source>the tiles of the layer "%1" that lie outside the map</source>
      <translation>图层“%1”中位于地图之外的图块</translation>
    </message>
    <message>
      <source>there are %1 entries; the limit is %2</source>
      <translation>共有 %1 项；上限为 %2</translation>
    </message>
    <message>
      <source>there are %1 rows; the limit is 1 to %2</source>
      <translation>共有 %1 行；允许的范围是 1 到 %2</translation>
    </message>
    <message>
      <source>there are %L1 entities; the limit is %L2</source>
      <translation>共有 %L1 个对象；上限为 %L2</translation>
    </message>
    <message>
      <source>there are no levels in this file</source>
      <translation>此文件中没有关卡</translation>
    </message>
    <message>
      <source>there is no bot "%1"; this game has: %2</source>
      <translation>没有名为“%1”的机器人；此游戏有：%2</translation>
    </message>
    <message>
      <source>there is no command or file "%1".</source>
      <translation>没有名为“%1”的命令或文件。</translation>
    </message>
    <message>
      <source>there is no game "%1"; the games are: %2</source>
      <translation>没有名为“%1”的游戏；现有的游戏：%2</translation>
    </message>
    <message>
      <source>there is no generator for "%1"; there is one for: %2</source>
      <translation>“%1”没有生成器；有生成器的游戏：%2</translation>
    </message>
    <message>
      <source>there is no tile layer "%1"; the tile layers are: %2</source>
      <translation>没有图块层“%1”；现有的图块层：%2</translation>
    </message>
    <message>
      <source>this file has format %1 and needs a newer Cellblock; this one reads up to format %2</source>
      <translation>此文件的格式版本为 %1，需要更新的 Cellblock；当前版本最高可读取格式 %2</translation>
    </message>
    <message>
      <source>this game has no endless play</source>
      <translation>此游戏没有无尽模式</translation>
    </message>
    <message>
      <source>this game is damaged or was not copied to its end. Get a new copy of it.</source>
      <translation>此游戏已损坏或复制不完整。请重新获取一份。</translation>
    </message>
    <message>
      <source>this game is of format %1, and this player reads only format %2</source>
      <translation>此游戏的格式为 %1，而此运行器只能读取格式 %2</translation>
    </message>
    <message>
      <source>this is a folder, not a file</source>
      <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
      <source>this is a pack; name one of its levels instead</source>
      <translation>这是一个关卡包；请改为指定其中的一个关卡</translation>
    </message>
    <message>
      <source>this is a prefab of %1</source>
      <translation>这是%1的预制件</translation>
    </message>
    <message>
      <source>this is a replay of the game %1, but the level is for %2</source>
      <translation>这是游戏 %1 的回放，但关卡属于 %2</translation>
    </message>
    <message>
      <source>this is not Cellblock's player for Windows</source>
      <translation>这不是 Cellblock 的 Windows 版游戏运行器</translation>
    </message>
    <message>
      <source>this is not a Tiled map</source>
      <translation>这不是 Tiled 地图</translation>
    </message>
    <message>
      <source>this is not a file of Tiled's</source>
      <translation>这不是 Tiled 的文件</translation>
    </message>
    <message>
      <source>this layer is %1x%2, but the tiles are %3x%4</source>
      <translation>此图层为 %1x%2，但图块层为 %3x%4</translation>
    </message>
    <message>
      <source>this pack has no levels</source>
      <translation>此关卡包没有关卡</translation>
    </message>
    <message>
      <source>this row has %1 cells, but the first row has %2</source>
      <translation>此行有 %1 格，但第一行有 %2 格</translation>
    </message>
    <message>
      <source>this row has %1 cells; the limit is 1 to %2</source>
      <translation>此行有 %1 格；允许的范围是 1 到 %2</translation>
    </message>
    <message>
      <source>tiles of "%1" that stand for nothing in this game: %2 (cells: %3)</source>
      <translation>“%1”中在此游戏里没有对应的图块：%2（共 %3 格）</translation>
    </message>
    <message>
      <source>took up its patrol at %1</source>
      <translation>在 %1 恢复巡逻</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true 或 false</translation>
    </message>
    <message>
      <source>unknown: not shown winnable</source>
      <translation>unknown: 未证明可通关</translation>
    </message>
    <message>
      <source>wall at %1</source>
      <translation>%1 处有墙</translation>
    </message>
    <message>
      <source>was written, but cannot be marked as a program</source>
      <translation>已写入，但无法标记为可执行程序</translation>
    </message>
    <message>
      <source>went to look at %1</source>
      <translation>前往 %1 查看</translation>
    </message>
    <message>
      <source>winnable, but has an error</source>
      <translation>可通关，但存在错误</translation>
    </message>
    <message>
      <source>winnable: the author's kept solution won in %1 s</source>
      <translation>winnable: 作者保留的解法用 %1 秒获胜</translation>
    </message>
    <message>
      <source>winnable: the solver won in %1 s</source>
      <translation>winnable: 求解器用 %1 秒获胜</translation>
    </message>
    <message>
      <source>with it, the tilesets and templates are larger than the limit of %1 MB</source>
      <translation>加上它之后，图块集和模板的总大小超过了 %1 MB 的上限</translation>
    </message>
    <message>
      <source>°</source>
      <translation>°</translation>
    </message>
    <message>
      <source>°/s</source>
      <translation>°/秒</translation>
    </message>
  </context>
  <context>
    <name>TiledImportDialog</name>
    <message>
      <source>%1x%2 cells; objects: %3</source>
      <translation>%1x%2 格；对象：%3</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Walls layer</source>
      <translation>墙体图层(&amp;W)</translation>
    </message>
    <message>
      <source>Becomes</source>
      <translation>转换为</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>格数</translation>
    </message>
    <message>
      <source>Every filled cell of this layer becomes a wall, whatever its tile</source>
      <translation>此图层的每个非空格子都变成墙，不论是什么图块</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>执行导入</translation>
    </message>
    <message>
      <source>Import %1</source>
      <translation>导入 %1</translation>
    </message>
    <message>
      <source>Kept as it is</source>
      <translation>原样保留</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>略去的内容</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>没有</translation>
    </message>
    <message>
      <source>Selected tiles &amp;become</source>
      <translation>所选图块转换为(&amp;B)</translation>
    </message>
    <message>
      <source>Tile in the map</source>
      <translation>地图中的图块</translation>
    </message>
  </context>
  <context>
    <name>TimelineBar</name>
    <message>
      <source>%L1 / %L2 s</source>
      <translation>%L1 / %L2 秒</translation>
    </message>
    <message>
      <source>%L1×</source>
      <translation>%L1×</translation>
    </message>
    <message>
      <source>Drag to move through time</source>
      <translation>拖动以前后调整时间</translation>
    </message>
    <message>
      <source>How fast time runs</source>
      <translation>时间流逝的速度</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
  </context>
  <context>
    <name>VerdictBadge</name>
    <message>
      <source>%1, slack %L2 s</source>
      <translation>%1，余量 %L2 秒</translation>
    </message>
    <message>
      <source>A solution was played in the real game, and won.</source>
      <translation>已在真实游戏中运行一个解法并获胜。</translation>
    </message>
    <message>
      <source>A solution was played in the real game, and won. Its timing may be off by the slack, and still win.</source>
      <translation>已在真实游戏中运行一个解法并获胜。时机的偏差在余量之内仍能获胜。</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Winnable in %L1 s</source>
      <translation>可在 %L1 秒内通关</translation>
    </message>
    <message>
      <source>Won by the author in %L1 s</source>
      <translation>作者用 %L1 秒通关</translation>
    </message>
  </context>
  <context>
    <name>Workspace</name>
    <message>
      <source>Close this level</source>
      <translation>关闭此关卡</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
  </context>
</TS>
