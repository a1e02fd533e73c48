import { nextTick, shallowRef } from 'vue'
import type { Router } from 'vue-router'
import type { ImportOptions } from '#core/import/options'
import type { DataSource } from '#ipc/datasets'

export interface PendingImport {
  name: string
  source: DataSource
  /** Initial import options. */
  options: ImportOptions
}

/** What the import page shows. It is not in the address, since it may be pasted patient data. */
export const pendingImport = shallowRef<PendingImport>()

export async function openImport(router: Router, pending: PendingImport): Promise<void> {
  // The page reads one source per instance, so remount it for another file.
  if (router.currentRoute.value.path === '/data/import') await router.replace('/data')
  await nextTick()
  pendingImport.value = pending
  await router.push('/data/import')
}
