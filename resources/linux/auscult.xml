<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-auscult-model">
    <comment>Auscult model</comment>
    <comment xml:lang="zh_CN">Auscult 模型</comment>
    <icon name="auscult"/>
    <glob pattern="*.auscult"/>
  </mime-type>
</mime-info>
