<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cellblock-level">
    <comment>Cellblock level</comment>
    <comment xml:lang="zh_CN">Cellblock 关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="cellblock"/>
    <glob pattern="*.cblevel"/>
  </mime-type>
  <mime-type type="application/x-cellblock-pack">
    <comment>Cellblock level pack</comment>
    <comment xml:lang="zh_CN">Cellblock 关卡包</comment>
    <sub-class-of type="application/json"/>
    <icon name="cellblock"/>
    <glob pattern="*.cbpack"/>
  </mime-type>
  <mime-type type="application/x-cellblock-save">
    <comment>Cellblock saved game</comment>
    <comment xml:lang="zh_CN">Cellblock 存档</comment>
    <icon name="cellblock"/>
    <glob pattern="*.cbsave"/>
  </mime-type>
</mime-info>
