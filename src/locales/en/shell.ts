export default {
  write: {
    locked:
      '“{path}” could not be replaced: it is open in another program, or protected. Close it there, or save under another name.',
    noFolder: '“{path}” could not be saved because its folder does not exist. Choose another.',
    isFolder: '“{path}” is a folder. Give the name of a file.',
    noPermission: 'You do not have permission to save “{path}”. Choose another folder.',
    diskFull: '“{path}” could not be saved because the disk is full. Free some space and retry.',
    nameTooLong: '“{path}” could not be saved because its name is too long. Use a shorter name.',
  },
}
