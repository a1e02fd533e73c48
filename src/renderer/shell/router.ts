import { ElMessageBox } from 'element-plus'
import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import type { Section } from '#ipc/app'
import NotFoundPage from './NotFoundPage.vue'
import { DATA_ROUTES, MODEL_ROUTES, SCORE_ROUTES, STUDY_ROUTES } from './routes'

/** Sets `meta.section`, the sidebar entry highlighted for these routes. */
function withSection(section: Section, routes: RouteRecordRaw[]): RouteRecordRaw[] {
  return routes.map((route) => ({ ...route, meta: { section, ...route.meta } }))
}

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', redirect: '/data' },
    ...withSection('data', DATA_ROUTES),
    ...withSection('studies', STUDY_ROUTES),
    ...withSection('models', MODEL_ROUTES),
    ...withSection('score', SCORE_ROUTES),
    { path: '/:unknown(.*)*', component: NotFoundPage },
  ],
})

// Close dialogs on navigation: "Delete this model?" would refer to a different page.
router.afterEach((to, from) => to.path !== from.path && ElMessageBox.close())
