import { useRouter } from 'vue-router'
import { invokeChannel, onEvent } from '../base/bridge'
import { showFailure } from '../components/notify'
import { openFile } from '../data/open-file'

/** Puts each model file that is opened from outside the app in the library, and shows it. */
export function watchOpenedModels(): void {
  const router = useRouter()
  async function importOpenedModels(): Promise<void> {
    for (const file of await invokeChannel('app.takeOpenedModels'))
      await openFile(router, 'model', file).catch(showFailure)
  }
  onEvent('app.modelsOpened', importOpenedModels)
  void importOpenedModels()
}
