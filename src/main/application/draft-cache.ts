// Caches each draft until it is saved, so that reads are not stale after a failed save.
import type { StoredStudy } from '#core/workspace/records'
import type { StudyDraft } from '#core/spec/draft'

interface DraftStore {
  getStudy: (id: number) => Promise<StoredStudy>
  updateStudy: (id: number, study: StudyDraft) => Promise<void>
}

export class DraftCache {
  readonly #store: DraftStore
  readonly #unsaved = new Map<number, StudyDraft>()

  constructor(store: DraftStore) {
    this.#store = store
  }

  async getStudy(id: number): Promise<StoredStudy> {
    const study = this.#unsaved.get(id)
    const stored = await this.#store.getStudy(id)
    return study ? { ...stored, title: study.title ?? '', study } : stored
  }

  async updateStudy(id: number, study: StudyDraft): Promise<void> {
    this.#unsaved.set(id, study)
    await this.#store.updateStudy(id, study)
    if (this.#unsaved.get(id) === study) this.#unsaved.delete(id)
  }

  get hasUnsavedDraft(): boolean {
    return this.#unsaved.size > 0
  }

  /** Retries every unsaved draft. Those that fail again stay unsaved. */
  async flush(): Promise<void> {
    await Promise.allSettled([...this.#unsaved].map(([id, study]) => this.updateStudy(id, study)))
  }
}
