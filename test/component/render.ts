import ElementPlus, { ID_INJECTION_KEY, ZINDEX_INJECTION_KEY } from 'element-plus'
import { createSSRApp, type VNode } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { PRINTING } from '../../src/renderer/components/medium'

/** Renders `node` to HTML without Electron. A Vue warning throws. */
export async function renderHtml(node: VNode, { printing = false } = {}): Promise<string> {
  const app = createSSRApp(() => node)
    .use(ElementPlus)
    .provide(ID_INJECTION_KEY, { prefix: 0, current: 0 })
    .provide(ZINDEX_INJECTION_KEY, { current: 0 })
    .provide(PRINTING, printing)
  const warnings: string[] = []
  app.config.warnHandler = (warning) => warnings.push(warning)
  const html = await renderToString(app)
  if (warnings.length > 0) throw new Error(warnings.join('\n'))
  return html.replace(/<!--.*?-->/g, '')
}
