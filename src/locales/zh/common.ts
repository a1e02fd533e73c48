import type en from '../en/common'

export default {
  errors: {
    unexpected: 'Auscult 内部出错：{cause}',
    unknownMethod: '此步骤没有名为“{method}”的方法。请从以下方法中选择：{known}。',
    unknownKey: '“{key}”是未知的设置项。请改正拼写或将其删除。',
    unknownKeyAmong: '“{key}”是未知的设置项。请将其删除，或改用以下之一：{known}。',
    missingKey: '缺少必填项“{key}”，请补充。',
    empty: '“{key}”为空，请填写。',
    tooLong: '“{key}”过长，上限为 {limit}。',
    atLeast: '“{key}”为 {value}，但不得小于 {limit}。',
    above: '“{key}”为 {value}，但必须大于 {limit}。',
    atMost: '“{key}”为 {value}，但不得大于 {limit}。',
    below: '“{key}”为 {value}，但必须小于 {limit}。',
    notAChoice: '“{key}”为 {value}，但只能是以下之一：{choices}。',
    invalid: '“{key}”不能为 {value}。可用的取值见手册。',
    needs: {
      number: '“{key}”为 {value}，但必须是数字。',
      int: '“{key}”为 {value}，但必须是整数。',
      string: '“{key}”为 {value}，但必须是带引号的文本。',
      boolean: '“{key}”为 {value}，但必须是 true 或 false。',
      array: '“{key}”为 {value}，但必须是方括号内的列表。',
      object: '“{key}”为 {value}，但必须是花括号内的一组设置。',
    },
  },
} satisfies typeof en
