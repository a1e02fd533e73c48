import { reactive } from 'vue'
import { DEFAULT_FIGURE_SETTINGS } from '#core/report/figures'

/** Shared by all export dialogs, since a manuscript's figures follow one journal's rules. */
export const figureSettings = reactive({ ...DEFAULT_FIGURE_SETTINGS })
