<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cellblock-level">
    <comment>Cellblock level</comment>
    <sub-class-of type="application/json"/>
    <icon name="cellblock"/>
    <glob pattern="*.cblevel"/>
  </mime-type>
  <mime-type type="application/x-cellblock-pack">
    <comment>Cellblock level pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="cellblock"/>
    <glob pattern="*.cbpack"/>
  </mime-type>
</mime-info>
