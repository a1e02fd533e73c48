// Rewrites Chinese numerals, weekdays and times of day into the forms that `parseDate` reads.

const DIGITS = '〇一二三四五六七八九'
const NUMERAL = /[〇○零一二三四五六七八九十廿卅]+/g
const WEEKDAY = /\(?(?:星期|礼拜|禮拜|周|週)[一二三四五六日天]\)?/
const CLOCK_TIME =
  /(\d\d?) ?[时時点點] ?(?:(半)|(\d)刻|(\d\d?) ?(?:分 ?(?:(\d\d?) ?秒?)?)?)?[整钟鐘]?$/
const PERIOD_AND_HOUR =
  /(凌晨|清晨|早晨|早上|上午|中午|下午|傍晚|晚上|晚间|夜间|夜里) ?(\d\d?)(?=:)/

/** 二〇二四 is read digit by digit, and 三十一 by its tens. */
function parseNumeral(numeral: string): string {
  const expanded = numeral.replace('廿', '二十').replace('卅', '三十').replace(/[○零]/g, '〇')
  const [tens, ones] = expanded
    .replace(/[^十]/g, (digit) => String(DIGITS.indexOf(digit)))
    .split('十')
  return ones === undefined ? tens : `${tens || 1}${ones || 0}`
}

/** The hour from 0 to 24. Midnight in the evening (晚上12点) ends the day that is named. */
function toDayHour(period: string, hour: number): number {
  if (hour > 12) return hour
  if (period === '中午') return hour < 6 ? hour + 12 : hour
  if (/^[晚夜]/.test(period)) return hour < 5 ? hour : hour + 12
  return (hour % 12) + (period === '下午' || period === '傍晚' ? 12 : 0)
}

/** 二〇二四年一月三十一日 星期三 下午2点半 becomes 2024年1月31日 14:30:00. */
export function normalizeChineseDate(text: string): string {
  if (!/[年月时時点點午晨早晚夜期拜周週]/.test(text)) return text
  const padDigits = (value: string | number = 0): string => String(value).padStart(2, '0')
  return text
    .replace(WEEKDAY, ' ')
    .replace('元月', '1月')
    .replace(/两(?=[点时])/, '2')
    .replace(NUMERAL, parseNumeral)
    .replace(CLOCK_TIME, (_, hour, half, quarters, minutes, seconds) => {
      const minute = half ? 30 : quarters ? 15 * quarters : minutes
      return `${hour}:${padDigits(minute)}:${padDigits(seconds)}`
    })
    .replace(PERIOD_AND_HOUR, (_, period, hour) => ` ${toDayHour(period, Number(hour))}`)
    .trim()
}
