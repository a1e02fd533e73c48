import type en from '../en/shell'

export default {
  write: {
    locked:
      '无法覆盖“{path}”：文件正被其他程序打开，或受到保护。请先关闭该文件，或另存为其他名称。',
    noFolder: '无法保存“{path}”：所在文件夹不存在。请选择其他文件夹。',
    isFolder: '“{path}”是文件夹。请输入文件名。',
    noPermission: '没有保存“{path}”的权限。请选择其他文件夹。',
    diskFull: '无法保存“{path}”：磁盘空间已满。请释放空间后重试。',
    nameTooLong: '无法保存“{path}”：文件名过长。请使用较短的名称。',
  },
} satisfies typeof en
