// The styles and list numberings of a Word document. Sizes are in half-points, lengths in twips.
import type { INumberingOptions, IParagraphStyleOptions, IStylesOptions } from 'docx'
import type { Language } from '#locales/codes'

export const TABLE_FONT_POINTS = { TableText: 9, TableTextSmall: 7.5 }

const LATIN_FONT = 'Times New Roman'
const SINGLE_LINE = 240

const createFont = (eastAsia: string, latin = LATIN_FONT): Record<string, string> => ({
  ascii: latin,
  hAnsi: latin,
  cs: latin,
  eastAsia,
})

function createStyle(
  id: string,
  name: string,
  paragraph: IParagraphStyleOptions['paragraph'],
  run: IParagraphStyleOptions['run'] = {},
): IParagraphStyleOptions {
  return { id, name, basedOn: 'Normal', quickFormat: true, paragraph, run }
}

export function createStyles(language: Language): IStylesOptions {
  const isChinese = language === 'zh'
  const bodySize = isChinese ? 21 : 22
  const createHeadingStyle = (size: number, outlineLevel?: number): object => ({
    run: { size, bold: true, color: '000000', font: createFont('SimHei') },
    paragraph: { keepNext: true, outlineLevel, spacing: { before: 12 * size, after: 100 } },
  })
  const noteSpacing = { line: SINGLE_LINE, after: 240 }
  const cellSpacing = { line: SINGLE_LINE, before: 30, after: 30 }
  return {
    default: {
      document: {
        run: {
          size: bodySize,
          font: createFont('SimSun'),
          language: { value: 'en-GB', eastAsia: 'zh-CN' },
        },
      },
      title: createHeadingStyle(32),
      heading1: createHeadingStyle(28, 0),
      heading2: createHeadingStyle(24, 1),
      heading3: createHeadingStyle(bodySize, 2),
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true, paragraph: { widowControl: true } },
      createStyle('BodyText', 'Body Text', {
        spacing: { line: 1.5 * SINGLE_LINE, after: isChinese ? 0 : 120 },
        ...(isChinese && { indent: { firstLine: 20 * bodySize } }),
      }),
      createStyle('Abstract', 'Abstract', { spacing: { line: 1.25 * SINGLE_LINE, after: 100 } }),
      createStyle('ListText', 'List Text', { spacing: { line: 1.25 * SINGLE_LINE, after: 60 } }),
      createStyle(
        'Caption',
        'caption',
        {
          keepLines: true,
          spacing: { before: 200, after: 80 },
          alignment: isChinese ? 'center' : 'left',
        },
        { bold: true, size: 20 },
      ),
      createStyle('Figure', 'Figure', {
        keepNext: true,
        alignment: 'center',
        spacing: { before: 200 },
      }),
      createStyle(
        'Legend',
        'Legend',
        { keepLines: true, spacing: { ...noteSpacing, before: 60 } },
        { size: 18 },
      ),
      ...Object.entries(TABLE_FONT_POINTS).map(([id, points]) =>
        createStyle(
          id,
          id.replace(/\B[A-Z]/g, ' $&'),
          { spacing: cellSpacing },
          { size: 2 * points },
        ),
      ),
      createStyle('Equation', 'Equation', {
        keepLines: true,
        alignment: 'center',
        spacing: { before: 120, after: 120 },
      }),
      createStyle('Code', 'Code', {}, { size: 16, font: createFont('SimSun', 'Courier New') }),
      createStyle('Bibliography', 'Bibliography', { spacing: { after: 80 } }, { size: 20 }),
      createStyle('Footer', 'footer', { alignment: 'center' }, { size: 16 }),
    ],
    characterStyles: [
      {
        id: 'AuthorPrompt',
        name: 'Author Prompt',
        quickFormat: true,
        run: { shading: { type: 'clear', fill: 'FFF2A8', color: 'auto' } },
      },
      { id: 'Citation', name: 'Citation', run: { superScript: isChinese } },
    ],
  }
}

export function createNumberings(language: Language): INumberingOptions {
  const withIndent = (left: number): object => ({
    paragraph: { indent: { left, hanging: left } },
  })
  const referenceText = language === 'zh' ? '[%1]' : '%1.'
  return {
    config: [
      {
        reference: 'headings',
        levels: ['%1', '%1.%2'].map((text, level) => ({
          level,
          text,
          format: 'decimal',
          style: withIndent(400 + 160 * level),
        })),
      },
      {
        reference: 'appendices',
        levels: [{ level: 0, format: 'upperLetter', text: '%1', style: withIndent(400) }],
      },
      {
        reference: 'bullets',
        levels: [{ level: 0, format: 'bullet', text: '•', style: withIndent(360) }],
      },
      {
        reference: 'references',
        levels: [{ level: 0, format: 'decimal', text: referenceText, style: withIndent(480) }],
      },
    ],
  }
}
