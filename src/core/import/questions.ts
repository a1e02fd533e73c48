// The import's questions as the window asks them.
import { formatQuotedList, createMessage } from '../base/messages'
import type { ImportQuestion } from './imported'

const MAX_QUESTIONS_PER_KIND = 5
/** Higher, since the answer for one column's values says little about another's. */
const MAX_DATA_CHECKS_PER_KIND = 30

/** Dates are no predictors by default, so an open question about them changes no model. */
export function needsAnswer({ code }: ImportQuestion): boolean {
  return code !== 'files.questions.dateOrder' && code !== 'files.questions.mixedDateOrders'
}

export interface PendingQuestion extends ImportQuestion {
  /** The other columns to which its answers apply. */
  otherColumns?: { count: number; columns: string }
}

/** Adds "leave as text" to each column's answers, and merges many questions of one kind. */
export function listPendingQuestions(questions: ImportQuestion[]): PendingQuestion[] {
  const getQuestionKey = ({ code, answers }: ImportQuestion): string =>
    JSON.stringify([code, ...answers.map(({ label }) => label)])
  return [...Map.groupBy(questions.map(withTextAnswer), getQuestionKey).values()].flatMap(
    (group) =>
      group.length > (group[0].isDataCheck ? MAX_DATA_CHECKS_PER_KIND : MAX_QUESTIONS_PER_KIND)
        ? [mergeQuestions(group)]
        : group,
  )
}

function withTextAnswer(question: ImportQuestion): ImportQuestion {
  if (question.column === undefined || question.isDataCheck) return question
  const patch = { columns: [{ name: question.column, type: 'text' as const }] }
  return {
    ...question,
    answers: [...question.answers, { label: createMessage('files.answers.text'), patch }],
  }
}

function mergeQuestions(group: ImportQuestion[]): PendingQuestion {
  const others = group.slice(1).map(({ column = '' }) => column)
  const answers = group[0].answers.map(({ label }, index) => ({
    label,
    patch: { columns: group.flatMap((question) => question.answers[index].patch.columns ?? []) },
  }))
  return {
    ...group[0],
    answers,
    otherColumns: { count: others.length, columns: formatQuotedList(others) },
  }
}
