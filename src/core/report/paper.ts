export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]

/** `xlsx` holds the document's tables alone. */
export const DOCUMENT_FORMATS = ['docx', 'pdf', 'xlsx'] as const
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number]
