export default {
  errors: {
    unexpected: 'Something went wrong inside Auscult: {cause}',
    unknownMethod: 'There is no method “{method}” for this step. Choose from {known}.',
    unknownKey: '“{key}” is an unknown key. Correct its spelling or remove it.',
    missingKey: '“{key}” is required. Add it.',
    empty: '“{key}” is empty. Give it a value.',
    tooLong: '“{key}” is too long: the limit is {limit}.',
    atLeast: '“{key}” is {value}, but must be at least {limit}.',
    above: '“{key}” is {value}, but must be above {limit}.',
    atMost: '“{key}” is {value}, but must be at most {limit}.',
    below: '“{key}” is {value}, but must be below {limit}.',
    notAChoice: '“{key}” is {value}, but must be one of {choices}.',
    invalid: '“{key}” cannot be {value}. The manual lists the values that it takes.',
    needs: {
      number: '“{key}” is {value}, but must be a number.',
      int: '“{key}” is {value}, but must be a whole number.',
      string: '“{key}” is {value}, but must be text in quotes.',
      boolean: '“{key}” is {value}, but must be true or false.',
      array: '“{key}” is {value}, but must be a list in square brackets.',
      object: '“{key}” is {value}, but must be a group of settings in braces.',
    },
  },
}
