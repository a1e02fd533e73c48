import type { Component } from 'vue'
import type { DocumentPage, PrintJob } from '#ipc/print'
import PatientSheet from '../score/patient/PatientSheet.vue'
import FigurePages from './FigurePages.vue'

/** The component that draws each PDF that is not in `DOCUMENTS`, from its `data` property. */
export const PAGES: Record<Exclude<PrintJob['page'], DocumentPage>, Component> = {
  'patient-sheet': PatientSheet,
  figures: FigurePages,
}
