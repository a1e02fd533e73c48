// Styles and setup shared by the main window and the print window.
// Fixed weights, because a variable font reaches a PDF as Type 3, which journals refuse.
import '@fontsource/noto-sans-sc/400.css'
import '@fontsource/noto-sans-sc/600.css'
import 'element-plus/dist/index.css'
import 'element-plus/theme-chalk/dark/css-vars.css'
import './tokens.css'
import './fonts.css'
import './element.css'
import './base.css'
import { config } from 'zod'

// Zod compiles its checks with eval, which the content security policy forbids.
config({ jitless: true })
